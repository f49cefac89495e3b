//! One input that a solver fails on, with all that is known about it.

use aoc_common::answer::{Answer, Part};

use crate::case::{Outcome, Run};
use crate::input::{PuzzleInput, Working};
use crate::runner::Output;

/// A failure, ready to be shown.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The text of the input.
    pub input: String,
    /// The part that fails.
    pub part: Part,
    /// What the solver did.
    pub outcome: Outcome,
    /// How it ended, if it gave no answer.
    pub output: Option<Output>,
    /// The right answer.
    pub expected: Answer,
    /// How that comes about.
    pub working: Working,
    /// Whether the input can be traced by hand.
    pub is_tiny: bool,
    /// Whether the solver fails in another way on the inputs that count.
    pub is_another_matter: bool,
    /// Whether it was right in a second run.
    pub is_unsteady: bool,
    /// Whether it printed values for other inputs that could not be taken as answers, for want of a label.
    pub lacks_a_label: bool,
    /// What experiments showed that the failure depends on, a sentence each.
    pub matters: Vec<String>,
    /// What they showed that it does not.
    pub does_not_matter: Vec<String>,
}

impl Failure {
    /// How `run` went in `part`, if it was judged on that.
    pub fn of<I: PuzzleInput>(run: &Run<I>, part: Part) -> Option<Self> {
        let outcome = run.outcome(part)?.clone();
        Some(Self {
            input: run.case.text.clone(),
            part,
            output: None,
            expected: run.case.answer(part)?.clone(),
            working: run.case.input.working(part, outcome.answer().as_ref()),
            outcome,
            is_tiny: run.case.size.is_tiny(),
            is_another_matter: false,
            is_unsteady: false,
            lacks_a_label: false,
            matters: Vec::new(),
            does_not_matter: Vec::new(),
        })
    }
}
