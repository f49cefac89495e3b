//! The rule by which a part's answer is found. It is not given the right answers.
//!
//! 1. A value is [live](Slot::is_live) if it changes with the input but not from run to run, or if it says
//!    that nothing was found. Of a log, only the last value counts.
//! 2. A part's answer is the only live value [under its label](by_label).
//! 3. With no label, the answers are the live values if there is [just one for each part](by_count), or
//!    else the bare lines if there is just one for each part.
//! 4. The user is asked in any other case, and if [another value follows](is_followed) an answer.

use aoc_common::answer::{Answer, Part, PerPart};
use itertools::Itertools;

use super::Instructions;
use super::pattern::Pattern;
use super::slot::{Sample, Slot};
use crate::tokens::Vocabulary;

#[derive(Clone, Copy)]
pub(super) enum Proposal<'s, 'a> {
    At {
        slot: &'s Slot<'a>,
        /// Whether it is bare, stands right behind its label, or is worded like the other answer.
        is_plain: bool,
    },
    Absent,
    Ask,
}

impl<'s, 'a> Proposal<'s, 'a> {
    fn at(slot: &'s Slot<'a>) -> Self {
        Self::At { slot, is_plain: slot.value().is_bare || slot.value().follows_its_label }
    }

    pub(super) fn slot(self) -> Option<&'s Slot<'a>> {
        if let Self::At { slot, .. } = self { Some(slot) } else { None }
    }
}

pub(super) fn propose<'s, 'a>(
    slots: &'s [Slot<'a>],
    samples: &[Sample<'a>],
    words: &Vocabulary,
    said: &Instructions,
) -> PerPart<Proposal<'s, 'a>> {
    let known = PerPart::from_fn(|part| match &said.patterns[part] {
        Some(pattern) => Some(by_pattern(pattern, slots, samples)),
        None => by_label(part, slots, words),
    });
    let is_unprinted = |&part: &Part| said.patterns[part] == Some(Pattern::NotPrinted);
    let only = said.only.or(Part::BOTH.into_iter().find(is_unprinted).map(Part::other));
    let has_finished = samples.iter().any(|sample| sample.has_finished);
    let proposals = PerPart::from_fn(|part| {
        known[part].unwrap_or_else(|| {
            let other = known[part.other()];
            let plain_other = if let Some(Proposal::At { slot, is_plain: true }) = other {
                Some(slot)
            } else {
                None
            };
            let unlabelled = Unlabelled::for_part(part, plain_other, slots, words);
            let is_alone = only == Some(part) || words.has_two_sorts();
            by_count(
                part,
                &unlabelled,
                other.is_none() && !words.has_two_sorts(),
                is_alone,
                has_finished,
            )
        })
    });
    PerPart::from_fn(|part| match proposals[part] {
        Proposal::At { .. } if is_followed(part, &proposals, slots, words) => Proposal::Ask,
        Proposal::At { slot, .. }
            if only.is_none() && is_one_with_its_length(slot, &proposals, slots) =>
        {
            Proposal::Ask
        }
        proposal => proposal,
    })
}

fn by_pattern<'s, 'a>(
    pattern: &Pattern,
    slots: &'s [Slot<'a>],
    samples: &[Sample<'a>],
) -> Proposal<'s, 'a> {
    let read = samples.iter().map(|sample| sample.read(pattern)).collect_vec();
    let is_read = |slot: &&Slot<'_>| {
        let mut pairs = slot.values.iter().zip(&read).filter_map(|(&own, &read)| own.zip(read));
        pairs.any(|(own, read)| own.span == read.span)
    };
    slots
        .iter()
        .rfind(is_read)
        .map_or(Proposal::Absent, |slot| Proposal::At { slot, is_plain: true })
}

/// The value right behind the last label counts, live or not. A value of the wrong sort counts if there is
/// no other. `None` if nothing stands under the label.
fn by_label<'s, 'a>(
    part: Part,
    slots: &'s [Slot<'a>],
    words: &Vocabulary,
) -> Option<Proposal<'s, 'a>> {
    let labelled = slots.iter().filter(|slot| slot.value().label == Some(part)).collect_vec();
    let stated = labelled.iter().rfind(|slot| slot.value().follows_its_label && slot.is_steady);
    let mut candidates = labelled.clone();
    candidates.retain(|slot| slot.is_live || stated.is_some_and(|stated| stated.is(slot)));
    if candidates.is_empty() {
        candidates = labelled;
    }
    if candidates.iter().any(|slot| suits(slot, part, words)) {
        candidates.retain(|slot| suits(slot, part, words));
    }
    match candidates[..] {
        [] => None,
        [only] => Some(Proposal::at(only)),
        _ => Some(Proposal::Ask),
    }
}

/// The values with no label that could answer one part.
struct Unlabelled<'s, 'a> {
    live: Vec<&'s Slot<'a>>,
    /// Whether there is a bare value that changes from run to run, or never. A faulty answer may do either.
    has_a_bare_one: bool,
}

impl<'s, 'a> Unlabelled<'s, 'a> {
    /// Part 1 comes before the `other` answer, and part 2 after it. A path's length is no further value.
    fn for_part(
        part: Part,
        other: Option<&Slot<'a>>,
        slots: &'s [Slot<'a>],
        words: &Vocabulary,
    ) -> Self {
        let is_in_order = |slot: &Slot<'a>| match (other, part) {
            (None, _) => true,
            (Some(two), Part::One) => !slot.is(two) && !slot.follows(two),
            (Some(one), Part::Two) => !slot.is(one) && !one.follows(slot),
        };
        let suited =
            slots.iter().filter(|slot| slot.value().label.is_none() && suits(slot, part, words));
        let suited = suited.filter(|slot| is_in_order(slot)).collect_vec();
        let mut live = suited.iter().copied().filter(|slot| slot.is_live).collect_vec();
        if live.iter().any(|slot| !is_a_length(slot, slots)) {
            live.retain(|slot| !is_a_length(slot, slots));
        }
        // "No path" has no sort, and may be the other part's.
        if words.has_two_sorts() && live.iter().any(|slot| slot.real_answer().is_some()) {
            live.retain(|slot| slot.real_answer().is_some());
        }
        let has_a_bare_one = suited.iter().any(|slot| slot.value().is_bare);
        Self { live, has_a_bare_one }
    }
}

/// With `may_be_a_pair`, the values are for both parts. With `is_alone`, one value is for this part.
fn by_count<'s, 'a>(
    part: Part,
    unlabelled: &Unlabelled<'s, 'a>,
    may_be_a_pair: bool,
    is_alone: bool,
    has_finished: bool,
) -> Proposal<'s, 'a> {
    let live = &unlabelled.live;
    let bare = live.iter().copied().filter(|slot| slot.value().is_bare).collect_vec();
    // A solver that never gets to its end has not shown its last answer.
    let may_be_last = has_finished || part == Part::One;
    for values in [live, &bare] {
        match values[..] {
            [one, two] if may_be_a_pair => {
                let is_plain = one.frame == two.frame || one.shares_a_line_with(two);
                if is_plain || (has_finished && bare.is_empty()) {
                    return Proposal::At { slot: PerPart { one, two }[part], is_plain };
                }
            }
            [only] if is_alone && may_be_last => return Proposal::at(only),
            _ => {}
        }
    }
    if may_be_last
        && live.iter().all(|slot| slot.real_answer().is_none())
        && let Some(last) = live.last()
    {
        return Proposal::at(last);
    }
    if may_be_last && (!live.is_empty() || unlabelled.has_a_bare_one) {
        Proposal::Ask
    } else {
        Proposal::Absent
    }
}

/// Whether a later value could be the solver's last word on `part`. After a plain answer, that is a live
/// value with no answer behind it. After any other, it is every value on a later line.
fn is_followed(
    part: Part,
    proposals: &PerPart<Proposal<'_, '_>>,
    slots: &[Slot<'_>],
    words: &Vocabulary,
) -> bool {
    let Proposal::At { slot: answer, is_plain } = proposals[part] else { return false };
    let other = proposals[part.other()].slot();
    let is_a_rival = |slot: &&Slot<'_>| {
        slot.follows(answer)
            && suits(slot, part, words)
            && slot.value().label != Some(part.other())
            && other.is_none_or(|other| !other.is(slot))
            && !is_a_length(slot, slots)
    };
    let mut rivals = slots.iter().filter(is_a_rival);
    if is_plain {
        let is_last =
            other.is_none_or(|other| !other.follows(answer) || !suits(other, part, words));
        is_last && rivals.any(|slot| slot.is_live)
    } else {
        rivals.any(|slot| slot.is_live || (slot.is_steady && !slot.shares_a_line_with(answer)))
    }
}

/// A path and its length with no label are one answer, and do not say to which part.
fn is_one_with_its_length(
    slot: &Slot<'_>,
    proposals: &PerPart<Proposal<'_, '_>>,
    slots: &[Slot<'_>],
) -> bool {
    let is_unlabelled_length =
        |pick: &Slot<'_>| pick.value().label.is_none() && is_a_length(pick, slots);
    slot.value().label.is_none()
        && proposals.values().filter_map(|pick| pick.slot()).any(is_unlabelled_length)
}

/// Whether `slot` always gives the length of the word in one of the `others`.
fn is_a_length<'a>(slot: &Slot<'a>, others: &[Slot<'a>]) -> bool {
    let has_words =
        |other: &&Slot<'_>| other.is_live && matches!(other.real_answer(), Some(Answer::Text(_)));
    others.iter().filter(has_words).any(|other| {
        let lengths = slot.beside(other).filter_map(|(length, word)| match &word.answer {
            Answer::Text(word) => Some(length.answer.number() == Some(word.len() as u64)),
            _ => None,
        });
        lengths.dedup().eq([true])
    })
}

/// Whether `slot` has the sort of value that `part` asks for. "No path" suits any.
pub(super) fn suits(slot: &Slot<'_>, part: Part, words: &Vocabulary) -> bool {
    slot.real_answer()
        .is_none_or(|answer| matches!(answer, Answer::Text(_)) == words.kinds[part].is_word())
}
