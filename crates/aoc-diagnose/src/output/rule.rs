//! The rule by which a part's answer is found. Position picks a value. The right answers can only
//! cast doubt on that pick, and then the user is asked.
//!
//! 1. The [candidates](Rule::is_candidate) are the values that change with the input but not from run
//!    to run, and those that say that nothing was found.
//! 2. A part's answer is the candidate [under its label](Rule::pick_by_label).
//! 3. With no label, the answers are [the last two](Rule::pick_by_order), in order.
//! 4. A pick is [in doubt](Rule::is_in_doubt) if another value could as well be meant, or if it
//!    would be called wrong although nothing says that it is meant.

use std::ptr;

use aoc_common::answer::{Answer, Part, PerPart};
use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::printout::Company;
use super::slot::{Fit, Position, Slot, Sort};

pub(super) struct Rule<'s, 'a> {
    /// In the order that they are printed.
    slots: &'s [Slot<'a>],
    candidates: Vec<&'s Slot<'a>>,
    sorts: PerPart<Sort>,
    /// The one part that the user says is to be judged, or is printed.
    only: Option<Part>,
    pub(super) picks: PerPart<Option<&'s Slot<'a>>>,
}

impl<'s, 'a> Rule<'s, 'a> {
    /// Picks a slot for each part that the user has not `settled`.
    pub(super) fn apply(
        slots: &'s [Slot<'a>],
        sorts: PerPart<Sort>,
        only: Option<Part>,
        settled: PerPart<Option<Option<&'s Slot<'a>>>>,
    ) -> Self {
        let picks = PerPart::from_fn(|part| settled[part].flatten());
        let mut rule = Self { slots, candidates: Self::candidates(slots), sorts, only, picks };
        let open = Part::BOTH.into_iter().filter(|&part| settled[part].is_none()).collect_vec();
        for &part in &open {
            rule.picks[part] = rule.pick_by_label(part);
        }
        let unlabelled = open.into_iter().filter(|&part| rule.picks[part].is_none()).collect_vec();
        rule.pick_by_order(&unlabelled);
        rule
    }

    /// What stands in brackets beside another candidate is only a remark.
    fn candidates(slots: &'s [Slot<'a>]) -> Vec<&'s Slot<'a>> {
        let is_anything_live = slots.iter().any(|slot| slot.is_live);
        let candidates = slots.iter().filter(|slot| Self::is_candidate(slot, is_anything_live));
        let mut candidates = candidates.collect_vec();
        let line_of = |slot: &Slot<'_>| (slot.value().line.start, slot.address.sort as usize);
        let outside = candidates.iter().filter(|slot| !slot.value().is_bracketed);
        let lines_with_one: FxHashSet<(usize, usize)> = outside.map(|slot| line_of(slot)).collect();
        candidates
            .retain(|slot| !slot.value().is_bracketed || !lines_with_one.contains(&line_of(slot)));
        candidates
    }

    /// Self-tests, headings and clocks drop out here. Of a log, only the end is left.
    fn is_candidate(slot: &Slot<'_>, is_anything_live: bool) -> bool {
        let is_the_last = matches!(
            slot.address.position,
            Position::Fixed { .. } | Position::InLog { from_end: 0 }
        );
        // A zero among words is more often a level or a count.
        let says_nothing_was_found = slot.is_always_a_placeholder()
            && (slot.value().answer != Answer::Number(0) || slot.is_bare() || slot.is_plain());
        let is_hard_coded = !is_anything_live && slot.is_steady && slot.is_bare();
        is_the_last && (slot.is_live || says_nothing_was_found || is_hard_coded)
    }

    /// The last that is [plain](Slot::is_plain), or else the first of the last line. Failing both, a
    /// label is believed even if its value is of the wrong sort, or no candidate.
    fn pick_by_label(&self, part: Part) -> Option<&'s Slot<'a>> {
        let labelled =
            self.candidates.iter().copied().filter(|slot| slot.value().is_labelled(part));
        let (fitting, others): (Vec<_>, Vec<_>) = labelled.partition(|slot| self.suits(slot, part));
        if let Some(last) = fitting.last() {
            let plain = fitting.iter().rfind(|slot| slot.is_plain());
            return plain
                .or(fitting.iter().find(|slot| slot.value().line == last.value().line))
                .copied();
        }
        let is_stated = |slot: &&Slot<'_>| {
            let could_answer = self.suits(slot, part) || slot.address.sort == Sort::Numbers;
            slot.value().is_labelled(part) && slot.is_plain() && could_answer
        };
        let has_none_of_its_sort = !self.candidates.iter().any(|slot| self.suits(slot, part));
        let instead = others
            .iter()
            .copied()
            .rfind(|slot| is_stated(slot) || (has_none_of_its_sort && slot.fit(part) == Fit::Near));
        instead.or(self.slots.iter().rfind(is_stated))
    }

    /// Part 2 is the last, and part 1 the one before it: in the same words, if there is such a pair.
    fn pick_by_order(&mut self, parts: &[Part]) {
        if parts.len() == 2 && self.sorts.one == self.sorts.two {
            match self.unlabelled(Part::Two)[..] {
                [] => {}
                [lone] => {
                    if let Some(part) = self.part_of_lone(lone) {
                        self.picks[part] = Some(lone);
                    }
                }
                [.., before, last] => {
                    self.picks = PerPart {
                        one: Some(self.first_of_pair(last).unwrap_or(before)),
                        two: Some(last),
                    };
                }
            }
        } else {
            for &part in parts {
                let last = self.unlabelled(part).pop();
                let first =
                    last.filter(|_| part == Part::One).and_then(|last| self.first_of_pair(last));
                self.picks[part] = first.or(last);
            }
        }
        // Above a labelled part 2, or as an echo of it, a far-off value is debugging output.
        if let PerPart { one: Some(one), two: Some(two) } = self.picks
            && parts.contains(&Part::One)
            && one.fit(Part::One) == Fit::Far
            && (two.value().label.is_some() || (!is_a_pair(one, two) && !differ(one, two)))
        {
            self.picks.one = None;
        }
    }

    /// The candidates with no label that are left for `part`. Bare ones beat those among words.
    fn unlabelled(&self, part: Part) -> Vec<&'s Slot<'a>> {
        let other = self.picks[part.other()];
        let is_in_order = |slot: &Slot<'_>| match other {
            Some(other) if self.sorts.one == self.sorts.two => {
                (slot.order() > other.order()) == (part == Part::Two)
            }
            Some(other) => slot.value().line != other.value().line || !is_length_of(slot, other),
            None => true,
        };
        let is_left = |slot: &&Slot<'a>| {
            // Before a crash, a far-off value is debugging output.
            let is_a_dump = slot.seen.iter().all(|(_, sample)| !sample.has_finished)
                && Part::BOTH.iter().all(|&part| slot.fit(part) > Fit::Near);
            slot.value().label.is_none()
                && self.suits(slot, part)
                && !self.is_picked(slot)
                && is_in_order(slot)
                && !is_a_dump
        };
        let left = self.candidates.iter().copied().filter(is_left).collect_vec();
        let bare = left.iter().copied().filter(|slot| slot.is_bare()).collect_vec();
        let needed = if other.is_none() && self.sorts.one == self.sorts.two { 2 } else { 1 };
        if bare.len() >= needed { bare } else { left }
    }

    fn first_of_pair(&self, last: &Slot<'_>) -> Option<&'s Slot<'a>> {
        let is_its_twin = |slot: &&Slot<'_>| {
            is_a_pair(slot, last) && slot.order() < last.order() && !self.is_picked(slot)
        };
        self.candidates.iter().copied().rfind(is_its_twin)
    }

    /// A solver with one answer does not say which part it is for. Unless the user does, or it is
    /// right for just one part, they are asked.
    fn part_of_lone(&self, lone: &Slot<'_>) -> Option<Part> {
        let is_right = |&part: &Part| lone.fit(part) == Fit::Right || lone.was_right_once(part);
        match Part::BOTH.into_iter().filter(is_right).collect_vec()[..] {
            [part] => Some(part),
            _ if lone.is_always_a_placeholder() => self.only.or(Some(Part::One)),
            _ => self.only,
        }
    }

    /// Whether the user must be asked about `part`. While the other part is in doubt, its pick may be
    /// this part's answer, unless a label or the same words tie the two picks together.
    pub(super) fn is_in_doubt(&self, part: Part) -> bool {
        let is_loose = match (self.picks[part], self.picks[part.other()]) {
            (Some(own), Some(other)) => {
                !own.is_plain() && other.value().label.is_none() && !is_a_pair(own, other)
            }
            _ => false,
        };
        self.is_doubtful(part, is_loose && self.is_doubtful(part.other(), false))
    }

    fn is_doubtful(&self, part: Part, among_picks: bool) -> bool {
        let Some(pick) = self.picks[part] else { return self.may_be_printed(part) };
        let is_a_rival =
            |slot: &Slot<'a>| (among_picks || !self.is_picked(slot)) && differ(slot, pick);
        // A stated answer that is nearly right is believed over a log above it.
        let is_overruled = |slot: &Slot<'_>| {
            pick.is_plain()
                && pick.fit(part) != Fit::Far
                && slot.order() < pick.order()
                && !slot.value().is_labelled(part)
        };
        let mut right_ones = self.slots.iter().filter(|slot| slot.fit(part) == Fit::Right);
        // An answer that is written into the source never changes, and so is no candidate.
        let constants = self
            .slots
            .iter()
            .filter(|slot| slot.is_steady && !slot.is_live && slot.fit(part) == Fit::Near);
        let mut others = self.candidates.iter().copied().chain(constants);
        right_ones.any(|slot| is_a_rival(slot) && !is_overruled(slot))
            || others.any(|slot| self.could_be_the_last_word(slot, pick, part) && is_a_rival(slot))
            || !self.is_surely_meant(pick, part)
    }

    /// Whether `slot` could be a wrong answer to `part`, with `pick` only a step towards it.
    fn could_be_the_last_word(&self, slot: &Slot<'_>, pick: &Slot<'_>, part: Part) -> bool {
        if !self.suits(slot, part) || slot.value().is_labelled(part.other()) {
            return false;
        }
        let is_near = slot.fit(part) <= Fit::Near;
        if slot.order() < pick.order() {
            let has_other_words = slot.address.key != pick.address.key;
            return is_near
                && slot.value().is_labelled(part)
                && has_other_words
                && !pick.is_plain();
        }
        // Counts among words often follow a stated answer, or stand between two bare ones.
        let is_before_its_twin = self.picks.two.is_some_and(|two| {
            pick.is_bare() && is_a_pair(pick, two) && slot.order() < two.order()
        });
        let is_restated = slot.value().is_labelled(part) && slot.value().line != pick.value().line;
        if (pick.is_plain() || is_before_its_twin) && !slot.is_bare() && !is_restated {
            return slot.is_close(part);
        }
        let is_tentative = !pick.is_plain() && !pick.is_bare();
        is_near
            || (is_tentative
                && (pick.is_in_log() || slot.is_bare() || slot.fit(part) == Fit::Nothing))
    }

    /// Whether `pick` may be called wrong. It could be a count of something else.
    fn is_surely_meant(&self, pick: &Slot<'a>, part: Part) -> bool {
        let is_all_there_is = self.only == Some(part) && self.candidates.len() == 1;
        if pick.is_plain() || pick.was_right_once(part) || is_all_there_is {
            return true;
        }
        let has_no_words = |slot: &Slot<'_>| slot.value().company != Company::Words;
        let matches_the_other = self.picks[part.other()].is_some_and(|other| {
            is_a_pair(pick, other)
                || (has_no_words(pick) && has_no_words(other) && pick.live_alike <= 2)
        });
        match pick.fit(part) {
            Fit::Right => true,
            Fit::Near | Fit::Nothing => {
                let says_so = pick.value().label.is_some() || self.only == Some(part);
                says_so || matches_the_other || pick.address.sort == Sort::Words || !pick.is_live
            }
            // A word can be nothing else, unless it is as long as the other part's answer.
            Fit::Far if pick.address.sort == Sort::Words => {
                pick.value().label.is_some() || pick.fit(part.other()) == Fit::Far
            }
            // Two bare values and nothing else are the two answers, unless the first is far off too.
            Fit::Far => self.picks.one.is_some_and(|one| {
                let are_alone = self.candidates.len() == 2 && one.is_bare() && pick.is_bare();
                are_alone && one.fit(Part::One) <= Fit::Near && !is_length_of(pick, one)
            }),
        }
    }

    /// Whether a part with no pick may be printed all the same.
    fn may_be_printed(&self, part: Part) -> bool {
        let other = self.picks[part.other()];
        let is_left_over = other.is_none() && !self.unlabelled(part).is_empty();
        let may_be_mistaken = self.only == Some(part)
            && other
                .is_some_and(|other| other.value().label.is_none() && other.seen[0].1.has_finished);
        // Bare answers that differ from run to run, or that are of the wrong sort, are no candidates.
        let looks_like_it = |slot: &Slot<'a>| match slot.fit(part) {
            _ if self.is_picked(slot) => false,
            Fit::Right => slot.is_live || slot.seen.len() == 1 && !slot.seen[0].1.is_tiny,
            Fit::Near => slot.is_bare() && !slot.is_in_log() && (slot.is_live || !slot.is_steady),
            Fit::Nothing | Fit::Far => false,
        };
        is_left_over || may_be_mistaken || self.slots.iter().any(looks_like_it)
    }

    /// What the user may choose from for `part`, the likeliest first.
    pub(super) fn choices(&self, part: Part) -> Vec<&'s Slot<'a>> {
        let others = self.slots.iter().filter(|slot| {
            slot.fit(part) == Fit::Right || (!slot.is_live && slot.fit(part) == Fit::Near)
        });
        let all =
            self.picks[part].into_iter().chain(self.candidates.iter().rev().copied()).chain(others);
        let could_answer = |slot: &&Slot<'_>| {
            self.suits(slot, part)
                || (slot.address.sort == Sort::Numbers && slot.fit(part) == Fit::Near)
        };
        let all = all.filter(could_answer).unique_by(|&slot| ptr::from_ref(slot));
        all.sorted_by_key(|slot| {
            (slot.value().is_labelled(part.other()), slot.fit(part).max(Fit::Near))
        })
        .collect()
    }

    fn suits(&self, slot: &Slot<'_>, part: Part) -> bool {
        slot.address.sort == self.sorts[part]
    }

    fn is_picked(&self, slot: &Slot<'a>) -> bool {
        self.picks.values().flatten().any(|&pick| ptr::eq(pick, slot))
    }
}

/// Whether these are the only two answers in the same words.
fn is_a_pair(one: &Slot<'_>, other: &Slot<'_>) -> bool {
    (one.address.key, one.address.sort) == (other.address.key, other.address.sort)
        && one.live_alike <= 2
}

fn differ<'a>(one: &Slot<'a>, other: &Slot<'a>) -> bool {
    one.beside(other).any(|(one, other)| one.answer != other.answer)
}

/// Whether `slot` only gives the length of the word in `other`.
fn is_length_of<'a>(slot: &Slot<'a>, other: &Slot<'a>) -> bool {
    slot.beside(other).all(|(length, word)| match &word.answer {
        Answer::Text(text) => length.answer.number() == Some(text.len() as u64),
        _ => false,
    })
}
