//! Breadth-first search over the tiles, from one portal to all that can be walked to.

use std::ops::ControlFlow;

use aoc_common::search::by_level;

use super::Edge;
use super::portal_cells::PortalCells;
use super::wave::Wave;
use crate::model::{Bitmap, Maze};

pub(super) struct Flood {
    wave: Wave,
    portals: PortalCells,
    /// How many more visits may be made before the floods count as overworked.
    pub(super) allowance: isize,
}

/// Floods pay while each tile is visited a few times. In an open room it is once for each portal.
const VISITS_PER_CELL: usize = 4;
/// A few milliseconds of flooding are never worth avoiding.
const FREE_VISITS: usize = 2_000_000;

impl Flood {
    pub(super) fn new(maze: &Maze, open: Bitmap) -> Self {
        let allowance = (FREE_VISITS + VISITS_PER_CELL * maze.width() * maze.height()) as isize;
        Self { wave: Wave::new(maze, open), portals: PortalCells::new(maze), allowance }
    }

    /// Adds an edge to every other portal in the region of `from`.
    pub(super) fn measure(&mut self, from: usize, edges: &mut Vec<Edge>) {
        self.wave.start_at(self.portals.cell_of(from));
        let (mut corridor_steps, mut visits) = (0, 0);
        by_level(&mut self.wave, |depth, wave| {
            corridor_steps += wave.follow_corridors();
            let steps = (depth + corridor_steps) as u32;
            wave.spread(|cell| add_edges(&self.portals, from as u32, cell, steps, edges));
            visits += wave.width();
            ControlFlow::<()>::Continue(())
        });
        self.allowance -= (visits + corridor_steps) as isize;
    }
}

#[cold]
fn add_edges(portals: &PortalCells, from: u32, cell: u32, steps: u32, edges: &mut Vec<Edge>) {
    portals.at(cell).filter(|&to| to != from).for_each(|to| edges.push(Edge { to, steps }));
}
