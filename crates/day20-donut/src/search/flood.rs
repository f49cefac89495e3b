//! Breadth-first search over the tiles, from one portal to all that can be walked to.
//!
//! Every open tile has one of two colours, and all tiles of a region have the same. A flood gives
//! its whole region the other colour, so the colour serves as the visited set and never needs
//! clearing.

use std::ops::ControlFlow;

use aoc_common::search::{Frontier, by_level};

use super::dead_ends;
use super::graph::Edge;
use crate::Maze;

const FIRST_COLOUR: u8 = 0b001;
const COLOURS: u8 = 0b011;
const LABELLED: u8 = 0b100;

pub(super) struct Flood {
    width: usize,
    /// Walls are 0.
    tiles: Vec<u8>,
    queue: Vec<u32>,
    /// The cell of each portal.
    cells: Vec<u32>,
    /// The portals in the order of their cells. Several may share one.
    by_cell: Vec<(u32, u32)>,
}

/// The part of the queue that holds one level.
struct Wave {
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
        let (open, count) = dead_ends::fill(maze);
        let mut tiles = vec![0; 64 * open.words().len()];
        let bytes = open.words().iter().flat_map(|word| word.to_le_bytes());
        for (tiles, byte) in tiles.as_chunks_mut().0.iter_mut().zip(bytes) {
            *tiles = UNPACKED[usize::from(byte)];
        }
        let cells: Vec<_> =
            maze.portals.iter().map(|portal| maze.picture.cell(portal.tile) as u32).collect();
        cells.iter().for_each(|&cell| tiles[cell as usize] |= LABELLED);
        let mut by_cell: Vec<_> = cells.iter().copied().zip(0..).collect();
        by_cell.sort_unstable();
        Self { width: maze.width(), tiles, queue: vec![0; count + 1], cells, by_cell }
    }

    /// Adds an edge to every other portal in the region of `from`, nearest first.
    pub(super) fn measure(&mut self, from: usize, edges: &mut Vec<Edge>) {
        let (width, tiles, queue) = (self.width, &mut self.tiles[..], &mut self.queue[..]);
        queue[0] = self.cells[from];
        let unvisited = tiles[queue[0] as usize] & COLOURS;
        tiles[queue[0] as usize] ^= COLOURS;
        by_level(&mut Wave { start: 0, end: 1 }, |steps, wave| {
            let mut end = wave.end;
            for index in wave.start..wave.end {
                let cell = queue[index] as usize;
                if tiles[cell] & LABELLED != 0 {
                    let others =
                        portals_at(&self.by_cell, cell as u32).filter(|&to| to != from as u32);
                    edges.extend(others.map(|to| Edge { to, steps: steps as u32 }));
                }
                // Which neighbours are new cannot be predicted, so each is written to the queue
                // and only then counted or not.
                for next in [cell - width, cell - 1, cell + 1, cell + width] {
                    let is_new = tiles[next] & unvisited != 0;
                    tiles[next] ^= COLOURS * u8::from(is_new);
                    queue[end] = next as u32;
                    end += usize::from(is_new);
                }
            }
            *wave = Wave { start: wave.end, end };
            ControlFlow::<()>::Continue(())
        });
    }
}

fn portals_at(by_cell: &[(u32, u32)], cell: u32) -> impl Iterator<Item = u32> {
    let first = by_cell.partition_point(|&(other, _)| other < cell);
    by_cell[first..].iter().take_while(move |&&(other, _)| other == cell).map(|&(_, portal)| portal)
}

/// The eight tiles for each byte of a bitmap.
const UNPACKED: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        let (byte, bit) = (entry / 8, entry % 8);
        table[byte][bit] = (byte >> bit & 1) as u8 * FIRST_COLOUR;
        entry += 1;
    }
    table
};
