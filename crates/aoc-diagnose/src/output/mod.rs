//! Finding the two answers among all that a solver prints.
//!
//! One run cannot tell an answer from a self-test or a log, but several can. A [`printout`] has the
//! values of one run, and a [`slot`] follows one value across the runs. [`propose`] picks a slot for each
//! part without knowing the right answers, and [`doubt`] may then turn a pick into a question. Where an
//! answer stands is always said by a [`pattern`].

mod choices;
mod doubt;
mod pattern;
mod printout;
mod propose;
mod slot;

use aoc_common::answer::{Answer, Part, PerPart};
pub use choices::Choice;
pub use pattern::Pattern;
pub(crate) use printout::{Printout, Value};
use propose::Proposal;
pub(crate) use slot::{Sample, follows_the_input};

use crate::tokens::Vocabulary;

/// Where one solver prints its answer to one part.
#[derive(Clone, Debug)]
pub(crate) enum Reading {
    At(Pattern),
    /// It was not seen.
    Absent,
    /// The user must say which of these it is.
    Ask(Vec<Choice>),
}

/// What the user has said about a solver's output.
#[derive(Clone, Debug, Default)]
pub struct Instructions {
    /// The only part that is to be judged.
    pub only: Option<Part>,
    /// Where each part's answer stands.
    pub patterns: PerPart<Option<Pattern>>,
}

/// Where the solver that gave `samples` prints its answers. `right` has the right ones for each sample.
pub(crate) fn read(
    samples: &[Sample<'_>],
    right: &[&PerPart<Vec<Answer>>],
    words: &Vocabulary,
    said: &Instructions,
) -> PerPart<Reading> {
    let slots = slot::slots(samples);
    let proposals = propose::propose(&slots, samples, words, said);
    PerPart::from_fn(|part| {
        let ask = || {
            let is_right =
                |slot: &slot::Slot<'_>, part: Part| doubt::is_always_right(slot, part, right);
            Reading::Ask(choices::for_part(part, &slots, samples, words, is_right))
        };
        match (&said.patterns[part], proposals[part]) {
            (Some(Pattern::NotPrinted), _) => Reading::Absent,
            (Some(pattern), _) => Reading::At(pattern.clone()),
            _ if doubt::is_in_doubt(part, &proposals, &slots, right) => ask(),
            (None, Proposal::At { slot, .. }) => {
                slot.pattern(samples).map_or_else(ask, Reading::At)
            }
            (None, Proposal::Absent) => Reading::Absent,
            (None, Proposal::Ask) => ask(),
        }
    })
}
