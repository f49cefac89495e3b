//! The fast solver. It measures the walks between portals, and then searches those.
//!
//! | Job | For any maze | Quicker, where it suits |
//! |---|---|---|
//! | Measuring the walks, as a [`graph`] | [`flood`] | [`rooms`], [`bundles`] |
//! | Part 1 | [`flat`] | |
//! | Part 2 | [`recursive`] | [`chains`] |
//! | Either part, with no graph | | [`tilewise`] |
//!
//! Each quicker engine is exact or gives up. [`Solver::search`] decides which one runs, and a flood
//! whether it leads a bundle.

mod bundles;
mod chains;
pub(crate) mod flat;
pub(crate) mod flood;
pub(crate) mod graph;
mod outcome;
pub(crate) mod recursive;
mod rooms;
mod route;
mod tilewise;
mod trips;

use std::fmt;

use aoc_common::answer::Part;
use aoc_common::input::InputError;
use graph::Floors;
use outcome::Outcome;
pub use route::{Leg, Route, Walk};

use crate::model::{Maze, Portal};

/// Answers questions about one maze. It keeps the walks that it has measured, so ask one solver
/// for both parts.
pub struct Solver<'m> {
    maze: &'m Maze,
    /// The walks when no tile is shut.
    open_floors: Option<Floors>,
    /// Those of part 2, if its shut tiles change any.
    shut_floors: Option<Floors>,
}

/// How much a caller wants to know of a path.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    Steps,
    Route,
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

impl<'m> Solver<'m> {
    /// A solver for `maze`.
    pub fn new(maze: &'m Maze) -> Self {
        Self { maze, open_floors: None, shut_floors: None }
    }

    /// The fewest steps from `AA` to `ZZ`, or `None` if there is provably no path.
    ///
    /// # Errors
    /// In part 2, if a pair has both ends on the same edge.
    pub fn steps(&mut self, part: Part) -> Result<Option<u64>, InputError> {
        Ok(self.search(part, Wanted::Steps)?.steps())
    }

    /// A shortest route, or `None` if there is provably no path.
    ///
    /// # Errors
    /// As for [`steps`](Self::steps).
    pub fn route(&mut self, part: Part) -> Result<Option<Route<'m>>, InputError> {
        Ok(match self.search(part, Wanted::Route)? {
            Outcome::Path { hops_backwards, .. } => {
                Some(Route::new(self.maze, part, hops_backwards))
            }
            Outcome::NoPath { .. } => None,
        })
    }

    /// If there is no path: the portals that can be reached all the same, in part 2 on level 0.
    ///
    /// # Errors
    /// As for [`steps`](Self::steps).
    pub fn stranded_at(&mut self, part: Part) -> Result<Option<Vec<Portal>>, InputError> {
        let Outcome::NoPath { reached } = self.search(part, Wanted::Steps)? else {
            return Ok(None);
        };
        let open = self.maze.open_tiles(part, 0);
        let mut portals = Vec::new();
        for (&portal, is_reached) in self.maze.portals.iter().zip(reached) {
            if is_reached && open.contains(self.maze.tiles.cell(portal.tile)) {
                portals.push(portal);
            }
        }
        Ok(Some(portals))
    }

    /// The shortest walk between each two portals that share a region, once for each two. No tile
    /// is shut to these.
    pub fn walks(&mut self) -> Vec<Walk> {
        let portals = &self.maze.portals;
        let floors = self.open_floors.get_or_insert_with(|| flood::floors(self.maze, Part::One));
        let mut walks = Vec::new();
        for (number, &from) in portals.iter().enumerate() {
            for edge in floors.top.edges(number).iter().filter(|edge| edge.to > number) {
                walks.push(Walk { from, to: portals[edge.to], steps: edge.steps });
            }
        }
        walks
    }

    /// Runs the quickest engines that suit the maze.
    fn search(&mut self, part: Part, wanted: Wanted) -> Result<Outcome, InputError> {
        let maze = self.maze;
        maze.check_has_meaning(part)?;
        let floors =
            if maze.shuts_walks_in(part) { &mut self.shut_floors } else { &mut self.open_floors };

        if floors.is_none() {
            *floors = rooms::floors(maze).or_else(|| flood::floors_if_quick(maze, part));
        }
        if floors.is_none()
            && let Some(outcome) = tilewise::search(maze, part)
        {
            return Ok(outcome);
        }
        let floors = floors.get_or_insert_with(|| flood::floors(maze, part));

        if part == Part::One {
            return Ok(flat::search(floors));
        }
        if wanted == Wanted::Steps
            && floors.below.is_none()
            && let Some(steps) = chains::steps(&floors.top)
        {
            return Ok(Outcome::Path { steps, hops_backwards: Vec::new() });
        }
        Ok(recursive::search(floors))
    }
}
