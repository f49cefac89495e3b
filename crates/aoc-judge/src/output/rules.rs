//! Which slot holds a part's answer. The rules are tried in order, each for both parts.

use aoc_common::answer::{Part, PerPart};
use aoc_diagnose::AnswerKind;
use itertools::Itertools;

use super::slot::Slot;
use super::values::{Claim, Expectation, Prominence};

/// What a rule finds for a part.
pub(super) enum Choice<'s, 'a> {
    Slot(&'s Slot<'a>),
    /// Any of these could be meant.
    Unclear(Vec<&'s Slot<'a>>),
}

type Rule = for<'s, 'a> fn(&Chooser<'s, 'a>, Part) -> Option<Choice<'s, 'a>>;

const RULES: [Rule; 8] = [
    |chooser, part| chooser.labelled(part, |slot| slot.varies),
    |chooser, part| chooser.always_right(part),
    |chooser, part| chooser.labelled(part, |_| true),
    |chooser, part| chooser.beside_the_other_part(part),
    |chooser, part| chooser.resembling(part),
    |chooser, part| chooser.beside_the_other_part(part),
    |chooser, part| chooser.at_the_end_of_a_log(part),
    |chooser, part| chooser.last_resort(part),
];

struct Chooser<'s, 'a> {
    slots: &'s [Slot<'a>],
    expectation: &'s Expectation,
    /// How many of the runs ended well, and printed something that could be an answer.
    runs: usize,
    chosen: PerPart<Option<Choice<'s, 'a>>>,
}

/// What each part's answer is. `None` if the solver prints none.
pub(super) fn choose<'s, 'a>(
    slots: &'s [Slot<'a>],
    runs: usize,
    expectation: &'s Expectation,
) -> PerPart<Option<Choice<'s, 'a>>> {
    let mut chooser = Chooser { slots, expectation, runs, chosen: PerPart::from_fn(|_| None) };
    for rule in RULES {
        for part in Part::BOTH {
            if chooser.chosen[part].is_none() && expectation.patterns[part].is_none() {
                chooser.chosen[part] = rule(&chooser, part);
            }
        }
    }
    chooser.chosen
}

impl<'s, 'a> Chooser<'s, 'a> {
    /// The best value under the part's label, if it is `wanted`. A self-test never changes, a log
    /// repeats, and a remark has words before it, so each of those loses to a value that does not.
    fn labelled(&self, part: Part, wanted: fn(&Slot<'_>) -> bool) -> Option<Choice<'s, 'a>> {
        let labelled = self
            .slots
            .iter()
            .filter(|it| it.key().claim == Claim::Label(part) && self.could_answer(it, part));
        let matters = |slot: &Slot<'_>| slot.varies || slot.is_always_a_placeholder();
        // Of two lines in the same words, the later counts, even if the earlier is right.
        let latest = labelled.rev().unique_by(|slot| (slot.key(), matters(slot))).collect_vec();
        let best = latest.into_iter().max_by_key(|slot| {
            let is_of_the_kind =
                slot.key().is_path == (self.expectation.kinds[part] == AnswerKind::Path);
            let is_first = slot.key().column == 0;
            let form =
                (matters(slot), is_of_the_kind, !slot.is_in_log(), slot.prominence(), is_first);
            (form, slot.is_always_right(part), slot.resembles(part), slot.order())
        })?;
        wanted(best).then_some(Choice::Slot(best))
    }

    /// A value that is right in every run, unless a later one could as well be the answer.
    fn always_right(&self, part: Part) -> Option<Choice<'s, 'a>> {
        let right = self.free(part).filter(|slot| !slot.is_in_log() && slot.is_always_right(part));
        let best = self.most_prominent(right, part);
        let best = *if part == Part::One { best.first() } else { best.last() }?;
        let is_rival = |slot: &&Slot<'_>| {
            let (own, other) = (self.prominence(best, part), self.prominence(slot, part));
            let is_plausible =
                (other > own && slot.resembles(part)) || (other == own && slot.is_close_to(part));
            is_plausible
                && slot.order() > best.order()
                && slot.key().is_path == best.key().is_path
                && (slot.key().caption != best.key().caption || part == Part::Two)
                && !Part::BOTH.iter().any(|&part| slot.is_always_right(part))
        };
        match self.candidates(part).find(is_rival) {
            Some(rival) => Some(Choice::Unclear(vec![best, rival])),
            None => Some(Choice::Slot(best)),
        }
    }

    /// Two values in the same words are the two parts, in order, however wrong one is.
    fn beside_the_other_part(&self, part: Part) -> Option<Choice<'s, 'a>> {
        let other = self.other_slot(part).filter(|other| other.key().claim == Claim::None)?;
        let mut alike = self.free(part).filter(|slot| {
            let is_in_order = (slot.order() > other.order()) == (part == Part::Two);
            is_in_order
                && !slot.is_in_log()
                && slot.key().caption == other.key().caption
                && slot.prominence() == other.prominence()
                && (slot.varies || slot.first_value().is_failed_search)
                && !slot.is_always_right(part.other())
                && !(part == Part::Two && slot.is_length_of_path())
        });
        let nearest = if part == Part::Two { alike.next() } else { alike.next_back() };
        nearest.map(Choice::Slot)
    }

    /// A wrong value of about the right size. If it has words before it, it could be a count of
    /// something else, unless it is close to the answer or is all that the solver prints.
    fn resembling(&self, part: Part) -> Option<Choice<'s, 'a>> {
        let asks_for_a_path = self.expectation.kinds[part] == AnswerKind::Path;
        let alike = self.candidates(part).filter(|slot| {
            let fits = if asks_for_a_path { slot.key().is_path } else { slot.resembles(part) };
            fits || self.is_named_for(slot, part)
        });
        let best = self.most_prominent(alike, part);
        let chosen = *if part == Part::One { best.first() } else { best.last() }?;
        let is_convincing = asks_for_a_path
            || self.prominence(chosen, part) == Prominence::Plain
            || chosen.is_close_to(part)
            || self.slots.iter().filter(|slot| slot.varies).count() == 1;
        let is_other_labelled =
            self.other_slot(part).is_some_and(|it| it.key().claim != Claim::None);
        if is_convincing && best.iter().map(|slot| &slot.key().caption).all_equal() {
            Some(Choice::Slot(chosen))
        } else if is_other_labelled {
            None
        } else {
            Some(Choice::Unclear(best))
        }
    }

    /// The end of a log counts only where nothing else does, as when each new maximum is printed.
    fn at_the_end_of_a_log(&self, part: Part) -> Option<Choice<'s, 'a>> {
        let is_other_labelled =
            self.other_slot(part).is_some_and(|it| it.key().claim != Claim::None);
        let last = self.slots.iter().rfind(|slot| slot.varies)?;
        let found = self.free(part).filter(|slot| slot.is_in_log() && slot.varies).rfind(|slot| {
            let precedes_part_2 =
                part == Part::One && self.other_slot(part).is_some_and(Slot::ends_a_log);
            let is_of_the_kind =
                slot.key().is_path == (self.expectation.kinds[part] == AnswerKind::Path);
            if slot.is_always_right(part) {
                slot.ends_a_log()
                    || precedes_part_2
                    || (part == Part::One && last.key() == slot.key())
            } else {
                !is_other_labelled
                    && is_of_the_kind
                    && slot.place == last.place
                    && slot.resembles(part)
            }
        });
        found.map(Choice::Slot)
    }

    /// Where neither part has been found: a solver that never finds a path, or one that is far off.
    fn last_resort(&self, part: Part) -> Option<Choice<'s, 'a>> {
        if self.other_slot(part).is_some_and(|other| !other.is_always_a_placeholder()) {
            return None;
        }
        if self.expectation.only == Some(part.other()) {
            return None;
        }
        let left = self.most_prominent(self.candidates(part), part);
        let is_asked_for = self.expectation.only == Some(part);
        match left[..] {
            [] => None,
            [only] if is_asked_for => Some(Choice::Slot(only)),
            [first, ..] if left.iter().all(|slot| slot.is_always_a_placeholder()) => {
                Some(Choice::Slot(first))
            }
            _ => Some(Choice::Unclear(left)),
        }
    }

    /// The slots that no label claims, that the other part has not taken, and that could answer `part`.
    fn free(&self, part: Part) -> impl DoubleEndedIterator<Item = &'s Slot<'a>> {
        let taken = self.other_slot(part).map(|slot| &slot.place);
        self.slots.iter().filter(move |slot| {
            slot.key().claim == Claim::None
                && Some(&slot.place) != taken
                && self.could_answer(slot, part)
                && !self.is_named_for(slot, part.other())
        })
    }

    /// Those of them that are no log, stand in most runs, and change, unless nothing does.
    fn candidates(&self, part: Part) -> impl Iterator<Item = &'s Slot<'a>> {
        let anything_varies = self.slots.iter().any(|slot| slot.varies);
        self.free(part).filter(move |slot| {
            let is_dump_before_a_crash = self.runs == 0 && slot.prominence() != Prominence::Plain;
            !slot.is_in_log()
                && !is_dump_before_a_crash
                && 2 * slot.runs() >= self.runs
                && (slot.varies || !anything_varies)
        })
    }

    fn most_prominent(
        &self,
        slots: impl Iterator<Item = &'s Slot<'a>>,
        part: Part,
    ) -> Vec<&'s Slot<'a>> {
        slots.max_set_by_key(|slot| self.prominence(slot, part))
    }

    fn prominence(&self, slot: &Slot<'_>, part: Part) -> Prominence {
        if self.is_named_for(slot, part) { Prominence::Plain } else { slot.prominence() }
    }

    /// On day 17, the parts are also called the shortest and the longest.
    fn is_named_for(&self, slot: &Slot<'_>, part: Part) -> bool {
        let mut names =
            slot.key().caption.split(' ').filter(|word| ["shortest", "longest"].contains(word));
        let name = if part == Part::One { "shortest" } else { "longest" };
        self.expectation.kinds.one == AnswerKind::Path
            && slot.prominence() != Prominence::Aside
            && names.next_back() == Some(name)
    }

    /// A path is no answer to a part that asks for a number.
    fn could_answer(&self, slot: &Slot<'_>, part: Part) -> bool {
        !slot.key().is_path || self.expectation.kinds[part] == AnswerKind::Path
    }

    fn other_slot(&self, part: Part) -> Option<&'s Slot<'a>> {
        match self.chosen[part.other()] {
            Some(Choice::Slot(slot)) => Some(slot),
            _ => None,
        }
    }
}
