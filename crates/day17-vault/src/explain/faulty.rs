//! A solver that may hash, move or remember wrongly.

use std::ops::{ControlFlow, RangeInclusive};

use aoc_common::answer::{Answer, Part};
use aoc_common::grid::Direction;
use aoc_common::search::expand_levels;
use aoc_diagnose::Prediction;
use md5::{Digest, Md5};

use crate::{Digits, Passcode};

/// Under some wrong rules the paths multiply for ever. A level this wide is taken as that, and so
/// are this many hashes: the site's passcodes stay under a third of either.
const MAX_WIDTH: usize = 1000;
const MAX_HASHES: usize = 150_000;

/// A room's column and row. Under wrong rules, it may lie outside the 4×4.
type Room = (isize, isize);

const START: Room = (0, 0);

/// Each field is a knob for one way to go wrong.
#[derive(Clone, Debug)]
pub(super) struct FaultySolver {
    /// What is hashed before the moves.
    pub(super) passcode: String,
    pub(super) hashes_small_letters: bool,
    pub(super) drops_leading_zeros: bool,
    /// The door that each of the four digits stands for.
    pub(super) doors: [Direction; 4],
    pub(super) open_digits: RangeInclusive<u8>,
    pub(super) columns: RangeInclusive<isize>,
    pub(super) rows: RangeInclusive<isize>,
    pub(super) vault: Room,
    pub(super) ends_in_vault: bool,
    /// The most doors of a room that are taken.
    pub(super) doors_taken: usize,
    pub(super) turns_back: bool,
    pub(super) visited: Option<Visited>,
}

/// How a visited set over rooms is kept.
#[derive(Clone, Copy, Debug)]
pub(super) struct Visited {
    /// Whether a room is marked as a path is queued, or only as it is taken from the queue.
    pub(super) marks_on_entry: bool,
    pub(super) holds_start: bool,
    pub(super) holds_vault: bool,
}

/// A path, with the state of MD5 after its last move.
struct Branch {
    room: Room,
    hasher: Md5,
    last_move: Option<Direction>,
    /// All moves, as long as part 1 may need them.
    moves: String,
}

impl FaultySolver {
    /// A solver with no mistake yet.
    pub(super) fn new(passcode: &Passcode) -> Self {
        Self {
            passcode: passcode.as_str().into(),
            hashes_small_letters: false,
            drops_leading_zeros: false,
            doors: Direction::ALL,
            open_digits: 0xb..=0xf,
            columns: 0..=3,
            rows: 0..=3,
            vault: (3, 3),
            ends_in_vault: true,
            doors_taken: 4,
            turns_back: true,
            visited: None,
        }
    }

    /// What it prints for `part`.
    pub(super) fn predict(&self, part: Part) -> Prediction {
        let hasher = Md5::new_with_prefix(&self.passcode);
        let root = Branch { room: START, hasher, last_move: None, moves: String::new() };
        let holds_start = self.visited.is_some_and(|visited| visited.holds_start);
        let mut marked = if holds_start { vec![START] } else { Vec::new() };
        let mut longest = None;
        let mut hashes = 0;
        let early_end = expand_levels(vec![root], |length, branches, next| {
            let mut arrivals =
                branches.iter().filter(|branch| branch.room == self.vault).peekable();
            if arrivals.peek().is_some() {
                if part == Part::One {
                    let paths = arrivals.map(|arrival| Answer::Text(arrival.moves.clone()));
                    return ControlFlow::Break(Prediction::OneOf(paths.collect()));
                }
                longest = Some(length as u64);
            }
            hashes += branches.len();
            if branches.len() > MAX_WIDTH || hashes > MAX_HASHES {
                return ControlFlow::Break(Prediction::Unknown);
            }
            for branch in branches {
                self.extend(branch, part, &mut marked, next);
            }
            ControlFlow::Continue(())
        });
        early_end.unwrap_or_else(|| Answer::from(longest).into())
    }

    /// Adds to `next` each path that is one move longer than `branch`.
    fn extend(&self, branch: &Branch, part: Part, marked: &mut Vec<Room>, next: &mut Vec<Branch>) {
        if self.ends_in_vault && branch.room == self.vault {
            return;
        }
        for (door, room) in self.exits(branch).take(self.doors_taken) {
            if !self.may_enter(branch.room, room, marked) {
                continue;
            }
            let letter = door.letter();
            let hashed =
                if self.hashes_small_letters { letter.to_ascii_lowercase() } else { letter };
            let hasher = branch.hasher.clone().chain_update([hashed as u8]);
            let moves =
                if part == Part::One { format!("{}{letter}", branch.moves) } else { String::new() };
            next.push(Branch { room, hasher, last_move: Some(door), moves });
        }
    }

    /// The open doors, each with the room behind it.
    fn exits(&self, branch: &Branch) -> impl Iterator<Item = (Direction, Room)> {
        let digits = self.digits(&branch.hasher);
        let (x, y) = branch.room;
        let way_back = branch.last_move.map(Direction::opposite);
        self.doors.into_iter().zip(Direction::ALL).filter_map(move |(door, place)| {
            let (dx, dy) = door.offset();
            let is_open = self.open_digits.contains(&digits.get(place));
            let is_inside = self.columns.contains(&(x + dx)) && self.rows.contains(&(y + dy));
            let is_allowed = self.turns_back || Some(door) != way_back;
            (is_open && is_inside && is_allowed).then_some((door, (x + dx, y + dy)))
        })
    }

    fn digits(&self, hasher: &Md5) -> Digits {
        let mut hash = u128::from_be_bytes(hasher.clone().finalize().into());
        if self.drops_leading_zeros {
            let zero_digits = hash.leading_zeros() / 4;
            hash = hash.unbounded_shl(4 * zero_digits);
        }
        let [first, second, ..] = hash.to_be_bytes();
        Digits::from_bytes([first, second])
    }

    /// Asks the visited set, if there is one, and marks the move in it.
    fn may_enter(&self, from: Room, room: Room, marked: &mut Vec<Room>) -> bool {
        let Some(visited) = self.visited else { return true };
        let is_exempt = room == self.vault && !visited.holds_vault;
        if marked.contains(&room) && !is_exempt {
            return false;
        }
        let mark = if visited.marks_on_entry { room } else { from };
        if !marked.contains(&mark) {
            marked.push(mark);
        }
        true
    }
}
