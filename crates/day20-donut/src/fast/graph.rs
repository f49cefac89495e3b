//! The walking distances between portals.
//!
//! For a maze like the site's, [`rooms`] gives them all at once. For any other, a [`Flood`] measures
//! those of a portal when they are first needed.

use std::ops::Range;

use aoc_common::answer::Part;
use itertools::Itertools;

use super::flood::Flood;
use super::rooms;
use crate::model::{Bitmap, Maze, Portal};

/// A shortest walk to another portal. It may cross other portals' tiles.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Edge {
    pub(crate) to: u32,
    pub(crate) steps: u32,
}

/// A shortest walk between two portals, in either direction.
pub(super) struct Link {
    pub(super) ends: [u32; 2],
    pub(super) steps: u32,
}

/// The walks of most regions, or of all.
pub(super) struct Survey {
    pub(super) links: Vec<Link>,
    /// The portals of the other regions.
    pub(super) unmeasured: Vec<u32>,
}

pub(crate) struct Graph {
    edges: Vec<Edge>,
    /// Which edges leave each portal, once that is known.
    measured: Vec<Option<Range<usize>>>,
    /// What measures the rest, unless all were known from the start.
    flood: Option<Box<Flood>>,
}

impl Graph {
    /// The walks over the tiles that are `open`.
    fn by_flooding(maze: &Maze, open: Bitmap) -> Self {
        let portals = maze.portals.len();
        Self {
            edges: Vec::with_capacity(2 * portals),
            measured: vec![None; portals],
            flood: Some(Box::new(Flood::new(maze, open))),
        }
    }

    fn from_survey(maze: &Maze, survey: &Survey) -> Self {
        let mut graph = Self::from_links(maze.portals.len(), &survey.links);
        for &portal in &survey.unmeasured {
            graph.measured[portal as usize] = None;
        }
        if !survey.unmeasured.is_empty() {
            graph.flood = Some(Box::new(Flood::new(maze, maze.tiles.open.clone())));
        }
        graph
    }

    fn from_links(portals: usize, links: &[Link]) -> Self {
        let mut counts = vec![0; portals];
        for end in links.iter().flat_map(|link| link.ends) {
            counts[end as usize] += 1;
        }
        // Each portal's range starts out empty, with room behind it to grow.
        let mut measured = Vec::with_capacity(portals);
        let mut start = 0;
        for count in counts {
            measured.push(Some(start..start));
            start += count;
        }
        let mut edges = vec![Edge::default(); start];
        for &Link { ends: [one, other], steps } in links {
            for (from, to) in [(one, other), (other, one)] {
                let range = measured[from as usize].as_mut().expect("each portal has a range");
                edges[range.end] = Edge { to, steps };
                range.end += 1;
            }
        }
        Self { edges, measured, flood: None }
    }

    pub(crate) fn portals(&self) -> usize {
        self.measured.len()
    }

    /// Whether its floods have cost far more than going over the tiles would.
    pub(super) fn is_overworked(&self) -> bool {
        self.flood.as_ref().is_some_and(|flood| flood.is_overworked())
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
        let flood = self.flood.as_mut().expect("without a flood, all edges are known");
        let start = self.edges.len();
        flood.measure(portal, &mut self.edges);
        self.measured[portal] = Some(start..self.edges.len());

        // A walk can be reversed, so the last portal of a region needs no flood of its own.
        let others = self.edges[start..].iter().map(|edge| edge.to);
        if let Ok(last) = others.filter(|&to| self.measured[to as usize].is_none()).exactly_one() {
            self.measure_by_reversal(last, portal as u32);
        }
    }

    /// Gives `last` the reverse of each edge to it. `known` is another portal of its region.
    fn measure_by_reversal(&mut self, last: u32, known: u32) {
        let start = self.edges.len();
        for index in 0..self.measured_edges(known as usize).len() {
            let neighbour = self.measured_edges(known as usize)[index].to;
            let other = if neighbour == last { known } else { neighbour };
            let there = self.measured_edges(other as usize).iter().find(|edge| edge.to == last);
            let steps = there.expect("the two share a region").steps;
            self.edges.push(Edge { to: other, steps });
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
        if let Some(survey) = rooms::survey(maze) {
            let flat = Graph::from_survey(maze, &survey);
            return Self { flat, nested: None, has_crossings: false };
        }
        let tiles = &maze.tiles;
        let can_be_crossed =
            |end: &Portal| tiles.exits(tiles.cell(end.tile), &tiles.open).count() > 1;
        let has_crossings = maze.portals.iter().any(can_be_crossed);
        Self { flat: Graph::by_flooding(maze, tiles.open.clone()), nested: None, has_crossings }
    }

    /// The graph of level 0 first, and that of the deeper levels last. They may be one.
    pub(crate) fn of(&mut self, maze: &Maze, part: Part) -> &mut [Graph] {
        if part == Part::One || !self.has_crossings {
            return std::slice::from_mut(&mut self.flat);
        }
        let on_level = |level: usize| Graph::by_flooding(maze, maze.open_tiles(part, level));
        self.nested.get_or_insert_with(|| Box::new([on_level(0), on_level(1)])).as_mut_slice()
    }

    /// Whether any of the graphs is.
    pub(crate) fn is_overworked(&self) -> bool {
        let nested = self.nested.as_deref().into_iter().flatten();
        nested.chain([&self.flat]).any(Graph::is_overworked)
    }

    /// The graph of one level.
    pub(crate) fn on(&mut self, maze: &Maze, part: Part, level: isize) -> &mut Graph {
        let graphs = self.of(maze, part);
        &mut graphs[if level == 0 { 0 } else { graphs.len() - 1 }]
    }
}
