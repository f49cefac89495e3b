//! The one place where the right answers bear on reading. They can only raise a question.

use aoc_common::answer::{Answer, Part, PerPart};
use itertools::Itertools;

use super::propose::Proposal;
use super::slot::Slot;

/// The right answers for each sample.
type Right<'a> = [&'a PerPart<Vec<Answer>>];

/// Whether the proposal for `part` is not always right, and
///
/// - another value is; or
/// - it has no label, and is always right for the other part, whose own proposal is not; or
/// - it has no label, is not plain, and is never right.
pub(super) fn is_in_doubt(
    part: Part,
    proposals: &PerPart<Proposal<'_, '_>>,
    slots: &[Slot<'_>],
    right: &Right<'_>,
) -> bool {
    let is_right_for =
        |part: Part| proposals[part].slot().is_some_and(|slot| is_always_right(slot, part, right));
    let other = proposals[part.other()].slot();
    let is_taken = |slot: &Slot<'_>| {
        other.is_some_and(|other| {
            other.is(slot) && (slot.value().label.is_some() || is_right_for(part.other()))
        })
    };
    let is_suspect = match proposals[part] {
        Proposal::At { slot, is_plain }
            if slot.value().label.is_none() && slot.real_answer().is_some() =>
        {
            let has_slipped = other.is_some()
                && !is_right_for(part.other())
                && is_always_right(slot, part.other(), right);
            has_slipped || (!is_plain && !marks(slot, part, right).contains(&true))
        }
        _ => false,
    };
    let has_a_rival = slots
        .iter()
        .filter(|slot| !is_taken(slot))
        .any(|slot| is_always_right(slot, part, right) && !is_progress(slot, proposals[part]));
    !is_right_for(part) && (has_a_rival || is_suspect)
}

/// A value with no label, above one that stands right behind its label, is only on the way to that.
fn is_progress<'a>(slot: &Slot<'a>, proposal: Proposal<'_, 'a>) -> bool {
    let is_stated_later =
        |answer: &Slot<'a>| answer.value().follows_its_label && answer.follows(slot);
    slot.value().label.is_none() && proposal.slot().is_some_and(is_stated_later)
}

pub(super) fn is_always_right(slot: &Slot<'_>, part: Part, right: &Right<'_>) -> bool {
    marks(slot, part, right).dedup().eq([true])
}

/// Whether each value of `slot` is the right answer to `part`.
fn marks(slot: &Slot<'_>, part: Part, right: &Right<'_>) -> impl Iterator<Item = bool> {
    let pairs = slot.values.iter().zip(right);
    pairs.filter_map(move |(value, right)| Some(right[part].contains(&(*value)?.answer)))
}
