//! The walking distances between portals, each measured by a [`Flood`] when it is first needed.

use std::iter::successors;
use std::ops::Range;

use aoc_common::answer::Part;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::flood::Flood;
use crate::model::{Bitmap, Maze, Portal};

/// Floods pay while each tile is visited a few times. In an open room it is once for each portal.
const VISITS_PER_CELL: usize = 2;
/// A millisecond of flooding is never worth avoiding.
const FREE_VISITS: usize = 500_000;

/// A shortest walk to another portal. It may cross other portals' tiles.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    pub(crate) to: u32,
    pub(crate) steps: u32,
}

pub(crate) struct Graph {
    flood: Flood,
    cells: Vec<u32>,
    /// The portals of a cell, as a linked list: a tile may have labels on several sides.
    first_at: FxHashMap<u32, u32>,
    next_at: Vec<Option<u32>>,
    edges: Vec<Edge>,
    /// Which edges leave each portal, once that is known.
    measured: Vec<Option<Range<usize>>>,
    /// How many more visits may be made before the floods count as overworked.
    allowance: isize,
}

impl Graph {
    /// The walks over the tiles that are `open`.
    pub(super) fn new(maze: &Maze, open: Bitmap) -> Self {
        let cells = maze.portals.iter().map(|end| maze.tiles.cell(end.tile) as u32).collect_vec();
        let mut first_at = FxHashMap::with_capacity_and_hasher(cells.len(), Default::default());
        let next_at =
            cells.iter().zip(0..).map(|(&cell, portal)| first_at.insert(cell, portal)).collect();
        let (edges, measured) = (Vec::with_capacity(2 * cells.len()), vec![None; cells.len()]);
        let allowance = (FREE_VISITS + VISITS_PER_CELL * maze.width() * maze.height()) as isize;
        Self { flood: Flood::new(maze, open), cells, first_at, next_at, edges, measured, allowance }
    }

    pub(crate) fn portals(&self) -> usize {
        self.measured.len()
    }

    pub(super) fn is_overworked(&self) -> bool {
        self.allowance < 0
    }

    /// The walks from `portal` to each other portal of its region.
    #[inline]
    pub(crate) fn edges(&mut self, portal: usize) -> &[Edge] {
        if self.measured[portal].is_none() {
            self.flood_from(portal);
        }
        self.measured_edges(portal)
    }

    /// [`edges`](Self::edges) once they are known, which leaves the graph free to be read.
    #[inline]
    pub(super) fn measured_edges(&self, portal: usize) -> &[Edge] {
        &self.edges[self.measured[portal].clone().unwrap_or_default()]
    }

    #[inline(never)]
    fn flood_from(&mut self, portal: usize) {
        let start = self.edges.len();
        let visits = self.flood.run(
            self.cells[portal],
            #[cold]
            |cell, steps| {
                let here = successors(Some(self.first_at[&cell]), |&to| self.next_at[to as usize]);
                here.filter(|&to| to != portal as u32)
                    .for_each(|to| self.edges.push(Edge { to, steps }));
            },
        );
        self.allowance -= visits as isize;
        self.measured[portal] = Some(start..self.edges.len());
        // Walks can be reversed, so the last portal of a region needs no flood of its own. Most
        // regions have only two, so this makes the whole solve a fifth faster.
        let is_unmeasured = |edge: &&Edge| self.measured[edge.to as usize].is_none();
        if let Ok(&to_last) = self.edges[start..].iter().filter(is_unmeasured).exactly_one() {
            self.measure_by_reversal(to_last.to, portal);
        }
    }

    /// Gives `last` the reverse of the edges to it from `known` and the rest of their region.
    fn measure_by_reversal(&mut self, last: u32, known: usize) {
        let start = self.edges.len();
        for index in self.measured[known].clone().unwrap_or_default() {
            let other = Some(self.edges[index].to).filter(|&to| to != last).unwrap_or(known as u32);
            let there = self.measured_edges(other as usize).iter().find(|edge| edge.to == last);
            self.edges.extend(there.map(|edge| Edge { to: other, steps: edge.steps }));
        }
        self.measured[last as usize] = Some(start..self.edges.len());
    }
}

/// The walks that are open on each level. Every method must be given the maze that these were made for.
///
/// A shut tile is a wall, so walks on level 0 may differ from those below it, and both from those
/// of part 1. On the site every labelled tile is a dead end, and one graph serves for all three.
pub(crate) struct Floors {
    flat: Graph,
    /// Level 0 and any deeper level, once they are known to be needed.
    nested: Option<Box<[Graph; 2]>>,
    has_crossings: bool,
}

impl Floors {
    pub(crate) fn new(maze: &Maze) -> Self {
        let tiles = &maze.tiles;
        let can_be_crossed =
            |end: &Portal| tiles.exits(tiles.cell(end.tile), &tiles.open).count() > 1;
        let has_crossings = maze.portals.iter().any(can_be_crossed);
        Self { flat: Graph::new(maze, tiles.open.clone()), nested: None, has_crossings }
    }

    /// The graph of level 0 first, and that of the deeper levels last. They may be one.
    pub(crate) fn of(&mut self, maze: &Maze, part: Part) -> &mut [Graph] {
        if part == Part::One || !self.has_crossings {
            return std::slice::from_mut(&mut self.flat);
        }
        let on_level = |level: usize| Graph::new(maze, maze.open_tiles(part, level));
        &mut **self.nested.get_or_insert_with(|| Box::new([0, 1].map(on_level)))
    }

    /// Whether the floods have cost far more than going over the tiles would.
    pub(crate) fn is_overworked(&self) -> bool {
        self.flat.is_overworked()
            || self.nested.iter().flat_map(|both| both.iter()).any(Graph::is_overworked)
    }

    pub(crate) fn on(&mut self, maze: &Maze, part: Part, level: isize) -> &mut Graph {
        let graphs = self.of(maze, part);
        &mut graphs[if level == 0 { 0 } else { graphs.len() - 1 }]
    }
}
