//! Getting runs from the sandbox, where JavaScript or Pyodide runs the solver.

use std::time::Duration;

use aoc_diagnose::{
    Ending, InputMethod, Job, OUTPUT_LIMIT, Obstacle, Output, Place, PuzzleInput, Runner,
};
use itertools::{Itertools, chain};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Host;
use crate::to_json;

/// No such file exists, so to open it gives the input.
const INPUT_PATH: &str = "/inputs/input.txt";

#[derive(Clone, Deserialize, Serialize, TS)]
#[ts(rename = "SolverFile")]
pub(crate) struct File {
    name: String,
    text: String,
}

/// One run of the solver.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Task<'a> {
    /// The first one starts it.
    files: Vec<File>,
    /// What standard input holds, and every file that does not exist.
    input: &'a str,
    argument: Option<&'a str>,
    limit_ms: f64,
    /// The most characters on each of its two streams.
    output_limit: usize,
}

/// What came of a [`Task`].
#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Outcome {
    stdout: String,
    stderr: String,
    elapsed_ms: f64,
    has_read_input: bool,
    /// The solver's own files that it opened as data.
    opened: Vec<String>,
    end: End,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
enum End {
    Finished,
    /// With this, such as "a `KeyError`".
    Crashed(String),
    TimedOut,
    Flooded,
    OutOfMemory,
    /// It tried the network.
    Denied,
    /// It has a syntax error.
    Unparsed,
    /// It needs this, which the page lacks.
    Lacks(String),
}

pub(super) struct Sandbox<'a> {
    host: &'a Host,
    files: &'a [File],
    /// What it gets in its first run if the user has no input. On an empty one, it might never end.
    stand_in: String,
    /// The inputs that stand in its files: those that may be the user's own, and the puzzle's examples.
    embedded: Vec<Place>,
    examples: Vec<Place>,
    opened_at_home: Vec<String>,
}

impl<'a> Sandbox<'a> {
    pub(super) fn new<I: PuzzleInput>(host: &'a Host, files: &'a [File], stand_in: &str) -> Self {
        let places =
            files.iter().flat_map(|file| Place::all_in_file::<I>(&file.name, file.text.as_bytes()));
        let mut places = places.collect_vec();
        Place::sort::<I>(&mut places);
        let (examples, embedded) = places.into_iter().partition(Place::holds_an_example::<I>);
        Self {
            host,
            files,
            stand_in: stand_in.into(),
            embedded,
            examples,
            opened_at_home: Vec::new(),
        }
    }

    fn files_for(&self, job: Job<'_>) -> Vec<File> {
        let filled = |file: &File| {
            let is_changed = match job.method {
                InputMethod::File(name) | InputMethod::Embedded { file: name, .. } => {
                    *name == file.name
                }
                InputMethod::Replace(_) => true,
                InputMethod::Direct | InputMethod::PathArgument | InputMethod::TextArgument => {
                    false
                }
            };
            if !is_changed {
                return file.clone();
            }
            let bytes = job.method.fill(file.text.as_bytes(), job.input);
            File { name: file.name.clone(), text: String::from_utf8_lossy(&bytes).into() }
        };
        self.files.iter().map(filled).collect()
    }
}

impl Runner for Sandbox<'_> {
    async fn run(&mut self, job: Job<'_>) -> Option<Output> {
        let task = Task {
            files: self.files_for(job),
            input: if job.is_at_home && job.input.is_empty() { &self.stand_in } else { job.input },
            argument: match job.method {
                InputMethod::PathArgument => Some(INPUT_PATH),
                InputMethod::TextArgument => Some(job.input.trim_end()),
                _ => None,
            },
            limit_ms: job.limit.as_secs_f64() * 1e3,
            output_limit: OUTPUT_LIMIT,
        };
        let outcome: Outcome =
            serde_json::from_str(&self.host.run(&to_json(&task)).await.as_string()?).ok()?;
        let has_read_input = match job.method {
            InputMethod::Direct | InputMethod::PathArgument => Some(outcome.has_read_input),
            InputMethod::File(name) => Some(outcome.opened.contains(name)),
            _ => None,
        };
        if job.is_at_home {
            self.opened_at_home = outcome.opened;
        }
        Some(Output {
            stdout: outcome.stdout,
            stderr: outcome.stderr,
            ending: outcome.end.into_ending(job.limit),
            elapsed: Duration::try_from_secs_f64(outcome.elapsed_ms / 1e3).unwrap_or_default(),
            building: Duration::ZERO,
            has_read_input,
        })
    }

    fn places(&mut self, at_home: Option<&Output>) -> Vec<Place> {
        let direct = Place::empty(InputMethod::Direct);
        let Some(home) = at_home else { return chain!(self.embedded.clone(), [direct]).collect() };
        if home.obstacle() == Some(Obstacle::Setup) {
            return Vec::new();
        }
        let opened =
            self.files.iter().skip(1).filter(|file| self.opened_at_home.contains(&file.name));
        let places = chain!(
            opened.map(|file| Place::whole_file(&file.name, file.text.as_bytes())),
            (home.has_read_input == Some(true)).then_some(direct),
            self.embedded.clone(),
            [InputMethod::PathArgument, InputMethod::TextArgument].map(Place::empty),
            self.examples.clone(),
        );
        places.unique_by(|place| place.method.clone()).collect()
    }
}

impl End {
    fn into_ending(self, limit: Duration) -> Ending {
        match self {
            Self::Finished => Ending::Finished,
            Self::Crashed(error) => Ending::Crashed(error),
            Self::TimedOut => Ending::TimedOut(limit),
            Self::Flooded => Ending::flood(),
            Self::OutOfMemory => Ending::Blocked(
                Obstacle::Memory,
                "used more memory than this page can give it.".into(),
            ),
            Self::Denied => Ending::Blocked(
                Obstacle::Denial,
                "tried to use the network, which is closed on this page.".into(),
            ),
            Self::Unparsed => Ending::Blocked(Obstacle::Setup, "has a syntax error:".into()),
            Self::Lacks(what) => {
                Ending::Blocked(Obstacle::Setup, format!("needs {what}, which this page lacks."))
            }
        }
    }
}
