//! Whether a run passed, and if not, why.

use super::Examiner;
use super::cases::Exercise;
use super::child::{Exit, OUTPUT_LIMIT, Run};
use super::slots::Slots;
use super::tokens::quote;
use crate::answer::{Answer, Part};
use crate::diagnose::Printed;

pub(super) struct Marked {
    pub(super) case: Exercise,
    pub(super) run: Run,
    pub(super) printed: Printed,
    /// The first answer that is wrong.
    pub(super) wrong: Option<Wrong>,
}

pub(super) struct Wrong {
    pub(super) part: Part,
    pub(super) given: Answer,
    pub(super) expected: Answer,
}

impl Marked {
    pub(super) fn new(
        mut case: Exercise,
        run: Run,
        slots: &Slots,
        examiner: Option<Examiner>,
    ) -> Self {
        case.expected.retain(|(part, _)| slots.parts.contains(part));
        let mut printed = slots.read(&run);
        printed.answers.retain(|(part, _)| case.answer(*part).is_some());
        // A stored answer stands for all that tie with it.
        let ties = |part: Part, both: [&Answer; 2]| {
            let subject = examiner.and_then(|day| (day.read)(&case.input).ok());
            subject
                .is_some_and(|mut subject| both.iter().all(|answer| subject.is_right(part, answer)))
        };
        let wrong = printed.answers.iter().find_map(|(part, given)| {
            let (given, expected) = (given.clone()?, case.answer(*part)?.clone());
            (given != expected && !ties(*part, [&given, &expected])).then_some(Wrong {
                part: *part,
                given,
                expected,
            })
        });
        Self { case, run, printed, wrong }
    }

    /// The stable name of its fault, if it has one.
    pub(super) fn fault(&self) -> Option<&'static str> {
        match self.run.exit {
            Exit::Crashed { .. } => Some("crash"),
            Exit::TimedOut(_) => Some("timeout"),
            Exit::Flooded => Some("flood"),
            Exit::Finished if self.wrong.is_some() => Some("wrong-answer"),
            Exit::Finished => self
                .printed
                .answers
                .iter()
                .any(|(_, given)| given.is_none())
                .then_some("unreadable"),
        }
    }

    /// Its fault in words, with the right answer only if `reveal`.
    pub(super) fn message(&self, reveal: bool) -> String {
        match (&self.run.exit, &self.wrong) {
            (Exit::Crashed { status, errors }, _) if errors.is_empty() => {
                format!("it crashed with {status}")
            }
            (Exit::Crashed { status, errors }, _) => format!("it crashed with {status}: {errors}"),
            (Exit::TimedOut(limit), _) => format!("it was stopped at the time limit of {limit:?}"),
            (Exit::Flooded, _) => {
                format!("it passed the output limit of {} MiB", OUTPUT_LIMIT >> 20)
            }
            (_, Some(Wrong { part, given, expected })) if reveal => format!(
                "part {part} should be {}, but the solver says {}",
                quote(expected),
                quote(given)
            ),
            (_, Some(Wrong { part, given, .. })) => {
                format!("the solver says {} for part {part}, which is wrong", quote(given))
            }
            _ if self.run.excerpt.is_empty() => "it printed nothing".into(),
            _ => format!("an answer is missing from what it printed: `{}`", self.run.excerpt),
        }
    }
}
