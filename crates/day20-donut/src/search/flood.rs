//! Breadth-first search over the tiles, from one portal to all that can be walked to.
//!
//! Which way a maze turns cannot be predicted, so the inner loop does not branch on it. Each tile
//! is a byte that lists its exits, and a table gives the visits that those lead to.
//!
//! One bit of the byte is a colour, which all tiles of a region share. A flood gives its whole
//! region the other colour, so the colour serves as the visited set and never needs clearing.

use std::ops::ControlFlow;

use aoc_common::grid::Direction;
use aoc_common::search::{Frontier, by_level};

use super::graph::Edge;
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
    /// The tile of each portal.
    starts: Vec<u32>,
    /// The portals in the order of their tiles. Several may share one.
    by_tile: Vec<(u32, u32)>,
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
        let tiles = tiles::prepare(maze);
        let starts: Vec<_> =
            maze.portals.iter().map(|portal| maze.picture.cell(portal.tile) as u32).collect();
        let with_tile = |&portal: &u16| (starts[usize::from(portal)], portal.into());
        let by_tile = maze.in_reading_order.iter().map(with_tile).collect();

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
        Self { tiles, onward, wave, starts, by_tile }
    }

    /// Adds an edge to every other portal in the region of `from`, nearest first.
    pub(super) fn measure(&mut self, from: usize, edges: &mut Vec<Edge>) {
        let Self { tiles, onward, wave, starts, by_tile } = self;
        let mut paint = Paint { old: tiles[starts[from] as usize] & COLOUR, tiles, onward };
        wave.queue[0] = starts[from] << 4 | Visit::from(EXITS);
        (wave.start, wave.end) = (0, 1);
        let mut corridor_steps = 0;
        by_level(wave, |depth, wave| {
            if wave.end - wave.start == 1 {
                corridor_steps += paint.follow_corridor(&mut wave.queue[wave.start]);
            }
            paint.spread(wave, |tile| {
                add_edges(by_tile, from as u32, tile, (depth + corridor_steps) as u32, edges);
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
    /// Walks a lone visit on while it has just one way to go, and returns how far that was.
    #[inline(always)]
    fn follow_corridor(&mut self, visit: &mut Visit) -> usize {
        let (mut here, mut steps) = (*visit, 0);
        loop {
            let tile = &mut self.tiles[here as usize >> 4];
            let onward = &self.onward[usize::from((*tile ^ self.old) & (here as u8 | COLOUR) & 31)];
            if onward.count != 1 || *tile & LABELLED != 0 {
                *visit = here;
                return steps;
            }
            *tile ^= COLOUR;
            here = (here & !15).wrapping_add(onward.offsets[0]);
            steps += 1;
            // The lookup above is slow to wait for. Mazes are mostly drawn with a straight tile
            // after each possible turn, so this branch is well predicted and spares half of them.
            let tile = &mut self.tiles[here as usize >> 4];
            if *tile == onward.straight | self.old {
                *tile ^= COLOUR;
                here = (here & !15).wrapping_add(onward.offsets[0]);
                steps += 1;
            }
        }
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
fn add_edges(by_tile: &[(u32, u32)], from: u32, tile: u32, steps: u32, edges: &mut Vec<Edge>) {
    let first = by_tile.partition_point(|&(other, _)| other < tile);
    for &(_, to) in by_tile[first..].iter().take_while(|&&(other, _)| other == tile) {
        if to != from {
            edges.push(Edge { to, steps });
        }
    }
}
