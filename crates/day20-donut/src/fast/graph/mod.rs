//! The walking distances between portals, each measured when it is first needed.
//!
//! [`dead_ends`] thins the maze out, [`tiles`] lists each tile's exits, and a [`flood`] spreads a
//! [`wave`] over them from one portal.

mod dead_ends;
mod flood;
mod portal_cells;
mod tiles;
mod wave;

use std::ops::Range;

use flood::Flood;
use itertools::Itertools;

use crate::Maze;
use crate::model::Bitmap;

/// A shortest walk to another portal. It may cross other portals' tiles.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    pub(crate) to: u32,
    pub(crate) steps: u32,
}

pub(crate) struct Graph {
    flood: Flood,
    edges: Vec<Edge>,
    /// Which edges leave each portal, once that is known.
    measured: Vec<Option<Range<usize>>>,
}

impl Graph {
    /// The walks over the tiles that are `open`.
    pub(super) fn new(maze: &Maze, open: Bitmap) -> Self {
        let portals = maze.portals.len();
        Self {
            flood: Flood::new(maze, open),
            edges: Vec::with_capacity(2 * portals),
            measured: vec![None; portals],
        }
    }

    pub(crate) fn portals(&self) -> usize {
        self.measured.len()
    }

    pub(super) fn is_overworked(&self) -> bool {
        self.flood.allowance < 0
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
        self.flood.measure(portal, &mut self.edges);
        self.measured[portal] = Some(start..self.edges.len());
        // Walks can be reversed, so the last portal of a region needs no flood of its own. Most
        // regions have only two.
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
