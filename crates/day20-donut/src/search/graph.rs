//! The walking distances between portals, each measured when it is first needed.

use std::ops::Range;

use super::flood::Flood;
use crate::Maze;
use crate::model::{START, is_inner, partner};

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
    ways_up: Vec<Option<Edge>>,
}

impl Graph {
    pub(crate) fn new(maze: &Maze) -> Self {
        let portals = maze.portals.len();
        Self {
            flood: Flood::new(maze),
            edges: Vec::with_capacity(2 * portals),
            measured: vec![None; portals],
            ways_up: vec![None; portals],
        }
    }

    pub(crate) fn portals(&self) -> usize {
        self.measured.len()
    }

    /// The walks from `portal` to each other portal of its region.
    #[inline]
    pub(crate) fn edges(&mut self, portal: usize) -> &[Edge] {
        self.measure(portal);
        self.measured_edges(portal)
    }

    #[inline]
    pub(super) fn measure(&mut self, portal: usize) {
        if self.measured[portal].is_none() {
            self.flood_from(portal);
        }
    }

    #[inline]
    pub(super) fn measured_edges(&self, portal: usize) -> &[Edge] {
        &self.edges[self.measured[portal].clone().unwrap_or_default()]
    }

    /// For an outer portal whose partner is known to lie in a corridor to just one other portal, an
    /// outer one: that corridor.
    #[inline]
    pub(super) fn way_up(&self, portal: usize) -> Option<Edge> {
        self.ways_up[portal]
    }

    #[inline(never)]
    fn flood_from(&mut self, portal: usize) {
        let start = self.edges.len();
        self.flood.measure(portal, &mut self.edges);
        self.measured[portal] = Some(start..self.edges.len());
        // Most regions join just two portals, and one flood serves both.
        if let [there] = self.edges[start..] {
            let (other, back) = (there.to as usize, Edge { to: portal as u32, ..there });
            self.edges.push(back);
            self.measured[other] = Some(start + 1..start + 2);
            for (from, edge) in [(portal, there), (other, back)] {
                let (above, to) = (partner(from), edge.to as usize);
                if is_inner(from) && !is_inner(to) && above != START && to != START {
                    self.ways_up[above] = Some(edge);
                }
            }
        }
    }
}
