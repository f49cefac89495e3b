//! Breadth-first search over tile and level, for mazes whose portals share open rooms.
//!
//! There a graph costs a flood for each portal, but routes are short and stay shallow. Part 1 visits
//! each tile once. Part 2 may not end, so it has a budget, and the graph's search takes over again.
//!
//! Without this engine, one room of 601×601 with 300 pairs takes 40 times as long.

use std::ops::ControlFlow;

use aoc_common::answer::Part;
use aoc_common::search::expand_levels;

use super::outcome::{Hop, Outcome};
use crate::model::{Bitmap, END, Maze, START, partner};

/// The most cells on all levels together: 64 MiB of bits.
const MAX_CELLS: usize = 1 << 29;

/// Where a walker stands. There can be millions, so the numbers are small.
#[derive(Clone, Copy)]
struct Walker {
    cell: u32,
    level: u32,
    /// The number of its last [`Warp`].
    last_warp: u32,
}

/// A warp, or the start or the end.
#[derive(Clone, Copy)]
struct Warp {
    /// The portal that it leads to.
    arrival: usize,
    /// The steps from `AA` to there.
    steps: u64,
    /// The number of the warp before it, and the walk from there.
    before: Option<(usize, Hop)>,
}

enum Stop {
    Arrived { steps: u64 },
    TooDeep,
}

struct Search<'m> {
    maze: &'m Maze,
    part: Part,
    max_levels: usize,
    labelled: Bitmap,
    /// The open tiles of each level that no walker has stood on.
    unvisited: Vec<Bitmap>,
    warps: Vec<Warp>,
}

/// `None` if the search would go too deep.
pub(super) fn search(maze: &Maze, part: Part) -> Option<Outcome> {
    let mut search = Search::new(maze, part);
    let start = search.cell_of(START);
    search.unvisited[0].remove(start);
    let first = Walker { cell: start as u32, level: 0, last_warp: 0 };
    let stop = expand_levels(vec![first], |steps, walkers, next| {
        for &walker in walkers {
            search.walk(walker, next);
            if search.labelled.contains(walker.cell as usize) {
                search.warp(walker, steps as u64, next)?;
            }
        }
        ControlFlow::Continue(())
    });
    match stop {
        Some(Stop::TooDeep) => None,
        Some(Stop::Arrived { steps }) => {
            Some(Outcome::Path { steps, hops_backwards: search.hops_backwards() })
        }
        None => {
            let is_reached = |portal: usize| !search.unvisited[0].contains(search.cell_of(portal));
            Some(Outcome::NoPath { reached: (0..maze.portals.len()).map(is_reached).collect() })
        }
    }
}

impl<'m> Search<'m> {
    fn new(maze: &'m Maze, part: Part) -> Self {
        Self {
            maze,
            part,
            // Past one level for every few portals, their floods would have been cheaper.
            max_levels: (MAX_CELLS / maze.tiles.cells()).min(2 + maze.portals.len() / 8),
            labelled: maze.labelled_tiles(),
            unvisited: vec![maze.open_tiles(part, 0)],
            warps: vec![Warp { arrival: START, steps: 0, before: None }],
        }
    }

    fn cell_of(&self, portal: usize) -> usize {
        self.maze.tiles.cell(self.maze.portals[portal].tile)
    }

    /// Adds a walker for each tile beside this one that is new.
    #[inline]
    fn walk(&mut self, walker: Walker, next: &mut Vec<Walker>) {
        let unvisited = &mut self.unvisited[walker.level as usize];
        for cell in self.maze.tiles.beside(walker.cell as usize) {
            if unvisited.take(cell) {
                next.push(Walker { cell: cell as u32, ..walker });
            }
        }
    }

    /// Takes each open portal on the walker's tile, which it has reached in `steps`.
    fn warp(&mut self, walker: Walker, steps: u64, next: &mut Vec<Walker>) -> ControlFlow<Stop> {
        let level = walker.level as usize;
        let last = self.warps[walker.last_warp as usize];
        for to in END..self.maze.portals.len() {
            if self.cell_of(to) != walker.cell as usize {
                continue;
            }
            let Some(beyond) = self.maze.portals[to].beyond(self.part, level) else { continue };
            let hop = Hop { from: last.arrival, to, steps: steps - last.steps, level };
            let before = Some((walker.last_warp as usize, hop));
            if to == END {
                self.warps.push(Warp { arrival: END, steps, before });
                return ControlFlow::Break(Stop::Arrived { steps });
            }
            if beyond == self.max_levels {
                return ControlFlow::Break(Stop::TooDeep);
            }
            if beyond == self.unvisited.len() {
                self.unvisited.push(self.maze.open_tiles(self.part, beyond));
            }
            let cell = self.cell_of(partner(to));
            if self.unvisited[beyond].take(cell) {
                let last_warp = self.warps.len() as u32;
                next.push(Walker { cell: cell as u32, level: beyond as u32, last_warp });
                self.warps.push(Warp { arrival: partner(to), steps: steps + 1, before });
            }
        }
        ControlFlow::Continue(())
    }

    /// The walks that led to the last warp.
    fn hops_backwards(&self) -> Vec<Hop> {
        let mut hops = Vec::new();
        let mut warp = self.warps.len() - 1;
        while let Some((before, hop)) = self.warps[warp].before {
            hops.push(hop);
            warp = before;
        }
        hops
    }
}
