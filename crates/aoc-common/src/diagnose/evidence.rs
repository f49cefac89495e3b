//! What a solver did on one input, and whether a theory foresees that.

use std::fmt;

use rustc_hash::FxHashMap;

use super::{Prediction, Subject};
use crate::answer::{Answer, Part};

/// Flaws by their numbers, each with the parts that it is in. People often write each part anew.
pub(super) type Theory = Vec<(usize, &'static [Part])>;

/// What a solver printed for one input.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Printed {
    /// Each part that it solves, with its answer if it got that far.
    pub answers: Vec<(Part, Option<Answer>)>,
    /// Whether it had to be stopped.
    pub timed_out: bool,
}

pub(super) struct Evidence {
    pub(super) subject: Box<dyn Subject>,
    pub(super) printed: Printed,
    predictions: FxHashMap<(Part, Vec<usize>), Prediction>,
}

impl fmt::Debug for Evidence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.printed.fmt(f)
    }
}

/// Whether this is what solvers print when they have found nothing.
pub(crate) fn is_blank(answer: &Answer) -> bool {
    match answer {
        Answer::NoPath => true,
        Answer::Number(number) => !(1..999_999).contains(number),
        Answer::Text(text) => text.starts_with('-') || text.to_lowercase().starts_with("inf"),
    }
}

fn flaws_in(theory: &[(usize, &[Part])], part: Part) -> Vec<usize> {
    theory.iter().filter(|(_, parts)| parts.contains(&part)).map(|&(flaw, _)| flaw).collect()
}

impl Evidence {
    /// Predictions can be made before the solver has run. Its answers come with [`Self::record`].
    pub(super) fn new(subject: Box<dyn Subject>) -> Self {
        let printed = Printed { answers: Vec::new(), timed_out: false };
        Self { subject, printed, predictions: FxHashMap::default() }
    }

    pub(super) fn record(mut self, printed: Printed) -> Self {
        self.predictions.clear();
        Self { printed, ..self }
    }

    /// Whether `theory` foresees the answer in `other` to a part that it fails to foresee here.
    pub(super) fn is_mended_in(&mut self, theory: &Theory, other: &Printed) -> bool {
        other.answers.iter().any(|(part, answer)| {
            let (own, flaws) = (self.value(*part), flaws_in(theory, *part));
            let is_new = |answer: &&Answer| !is_blank(answer) && own.as_ref() != Some(answer);
            answer
                .iter()
                .filter(is_new)
                .any(|answer| self.subject.predict(&flaws, *part, Some(answer)).gives(answer))
        })
    }

    /// The answer printed for `part`, if it is a real one.
    pub(super) fn value(&self, part: Part) -> Option<Answer> {
        let (_, answer) = self.printed.answers.iter().find(|(printed, _)| *printed == part)?;
        answer.clone().filter(|answer| !is_blank(answer))
    }

    pub(super) fn has_path(&mut self, part: Part) -> bool {
        self.subject.right(part).is_some_and(|answer| answer != Answer::NoPath)
    }

    pub(super) fn passes(&mut self, part: Part) -> bool {
        self.value(part).is_some_and(|answer| self.subject.is_right(part, &answer))
    }

    pub(super) fn predict(&mut self, theory: &[(usize, &[Part])], part: Part) -> &Prediction {
        let given = self.value(part);
        let entry = self.predictions.entry((part, flaws_in(theory, part)));
        entry.or_insert_with_key(|(_, flaws)| self.subject.predict(flaws, part, given.as_ref()))
    }

    /// Whether `theory` foresees all that the solver did. Where there is no path, it may do anything.
    pub(super) fn fits(&mut self, theory: &[(usize, &[Part])]) -> bool {
        // A solver that stopped early may have stopped in any of the parts that it did not print.
        let (mut has_stopped, mut has_reason) = (false, false);
        for index in 0..self.printed.answers.len() {
            let (part, is_printed) =
                (self.printed.answers[index].0, self.printed.answers[index].1.is_some());
            if !self.has_path(part) {
                has_reason = true;
                continue;
            }
            let (value, timed_out) = (self.value(part), self.printed.timed_out);
            let fits = match (self.predict(theory, part), value) {
                (Prediction::Anything, _) | (Prediction::Undecided, None) => true,
                (prediction, Some(value)) => prediction.gives(&value),
                (prediction, None) => {
                    *prediction == Prediction::NoPath && (is_printed || !timed_out)
                }
            };
            if is_printed && !fits {
                return false;
            }
            has_stopped |= !is_printed;
            has_reason |= !is_printed && fits;
        }
        !has_stopped || has_reason
    }

    /// Whether a real answer here could not have come about without flaw number `member` of `theory`.
    pub(super) fn proves(&mut self, theory: &Theory, member: usize) -> bool {
        let mut rest = theory.clone();
        let (_, parts) = rest.remove(member);
        parts.iter().any(|&part| {
            self.value(part).is_some_and(|value| {
                self.has_path(part)
                    && self.predict(theory, part).gives(&value)
                    && !self.predict(&rest, part).gives(&value)
            })
        })
    }

    /// Whether the solver's answer here would prove that flaw, if the theory is true.
    pub(super) fn could_prove(&mut self, theory: &Theory, member: usize, part: Part) -> bool {
        let mut rest = theory.clone();
        rest.remove(member);
        let Prediction::OneOf(answers) = self.predict(theory, part).clone() else { return false };
        answers.first().is_some_and(|answer| !self.predict(&rest, part).gives(answer))
    }
}
