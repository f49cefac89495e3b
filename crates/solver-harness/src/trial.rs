//! One run of the solver on one case, and its marks.

use itertools::Itertools;

use crate::output::{is_blank, shortened};
use crate::{Exit, Layout, NO_PATH, Output, Run, Sample, Settings, Value};

/// How many lines of a solver's own words are kept from their start, and as many from their end.
const LINES_KEPT: usize = 8;

/// How much a failure matters to someone who wants the site's two stars.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Tier {
    /// The user's own input, or one like it.
    Site,
    /// One of the puzzle's examples.
    Example,
    /// Anything else.
    Beyond,
}

/// An input with its answers.
#[derive(Clone, Debug)]
pub struct Case {
    /// `KIND/NAME`, or [`Self::OWN`].
    pub name: String,
    /// What the solver is given.
    pub input: Vec<u8>,
    /// The answer to each part that has one, which may be [`NO_PATH`].
    pub expected: [Option<String>; 2],
}

impl Case {
    /// The name of the user's own input.
    pub const OWN: &str = "own/your input";

    /// An input of which only the solver's answers matter.
    pub fn unsolved(input: Vec<u8>) -> Self {
        Self { name: String::new(), input, expected: [0, 1].map(|_| Some(NO_PATH.into())) }
    }

    /// The first half of its name.
    pub fn kind(&self) -> &str {
        self.name.split('/').next().unwrap_or_default()
    }

    /// Whether it is the user's own input.
    pub fn is_own(&self) -> bool {
        self.name == Self::OWN
    }

    /// The tier of its kind.
    pub fn tier(&self) -> Tier {
        match self.kind() {
            "example" => Tier::Example,
            kind if kind == "site" || self.is_own() => Tier::Site,
            _ => Tier::Beyond,
        }
    }

    /// Whether every part has a path.
    pub fn has_path(&self) -> bool {
        self.expected.iter().flatten().all(|answer| answer != NO_PATH)
    }
}

/// What became of one part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// It is not judged.
    None,
    /// The answer is right.
    Right,
    /// It is not.
    Wrong,
    /// The run broke off before it.
    Stopped,
}

/// A case, and what the solver did with it.
#[derive(Debug)]
pub struct Trial {
    /// The case, as it was served.
    pub case: Case,
    /// The run, with only a little of its text.
    pub run: Run,
    /// What was read for each part.
    pub read: [Option<Value>; 2],
    /// What became of each.
    pub marks: [Mark; 2],
    output: Output,
}

impl Trial {
    pub(crate) fn new(case: Case, run: Run, settings: &Settings) -> Self {
        let is_silent = run.exit == Exit::Finished && run.output.trim().is_empty();
        let said = if is_silent { &run.errors } else { &run.output };
        let output = Output::new(said, &String::from_utf8_lossy(&case.input), &settings.vocabulary);
        let run = Run { output: abridged(said), errors: abridged(&run.errors), ..run };
        Self { case, run, output, read: [None, None], marks: [Mark::None; 2] }
    }

    pub(crate) fn sample(&self) -> Sample<'_> {
        Sample { output: &self.output, expected: &self.case.expected }
    }

    pub(crate) fn mark(&mut self, layout: &Layout, parts: &[usize], settings: &Settings) {
        self.read = layout.read(self.sample(), self.run.exit == Exit::Finished);
        self.marks = [0, 1].map(|part| match (self.given(part), &self.case.expected[part]) {
            (_, expected) if expected.is_none() || !parts.contains(&part) => Mark::None,
            (None, _) => Mark::Stopped,
            (Some(given), Some(right)) if given == right => Mark::Right,
            (Some(given), Some(right)) if right == NO_PATH && is_blank(given) => Mark::Right,
            (Some(given), _) if (settings.ties)(&self.case, part, given) => Mark::Right,
            _ => Mark::Wrong,
        });
    }

    /// Its answer to `part`. To end without one is to find no path.
    pub fn given(&self, part: usize) -> Option<&str> {
        let read = self.read[part].as_ref().map(|value| value.text.as_str());
        read.or((self.run.exit == Exit::Finished).then_some(NO_PATH))
    }

    /// Whether it is judged on `part`, and did not get that right.
    pub fn misses(&self, part: usize) -> bool {
        matches!(self.marks[part], Mark::Wrong | Mark::Stopped)
    }

    /// The first part with a wrong answer.
    pub fn wrong_part(&self) -> Option<usize> {
        self.marks.iter().position(|&mark| mark == Mark::Wrong)
    }

    /// Whether it had to be stopped.
    pub fn has_hung(&self) -> bool {
        matches!(self.run.exit, Exit::TimedOut(_) | Exit::Flooded)
    }

    /// The stable name of its fault, if it has one.
    pub fn reason(&self) -> Option<&'static str> {
        match self.run.exit {
            Exit::Crashed(_) => Some("crash"),
            Exit::TimedOut(_) => Some("timeout"),
            Exit::Flooded => Some("flood"),
            Exit::Finished if self.read == [None, None] => {
                self.wrong_part().and(Some("unreadable"))
            }
            Exit::Finished => self.wrong_part().and(Some("wrong-answer")),
        }
    }

    /// Whether it gave a real answer to `part`, and no placeholder.
    pub(crate) fn has_answer(&self, part: usize) -> bool {
        let is_found = self.case.has_path() && self.marks[part] == Mark::Right;
        self.read[part].as_ref().is_some_and(|value| is_found || !is_blank(&value.text))
    }

    /// Whether it did the same as `other`. Messages may differ in numbers, such as times.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let words = |trial: &Self| trial.run.errors.replace(char::is_numeric, "");
        let mut judged = (0..2).filter(|&part| self.marks[part] != Mark::None);
        judged.all(|part| self.given(part) == other.given(part))
            && self.run.exit == other.run.exit
            && (self.run.exit == Exit::Finished || words(self) == words(other))
    }
}

/// The first and last lines of `text`. Languages differ in where they put the cause of a crash.
fn abridged(text: &str) -> String {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty()).collect_vec();
    if lines.len() > 2 * LINES_KEPT + 1 {
        lines.splice(LINES_KEPT..lines.len() - LINES_KEPT, ["…"]);
    }
    lines.into_iter().map(shortened).join("\n")
}
