//! Finding the two answers among all that a solver prints.
//!
//! One run cannot tell an answer from a self-test or a log, but several can. A [`printout`] has the
//! values of one run, a [`slot`] follows one value across the runs, and the [`rule`] picks a slot for
//! each part. Where it is in doubt, the user's [`pattern`] decides.

mod pattern;
mod printout;
mod rule;
mod slot;

use std::ptr;

use aoc_common::answer::{Answer, Part, PerPart};
use aoc_common::text::{excerpt, printable};
use itertools::Itertools;
pub use pattern::Pattern;
pub(crate) use printout::{Printout, Value};
use rule::Rule;
pub(crate) use slot::Sample;
use slot::{Address, Fit, Slot, Sort};

use crate::tokens::Vocabulary;

/// The most values that a question offers.
const MAX_CHOICES: usize = 6;
/// How many characters before a value are shown with it.
const MAX_CONTEXT: usize = 60;

/// Where one solver prints its answer to one part.
#[derive(Clone, Debug, Default)]
pub(crate) enum Location {
    /// Nowhere.
    #[default]
    Absent,
    /// Where the rule picked it.
    Picked {
        address: Address,
        is_plain: bool,
        /// Whether the solver has only ever said there that it found nothing.
        is_placeholder: bool,
    },
    /// Where the user says.
    Given(Pattern),
    /// The user must say which of these it is.
    Unclear(Vec<Choice>),
}

/// One way to answer the question where a part's answer stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// A line of the solver's output: what stands before the value, the value, and what stands after
    /// it. `None` for the choice that the answer is not printed.
    pub line: Option<[String; 3]>,
    /// What selects it.
    pub pattern: Pattern,
}

/// What the user has said about a solver's output.
#[derive(Clone, Debug, Default)]
pub struct Instructions {
    /// The only part that is to be judged.
    pub only: Option<Part>,
    /// Where each part's answer stands.
    pub patterns: PerPart<Option<Pattern>>,
}

/// Where the solver that gave `samples` prints its answers.
pub(crate) fn locate(
    samples: &[Sample<'_>],
    vocabulary: &Vocabulary,
    said: &Instructions,
) -> PerPart<Location> {
    let has_words = vocabulary.kinds.values().any(|kind| kind.is_word());
    let sorts = PerPart::from_fn(|part| match vocabulary.kinds[part].is_word() {
        true => Sort::Words,
        false if has_words => Sort::Numbers,
        false => Sort::Any,
    });
    let slots = slot::slots(samples, &sorts.values().copied().dedup().collect_vec());
    let settled =
        PerPart::from_fn(|part| Some(slot_of(said.patterns[part].as_ref()?, &slots, samples)));
    let is_unprinted = |&part: &Part| said.patterns[part] == Some(Pattern::NotPrinted);
    let only = said.only.or(Part::BOTH.into_iter().find(is_unprinted).map(Part::other));
    let rule = Rule::apply(&slots, sorts, only, settled);

    PerPart::from_fn(|part| match (&said.patterns[part], rule.picks[part]) {
        (Some(Pattern::NotPrinted), _) => Location::Absent,
        (Some(pattern), _) => Location::Given(pattern.clone()),
        _ if rule.is_in_doubt(part) => Location::Unclear(choices(&rule, part)),
        (None, Some(pick)) => Location::Picked {
            address: pick.address,
            is_plain: pick.is_plain(),
            is_placeholder: pick.is_always_a_placeholder(),
        },
        (None, None) => Location::Absent,
    })
}

/// The slot that `pattern` reads, which the other part then cannot have.
fn slot_of<'s, 'a>(
    pattern: &Pattern,
    slots: &'s [Slot<'a>],
    samples: &[Sample<'a>],
) -> Option<&'s Slot<'a>> {
    let value =
        samples.iter().find_map(|sample| pattern.read(sample.printout, sample.has_finished))?;
    slots.iter().rfind(|slot| slot.seen.iter().any(|&(seen, _)| ptr::eq(seen, value)))
}

/// That the answer is not printed comes after the values that are near it, and before the rest.
fn choices(rule: &Rule<'_, '_>, part: Part) -> Vec<Choice> {
    let slots = rule.choices(part).into_iter().take(MAX_CHOICES);
    let (likely, far): (Vec<_>, Vec<_>) = slots.partition(|slot| slot.fit(part) != Fit::Far);
    let choice = |slot: &Slot<'_>| {
        let (value, sample) = slot.seen[0];
        let [before, written, after] = sample.printout.around(value);
        let cut = before.char_indices().nth_back(MAX_CONTEXT).map_or(0, |(at, _)| at);
        let line =
            [printable(before[cut..].trim_start()), excerpt(written), excerpt(after.trim_end())];
        let samples = slot.seen.iter().map(|&(_, sample)| sample).collect_vec();
        Some(Choice { line: Some(line), pattern: pattern_for(&slot.address, &samples)? })
    };
    let not_printed = Choice { line: None, pattern: Pattern::NotPrinted };
    let likely = likely.into_iter().filter_map(choice);
    likely.chain([not_printed]).chain(far.into_iter().filter_map(choice)).collect()
}

/// A pattern that reads just what `address` does in all `samples`.
fn pattern_for<'a>(address: &Address, samples: &[Sample<'a>]) -> Option<Pattern> {
    let value_in = |sample: &Sample<'a>| address.read(sample.printout, sample.has_finished);
    let (printout, value) =
        samples.iter().find_map(|sample| Some((sample.printout, value_in(sample)?)))?;
    let is_one_of_several = matches!(address.position, slot::Position::Fixed { count: 2.., .. });
    let wanted = samples.iter().map(|sample| value_in(sample).map(ptr::from_ref)).collect_vec();
    Pattern::guesses(printout, value, is_one_of_several).into_iter().find(|pattern| {
        let read = samples.iter().map(|sample| pattern.read(sample.printout, sample.has_finished));
        read.map(|value| value.map(ptr::from_ref)).eq(wanted.iter().copied())
    })
}

impl Location {
    /// The answer in one run.
    pub(crate) fn read<'a>(&self, sample: Sample<'a>) -> Option<&'a Value> {
        match self {
            Self::Picked { address, .. } => address.read(sample.printout, sample.has_finished),
            Self::Given(pattern) => pattern.read(sample.printout, sample.has_finished),
            Self::Absent | Self::Unclear(_) => None,
        }
    }

    /// Whether this run is worded unlike the others, and has the right answer to `part` somewhere
    /// else. Then it must not be called wrong.
    pub(crate) fn may_have_moved(&self, part: Part, sample: Sample<'_>) -> bool {
        let is_as_usual = match self {
            Self::Picked { address, .. } => {
                address.is_as_usual(sample.printout) && self.read(sample).is_some()
            }
            Self::Given(_) => self.read(sample).is_some(),
            Self::Absent | Self::Unclear(_) => false,
        };
        // On a tiny input, any count may be that number, and so may the other part's answer.
        let is_right = |value: &Value| {
            sample.expected[part].contains(&value.answer)
                && (!sample.is_tiny || value.is_labelled(part))
        };
        !is_as_usual && sample.printout.values().any(is_right)
    }

    /// Where the answer to `part` stands in `sample`, if that has the solver's first real answers. It may
    /// word those differently.
    pub(crate) fn of_first_answer(
        &self,
        part: Part,
        sample: Sample<'_>,
        vocabulary: &Vocabulary,
    ) -> Option<Self> {
        let had_none = matches!(self, Self::Absent | Self::Picked { is_placeholder: true, .. });
        let has_one = sample.has_finished && sample.printout.has_a_real_value();
        (had_none && has_one && self.read(sample).is_none())
            .then(|| locate(&[sample], vocabulary, &Instructions::default())[part].clone())
    }

    /// Whether further runs would hardly change it.
    pub(crate) fn is_plain(&self) -> bool {
        matches!(self, Self::Picked { is_plain: true, .. } | Self::Given(_))
    }

    /// A pattern that reads the same in all `samples`.
    pub(crate) fn as_pattern(&self, samples: &[Sample<'_>]) -> Option<Pattern> {
        match self {
            Self::Picked { address, .. } => pattern_for(address, samples),
            Self::Given(pattern) => Some(pattern.clone()),
            Self::Absent | Self::Unclear(_) => None,
        }
    }
}

impl Sample<'_> {
    /// Whether anything was printed that is labelled for `part`, or is near its answer.
    pub(crate) fn seems_to_answer(&self, part: Part) -> bool {
        let is_near = |answer: &Answer| slot::fit(answer, &self.expected[part]) <= Fit::Near;
        self.printout.values().any(|value| value.is_labelled(part) || is_near(&value.answer))
    }
}

/// Whether some value is the same in the `first` run on one input and `again`, but not in a run on an
/// `other`. A key that only the `other` has counts too.
pub(crate) fn follows_the_input(first: &Printout, again: &Printout, other: &Printout) -> bool {
    let keys = first.by_key.keys().chain(other.by_key.keys());
    keys.into_iter().any(|key| {
        let [first, again, other] = [first, again, other].map(|printout| {
            let places = printout.by_key.get(key).into_iter().flatten();
            places.map(|&index| &printout.values[index].answer).collect_vec()
        });
        // A clock may stand in the same words as the answers.
        let is_steady_at = |index: usize| first.get(index) == again.get(index);
        first.len() == again.len()
            && (0..first.len().max(other.len()))
                .any(|index| is_steady_at(index) && first.get(index) != other.get(index))
    })
}
