//! Breadth-first search over the tiles, from one portal to all that can be walked to.
//!
//! Which way a maze turns cannot be predicted, so the inner loop does not branch on it. Each tile
//! is a byte that lists its exits, and a table gives the visits that those lead to.
//!
//! One bit of the byte is a colour, which all tiles of a region share. A flood gives its whole
//! region the other colour, so the colour serves as the visited set and never needs clearing.

use std::array::from_fn;
use std::ops::ControlFlow;

use aoc_common::grid::Direction;
use aoc_common::search::{Frontier, by_level};

use super::graph::Edge;
use super::portal_cells::PortalCells;
use super::tiles::{self, COLOUR, EXITS, LABELLED};
use crate::Maze;

/// A tile to visit: its cell, above four bits for the exits that do not lead straight back.
/// The size limit keeps a tile's cell under 2²⁸.
type Visit = u32;

/// The visits that follow from one set of exits, as offsets from the tile's own.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Onward {
    offsets: [Visit; 4],
    count: usize,
    /// The exits of a tile that the last of these visits would pass straight through.
    straight: u8,
}

pub(super) struct Flood {
    tiles: Vec<u8>,
    /// By exits and colour. A tile that already has the new colour leads nowhere.
    onward: [Onward; 32],
    wave: Wave,
    portals: PortalCells,
}

/// One level of visits: `queue[start..end]`.
struct Wave {
    queue: Vec<Visit>,
    start: usize,
    end: usize,
}

impl Frontier for Wave {
    fn is_empty(&self) -> bool {
        self.start == self.end
    }
}

impl Flood {
    pub(super) fn new(maze: &Maze) -> Self {
        let mut onward = [Onward::default(); 32];
        for (exits, onward) in (0..=EXITS).zip(&mut onward) {
            for direction in Direction::ALL.into_iter().filter(|&way| exits & tiles::exit(way) != 0)
            {
                let not_back = EXITS ^ tiles::exit(direction.opposite());
                let stride = maze.picture.stride(direction) as Visit;
                onward.offsets[onward.count] = stride << 4 | Visit::from(not_back);
                onward.count += 1;
                onward.straight = tiles::exit(direction) | tiles::exit(direction.opposite());
            }
        }
        let wave = Wave { queue: vec![0; 512], start: 0, end: 0 };
        Self { tiles: tiles::prepare(maze), onward, wave, portals: PortalCells::new(maze) }
    }

    /// Adds an edge to every other portal in the region of `from`.
    pub(super) fn measure(&mut self, from: usize, edges: &mut Vec<Edge>) {
        let Self { tiles, onward, wave, portals } = self;
        let mut paint =
            Paint { old: tiles[portals.cell_of(from) as usize] & COLOUR, tiles, onward };
        wave.queue[0] = portals.cell_of(from) << 4 | Visit::from(EXITS);
        (wave.start, wave.end) = (0, 1);
        let mut corridor_steps = 0;
        by_level(wave, |depth, wave| {
            let visits = &mut wave.queue[wave.start..wave.end];
            if let Ok(one) = <&mut [Visit; 1]>::try_from(&mut *visits) {
                corridor_steps += paint.follow_corridors(one);
            } else if let Ok(two) = <&mut [Visit; 2]>::try_from(visits) {
                corridor_steps += paint.follow_corridors(two);
            }
            paint.spread(wave, |cell| {
                add_edges(portals, from as u32, cell, (depth + corridor_steps) as u32, edges);
            });
            ControlFlow::<()>::Continue(())
        });
    }
}

struct Paint<'a> {
    tiles: &'a mut [u8],
    onward: &'a [Onward; 32],
    /// The colour of the tiles that have not been visited.
    old: u8,
}

impl Paint<'_> {
    /// Walks a narrow wave on while each of its visits has just one way to go, and returns how far
    /// that was. It stays in registers meanwhile, which is much faster than passing the queue.
    #[inline(always)]
    fn follow_corridors<const N: usize>(&mut self, wave: &mut [Visit; N]) -> usize {
        let (mut visits, mut steps) = (*wave, 0);
        loop {
            let tiles = visits.map(|visit| self.tiles[visit as usize >> 4]);
            let ways: [_; N] =
                from_fn(|i| &self.onward[usize::from(tiles[i] & visits[i] as u8 & EXITS)]);
            if !(0..N).all(|i| ways[i].count == 1 && tiles[i] & (LABELLED | COLOUR) == self.old) {
                *wave = visits;
                return steps;
            }
            visits = from_fn(|i| self.pass(visits[i], tiles[i], ways[i]));
            steps += 1;
            // The lookup above is slow to wait for. Mazes are mostly drawn with a straight tile
            // after each possible turn, so this branch is well predicted and spares half of them.
            let tiles = visits.map(|visit| self.tiles[visit as usize >> 4]);
            if (0..N).all(|i| tiles[i] == ways[i].straight | self.old) {
                visits = from_fn(|i| self.pass(visits[i], tiles[i], ways[i]));
                steps += 1;
            }
        }
    }

    /// Paints the tile of `visit`, and gives the one visit that follows.
    #[inline(always)]
    fn pass(&mut self, visit: Visit, tile: u8, way: &Onward) -> Visit {
        self.tiles[visit as usize >> 4] = tile ^ COLOUR;
        (visit & !15).wrapping_add(way.offsets[0])
    }

    /// Turns the wave into the next one, and reports each labelled tile when it is first reached.
    #[inline(always)]
    fn spread(&mut self, wave: &mut Wave, mut reached: impl FnMut(u32)) {
        if wave.end + 4 * (wave.end - wave.start) > wave.queue.len() {
            wave.make_room();
        }
        let (current, next) = wave.queue[wave.start..].split_at_mut(wave.end - wave.start);
        let mut added = 0;
        for &visit in &*current {
            let tile = &mut self.tiles[visit as usize >> 4];
            let relative = *tile ^ self.old;
            *tile = (relative | COLOUR) ^ self.old;
            // All four offsets are written, and only those that are real are counted.
            let onward = &self.onward[usize::from(relative & (visit as u8 | COLOUR) & 31)];
            let visits = onward.offsets.map(|offset| (visit & !15).wrapping_add(offset));
            next[added..added + 4].copy_from_slice(&visits);
            added += onward.count;
            if relative & (LABELLED | COLOUR) == LABELLED {
                reached(visit >> 4);
            }
        }
        (wave.start, wave.end) = (wave.end, wave.end + added);
    }
}

impl Wave {
    /// Moves the wave back to the front of the queue, which so stays small enough for the cache.
    #[cold]
    fn make_room(&mut self) {
        self.queue.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        self.queue.resize(self.queue.len().max(8 * self.end), 0);
    }
}

#[cold]
fn add_edges(portals: &PortalCells, from: u32, cell: u32, steps: u32, edges: &mut Vec<Edge>) {
    portals.at(cell).filter(|&to| to != from).for_each(|to| edges.push(Edge { to, steps }));
}
