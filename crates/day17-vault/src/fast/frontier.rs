//! All live paths of one length, and the step to the next length.
//!
//! A path has about one open door on average, so the next level is built in place. Most paths keep
//! their lane and just grow by a letter. Only a path with several doors is copied, into the lane
//! of one that had none. This shuffles the paths, so their order means nothing.

use aoc_common::grid::Direction;
use aoc_common::search;
use fearless_simd::prelude::*;

use super::packed::{self, START, VAULT};
use crate::Path;
use crate::fast::md5::{Compressor, Messages, Words};

pub(super) struct Frontier<S: Simd, C> {
    simd: S,
    passcode_length: usize,
    messages: Messages<S, C>,
    /// The columns that follow have an entry for each path, and spare ones to fill a vector.
    rooms: Vec<u32>,
    doors: Vec<u32>,
    /// The paths with no open door, in ascending order.
    dead: Vec<u32>,
    /// The paths with several.
    forks: Vec<u32>,
    letters: Vec<Words<S>>,
    arrived: bool,
}

/// What a caller can ask about a level, whichever backend holds it.
pub(super) trait Generation {
    /// The number of paths, with those that have just entered the vault.
    fn width(&self) -> usize;
    /// Whether a path has just entered the vault.
    fn has_arrivals(&self) -> bool;
    /// Those paths, in no order.
    fn arrivals(&self) -> Vec<Path>;
}

impl<S: Simd, C: Compressor<S>> Frontier<S, C> {
    const LANES: usize = Words::<S>::LEN;

    #[inline(always)]
    pub(super) fn new(simd: S, passcode: &str) -> Self {
        Self {
            simd,
            passcode_length: passcode.len(),
            messages: Messages::new(simd, passcode.as_bytes()),
            rooms: vec![START],
            doors: Vec::new(),
            dead: Vec::new(),
            forks: Vec::new(),
            letters: Vec::new(),
            arrived: false,
        }
    }

    /// Replaces each path by its extensions through its open doors.
    #[inline(always)]
    pub(super) fn advance(&mut self) {
        self.make_room();
        let (dead, forks) = self.find_doors();
        self.give_each_door_a_lane(dead, forks);
        self.take_doors();
    }

    #[inline(always)]
    fn make_room(&mut self) {
        let most = 4 * self.messages.count() + Self::LANES;
        if self.rooms.len() < most {
            for column in [&mut self.rooms, &mut self.doors, &mut self.dead, &mut self.forks] {
                column.resize(2 * most.max(64), 0);
            }
        }
    }

    /// Hashes every path, and returns how many it listed as dead and as forks.
    #[inline(always)]
    fn find_doors(&mut self) -> (usize, usize) {
        let (simd, count) = (self.simd, self.messages.count() as u32);
        let (mut dead, mut forks) = (0, 0);
        let mut paths = Words::<S>::from_fn(simd, |lane| lane as u32);
        let rooms = self.rooms.chunks_exact(Self::LANES);
        let columns = rooms.zip(self.doors.chunks_exact_mut(Self::LANES));
        for (hashes, (rooms, doors)) in self.messages.hash().zip(columns) {
            let open = packed::open_doors(simd, hashes, Words::<S>::from_slice(simd, rooms));
            open.store_slice(doors);
            let used = paths.simd_lt(count);
            dead += list::<S>(paths, used & open.simd_eq(0), &mut self.dead[dead..]);
            let several = (open & (open - 1)).simd_ne(0);
            forks += list::<S>(paths, used & several, &mut self.forks[forks..]);
            paths += Self::LANES as u32;
        }
        (dead, forks)
    }

    /// Leaves exactly one door in each lane, and no gaps between the lanes.
    #[inline(always)]
    fn give_each_door_a_lane(&mut self, dead: usize, mut forks: usize) {
        let before = self.messages.count();
        let (rooms, doors) = (&mut self.rooms[..], &mut self.doors[..]);
        // Both lists are turned into the sources and targets of the copies to make.
        let (sources, targets) = (&mut self.forks[..], &mut self.dead[..]);
        let mut split = 0;
        while split < forks {
            if split >= dead {
                targets[split] = (before + split - dead) as u32;
            }
            let (from, to) = (sources[split] as usize, targets[split] as usize);
            let others = doors[from] & (doors[from] - 1);
            doors[from] ^= others;
            (rooms[to], doors[to]) = (rooms[from], others);
            // A copy that still has several doors is split in its turn. Listing it always and
            // counting it only then avoids a branch that cannot be predicted.
            sources[forks] = to as u32;
            forks += usize::from(others & (others - 1) != 0);
            split += 1;
        }
        // The last lanes move into the gaps that are left, highest gap first, so that the last lane
        // is never a gap that is still to come.
        targets[forks.min(dead)..dead].reverse();
        for (gap, from) in (forks..dead).zip((0..before).rev()) {
            let to = targets[gap] as usize;
            (rooms[to], doors[to], sources[gap]) = (rooms[from], doors[from], from as u32);
        }
        let (after, copies) = (before + forks - dead, forks.max(dead));
        self.messages.resize(before.max(after));
        self.messages.copy(&sources[..copies], &targets[..copies]);
        self.messages.resize(after);
    }

    #[inline(always)]
    fn take_doors(&mut self) {
        let (simd, count) = (self.simd, self.messages.count());
        // With no door and outside the vault, an unused lane cannot pass for an arrival.
        self.doors[count..][..Self::LANES].fill(0);
        self.rooms[count..][..Self::LANES].fill(START);
        self.letters.clear();
        let mut arrived = S::mask32s::splat(simd, false);
        let rooms = self.rooms.chunks_exact_mut(Self::LANES).take(count.div_ceil(Self::LANES));
        for (rooms, doors) in rooms.zip(self.doors.chunks_exact(Self::LANES)) {
            let doors = Words::<S>::from_slice(simd, doors);
            let (next, letters) =
                packed::pass_through(simd, doors, Words::<S>::from_slice(simd, rooms));
            next.store_slice(rooms);
            arrived |= next.simd_eq(VAULT);
            self.letters.push(letters);
        }
        self.arrived = arrived.any_true();
        self.messages.append(&self.letters);
    }
}

/// Writes the chosen paths to the start of `into`, and returns how many they are.
#[inline(always)]
fn list<S: Simd>(paths: Words<S>, chosen: S::mask32s, into: &mut [u32]) -> usize {
    paths.compress(chosen).store_slice(&mut into[..Words::<S>::LEN]);
    chosen.to_bitmask().count_ones() as usize
}

impl<S: Simd, C: Compressor<S>> search::Frontier for Frontier<S, C> {
    fn is_empty(&self) -> bool {
        self.messages.count() == 0
    }
}

impl<S: Simd, C: Compressor<S>> Generation for Frontier<S, C> {
    fn width(&self) -> usize {
        self.messages.count()
    }

    fn has_arrivals(&self) -> bool {
        self.arrived
    }

    fn arrivals(&self) -> Vec<Path> {
        let spell = |path| {
            let moves = self.messages.spell(path).into_iter().skip(self.passcode_length);
            moves.filter_map(|letter| Direction::from_letter(letter.into())).collect()
        };
        (0..self.width()).filter(|&path| self.rooms[path] == VAULT).map(spell).collect()
    }
}
