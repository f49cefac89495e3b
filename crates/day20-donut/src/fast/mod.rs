//! The fast solver.
//!
//! 1. The [`graph`] holds the walks between portals. [`rooms`] measures those of a maze like the
//!    site's, and a [`flood`] those of any other.
//! 2. [`flat`] searches that graph for part 1. [`chains`] or else [`recursive`] does for part 2.
//! 3. A [`route`] and its tiles are worked out only when asked for.
//!
//! Where many portals share an open room, the floods cost too much, and [`tilewise`] takes over.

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
        self.maze.check_has_meaning(part)?;
        if part == Part::Two
            && let [graph] = self.floors.of(self.maze, part)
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
        if search.steps().is_some() {
            return Ok(None);
        }
        let open = self.maze.open_tiles(part, 0);
        let mut reached = Vec::new();
        for (number, &portal) in self.maze.portals.iter().enumerate() {
            if search.reaches(number) && open.contains(self.maze.tiles.cell(portal.tile)) {
                reached.push(portal);
            }
        }
        Ok(Some(reached))
    }

    /// The shortest walk between each two portals that share a region, once for each two. No tile
    /// is shut to these.
    pub fn walks(&mut self) -> Vec<Walk> {
        let portals = &self.maze.portals;
        let mut walks = Vec::new();
        for (number, &from) in portals.iter().enumerate() {
            for edge in self.floors.on(self.maze, Part::One, 0).edges(number) {
                let other = edge.to as usize;
                if other > number {
                    walks.push(Walk { from, to: portals[other], steps: edge.steps.into() });
                }
            }
        }
        walks
    }

    fn search(&mut self, part: Part) -> Result<Box<dyn Searched>, InputError> {
        self.maze.check_has_meaning(part)?;
        if let Some(search) = self.search_graph(part, Budget::Limited) {
            return Ok(search);
        }
        if let Some(search) = tilewise::search(self.maze, part) {
            return Ok(Box::new(search));
        }
        Ok(self.search_graph(part, Budget::Unlimited).expect("only a budget stops a search"))
    }

    /// `None` if the `budget` runs out.
    fn search_graph(&mut self, part: Part, budget: Budget) -> Option<Box<dyn Searched>> {
        let floors = self.floors.of(self.maze, part);
        match part {
            Part::One => Some(Box::new(flat::search(&mut floors[0], budget)?)),
            Part::Two => Some(Box::new(recursive::search(floors, budget)?)),
        }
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

/// Whether a search gives up once its graph is overworked.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Budget {
    Limited,
    Unlimited,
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
