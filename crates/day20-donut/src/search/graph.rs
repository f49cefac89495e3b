//! The walking distances between portals, each measured when it is first needed.

use std::ops::Range;

use super::flood::Flood;
use crate::Maze;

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
    measured: Vec<Option<Range<u32>>>,
}

impl Graph {
    pub(crate) fn new(maze: &Maze) -> Self {
        let portals = maze.portals.len();
        let edges = Vec::with_capacity(2 * portals);
        Self { flood: Flood::new(maze), edges, measured: vec![None; portals] }
    }

    pub(crate) fn portals(&self) -> usize {
        self.measured.len()
    }

    /// The walks from `portal` to each other portal of its region.
    #[inline]
    pub(crate) fn edges(&mut self, portal: usize) -> &[Edge] {
        let range = self.measured[portal].clone().unwrap_or_else(|| self.measure(portal));
        &self.edges[range.start as usize..range.end as usize]
    }

    #[inline(never)]
    fn measure(&mut self, portal: usize) -> Range<u32> {
        let start = self.edges.len();
        self.flood.measure(portal, &mut self.edges);
        let range = start as u32..self.edges.len() as u32;
        // Most regions join just two portals, and one flood serves both.
        if let [Edge { to, steps }] = self.edges[start..] {
            self.edges.push(Edge { to: portal as u32, steps });
            self.measured[to as usize] = Some(range.end..range.end + 1);
        }
        self.measured[portal] = Some(range.clone());
        range
    }
}
