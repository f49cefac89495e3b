//! One input that a solver fails on, with all that is known about it, as data and in words.

use aoc_common::answer::{Answer, Part};
use aoc_common::text::excerpt;

use super::Paragraph;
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

    /// What introduces it.
    pub fn heading(&self) -> &'static str {
        match (self.is_another_matter, self.is_tiny) {
            (true, _) => {
                "This may be another matter: on this input, which does not count, it fails in another way."
            }
            (false, true) if self.outcome.was_stopped() => {
                "The smallest input found that shows it:"
            }
            (false, true) => "The smallest failure found:",
            (false, false) => "No tiny input was seen to fail. The smallest that does:",
        }
    }

    /// What is wrong, in a sentence. A solver that breaks off may not have been at work on this part.
    pub fn summary(&self) -> String {
        let Self { part, expected, .. } = self;
        match &self.outcome {
            Outcome::Answered(given) => format!(
                "Part {part} should be {expected}, and your solver says {}.",
                excerpt(&given.to_string())
            ),
            Outcome::Silent => {
                format!("Your solver prints no answer. The answer to part {part} is {expected}.")
            }
            Outcome::Crashed => {
                format!("Your solver crashes. The answer to part {part} is {expected}.")
            }
            Outcome::TimedOut | Outcome::OverLimit => {
                format!("Your solver had to be stopped. The answer to part {part} is {expected}.")
            }
        }
    }

    /// What goes with the [`summary`](Self::summary).
    pub fn remarks(&self) -> Vec<Paragraph> {
        let mut remarks = Vec::new();
        if let Some(output) = &self.output {
            if !output.has_timed_out() {
                remarks.push(output.ending_in_words().after("It"));
            }
            remarks.extend(output.whereabouts_in_words());
        }
        if self.is_unsteady {
            remarks.push(
                "In a second run it was right, so it does not do the same every time.".into(),
            );
        }
        if self.lacks_a_label {
            let advice = format!(
                "It ends on some other inputs, but its answer there is not clear. Print that \
                 behind `Part {}:`, and the next run may find the cause.",
                self.part
            );
            remarks.push(advice.into());
        }
        remarks.extend(self.working.remark.clone().map(Paragraph::from));
        remarks
    }
}
