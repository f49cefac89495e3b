//! What a solver did on one input, and whether a theory foresees that.

use rustc_hash::FxHashMap;

use super::{Prediction, Subject};
use crate::answer::{Answer, Part};

/// What a solver printed for one input.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Printed {
    /// Each part that it solves, with its answer if it got that far.
    pub answers: Vec<(Part, Option<Answer>)>,
    /// Whether it had to be stopped.
    pub timed_out: bool,
}

/// What a solver did for one part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Behaviour {
    /// It gave this answer.
    Answered(Answer),
    /// It broke off.
    Crashed,
    /// It had to be stopped.
    Hung,
}

impl Printed {
    /// `None` if the solver does not do `part`, or stopped in an earlier one.
    #[doc(hidden)]
    pub fn behaviour(&self, part: Part) -> Option<Behaviour> {
        let stop = self.answers.iter().find(|(_, answer)| answer.is_none()).map(|&(part, _)| part);
        match self.answers.iter().find(|(other, _)| *other == part)? {
            (_, Some(answer)) => Some(Behaviour::Answered(answer.clone())),
            _ if stop != Some(part) => None,
            _ => Some(if self.timed_out { Behaviour::Hung } else { Behaviour::Crashed }),
        }
    }
}

/// As [`Subject::size`] gives it.
pub(super) type Size = (bool, usize);

pub(super) struct Evidence {
    pub(super) subject: Box<dyn Subject>,
    pub(super) text: String,
    pub(super) size: Size,
    pub(super) printed: Printed,
    predictions: FxHashMap<(Part, Vec<usize>), Prediction>,
}

impl Evidence {
    /// Predictions can be made before the solver has run. Its answers come with [`Self::record`].
    pub(super) fn new(subject: Box<dyn Subject>) -> Self {
        let (printed, predictions) = Default::default();
        Self { text: subject.text(), size: subject.size(), subject, printed, predictions }
    }

    pub(super) fn record(self, printed: Printed) -> Self {
        Self { printed, predictions: FxHashMap::default(), ..self }
    }

    /// The answer printed for `part`, if it is a real one.
    pub(super) fn value(&self, part: Part) -> Option<Answer> {
        let Behaviour::Answered(answer) = self.printed.behaviour(part)? else { return None };
        (!answer.is_blank()).then_some(answer)
    }

    pub(super) fn has_path(&mut self, part: Part) -> bool {
        self.subject.right(part).is_some_and(|answer| answer != Answer::NoPath)
    }

    pub(super) fn passes(&mut self, part: Part) -> bool {
        let Some(Behaviour::Answered(given)) = self.printed.behaviour(part) else { return false };
        self.subject.is_right(part, &given) || (given.is_blank() && !self.has_path(part))
    }

    pub(super) fn failure(&mut self, part: Part) -> Option<Behaviour> {
        self.printed.behaviour(part).filter(|_| !self.passes(part))
    }

    pub(super) fn predict(&mut self, theory: &[usize], part: Part) -> &Prediction {
        let given = self.value(part);
        let entry = self.predictions.entry((part, theory.into()));
        entry.or_insert_with(|| self.subject.predict(theory, part, given.as_ref()))
    }

    /// Whether `theory` foresees what the solver did. Where there is no path it may do anything, and
    /// a timeout shows nothing.
    pub(super) fn fits(&mut self, theory: &[usize], part: Part) -> bool {
        let behaviour = self.printed.behaviour(part).filter(|_| self.has_path(part));
        let mut loses = |part: Part| !matches!(self.predict(theory, part), Prediction::OneOf(_));
        match behaviour {
            None | Some(Behaviour::Hung) => true,
            Some(Behaviour::Answered(given)) if !given.is_blank() => {
                let prediction = self.predict(theory, part);
                prediction.gives(&given) || *prediction == Prediction::Anything
            }
            // A solver that prints at its end may have broken off in either part.
            Some(Behaviour::Crashed) if part == Part::One => loses(Part::One) || loses(Part::Two),
            Some(_) => loses(part),
        }
    }

    /// Whether the answer here needs every flaw of `theory`. Before the solver has run: whether it would.
    pub(super) fn proves(&mut self, theory: &[usize], part: Part) -> bool {
        let has_run = !self.printed.answers.is_empty();
        let answer = match self.predict(theory, part).clone() {
            Prediction::OneOf(answers) if !has_run => answers.first().cloned(),
            prediction => self.value(part).filter(|value| prediction.gives(value)),
        };
        let Some(answer) = answer.filter(|_| self.has_path(part)) else { return false };
        let without = |at: usize| [&theory[..at], &theory[at + 1..]].concat();
        (0..theory.len()).all(|at| !self.predict(&without(at), part).gives(&answer))
    }
}
