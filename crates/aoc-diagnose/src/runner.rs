//! How the judge gets its runs: from a process, from a worker in a browser, or from a closure in a test.

use std::time::Duration;

use aoc_common::text::excerpt;
use itertools::Itertools;

use crate::method::InputMethod;

/// How many lines of a solver's own words are quoted from their start, and as many from their end.
/// Languages differ in where they put the cause of a crash.
const LINES_QUOTED: usize = 8;
/// The most bytes that a solver may print on standard output, and on standard error.
pub const OUTPUT_LIMIT: usize = 16 << 20;

/// A way to run someone's solver.
#[expect(async_fn_in_trait, reason = "the judge runs on one thread")]
pub trait Runner {
    /// Runs the solver once. `None` stops the judge, which then reports what it has.
    async fn run(&mut self, job: Job<'_>) -> Option<Output>;

    /// What the solver comes with.
    fn belongings(&self) -> Belongings {
        Belongings::default()
    }

    /// The text file that the solver would get by this `name`. It is asked right after the run at home.
    fn read(&self, _name: &str) -> Option<Vec<u8>> {
        None
    }
}

/// A closure is a solver that reads standard input.
impl<F: FnMut(Job<'_>) -> Output> Runner for F {
    async fn run(&mut self, job: Job<'_>) -> Option<Output> {
        Some(self(job))
    }
}

/// Where a solver may keep an input.
#[derive(Clone, Debug, Default)]
pub struct Belongings {
    /// The names of its text files, the likeliest first.
    pub files: Vec<String>,
    /// The words of its command, after the program.
    pub arguments: Vec<String>,
    /// Whether the command is ours, so that an argument may be added.
    pub may_add_an_argument: bool,
}

/// One run that the judge asks for.
#[derive(Clone, Copy, Debug)]
pub struct Job<'a> {
    /// The text of the input.
    pub input: &'a str,
    /// The one place where the solver gets it. Standard input is empty unless it is that place, and all
    /// other places are as the user left them.
    pub method: &'a InputMethod,
    /// When the solver is to be stopped.
    pub limit: Duration,
    /// Whether the time that it waits for a processor is to be left out of that, where it can be.
    pub counts_own_time: bool,
    /// Whether this is the one run in which the solver has only what the user gave it. In any other,
    /// it must not send its answers to the site.
    pub is_at_home: bool,
}

/// What a solver did in one run.
#[derive(Clone, Debug, Default)]
pub struct Output {
    /// What it printed, without colour codes.
    pub stdout: String,
    /// The same for standard error.
    pub stderr: String,
    /// How it ended.
    pub ending: Ending,
    /// How to lift what blocked it, for whoever runs the judge.
    pub advice: Option<String>,
    /// How long the run took.
    pub elapsed: Duration,
    /// How much of that went on building the solver.
    pub building: Duration,
    /// How long a processor worked for it, without any build. `None` if that cannot be seen.
    pub processor_time: Option<Duration>,
    /// Whether it was seen to read the input. `None` if that cannot be seen.
    pub has_read_input: Option<bool>,
    /// Whether it was seen to read a standard input that held no input.
    pub has_read_empty_stdin: bool,
    /// At home: its own files that it read.
    pub opened: Vec<String>,
    /// At home: the files that it may have looked for in vain, the likeliest first.
    pub missed: Vec<String>,
    /// Where it was when it was stopped or broke off, if its runtime tells.
    pub whereabouts: Option<Whereabouts>,
}

/// A place in a solver's own source.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Whereabouts {
    /// The file, as the user would type it.
    pub file: String,
    /// Counted from 1.
    pub line: usize,
    /// Otherwise that line is only the start of the function.
    pub is_exact: bool,
    /// The function, unless it is outside any.
    pub function: Option<String>,
    /// What stands on that line.
    pub source: String,
    /// Those of the function, each as `level = 20331`, if the runner can see them.
    pub variables: Vec<String>,
}

impl Whereabouts {
    /// That `line` of the text that was `served`, under its number in the user's `original`. A maze that
    /// was put into the file may have moved it.
    pub fn at(file: String, line: usize, served: &str, original: &str) -> Option<Self> {
        let source = served.lines().nth(line.checked_sub(1)?)?;
        let stands_at = |line: &usize| original.lines().nth(line.saturating_sub(1)) == Some(source);
        let moved = (line + original.lines().count()).saturating_sub(served.lines().count());
        let line = [line, moved].into_iter().find(stands_at).unwrap_or(line);
        Some(Self { file, line, is_exact: true, source: source.into(), ..Self::default() })
    }
}

/// How a run ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    /// By itself, and well.
    #[default]
    Finished,
    /// By itself, otherwise. The text follows "crashed with", as "exit status: 1" does.
    Crashed(String),
    /// It was stopped after this long.
    TimedOut(Duration),
    /// Something that is not the solver's own doing ended it. The text follows "it", and names the
    /// obstacle.
    Blocked(Obstacle, String),
}

impl Ending {
    /// That of a solver that has printed more than [`OUTPUT_LIMIT`].
    pub fn flood() -> Self {
        let text = format!("passed the output limit of {} MiB: print less.", OUTPUT_LIMIT >> 20);
        Self::Blocked(Obstacle::Flood, text)
    }
}

/// What can end a run from outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// It printed more than [`OUTPUT_LIMIT`].
    Flood,
    /// It used more memory than it may.
    Memory,
    /// It was denied the network or a folder.
    Denial,
    /// The disk was full.
    FullDisk,
    /// It read standard input, where nobody types.
    Typing,
    /// Its command runs tests, and one failed. Those expect the answers to one input.
    Tests,
    /// It could not be built.
    Build,
    /// It could not be started, or it needs what the runner lacks.
    Setup,
}

impl Output {
    /// Where its answers are: on standard output, unless it ended well and left that empty.
    pub(crate) fn answer_text(&self) -> &str {
        let is_silent = self.has_finished() && self.stdout.trim().is_empty();
        if is_silent { &self.stderr } else { &self.stdout }
    }

    /// Whether it ended by itself, and well.
    pub fn has_finished(&self) -> bool {
        self.ending == Ending::Finished
    }

    /// Whether it got through its work. What is denied, such as sending an answer, comes after that.
    pub(crate) fn is_complete(&self) -> bool {
        self.has_finished() || matches!(self.obstacle(), Some(Obstacle::Denial | Obstacle::Tests))
    }

    pub(crate) fn has_crashed(&self) -> bool {
        matches!(self.ending, Ending::Crashed(_))
    }

    pub(crate) fn has_timed_out(&self) -> bool {
        matches!(self.ending, Ending::TimedOut(_))
    }

    /// Whether it was still at work when it reached a limit.
    pub(crate) fn was_stopped(&self) -> bool {
        self.has_timed_out() || matches!(self.obstacle(), Some(Obstacle::Flood | Obstacle::Memory))
    }

    /// Whether it could not be built or started.
    pub fn never_started(&self) -> bool {
        matches!(self.obstacle(), Some(Obstacle::Build | Obstacle::Setup))
    }

    /// What ended it from outside, other than time.
    pub fn obstacle(&self) -> Option<Obstacle> {
        if let Ending::Blocked(obstacle, _) = self.ending { Some(obstacle) } else { None }
    }

    /// The time of the solver itself.
    pub(crate) fn solving_time(&self) -> Duration {
        self.elapsed.saturating_sub(self.building)
    }

    /// The same without the middle of long output, and fit to be shown.
    pub(crate) fn abridged(&self) -> Self {
        Self {
            stdout: abridged(&self.stdout),
            stderr: abridged(&self.stderr),
            ending: self.ending.clone(),
            advice: self.advice.clone(),
            opened: Vec::new(),
            missed: Vec::new(),
            whereabouts: self.whereabouts.clone(),
            ..*self
        }
    }
}

fn abridged(text: &str) -> String {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty()).collect_vec();
    if lines.len() > 2 * LINES_QUOTED + 1 {
        lines.splice(LINES_QUOTED..lines.len() - LINES_QUOTED, ["…"]);
    }
    lines.into_iter().map(|line| excerpt(&line.replace('\t', "    "))).join("\n")
}
