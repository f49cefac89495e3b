//! Breadth-first search over tile and level, for mazes whose portals share open rooms.
//!
//! There a graph costs a flood for each portal, but routes are short and stay shallow. Part 1 visits
//! each tile once. Part 2 may not end, so it has a budget, and the graph's search takes over again.
//! On one room of 601×601 with 300 pairs, this makes a route 100 times as fast.

use std::iter::successors;
use std::ops::ControlFlow;

use aoc_common::answer::Part;
use aoc_common::search::expand_levels;

use super::{Hop, Searched};
use crate::model::{Bitmap, END, Maze, START, partner};

/// The most cells on all levels together: 64 MiB of bits.
const MAX_CELLS: usize = 1 << 29;

/// A warp, or the start or the end.
#[derive(Clone, Copy)]
struct Warp {
    /// The portal that it leads to, and the steps by then.
    arrival: usize,
    steps: u64,
    /// The warp before it, and the walk from there.
    before: Option<(usize, Hop)>,
}

pub(super) struct Tilewise {
    warps: Vec<Warp>,
    /// Whether each portal was reached on level 0.
    reached: Vec<bool>,
}

/// `None` if the search would go too deep.
pub(super) fn search(maze: &Maze, part: Part) -> Option<Tilewise> {
    let tiles = &maze.tiles;
    let portals = &maze.portals;
    let cells = maze.width() * maze.height();
    let cell_of = |portal: usize| tiles.cell(portals[portal].tile);
    // Past one level for every few portals, their floods would have been cheaper.
    let most_levels = (MAX_CELLS / cells).min(2 + portals.len() / 8);
    let mut labelled = Bitmap::new(cells);
    (0..portals.len()).for_each(|portal| labelled.insert(cell_of(portal)));

    let mut unvisited = vec![maze.open_tiles(part, 0)];
    let mut warps = vec![Warp { arrival: START, steps: 0, before: None }];
    unvisited[0].remove(cell_of(START));
    // A walker has a cell, a level and its last warp.
    let start = vec![(cell_of(START) as u32, 0_u32, 0_u32)];
    let is_too_deep = expand_levels(start, |steps, wave, next| {
        for &(cell, level, last) in wave {
            let floor = &mut unvisited[level as usize];
            let onwards = tiles.beside(cell as usize).into_iter().filter(|&cell| floor.take(cell));
            onwards.for_each(|cell| next.push((cell as u32, level, last)));
            let cell = cell as usize;
            let level = level as usize;
            let steps = steps as u64;
            let here = if labelled.contains(cell) { END..portals.len() } else { 0..0 };
            for to in here.filter(|&portal| cell_of(portal) == cell) {
                let Some(below) = portals[to].beyond(part, level) else { continue };
                let Warp { arrival: from, steps: start, .. } = warps[last as usize];
                let before = Some((last as usize, Hop { from, to, steps: steps - start, level }));
                if to == END || below == most_levels {
                    warps.push(Warp { arrival: END, steps, before });
                    return ControlFlow::Break(to != END);
                }
                unvisited.extend((below == unvisited.len()).then(|| maze.open_tiles(part, below)));
                if unvisited[below].take(cell_of(partner(to))) {
                    next.push((cell_of(partner(to)) as u32, below as u32, warps.len() as u32));
                    warps.push(Warp { arrival: partner(to), steps: steps + 1, before });
                }
            }
        }
        ControlFlow::Continue(())
    });
    let reached =
        (0..portals.len()).map(|portal| !unvisited[0].contains(cell_of(portal))).collect();
    (is_too_deep != Some(true)).then_some(Tilewise { warps, reached })
}

impl Searched for Tilewise {
    fn steps(&self) -> Option<u64> {
        self.warps.last().filter(|warp| warp.arrival == END).map(|warp| warp.steps)
    }

    fn hops_backwards(&self) -> Vec<Hop> {
        let last = self.warps.last().and_then(|end| end.before);
        successors(last, |&(warp, _)| self.warps[warp].before).map(|(_, hop)| hop).collect()
    }

    fn reaches(&self, portal: usize) -> bool {
        self.reached[portal]
    }
}
