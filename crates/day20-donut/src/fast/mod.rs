//! The fast solver.
//!
//! [`graph`] reduces the tiles to distances between portals. [`flat`] searches that graph for
//! part 1, and [`chains`] or else [`recursive`] for part 2.
//! A [`route`] and its tiles are worked out only when asked for.
//! Where many portals share an open room, the graph costs too much, and [`tilewise`] takes over.

mod chains;
pub(crate) mod dead_ends;
mod flat;
mod flood;
mod graph;
mod recursive;
mod rooms;
mod route;
mod tilewise;
mod trips;

use std::fmt;

use aoc_common::answer::Part;
use aoc_common::input::InputError;
pub(crate) use graph::Floors;
pub use route::{Leg, Route, Walk};

use crate::model::{Maze, Portal};

/// Answers questions about one maze. It keeps the walks that it has measured, so ask one solver
/// for both parts.
pub struct Solver<'m> {
    maze: &'m Maze,
    floors: Floors,
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

impl<'m> Solver<'m> {
    /// A solver for `maze`.
    pub fn new(maze: &'m Maze) -> Self {
        Self { maze, floors: Floors::new(maze) }
    }

    /// The fewest steps from `AA` to `ZZ`, or `None` if there is provably no path.
    ///
    /// # Errors
    /// In part 2, if a pair has both ends on the same edge.
    pub fn steps(&mut self, part: Part) -> Result<Option<u64>, InputError> {
        if let (Part::Two, None, [graph]) =
            (part, &self.maze.same_edge, self.floors.of(self.maze, part))
            && let Some(steps) = chains::steps(graph)
        {
            return Ok(Some(steps));
        }
        Ok(self.search(part)?.steps())
    }

    /// A shortest route, or `None` if there is provably no path.
    ///
    /// # Errors
    /// As for [`steps`](Self::steps).
    pub fn route(&mut self, part: Part) -> Result<Option<Route<'m>>, InputError> {
        let search = self.search(part)?;
        Ok(search.steps().map(|_| Route::new(self.maze, part, search.hops_backwards())))
    }

    /// If there is no path: the portals that can be reached all the same, in part 2 on level 0.
    ///
    /// # Errors
    /// As for [`steps`](Self::steps).
    pub fn stranded_at(&mut self, part: Part) -> Result<Option<Vec<Portal>>, InputError> {
        let search = self.search(part)?;
        let open = self.maze.open_tiles(part, 0);
        let reached = self.maze.portals.iter().enumerate().filter(|&(number, portal)| {
            search.reaches(number) && open.contains(self.maze.tiles.cell(portal.tile))
        });
        Ok(search.steps().is_none().then(|| reached.map(|(_, &portal)| portal).collect()))
    }

    /// The shortest walk between each two portals that share a region, once for each two. No tile
    /// is shut to these.
    pub fn walks(&mut self) -> Vec<Walk> {
        let portals = &self.maze.portals;
        let mut walks = Vec::new();
        for (number, &from) in portals.iter().enumerate() {
            let edges = self.floors.on(self.maze, Part::One, 0).edges(number);
            let later = edges.iter().filter(|edge| edge.to as usize > number);
            let ends = later.map(|edge| (portals[edge.to as usize], edge.steps.into()));
            walks.extend(ends.map(|(to, steps)| Walk { from, to, steps }));
        }
        walks
    }

    fn search(&mut self, part: Part) -> Result<Box<dyn Searched>, InputError> {
        self.maze.check_has_meaning(part)?;
        let floors = self.floors.of(self.maze, part);
        let mut by_graph = |patience: Patience| -> Option<Box<dyn Searched>> {
            Some(match part {
                Part::One => Box::new(flat::search(&mut floors[0], patience)?),
                Part::Two => Box::new(recursive::search(floors, patience)?),
            })
        };
        let search = by_graph(Patience::GiveUp)
            .or_else(|| Some(Box::new(tilewise::search(self.maze, part)?)));
        Ok(search.or_else(|| by_graph(Patience::GoOn)).expect("a patient search ends"))
    }
}

/// A walk between two numbered portals, as a search finds it.
#[derive(Clone, Copy, Debug)]
struct Hop {
    from: usize,
    to: usize,
    steps: u64,
    level: usize,
}

/// What a search does once its graph is overworked.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Patience {
    GiveUp,
    GoOn,
}

/// A search that has run to its end.
trait Searched {
    /// The fewest steps from `AA` to `ZZ`.
    fn steps(&self) -> Option<u64>;

    /// The walks of a shortest route, last first, given that there is one. A warp lies between
    /// each two.
    fn hops_backwards(&self) -> Vec<Hop>;

    /// Whether `portal` can be reached on level 0, given that `ZZ` cannot.
    fn reaches(&self, portal: usize) -> bool;
}
