//! How the solver did on each listed case.

use std::time::Duration;

use aoc_common::answer::{Answer, Part};

use crate::case::Origin;
use crate::runner::{Ending, Obstacle, Output};

/// How the solver fared on one case.
#[derive(Clone, Debug)]
pub struct CaseResult {
    /// The name of the case.
    pub name: String,
    /// Where it comes from.
    pub origin: Origin,
    /// Its text.
    pub text: String,
    /// Whether it counts for the verdicts.
    pub counts: bool,
    /// Whether the solver got to its end by itself.
    pub has_finished: bool,
    /// The solver's time, without any build.
    pub elapsed: Duration,
    /// What went wrong, if anything did.
    pub fault: Option<Fault>,
}

/// What went wrong on one case.
#[derive(Clone, Debug)]
pub enum Fault {
    /// An answer is wrong, or the solver ended without it.
    WrongAnswer(WrongAnswer),
    /// It did not get as far, or its answer cannot be told in this output.
    NoAnswer(Box<Output>),
}

/// The ways to fail a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Reason {
    /// An answer is wrong, or is not given.
    WrongAnswer,
    /// No answer can be told in the output.
    Unreadable,
    /// The solver broke off.
    Crash,
    /// It ran out of time.
    Timeout,
    /// It printed too much.
    Flood,
}

/// An answer that is wrong.
#[derive(Clone, Debug)]
pub struct WrongAnswer {
    /// Its part.
    pub part: Part,
    /// What the solver said.
    pub given: Answer,
    /// Whether it said that, or only printed nothing.
    pub is_printed: bool,
    /// The right answer, unless that would be a spoiler.
    pub expected: Option<Answer>,
}

impl Reason {
    /// Its stable name, such as `wrong-answer`.
    pub fn name(self) -> &'static str {
        match self {
            Self::WrongAnswer => "wrong-answer",
            Self::Unreadable => "unreadable",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::Flood => "flood",
        }
    }
}

impl Fault {
    /// What sort of thing it is.
    pub fn reason(&self) -> Reason {
        let Self::NoAnswer(output) = self else { return Reason::WrongAnswer };
        match output.ending {
            Ending::Finished => Reason::Unreadable,
            Ending::TimedOut(_) => Reason::Timeout,
            Ending::Blocked(Obstacle::Flood, _) => Reason::Flood,
            Ending::Crashed(_) | Ending::Blocked(..) => Reason::Crash,
        }
    }
}
