//! The search of a solver that may hash, move or remember wrongly.

use std::iter::successors;
use std::ops::{ControlFlow, RangeInclusive};

use aoc_common::grid::Direction;
use aoc_common::search::expand_levels;
use itertools::Itertools;
use md5::{Digest, Md5};

use crate::{Digits, Path};

/// Under some wrong rules the paths multiply for ever. A level this wide is taken as that, and so
/// are this many hashes: the site's passcodes stay under a third of either.
const WIDEST: usize = 1000;
pub(super) const MAX_HASHES: u64 = 150_000;

/// A room's column and row. Under wrong rules, it may lie outside the 4×4.
type Cell = (isize, isize);

const START: Cell = (0, 0);

/// The puzzle's rules, with a knob for each way to get them wrong.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Rules {
    /// The door that each of the four digits stands for.
    pub(super) doors: [Direction; 4],
    /// The digits that open a door.
    pub(super) open: RangeInclusive<u8>,
    pub(super) columns: RangeInclusive<isize>,
    pub(super) rows: RangeInclusive<isize>,
    pub(super) vault: Cell,
    pub(super) ends_in_vault: bool,
}

impl Rules {
    pub(super) const PUZZLE: Self = Self {
        doors: Direction::ALL,
        open: 0xb..=0xf,
        columns: 0..=3,
        rows: 0..=3,
        vault: (3, 3),
        ends_in_vault: true,
    };

    /// The open doors of `room`, each with the room behind it. The outer wall has none.
    fn exits(&self, (x, y): Cell, digits: Digits) -> impl Iterator<Item = (Direction, Cell)> {
        let has_ended = self.ends_in_vault && (x, y) == self.vault;
        self.doors.into_iter().zip(Direction::ALL).filter_map(move |(door, place)| {
            let (x, y) = (x + door.offset().0, y + door.offset().1);
            let is_open = !has_ended && self.open.contains(&digits.get(place));
            (is_open && self.columns.contains(&x) && self.rows.contains(&y))
                .then_some((door, (x, y)))
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Search {
    pub(super) rules: Rules,
    /// What is hashed in the passcode's place.
    pub(super) passcode: String,
    pub(super) lower_case: bool,
    pub(super) drops_zeros: bool,
    pub(super) doors_taken: usize,
    pub(super) turns_back: bool,
    pub(super) visited: Option<Visited>,
    pub(super) stops_at_first: bool,
}

/// How a visited set over rooms is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Visited {
    /// Whether a room is marked as a path is queued, or only as it is taken from the queue.
    pub(super) on_entry: bool,
    pub(super) has_start: bool,
    pub(super) has_vault: bool,
}

#[derive(Debug, Default)]
pub(super) struct Tree {
    /// The shortest paths to the vault.
    pub(super) shortest: Vec<Path>,
    /// The length of every path to the vault, in rising order.
    pub(super) lengths: Vec<usize>,
    /// The length at which the search was given up, if it was.
    pub(super) cut_at: Option<usize>,
    pub(super) hashes: u64,
}

/// A path, with the state of MD5 after its last move.
struct Branch {
    room: Cell,
    hasher: Md5,
    /// Its last move's place in the list of all moves, each of which points to the one before.
    last: Option<usize>,
}

impl Search {
    pub(super) fn grow(&self, most_hashes: u64) -> Tree {
        let mut tree = Tree::default();
        let mut moves = Vec::<(Direction, Option<usize>)>::new();
        let mut marked = Vec::from_iter(self.visited.filter(|set| set.has_start).map(|_| START));
        let root = Branch { room: START, hasher: Md5::new_with_prefix(&self.passcode), last: None };
        expand_levels(vec![root], |length, branches, next| {
            for arrival in branches.iter().filter(|branch| branch.room == self.rules.vault) {
                if tree.lengths.first().is_none_or(|&shortest| shortest == length) {
                    let backwards = successors(arrival.last, |&at| moves[at].1).collect_vec();
                    tree.shortest.push(backwards.iter().rev().map(|&at| moves[at].0).collect());
                }
                tree.lengths.push(length);
            }
            tree.hashes += branches.len() as u64;
            let has_found = self.stops_at_first && !tree.lengths.is_empty();
            if has_found || branches.len() > WIDEST || tree.hashes > most_hashes {
                tree.cut_at = (!has_found).then_some(length);
                return ControlFlow::Break(());
            }
            for Branch { room, hasher, last } in branches {
                let back = last.filter(|_| !self.turns_back).map(|at| moves[at].0.opposite());
                let exits = self.rules.exits(*room, self.digits(hasher));
                for (door, beyond) in
                    exits.filter(|exit| Some(exit.0) != back).take(self.doors_taken)
                {
                    if self.may_enter(*room, beyond, &mut marked) {
                        let hasher = hasher.clone().chain_update([self.letter(door)]);
                        next.push(Branch { room: beyond, hasher, last: Some(moves.len()) });
                        moves.push((door, *last));
                    }
                }
            }
            ControlFlow::Continue(())
        });
        tree
    }

    pub(super) fn letter(&self, door: Direction) -> u8 {
        let letter = door.letter() as u8;
        if self.lower_case { letter.to_ascii_lowercase() } else { letter }
    }

    fn digits(&self, hasher: &Md5) -> Digits {
        let mut hash = u128::from_be_bytes(hasher.clone().finalize().into());
        if self.drops_zeros {
            hash <<= hash.leading_zeros() / 4 * 4 % 128;
        }
        Digits::from_bytes(((hash >> 112) as u16).to_be_bytes())
    }

    fn may_enter(&self, from: Cell, room: Cell, marked: &mut Vec<Cell>) -> bool {
        let Some(visited) = self.visited else { return true };
        let is_new = !marked.contains(&room) || (room == self.rules.vault && !visited.has_vault);
        marked.extend(is_new.then_some(if visited.on_entry { room } else { from }));
        is_new
    }
}
