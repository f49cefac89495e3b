//! All live paths of one length, and the step to the next length.
//!
//! Each level is rebuilt from a list of *children*: a parent's number times 4, plus a door. The
//! list is in `UDLR` order, so ties need no care, and the lists of all levels spell out any path.

use aoc_common::grid::Direction;
use aoc_common::search::Frontier;
use fearless_simd::prelude::*;
use itertools::Itertools;

use super::md5::{Engine, LIST_ROOM, Messages, Words};
use super::packed::{self, START, VAULT};
use crate::Path;

pub(super) struct LivePaths<S: Engine> {
    simd: S,
    /// Each is tagged with its room.
    messages: Messages<S>,
    moves: Moves,
    arrived: bool,
}

/// The children of all levels so far.
pub(super) struct Moves {
    children: Vec<u32>,
    /// Where each level's children start, and the next will. Empty once they are forgotten.
    starts: Vec<usize>,
}

impl Moves {
    /// Path number `path` of those with this `length`.
    pub(super) fn spell(&self, length: usize, path: usize) -> Path {
        let doors = self.lineage(length, path).map(|child| Direction::ALL[child % 4]);
        doors.collect_vec().into_iter().rev().collect()
    }

    /// The child that such a path is at each level, last first.
    fn lineage(&self, length: usize, mut path: usize) -> impl Iterator<Item = usize> {
        self.starts[..length].iter().rev().map(move |start| {
            let child = self.children[start + path] as usize;
            path = child / 4;
            child
        })
    }

    fn longest(&self) -> usize {
        self.starts.len() - 1
    }
}

/// What a caller can ask about a level, whichever backend holds it.
pub(super) trait Generation {
    /// The number of paths, with those that have just entered the vault.
    fn width(&self) -> usize;
    /// Whether a path has just entered the vault.
    fn has_arrivals(&self) -> bool;
    /// How many have.
    fn count_arrivals(&self) -> usize;
    /// Those paths, in `UDLR` order.
    fn arrivals(&self) -> Vec<Path>;
    /// The number of the first of them.
    fn first_arrival(&self) -> Option<usize>;
    /// Which of the passcodes the first of those paths belongs to.
    fn first_to_arrive(&self) -> Option<usize>;
    /// Stops keeping the moves, which paths and passcodes are told by.
    fn forget_moves(&mut self);
}

impl<S: Engine> LivePaths<S> {
    const LANES: usize = Words::<S>::LEN;

    /// The empty path under each of `passcodes`, which are equally long.
    #[inline(always)]
    pub(super) fn new(simd: S, passcodes: &[&[u8]]) -> Self {
        let messages = Messages::new(simd, passcodes, START);
        let moves = Moves { children: Vec::new(), starts: vec![0] };
        Self { simd, messages, moves, arrived: false }
    }

    /// Replaces each path by its extensions through its open doors.
    #[inline(always)]
    pub(super) fn advance(&mut self) {
        let simd = self.simd;
        let start = self.moves.starts.last().copied().unwrap_or(0);
        let count = self.list_children(start);
        if !self.moves.starts.is_empty() {
            self.moves.starts.push(start + count);
        }
        let mut nearest = Words::<S>::splat(simd, u32::MAX);
        self.messages.grow(
            &self.moves.children[start..],
            count,
            #[inline(always)]
            |doors, rooms| {
                let (letters, rooms) = packed::pass_through(simd, doors, rooms);
                nearest = nearest.min(rooms ^ VAULT);
                (letters, rooms)
            },
        );
        self.arrived = nearest.simd_eq(0).any_true();
    }

    /// Hashes every path, lists its children from `start` on, and returns how many those are.
    #[inline(always)]
    fn list_children(&mut self, start: usize) -> usize {
        let simd = self.simd;
        let doors = 4 * self.messages.count();
        let room = start + doors + LIST_ROOM;
        if self.moves.children.len() < room {
            self.moves.children.resize(2 * room, 0);
        }
        let list = &mut self.moves.children[start..];
        let mut count = 0;
        for ((hashes, rooms), first) in self.messages.hash().zip((0..).step_by(4 * Self::LANES)) {
            let unused = (first + 64_usize).saturating_sub(doors);
            let open = packed::open_doors(simd, hashes, rooms) & u64::MAX >> unused;
            let free = list[count..].first_chunk_mut().expect("there is room");
            simd.list_bits(open, first as u32, free);
            count += open.count_ones() as usize;
        }
        // Spare lanes repeat the last child, and so never pass for an arrival that is not one.
        let last = Words::<S>::splat(simd, list[count.saturating_sub(1)]);
        last.store_slice(&mut list[count..count + Self::LANES]);
        count
    }

    fn in_vault(&self) -> impl Iterator<Item = usize> {
        (0..self.width()).filter(|&path| self.messages.tag(path) == VAULT)
    }

    pub(super) fn into_moves(self) -> Moves {
        self.moves
    }
}

impl<S: Engine> Frontier for LivePaths<S> {
    fn is_empty(&self) -> bool {
        self.messages.count() == 0
    }
}

impl<S: Engine> Generation for LivePaths<S> {
    fn width(&self) -> usize {
        self.messages.count()
    }

    fn has_arrivals(&self) -> bool {
        self.arrived
    }

    fn count_arrivals(&self) -> usize {
        if self.arrived { self.in_vault().count() } else { 0 }
    }

    fn arrivals(&self) -> Vec<Path> {
        self.in_vault().map(|path| self.moves.spell(self.moves.longest(), path)).collect()
    }

    fn first_arrival(&self) -> Option<usize> {
        if self.arrived { self.in_vault().next() } else { None }
    }

    fn first_to_arrive(&self) -> Option<usize> {
        let first_move = self.moves.lineage(self.moves.longest(), self.first_arrival()?).last()?;
        Some(first_move / 4)
    }

    fn forget_moves(&mut self) {
        self.moves.starts.clear();
    }
}
