//! Finding the two answers among all that a solver prints.
//!
//! One run cannot tell an answer from a self-test or a log, but several can. Each line is cut into
//! [`words`], of which some are [`values`]. A [`slot`] follows one value across the runs, and the
//! [`rules`] choose a slot for each part.

mod rules;
mod slot;
#[cfg(test)]
mod tests;
mod values;
mod words;

use aoc_common::answer::{Part, PerPart};
use itertools::Itertools;
use rules::Choice;
use slot::Place;
pub(crate) use slot::Sample;
use values::Claim;
pub(crate) use values::{Expectation, Value, values};

/// Where one solver prints its answer to one part.
#[derive(Clone, Debug, Default)]
pub(crate) enum Location {
    /// Nowhere.
    #[default]
    Absent,
    /// In the last match of the user's pattern.
    Pattern(Part),
    /// In one place.
    Found(Found),
    /// It could be any of these lines.
    Unclear(Vec<String>),
}

#[derive(Clone, Debug)]
pub(crate) struct Found {
    place: Place,
    /// Whether a part's label says so. Further runs will then hardly change it.
    pub(crate) is_labelled: bool,
    /// Whether it has been `0`, `None` or the like in every run.
    pub(crate) is_placeholder: bool,
    /// Whether that was written as a failed search ends, and not as an unwritten part does.
    pub(crate) is_failed_search: bool,
}

/// Where the solver that gave `samples` prints its answers.
pub(crate) fn locate(samples: &[Sample<'_>], expectation: &Expectation) -> PerPart<Location> {
    let slots = slot::slots(samples);
    let finished = samples.iter().filter(|sample| sample.has_finished);
    // A solver that finds no path says so in other words, so those runs do not outvote the rest.
    let runs = finished.max_set_by_key(|sample| sample.has_a_real_value()).len();
    let chosen = rules::choose(&slots, runs, expectation);
    PerPart::from_fn(|part| match &chosen[part] {
        _ if expectation.patterns[part].is_some() => Location::Pattern(part),
        None => Location::Absent,
        Some(Choice::Unclear(slots)) => Location::Unclear(
            slots.iter().map(|slot| slot.first_value().line.clone()).unique().collect(),
        ),
        Some(Choice::Slot(slot)) => Location::Found(Found {
            place: slot.place.clone(),
            is_labelled: slot.key().claim != Claim::None,
            is_placeholder: slot.is_always_a_placeholder(),
            is_failed_search: slot.first_value().is_failed_search,
        }),
    })
}

impl Location {
    /// The answer to `part` in one run.
    ///
    /// A solver may word a run differently, or print an answer for the first time. So if the known
    /// place is empty, a value counts that is labelled for the part, or is right.
    pub(crate) fn read<'a>(
        &self,
        part: Part,
        sample: Sample<'a>,
        expectation: &Expectation,
    ) -> Option<&'a Value> {
        let known = match self {
            Self::Pattern(part) => {
                return sample.values.iter().rfind(|it| it.key.claim == Claim::Pattern(*part));
            }
            Self::Unclear(_) => return None,
            Self::Found(found) => found.place.read(sample),
            Self::Absent => None,
        };
        if known.is_some() {
            return known;
        }
        let Self::Found(found) = &locate(&[sample], expectation)[part] else { return None };
        let value = found.place.read(sample)?;
        let had_no_answer = !matches!(self, Self::Found(known) if !known.is_placeholder);
        let is_first_answer = had_no_answer && sample.has_finished;
        (found.is_labelled || is_first_answer || sample.expected[part].contains(&value.answer))
            .then_some(value)
    }
}
