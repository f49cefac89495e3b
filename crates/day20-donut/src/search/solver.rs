//! The questions that can be asked of a maze.

use aoc_common::answer::Part;
use aoc_common::input::InputError;

use super::graph::Graph;
use super::recursive::Want;
use super::{Route, Searched, Walk, flat, recursive};
use crate::{Maze, Portal};

/// Answers questions about one maze. It keeps the walks that it has measured, so ask one solver
/// for both parts.
pub struct Solver<'m> {
    maze: &'m Maze,
    pub(crate) graph: Graph,
}

impl<'m> Solver<'m> {
    /// A solver for `maze`.
    pub fn new(maze: &'m Maze) -> Self {
        Self { maze, graph: Graph::new(maze) }
    }

    /// The fewest steps from `AA` to `ZZ`, or `None` if there is provably no path.
    ///
    /// # Errors
    /// In part 2, if a pair has both ends on the same edge.
    pub fn steps(&mut self, part: Part) -> Result<Option<u64>, InputError> {
        Ok(self.search(part, Want::Steps)?.steps())
    }

    /// A shortest route, or `None` if there is provably no path.
    ///
    /// # Errors
    /// As for [`steps`](Self::steps).
    pub fn route(&mut self, part: Part) -> Result<Option<Route<'m>>, InputError> {
        let search = self.search(part, Want::Route)?;
        Ok(search.steps().map(|_| Route::new(self.maze, search.hops_backwards())))
    }

    /// If there is no path: the portals that can be reached all the same, in part 2 on level 0.
    ///
    /// # Errors
    /// As for [`steps`](Self::steps).
    pub fn stranded_at(&mut self, part: Part) -> Result<Option<Vec<Portal>>, InputError> {
        let search = self.search(part, Want::Steps)?;
        let portals = self.maze.portals.iter().enumerate();
        let reached = portals.filter(|&(number, _)| search.reaches(number));
        Ok(search.steps().is_none().then(|| reached.map(|(_, &portal)| portal).collect()))
    }

    /// The shortest walk between each two portals that share a region, once for each two.
    pub fn walks(&mut self) -> Vec<Walk> {
        let portals = &self.maze.portals;
        let mut walks = Vec::new();
        for (number, &from) in portals.iter().enumerate() {
            let later = self.graph.edges(number).iter().filter(|edge| edge.to as usize > number);
            walks.extend(later.map(|edge| Walk {
                from,
                to: portals[edge.to as usize],
                steps: edge.steps.into(),
            }));
        }
        walks
    }

    fn search(&mut self, part: Part, want: Want) -> Result<Box<dyn Searched>, InputError> {
        match (part, &self.maze.same_edge) {
            (Part::One, _) => Ok(Box::new(flat::search(&mut self.graph))),
            (Part::Two, None) => Ok(Box::new(recursive::search(&mut self.graph, want))),
            (Part::Two, Some(error)) => Err(error.clone()),
        }
    }
}
