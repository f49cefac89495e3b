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
/// What a solver is given that may look for its input with a pattern.
const USUAL_NAME: &str = "input.txt";

/// Its name is its path from the top of the project, or else an absolute one.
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
    /// The first one starts it, in its own folder.
    files: Vec<File>,
    stdin: &'a str,
    argument: Option<&'a str>,
    limit_ms: f64,
    /// The most characters on each of its two streams.
    output_limit: usize,
    /// How many of the texts that it hashes are to be told.
    pub(super) max_hashed: usize,
}

/// What came of a [`Task`].
#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Outcome {
    stdout: String,
    stderr: String,
    elapsed_ms: f64,
    has_read_stdin: bool,
    /// The files that it read.
    opened: Vec<String>,
    /// Those that it looked for in vain.
    missed: Vec<String>,
    pub(super) hashed: Vec<Hashed>,
    /// Where it was when it was stopped or broke off.
    frame: Option<Frame>,
    pub(super) end: End,
}

/// A text that the solver took the MD5 of.
#[derive(Deserialize, TS)]
pub(crate) struct Hashed {
    pub(super) text: String,
    pub(super) frame: Option<Frame>,
}

/// A place in one of the solver's files.
#[derive(Clone, Deserialize, TS)]
pub(crate) struct Frame {
    file: String,
    line: usize,
    function: Option<String>,
    variables: Vec<String>,
}

#[derive(Deserialize, PartialEq, Eq, TS)]
#[serde(rename_all = "kebab-case")]
pub(super) enum End {
    Finished,
    /// With this, such as "a `KeyError`".
    Crashed(String),
    TimedOut,
    Flooded,
    OutOfMemory,
    /// It tried the network.
    Denied,
    /// It cannot be read as this language.
    Unparsed(String),
    /// It needs this, which the page lacks.
    Lacks(String),
    /// It needs a file of this name, which its project lacks.
    LacksFile(String),
    /// The same for a module of Python, which may also be someone else's.
    LacksModule(String),
}

pub(super) struct Sandbox<'a> {
    host: &'a Host,
    files: &'a [File],
    /// The file of its project that the last run broke off for.
    pub(super) lacking: Option<String>,
}

impl<'a> Sandbox<'a> {
    pub(super) fn new(host: &'a Host, files: &'a [File]) -> Self {
        Self { host, files, lacking: None }
    }

    /// The task that serves the input of `job` in its place, and nowhere else.
    pub(super) fn task<'j>(&self, job: Job<'j>) -> Task<'j> {
        let whole_file = file_of(job.method);
        let mut files = self.files.to_vec();
        if let Some(name) = whole_file.filter(|name| self.read(name).is_none()) {
            files.push(File { name: name.into(), text: String::new() });
        }
        for File { name, text } in &mut files {
            let is_in_its_source = matches!(job.method, InputMethod::Replace(_))
                || matches!(job.method, InputMethod::Embedded { file, .. } if file == name);
            if whole_file == Some(name) {
                *text = job.input.into();
            } else if is_in_its_source {
                *text =
                    String::from_utf8_lossy(&job.method.fill(text.as_bytes(), job.input)).into();
            }
        }
        Task {
            files,
            stdin: if *job.method == InputMethod::Direct { job.input } else { "" },
            argument: match job.method {
                InputMethod::PathArgument => Some(INPUT_PATH),
                InputMethod::TextArgument => Some(job.input.trim_end()),
                _ => None,
            },
            limit_ms: job.limit.as_secs_f64() * 1e3,
            output_limit: OUTPUT_LIMIT,
            max_hashed: 0,
        }
    }

    /// `None` after Stop.
    pub(super) async fn perform(&self, task: &Task<'_>) -> Option<Outcome> {
        serde_json::from_str(&self.host.run(&to_json(task)).await.as_string()?).ok()
    }

    /// What stands at `frame` in the `task`, and where the user finds that.
    pub(super) fn whereabouts(&self, frame: Frame, task: &Task<'_>) -> Option<Whereabouts> {
        let Frame { file, line, function, variables } = frame;
        let (served, original) = (text_of(&file, &task.files)?, text_of(&file, self.files)?);
        Some(Whereabouts { function, variables, ..Whereabouts::at(file, line, served, original)? })
    }
}

fn text_of<'a>(name: &str, files: &'a [File]) -> Option<&'a str> {
    Some(&files.iter().find(|file| file.name == name)?.text)
}

/// The file that is to hold nothing but the input.
fn file_of(method: &InputMethod) -> Option<&str> {
    match method {
        InputMethod::PathArgument => Some(INPUT_PATH),
        InputMethod::File(name) => Some(name),
        _ => None,
    }
}

impl Runner for Sandbox<'_> {
    async fn run(&mut self, job: Job<'_>) -> Option<Output> {
        let task = self.task(job);
        let mut outcome = self.perform(&task).await?;
        match &outcome.end {
            End::LacksFile(name) => self.lacking = Some(name.clone()),
            End::LacksModule(name) => self.lacking = Some(name.replace('.', "/") + ".py"),
            _ => {}
        }
        let folder = self.files[0].name.rsplit_once('/');
        let usual =
            folder.map_or(USUAL_NAME.into(), |(folder, _)| format!("{folder}/{USUAL_NAME}"));
        if outcome.missed.is_empty() && !outcome.has_read_stdin && self.read(&usual).is_none() {
            outcome.missed.push(usual);
        }
        let has_opened =
            file_of(job.method).map(|file| outcome.opened.iter().any(|name| name == file));
        let is_on_stdin = *job.method == InputMethod::Direct;
        Some(Output {
            stdout: outcome.stdout,
            stderr: outcome.stderr,
            ending: outcome.end.into_ending(job.limit),
            elapsed: Duration::try_from_secs_f64(outcome.elapsed_ms / 1e3).unwrap_or_default(),
            has_read_input: has_opened.or(is_on_stdin.then_some(outcome.has_read_stdin)),
            has_read_empty_stdin: outcome.has_read_stdin && task.stdin.is_empty(),
            opened: outcome.opened,
            missed: outcome.missed,
            whereabouts: outcome.frame.and_then(|frame| self.whereabouts(frame, &task)),
            ..Output::default()
        })
    }

    fn belongings(&self) -> Belongings {
        let files = self.files.iter().map(|file| file.name.clone()).collect();
        Belongings { files, arguments: Vec::new(), may_add_an_argument: true }
    }

    fn read(&self, name: &str) -> Option<Vec<u8>> {
        text_of(name, self.files).map(Vec::from)
    }
}

impl End {
    fn into_ending(self, limit: Duration) -> Ending {
        let (obstacle, words) = match self {
            Self::Finished => return Ending::Finished,
            Self::Crashed(error) => return Ending::Crashed(error),
            Self::TimedOut => return Ending::TimedOut(limit),
            Self::Flooded => return Ending::flood(),
            Self::OutOfMemory => {
                (Obstacle::Memory, "used more memory than this page can give it.".into())
            }
            Self::Denied => {
                (Obstacle::Denial, "tried to use the network, which is closed on this page.".into())
            }
            Self::Unparsed(language) => (
                Obstacle::Setup,
                format!(
                    "is not valid {language}. It has a syntax error, or is in another language or version:"
                ),
            ),
            Self::Lacks(what) => (Obstacle::Setup, format!("needs {what}, which this page lacks.")),
            Self::LacksModule(name) => (
                Obstacle::Setup,
                format!("needs the module `{name}`, which Python does not find on this page."),
            ),
            Self::LacksFile(name) => (
                Obstacle::Setup,
                format!("needs the file `{name}`, which is not among its files here."),
            ),
        };
        Ending::Blocked(obstacle, words)
    }
}
