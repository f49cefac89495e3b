//! Which slot holds a part's answer. The rules are tried in order, each for both parts.

use std::cmp::Ordering;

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
    // Again, since the last rule may have found the other part.
    |chooser, part| chooser.beside_the_other_part(part),
    |chooser, part| chooser.at_the_end_of_a_log(part),
    |chooser, part| chooser.last_resort(part),
];

/// What speaks for one of several values under a label. The earlier fields count for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    matters: bool,
    is_of_the_kind: bool,
    is_no_log: bool,
    prominence: Prominence,
    is_first_on_its_line: bool,
    is_always_right: bool,
    resembles_the_answer: bool,
    order: isize,
}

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
        let best = latest.into_iter().max_by_key(|slot| Merit {
            matters: matters(slot),
            is_of_the_kind: self.is_of_the_kind(slot, part),
            is_no_log: !slot.is_in_log(),
            prominence: slot.prominence(),
            is_first_on_its_line: slot.key().column == 0,
            is_always_right: slot.is_always_right(part),
            resembles_the_answer: slot.resembles(part),
            order: slot.order(),
        })?;
        wanted(best).then_some(Choice::Slot(best))
    }

    /// A value that is right in every run, unless a later one could as well be the answer.
    fn always_right(&self, part: Part) -> Option<Choice<'s, 'a>> {
        let right = self.free(part).filter(|slot| !slot.is_in_log() && slot.is_always_right(part));
        let best = likeliest(&self.most_prominent(right, part), part)?;
        match self.candidates(part).find(|slot| self.is_rival(slot, best, part)) {
            Some(rival) => Some(Choice::Unclear(vec![best, rival])),
            None => Some(Choice::Slot(best)),
        }
    }

    /// Whether `slot` could be a wrong answer that is printed after the `right` value.
    fn is_rival(&self, slot: &Slot<'_>, right: &Slot<'_>, part: Part) -> bool {
        let is_plausible = match self.prominence(slot, part).cmp(&self.prominence(right, part)) {
            Ordering::Greater => slot.resembles(part),
            Ordering::Equal => slot.is_close_to(part),
            Ordering::Less => false,
        };
        let may_be_part_2 = part == Part::One && slot.key().caption == right.key().caption;
        is_plausible
            && !may_be_part_2
            && slot.order() > right.order()
            && slot.key().is_path == right.key().is_path
            && !Part::BOTH.iter().any(|&part| slot.is_always_right(part))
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
        let chosen = likeliest(&best, part)?;
        let is_convincing = asks_for_a_path
            || self.prominence(chosen, part) == Prominence::Plain
            || chosen.is_close_to(part)
            || self.slots.iter().filter(|slot| slot.varies).count() == 1;
        if is_convincing && best.iter().map(|slot| &slot.key().caption).all_equal() {
            Some(Choice::Slot(chosen))
        } else if self.is_labelled(part.other()) {
            None
        } else {
            Some(Choice::Unclear(best))
        }
    }

    /// The end of a log counts only where nothing else does, as when each new maximum is printed.
    fn at_the_end_of_a_log(&self, part: Part) -> Option<Choice<'s, 'a>> {
        let last = self.slots.iter().rfind(|slot| slot.varies)?;
        // Both answers may be printed in the words of the log, and then part 1's comes earlier.
        let log_holds_part_2 = |slot: &Slot<'_>| {
            self.other_slot(part).is_some_and(Slot::ends_a_log) || last.key() == slot.key()
        };
        let is_the_answer = |slot: &&Slot<'_>| {
            if slot.is_always_right(part) {
                return slot.ends_a_log() || (part == Part::One && log_holds_part_2(slot));
            }
            slot.place == last.place
                && slot.resembles(part)
                && self.is_of_the_kind(slot, part)
                && !self.is_labelled(part.other())
        };
        let mut in_logs = self.free(part).filter(|slot| slot.is_in_log() && slot.varies);
        in_logs.rfind(is_the_answer).map(Choice::Slot)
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

    /// Whether it is a path if `part` asks for one, and a number if not.
    fn is_of_the_kind(&self, slot: &Slot<'_>, part: Part) -> bool {
        slot.key().is_path == (self.expectation.kinds[part] == AnswerKind::Path)
    }

    /// Whether the answer to `part` has been found by its label.
    fn is_labelled(&self, part: Part) -> bool {
        matches!(self.chosen[part], Some(Choice::Slot(slot)) if slot.key().claim != Claim::None)
    }

    fn other_slot(&self, part: Part) -> Option<&'s Slot<'a>> {
        match self.chosen[part.other()] {
            Some(Choice::Slot(slot)) => Some(slot),
            _ => None,
        }
    }
}

/// Of equally good `slots`, the first is taken for part 1 and the last for part 2.
fn likeliest<'s, 'a>(slots: &[&'s Slot<'a>], part: Part) -> Option<&'s Slot<'a>> {
    match part {
        Part::One => slots.first().copied(),
        Part::Two => slots.last().copied(),
    }
}
