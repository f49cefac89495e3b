//! How the judge gets its runs: from a process, from a worker in a browser, or from a closure in a test.

use std::time::Duration;

use aoc_common::answer::Answer;
use aoc_common::text::excerpt;
use itertools::Itertools;

use crate::method::{InputMethod, Place};
use crate::tokens::{Token, Vocabulary};

/// How many lines of a solver's own words are quoted from their start, and as many from their end.
/// Languages differ in where they put the cause of a crash.
const LINES_QUOTED: usize = 8;
/// A failed assertion states what it expected after one of these, or beside `==`.
const EXPECTATIONS: [&str; 2] = ["right:", "expected"];
/// An assertion about a smaller number is about something else, such as a label's two ends.
const MIN_ANSWER: u64 = 100;
/// The most bytes that a solver may print on standard output, and on standard error.
pub const OUTPUT_LIMIT: usize = 16 << 20;

/// A way to run someone's solver.
#[expect(async_fn_in_trait, reason = "the judge runs on one thread")]
pub trait Runner {
    /// Runs the solver once. `None` stops the judge, which then reports what it has.
    async fn run(&mut self, job: Job<'_>) -> Option<Output>;

    /// Where the solver may get its input, the likeliest first. `at_home` is what it did when it was
    /// left as it is, once that is known.
    fn places(&mut self, _at_home: Option<&Output>) -> Vec<Place> {
        vec![Place::empty(InputMethod::Direct)]
    }
}

/// A closure is a solver that reads standard input.
impl<F: FnMut(Job<'_>) -> Output> Runner for F {
    async fn run(&mut self, job: Job<'_>) -> Option<Output> {
        Some(self(job))
    }
}

/// One run that the judge asks for.
#[derive(Clone, Copy, Debug)]
pub struct Job<'a> {
    /// The text of the input. Standard input has it too, whatever the method.
    pub input: &'a str,
    /// How the solver is to get it. All other places are as the user left them.
    pub method: &'a InputMethod,
    /// When the solver is to be stopped.
    pub limit: Duration,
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
    /// How long the run took.
    pub elapsed: Duration,
    /// How much of that went on building the solver.
    pub building: Duration,
    /// Whether it was seen to read the input. `None` if that cannot be seen.
    pub has_read_input: Option<bool>,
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
    /// Something that is not the solver's own doing ended it. The text follows "it". It names the
    /// obstacle, and says how to lift it.
    Blocked(Obstacle, String),
}

impl Ending {
    /// That of a solver that has printed more than [`OUTPUT_LIMIT`].
    pub fn flood() -> Self {
        let text = format!("passed the output limit of {} MiB: print less", OUTPUT_LIMIT >> 20);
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
    /// It was denied the network or a folder, the disk was full, or it insists on its own input's answer.
    Denial,
    /// It could not be built or started, or it needs what the runner lacks.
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

    pub(crate) fn has_crashed(&self) -> bool {
        matches!(self.ending, Ending::Crashed(_))
    }

    pub(crate) fn has_timed_out(&self) -> bool {
        matches!(self.ending, Ending::TimedOut(_))
    }

    /// What ended it from outside, other than time.
    pub fn obstacle(&self) -> Option<Obstacle> {
        if let Ending::Blocked(obstacle, _) = self.ending { Some(obstacle) } else { None }
    }

    /// Many solvers end with `assert answer == 618`. To fail that on another input is no fault.
    pub(crate) fn excuse_a_fixed_answer(&mut self, vocabulary: &Vocabulary) {
        let is_like_an_answer = |token: &Token| match token.value() {
            Some(Answer::Number(number)) => *number >= MIN_ANSWER,
            other => matches!(other, Some(Answer::Text(_))),
        };
        let names_an_answer = |line: &str| {
            let states_one = line.contains("==")
                || EXPECTATIONS.iter().any(|word| line.trim_start().starts_with(word));
            states_one
                && !line.contains("len(")
                && vocabulary.tokens(line).iter().any(is_like_an_answer)
        };
        if !self.has_crashed() {
            return;
        }
        // Before the word may stand the number of a line.
        let last_words = abridged(&self.stderr).to_lowercase();
        let (_, assertion) = last_words.split_once("assert").unwrap_or_default();
        if assertion.lines().any(names_an_answer) {
            let text = "stopped at an assertion that expects a fixed answer. To have it judged on other inputs, take that out.";
            self.ending = Ending::Blocked(Obstacle::Denial, text.into());
        }
    }

    /// Drops the middle of long output, once the answers have been read from it.
    pub(crate) fn abridge(&mut self) {
        self.stdout = abridged(&self.stdout);
        self.stderr = abridged(&self.stderr);
    }

    /// How it broke off, in words that follow "it". `None` if it ended well.
    pub fn mishap(&self) -> Option<String> {
        let last_words = if self.stderr.trim().is_empty() { &self.stdout } else { &self.stderr };
        match &self.ending {
            Ending::Finished => None,
            Ending::TimedOut(limit) => {
                Some(format!("was stopped at the time limit of {limit:.1?}"))
            }
            Ending::Crashed(status) => Some(format!("crashed with {status}{}", quoted(last_words))),
            Ending::Blocked(Obstacle::Flood | Obstacle::Memory, text) => Some(text.clone()),
            Ending::Blocked(_, text) => Some(format!("{text}{}", quoted(last_words))),
        }
    }
}

/// Each line of `text` on a new line, behind a bar.
pub(crate) fn quoted(text: &str) -> String {
    abridged(text).lines().map(|line| format!("\n  | {line}")).collect()
}

fn abridged(text: &str) -> String {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty()).collect_vec();
    if lines.len() > 2 * LINES_QUOTED + 1 {
        lines.splice(LINES_QUOTED..lines.len() - LINES_QUOTED, ["…"]);
    }
    lines.into_iter().map(|line| excerpt(&line.replace('\t', "    "))).join("\n")
}
