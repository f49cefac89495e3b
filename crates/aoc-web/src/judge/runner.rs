//! Getting runs from the sandbox, where JavaScript or Pyodide runs the solver.

use std::time::Duration;

use aoc_diagnose::{
    Belongings, Ending, InputMethod, Job, OUTPUT_LIMIT, Obstacle, Output, Runner, Whereabouts,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Host;
use crate::to_json;

/// What a solver that takes a path is given.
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
    stdin: &'a str,
    /// A file that the solver did not come with, under the name that it opens.
    added: Option<File>,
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
    has_read_stdin: bool,
    /// The files that it opened as data.
    opened: Vec<String>,
    /// Those that it looked for in vain.
    missed: Vec<String>,
    /// Where it was when it was stopped.
    frame: Option<Frame>,
    end: End,
}

/// A place in one of the solver's files.
#[derive(Deserialize, TS)]
pub(crate) struct Frame {
    file: String,
    line: usize,
    function: Option<String>,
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
}

impl<'a> Sandbox<'a> {
    pub(super) fn new(host: &'a Host, files: &'a [File]) -> Self {
        Self { host, files }
    }

    fn find(&self, name: &str) -> Option<&File> {
        self.files.iter().find(|file| file.name == name)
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
        let is_on_stdin = *job.method == InputMethod::Direct;
        let file = match job.method {
            InputMethod::PathArgument => Some(INPUT_PATH),
            InputMethod::File(name) => Some(name.as_str()),
            _ => None,
        };
        let task = Task {
            files: self.files_for(job),
            stdin: if is_on_stdin { job.input } else { "" },
            added: file
                .filter(|name| self.find(name).is_none())
                .map(|name| File { name: name.into(), text: job.input.into() }),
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
        let has_opened = file.map(|file| outcome.opened.iter().any(|name| name == file));
        Some(Output {
            stdout: outcome.stdout,
            stderr: outcome.stderr,
            ending: outcome.end.into_ending(job.limit),
            elapsed: Duration::try_from_secs_f64(outcome.elapsed_ms / 1e3).unwrap_or_default(),
            has_read_input: has_opened.or(is_on_stdin.then_some(outcome.has_read_stdin)),
            has_read_empty_stdin: outcome.has_read_stdin && task.stdin.is_empty(),
            opened: outcome.opened,
            missed: outcome.missed,
            whereabouts: outcome.frame.and_then(|frame| frame.among(&task.files)),
            ..Output::default()
        })
    }

    fn belongings(&self) -> Belongings {
        let files = self.files.iter().map(|file| file.name.clone()).collect();
        Belongings { files, arguments: Vec::new(), may_add_an_argument: true }
    }

    fn read(&self, name: &str) -> Option<Vec<u8>> {
        Some(self.find(name)?.text.clone().into())
    }
}

impl Frame {
    fn among(self, files: &[File]) -> Option<Whereabouts> {
        let Self { file, line, function } = self;
        let text = &files.iter().find(|other| other.name == file)?.text;
        let source = text.lines().nth(line.checked_sub(1)?)?.trim().into();
        Some(Whereabouts { file, line, function, source })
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
