//! What a question offers.

use aoc_common::answer::Part;
use aoc_common::text::{excerpt, printable};
use itertools::Itertools;

use super::pattern::Pattern;
use super::propose::suits;
use super::slot::{Sample, Slot};
use crate::tokens::Vocabulary;

/// The most values that a question offers.
const MAX_CHOICES: usize = 4;
/// They are chosen among this many from the end.
const MAX_CANDIDATES: usize = 200;
/// How many characters before a value are shown with it.
const MAX_CONTEXT: usize = 60;

/// One way to answer the question where a part's answer stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// A line of the solver's output: what stands before the value, the value, and what stands after
    /// it. `None` for the choice that the answer is not printed.
    pub line: Option<[String; 3]>,
    /// What selects it.
    pub pattern: Pattern,
}

/// The likeliest value comes first, and that the answer is not printed comes last. A value that `is_right`
/// is always among them.
pub(super) fn for_part(
    part: Part,
    slots: &[Slot<'_>],
    samples: &[Sample<'_>],
    words: &Vocabulary,
    is_right: impl Fn(&Slot<'_>, Part) -> bool,
) -> Vec<Choice> {
    let could_answer = |slot: &&Slot<'_>| {
        let value = slot.value();
        let is_labelled = value.label == Some(part);
        let stands_out = slot.is_live || value.is_bare || is_labelled || is_right(slot, part);
        stands_out && (suits(slot, part, words) || is_labelled)
    };
    let candidates = slots.iter().filter(could_answer).collect_vec();
    let is_first_on_its_line = |slot: &Slot<'_>| {
        let before = candidates.iter().take_while(|other| !other.is(slot)).last();
        before.is_none_or(|other| !other.shares_a_line_with(slot))
    };
    let mut offered = candidates.iter().copied().rev().take(MAX_CANDIDATES).collect_vec();
    // The sort keeps the later lines first among equals.
    offered.sort_by_cached_key(|slot| {
        let value = slot.value();
        let is_plain = value.is_bare || value.follows_its_label;
        let is_the_others = value.label == Some(part.other())
            || (!is_right(slot, part) && is_right(slot, part.other()));
        (
            is_the_others,
            !is_plain,
            !slot.is_live,
            !is_right(slot, part),
            value.label.is_none(),
            !is_first_on_its_line(slot),
        )
    });
    // A row of numbers with no words is a dump, if anything else is there.
    if offered.iter().any(|slot| slot.value().is_bare) {
        offered
            .retain(|slot| slot.value().is_bare || slot.frame.has_words() || is_right(slot, part));
    }
    if let Some(index) =
        offered.iter().position(|slot| is_right(slot, part)).filter(|&index| index >= MAX_CHOICES)
    {
        offered.swap(MAX_CHOICES - 1, index);
    }
    let choices = offered.iter().take(MAX_CHOICES).filter_map(|slot| choice(slot, samples));
    choices.chain([Choice { line: None, pattern: Pattern::NotPrinted }]).collect_vec()
}

fn choice(slot: &Slot<'_>, samples: &[Sample<'_>]) -> Option<Choice> {
    let sample = &samples[slot.values.iter().position(Option::is_some)?];
    let [before, written, after] = sample.printout.around(slot.value());
    let cut = before.char_indices().nth_back(MAX_CONTEXT).map_or(0, |(at, _)| at);
    let line = [printable(before[cut..].trim_start()), excerpt(written), excerpt(after.trim_end())];
    Some(Choice { line: Some(line), pattern: slot.pattern(samples)? })
}
