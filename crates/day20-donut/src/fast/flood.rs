//! The walks of any maze, by a breadth-first search over the tiles from each portal.

use std::collections::HashMap;
use std::ops::ControlFlow;

use aoc_common::answer::Part;
use aoc_common::search::expand_levels;
use itertools::Itertools;

use super::bundles::{self, Bundle, Reached};
use super::graph::{Floors, Graph, Link};
use crate::model::{Bitmap, Maze, Tiles};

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
    let mut is_due = cells.iter().map(|&cell| open.contains(cell)).collect_vec();
    let mut flood = Flood {
        tiles: &maze.tiles,
        labelled: maze.labelled_tiles(),
        portals_at: (0..cells.len()).into_group_map_by(|&portal| cells[portal]),
        open,
        visited: Vec::new(),
    };
    let mut bundle = Bundle::default();
    let mut links = Vec::new();
    let mut visits = 0;
    for leader in 0..cells.len() {
        if !is_due[leader] {
            continue;
        }
        is_due[leader] = false;
        let mut others = flood.portals_from(cells[leader]);
        others.retain(|other| is_due[other.portal]);
        links.extend(others.iter().map(|other| Link::new(leader, other.portal, other.steps)));

        let members = bundles::members(&others, flood.visited.len());
        visits += (1 + members.len()) * flood.visited.len();
        if visits > max_visits {
            return None;
        }
        if !members.is_empty() {
            links.extend(bundle.measure(&maze.tiles, &flood.visited, members, &others));
        }
        // A walk can be reversed, so the last portal of a region needs no flood of its own.
        let done = if others.len() == members.len() + 1 { &others } else { members };
        for other in done {
            is_due[other.portal] = false;
        }
    }
    Some(Graph::from_links(cells.len(), &links))
}

struct Flood<'m> {
    tiles: &'m Tiles,
    labelled: Bitmap,
    /// A tile may have labels on several sides.
    portals_at: HashMap<usize, Vec<usize>>,
    /// A flood closes each tile that it visits, and opens them all again at its end.
    open: Bitmap,
    /// The cells that the last flood visited, in order.
    visited: Vec<u32>,
}

impl Flood<'_> {
    /// Each portal that can be walked to from the cell `start`, the nearest first.
    fn portals_from(&mut self, start: usize) -> Vec<Reached> {
        let mut reached = Vec::new();
        self.visited.clear();
        self.open.remove(start);
        expand_levels(vec![start], |steps, cells, next| {
            for &cell in cells {
                self.visited.push(cell as u32);
                if self.labelled.contains(cell) {
                    let steps = steps as u32;
                    let portals = self.portals_at[&cell].iter();
                    reached.extend(portals.map(|&portal| Reached { portal, cell, steps }));
                }
                for beside in self.tiles.beside(cell) {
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
