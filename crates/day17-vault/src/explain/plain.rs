//! A plain solver whose rules can be bent.

use std::ops::ControlFlow;

use aoc_common::answer::{Answer, Part};
use aoc_common::grid::Direction;
use aoc_common::search::expand_levels;
use md5::{Digest, Md5};

use crate::{Digits, Passcode, Room};

/// The most hashes for one search: over ten times what the site's passcodes need. Under some wrong
/// rules the paths multiply for ever.
const BUDGET: usize = 500_000;

#[derive(Clone, Copy, Debug)]
pub(super) struct Rules {
    /// What is hashed between the passcode and the moves.
    pub(super) line_end: &'static str,
    pub(super) lower_case: bool,
    pub(super) lowest_open: u8,
    /// The door that each of the four digits stands for.
    pub(super) doors: [Direction; 4],
    pub(super) ends_in_vault: bool,
}

#[derive(Clone)]
struct Walker {
    room: Room,
    hasher: Md5,
    /// Kept for part 1 only.
    path: String,
}

impl Rules {
    pub(super) const RIGHT: Self = Self {
        line_end: "",
        lower_case: false,
        lowest_open: 0xb,
        doors: Direction::ALL,
        ends_in_vault: true,
    };

    /// Whether a solver with these rules can print `answer`, or `None` if the budget runs out.
    pub(super) fn gives(self, passcode: &Passcode, part: Part, answer: &Answer) -> Option<bool> {
        let hasher = Md5::new_with_prefix(passcode.as_str()).chain_update(self.line_end);
        let start = Walker { room: Room::START, hasher, path: String::new() };
        let (mut hashes, mut longest) = (0, None);
        let stopped = expand_levels(vec![start], |length, walkers, next| {
            let mut arrivals =
                walkers.iter().filter(|walker| walker.room == Room::VAULT).peekable();
            if arrivals.peek().is_some() {
                longest = Some(length as u64);
                if part == Part::One {
                    // Which of the shortest paths comes first depends on the solver.
                    return ControlFlow::Break(Some(
                        arrivals.any(|walker| self.prints(walker, answer)),
                    ));
                }
            }
            hashes += walkers.len();
            if hashes > BUDGET {
                return ControlFlow::Break(None);
            }
            next.extend(walkers.iter().flat_map(|walker| self.moves(walker, part)));
            ControlFlow::Continue(())
        });
        stopped.unwrap_or(Some(Answer::from(longest) == *answer))
    }

    fn moves(self, walker: &Walker, part: Part) -> impl Iterator<Item = Walker> {
        let digits = Digits::finish(walker.hasher.clone());
        let has_ended = self.ends_in_vault && walker.room == Room::VAULT;
        Direction::ALL.into_iter().zip(self.doors).filter_map(move |(digit, door)| {
            let is_open = !has_ended && digits.get(digit) >= self.lowest_open;
            let room = walker.room.next(door).filter(|_| is_open)?;
            let letter =
                if self.lower_case { door.letter().to_ascii_lowercase() } else { door.letter() };
            let mut next = Walker { room, ..walker.clone() };
            next.hasher.update([letter as u8]);
            next.path.extend((part == Part::One).then_some(door.letter()));
            Some(next)
        })
    }

    fn prints(self, walker: &Walker, answer: &Answer) -> bool {
        let Answer::Text(text) = answer else { return false };
        *text == walker.path || (self.lower_case && text.eq_ignore_ascii_case(&walker.path))
    }
}
