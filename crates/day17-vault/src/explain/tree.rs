//! The search of a solver that may hash, move or remember wrongly.

use std::ops::ControlFlow;

use aoc_common::grid::Direction;
use aoc_common::search::expand_levels;
use md5::{Digest, Md5};

use super::rules::{Cell, Rules, START};
use crate::fast::{hashes, spell};
use crate::{Digits, Path};

/// Under some wrong rules the paths multiply for ever. A level this wide is taken as that, and so
/// are this many hashes: the site's passcodes stay under a fifth of either.
const WIDEST: usize = 1000;
pub(super) const MOST_HASHES: u64 = 500_000;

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

impl Search {
    pub(super) fn grow(&self, most_hashes: u64) -> Tree {
        let letters = Direction::ALL.map(|door| self.letter(door));
        let (mut tree, mut messages) = (Tree::default(), hashes(self.passcode.as_bytes()));
        let (mut words, mut children, mut starts) = (Vec::new(), Vec::new(), Vec::<usize>::new());
        let mut marked = Vec::from_iter(self.visited.filter(|set| set.has_start).map(|_| START));
        expand_levels(vec![START], |length, rooms, next| {
            let path = |number: usize| spell(&children, &starts, number);
            let arrivals = (0..rooms.len()).filter(|&number| rooms[number] == self.rules.vault);
            if tree.lengths.is_empty() {
                tree.shortest.extend(arrivals.clone().map(path));
            }
            tree.lengths.extend(arrivals.map(|_| length));
            tree.hashes += rooms.len() as u64;
            let has_found = self.stops_at_first && !tree.lengths.is_empty();
            if has_found || rooms.len() > WIDEST || tree.hashes > most_hashes {
                tree.cut_at = (!has_found).then_some(length);
                return ControlFlow::Break(());
            }
            messages.list(&mut words);
            let mut level = Vec::with_capacity(2 * rooms.len());
            for (number, (&room, &word)) in rooms.iter().zip(&words).enumerate() {
                let exits = self.rules.exits(room, self.digits(word, || path(number)));
                let came_by = starts
                    .last()
                    .map(|start| Direction::ALL[children[start + number] as usize % 4]);
                let exits =
                    exits.filter(|(door, _)| self.turns_back || came_by != Some(door.opposite()));
                let exits = exits
                    .take(self.doors_taken)
                    .filter(|&(_, next)| self.may_enter(room, next, &mut marked));
                level.extend(exits.map(|(door, next)| (4 * number as u32 + door as u32, next)));
            }
            level.sort_by_key(|&(child, _)| child);
            starts.push(children.len());
            children.extend(level.iter().map(|&(child, _)| child));
            next.extend(level.iter().map(|&(_, room)| room));
            messages.grow(&children[starts[length]..], letters);
            ControlFlow::Continue(())
        });
        tree
    }

    pub(super) fn letter(&self, door: Direction) -> u8 {
        let letter = door.letter() as u8;
        if self.lower_case { letter.to_ascii_lowercase() } else { letter }
    }

    /// The digits that are read from a hash that starts with `word`.
    fn digits(&self, word: u32, path: impl FnOnce() -> Path) -> Digits {
        let mut hash = u128::from(word) << 96;
        if self.drops_zeros {
            if word.leading_zeros() >= 20 {
                // The kernel gives only eight digits, and too few of those are left.
                let moves = Vec::from_iter(path().moves().iter().map(|&door| self.letter(door)));
                hash = u128::from_be_bytes(
                    Md5::new_with_prefix(&self.passcode).chain_update(moves).finalize().into(),
                );
            }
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
