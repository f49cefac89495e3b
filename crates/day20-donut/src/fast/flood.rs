//! Breadth-first search over the tiles, from one portal to all that can be walked to.
//!
//! Which way a maze turns cannot be predicted, so the inner loop does not branch on it. Each tile
//! is a byte that lists its exits, and a table gives the visits that those lead to.
//!
//! One bit of the byte is a colour, which all tiles of a region share. A flood gives its whole
//! region the other colour, so the colour serves as the visited set and never needs clearing.

use std::iter::successors;
use std::ops::ControlFlow;

use aoc_common::grid::Direction;
use aoc_common::search::{Frontier, by_level};
use fearless_simd::prelude::*;
use fearless_simd::{Level as Cpu, dispatch, mask8x64, u8x64};

use rustc_hash::FxHashMap;

use super::dead_ends;
use super::graph::Edge;
use crate::model::{Bitmap, Maze};

/// Floods pay while each tile is visited a few times. In an open room it is once for each portal.
const VISITS_PER_CELL: usize = 2;
/// A millisecond of flooding is never worth avoiding.
const FREE_VISITS: usize = 500_000;

const EXITS: u8 = 0b00_1111;
const COLOUR: u8 = 0b01_0000;
const LABELLED: u8 = 0b10_0000;

const fn exit(direction: Direction) -> u8 {
    1 << direction as u8
}

/// A tile to visit: its cell, above four bits for the exits that do not lead straight back.
/// The size limit keeps a tile's cell under 2²⁸.
type Visit = u32;

/// The visits that follow from one set of exits, as offsets from the tile's own.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Onward {
    offsets: [Visit; 4],
    count: usize,
}

/// Measures the walks from one portal at a time.
pub(super) struct Flood {
    wave: Wave,
    /// The cell of each portal.
    cells: Vec<u32>,
    /// The portals of a cell, as a linked list: a tile may have labels on several sides.
    first_at: FxHashMap<u32, u32>,
    next_at: Vec<Option<u32>>,
    visits: usize,
    max_visits: usize,
}

impl Flood {
    /// Floods over the tiles that are `open`.
    pub(super) fn new(maze: &Maze, open: Bitmap) -> Self {
        let cells: Vec<u32> =
            maze.portals.iter().map(|end| maze.tiles.cell(end.tile) as u32).collect();
        let mut first_at = FxHashMap::with_capacity_and_hasher(cells.len(), Default::default());
        let mut next_at = Vec::with_capacity(cells.len());
        for (portal, &cell) in (0..).zip(&cells) {
            next_at.push(first_at.insert(cell, portal));
        }
        let max_visits = FREE_VISITS + VISITS_PER_CELL * maze.width() * maze.height();
        Self { wave: Wave::new(maze, open), cells, first_at, next_at, visits: 0, max_visits }
    }

    pub(super) fn is_overworked(&self) -> bool {
        self.visits > self.max_visits
    }

    /// Adds the walks from `portal` to `edges`, the shortest first.
    pub(super) fn measure(&mut self, portal: usize, edges: &mut Vec<Edge>) {
        self.visits += self.wave.run(
            self.cells[portal],
            #[cold]
            |cell, steps| {
                for to in successors(Some(self.first_at[&cell]), |&to| self.next_at[to as usize]) {
                    if to as usize != portal {
                        edges.push(Edge { to, steps });
                    }
                }
            },
        );
    }
}

/// The tiles, and the visits that are due.
struct Wave {
    tiles: Vec<u8>,
    /// By exits and colour. A tile that already has the new colour leads nowhere.
    onward: [Onward; 32],
    /// The colour of the tiles that have not been visited.
    old: u8,
    /// This level's visits are `queue[start..end]`.
    queue: Vec<Visit>,
    start: usize,
    end: usize,
}

impl Frontier for Wave {
    fn is_empty(&self) -> bool {
        self.start == self.end
    }
}

impl Wave {
    fn new(maze: &Maze, open: Bitmap) -> Self {
        let mut onward = [Onward::default(); 32];
        for (exits, onward) in (0..=EXITS).zip(&mut onward) {
            for direction in Direction::ALL.into_iter().filter(|&way| exits & exit(way) != 0) {
                let not_back = EXITS ^ exit(direction.opposite());
                let stride = maze.tiles.stride(direction) as Visit;
                onward.offsets[onward.count] = stride << 4 | Visit::from(not_back);
                onward.count += 1;
            }
        }
        Self { tiles: tiles(maze, open), onward, old: 0, queue: vec![0; 512], start: 0, end: 0 }
    }

    /// Floods from `cell`, tells `reached` of each labelled cell with its steps, and returns the
    /// number of visits.
    #[inline(always)]
    fn run(&mut self, cell: u32, mut reached: impl FnMut(u32, u32)) -> usize {
        self.old = self.tiles[cell as usize] & COLOUR;
        self.queue[0] = cell << 4 | Visit::from(EXITS);
        self.start = 0;
        self.end = 1;
        let mut corridor_steps = 0;
        let mut visits = 0;
        by_level(self, |depth, wave| {
            corridor_steps += wave.follow_corridor();
            wave.spread(|cell| reached(cell, (depth + corridor_steps) as u32));
            visits += wave.end - wave.start;
            ControlFlow::<()>::Continue(())
        });
        visits + corridor_steps
    }

    /// Walks a wave of one visit on while that has just one way to go, and returns how far that was.
    /// It stays in registers meanwhile.
    #[inline(always)]
    fn follow_corridor(&mut self) -> usize {
        let [mut visit] = self.queue[self.start..self.end] else { return 0 };
        let tiles = &mut self.tiles[..];
        let mut steps = 0;
        loop {
            let here = tiles[visit as usize >> 4];
            let way = &self.onward[usize::from(here & visit as u8 & EXITS)];
            if way.count != 1 || here & (LABELLED | COLOUR) != self.old {
                self.queue[self.start] = visit;
                return steps;
            }
            tiles[visit as usize >> 4] = here ^ COLOUR;
            visit = (visit & !15).wrapping_add(way.offsets[0]);
            steps += 1;
        }
    }

    /// Goes one level on, and reports each labelled cell when it is first reached.
    #[inline(always)]
    fn spread(&mut self, mut reached: impl FnMut(u32)) {
        if self.end + 4 * (self.end - self.start) > self.queue.len() {
            self.make_room();
        }
        let (current, next) = self.queue[self.start..].split_at_mut(self.end - self.start);
        let tiles = &mut self.tiles[..];
        let old = self.old;
        let mut added = 0;
        for &visit in &*current {
            let tile = &mut tiles[visit as usize >> 4];
            let relative = *tile ^ old;
            *tile = (relative | COLOUR) ^ old;
            // All four offsets are written, and only those that are real are counted.
            let onward = &self.onward[usize::from(relative & (visit as u8 | COLOUR) & 31)];
            let visits = onward.offsets.map(|offset| (visit & !15).wrapping_add(offset));
            next[added..added + 4].copy_from_slice(&visits);
            added += onward.count;
            if relative & (LABELLED | COLOUR) == LABELLED {
                reached(visit >> 4);
            }
        }
        self.start = self.end;
        self.end += added;
    }

    /// Moves the wave back to the front of the queue, which so stays small enough for the cache.
    #[cold]
    fn make_room(&mut self) {
        self.queue.copy_within(self.start..self.end, 0);
        self.end -= self.start;
        self.start = 0;
        self.queue.resize(self.queue.len().max(8 * self.end), 0);
    }
}

/// Each cell's byte. No exit leads into a filled dead end.
fn tiles(maze: &Maze, open: Bitmap) -> Vec<u8> {
    let open = dead_ends::fill(maze, open);
    let mut tiles = vec![0; 64 * open.words().len()];
    let chunks = tiles.chunks_exact_mut(64).skip(maze.width() / 64);
    dispatch!(Cpu::new(), simd => {
        let none = u8x64::splat(simd, 0);
        for (chunk, neighbours) in chunks.zip(open.neighbours(maze.width())) {
            let mut exits = none;
            for direction in Direction::ALL {
                let is_open = mask8x64::from_bitmask(simd, neighbours[direction as usize]);
                exits |= is_open.select(u8x64::splat(simd, exit(direction)), none);
            }
            exits.store_slice(chunk);
        }
    });
    for portal in &maze.portals {
        tiles[maze.tiles.cell(portal.tile)] |= LABELLED;
    }
    tiles
}
