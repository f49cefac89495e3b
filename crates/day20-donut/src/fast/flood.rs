//! The walks of any maze, by a breadth-first search over the tiles from each portal.

use std::ops::ControlFlow;

use aoc_common::answer::Part;
use aoc_common::search::expand_levels;
use itertools::Itertools;

use super::graph::{Floors, Graph, Link};
use crate::model::{Bitmap, Maze};

/// Floods pay while each tile is visited a few times. In an open room it is once for each portal.
const VISITS_PER_CELL: usize = 2;
/// A few milliseconds of flooding are never worth avoiding.
const FREE_VISITS: usize = 500_000;

/// The walks of `part`, however long it takes to measure them.
pub(crate) fn floors(maze: &Maze, part: Part) -> Floors {
    floors_within(maze, part, usize::MAX).expect("no maze needs that many visits")
}

/// The same, unless many portals share a large room, which makes it slow.
pub(crate) fn floors_if_quick(maze: &Maze, part: Part) -> Option<Floors> {
    floors_within(maze, part, FREE_VISITS + VISITS_PER_CELL * maze.tiles.cells())
}

fn floors_within(maze: &Maze, part: Part, max_visits: usize) -> Option<Floors> {
    let on_level = |level: usize| graph(maze, maze.open_tiles(part, level), max_visits);
    let below = if maze.shuts_walks_in(part) { Some(on_level(1)?) } else { None };
    let top = match below {
        Some(_) => on_level(0)?,
        None => graph(maze, maze.tiles.open.clone(), max_visits)?,
    };
    Some(Floors::new(top, below))
}

/// The walks over the tiles that are `open`. `None` if they take more than `max_visits`.
fn graph(maze: &Maze, open: Bitmap, max_visits: usize) -> Option<Graph> {
    let cells = maze.portals.iter().map(|portal| maze.tiles.cell(portal.tile)).collect_vec();
    // A tile may have labels on several sides.
    let portals_at = (0..cells.len()).into_group_map_by(|&portal| cells[portal]);
    let mut flood = Flood { maze, labelled: maze.labelled_tiles(), open, visited: Vec::new() };
    let mut is_due = cells.iter().map(|&cell| flood.open.contains(cell)).collect_vec();
    let mut links = Vec::new();
    let mut visits = 0;
    for from in 0..cells.len() {
        if !is_due[from] {
            continue;
        }
        let mut last = from;
        for (cell, steps) in flood.labelled_cells_from(cells[from]) {
            for &to in portals_at[&cell].iter().filter(|&&to| to > from) {
                links.push(Link { ends: [from as u16, to as u16], steps });
                last = last.max(to);
            }
        }
        // A walk can be reversed, so the last portal of a region needs no flood of its own.
        is_due[last] = false;
        visits += flood.visited.len();
        if visits > max_visits {
            return None;
        }
    }
    Some(Graph::from_links(cells.len(), &links))
}

struct Flood<'m> {
    maze: &'m Maze,
    labelled: Bitmap,
    /// A flood closes each tile that it visits, and opens them all again at its end.
    open: Bitmap,
    /// The cells that the last flood visited.
    visited: Vec<u32>,
}

impl Flood<'_> {
    /// Each labelled cell that can be walked to from `start`, with the steps to it.
    fn labelled_cells_from(&mut self, start: usize) -> Vec<(usize, u32)> {
        let mut reached = Vec::new();
        self.visited.clear();
        self.open.remove(start);
        expand_levels(vec![start], |steps, cells, next| {
            for &cell in cells {
                self.visited.push(cell as u32);
                if self.labelled.contains(cell) {
                    reached.push((cell, steps as u32));
                }
                for beside in self.maze.tiles.beside(cell) {
                    if self.open.contains(beside) {
                        self.open.remove(beside);
                        next.push(beside);
                    }
                }
            }
            ControlFlow::<()>::Continue(())
        });
        for &cell in &self.visited {
            self.open.insert(cell as usize);
        }
        reached
    }
}
