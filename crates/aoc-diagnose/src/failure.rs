//! One input that a solver fails on, with all that is known about it.

use std::time::Duration;

use aoc_common::answer::{Answer, Part};
use aoc_common::text::excerpt;

use crate::case::{Outcome, Run};
use crate::input::{PuzzleInput, Working};
use crate::output::Pattern;

/// A failure, ready to be shown.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The text of the input.
    pub input: String,
    /// The part that fails.
    pub part: Part,
    /// What the solver did.
    pub outcome: Outcome,
    /// How it broke off, if it gave no answer. The text follows "it".
    pub mishap: Option<String>,
    /// The right answer.
    pub expected: Answer,
    /// How that comes about.
    pub working: Working,
    /// Whether the input can be traced by hand.
    pub is_tiny: bool,
    /// What limits the worth of this failure, a sentence each.
    pub caveats: Vec<&'static str>,
    /// Each change to the input that made the solver right, in a sentence.
    pub matters: Vec<String>,
    /// Each kind of change that did not.
    pub does_not_matter: Vec<String>,
    /// Where the answer stands, if a run on this input alone might not tell.
    pub pattern: Option<Pattern>,
    /// The time limit that it ran into, if it did.
    pub time_limit: Option<Duration>,
}

impl Failure {
    /// How `run` went in `part`, if it was judged on that.
    pub fn of<I: PuzzleInput>(run: &Run<I>, part: Part) -> Option<Self> {
        let outcome = run.outcome(part)?.clone();
        Some(Self {
            input: run.case.text.clone(),
            part,
            mishap: None,
            expected: run.case.answer(part)?.clone(),
            working: run.case.input.working(part, outcome.answer().as_ref()),
            outcome,
            is_tiny: run.case.size.is_tiny(),
            caveats: Vec::new(),
            matters: Vec::new(),
            does_not_matter: Vec::new(),
            pattern: None,
            time_limit: None,
        })
    }

    /// What is wrong, in a sentence.
    pub fn summary(&self) -> String {
        let did = match &self.outcome {
            Outcome::Answered(given) => format!("says {}", excerpt(&given.to_string())),
            Outcome::Silent => "prints no answer to it".into(),
            Outcome::Crashed => "crashes".into(),
            Outcome::TimedOut | Outcome::OverLimit => "had not ended when it was stopped".into(),
        };
        format!("Part {} should be {}, and your solver {did}.", self.part, self.expected)
    }
}
