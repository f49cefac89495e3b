//! What every mistake needs to know of a maze, worked out once.

use std::sync::OnceLock;

use aoc_common::answer::{Part, PerPart};

use super::habits::Arrival;
use crate::fast::graph::Floors;
use crate::fast::{Solver, flood};
use crate::model::Maze;

/// A maze that the known mistakes are tried on. It keeps what they work out.
pub struct Study {
    pub(super) maze: Maze,
    walks: PerPart<OnceLock<Option<Floors>>>,
    shortest: PerPart<OnceLock<Option<Arrival>>>,
}

impl Study {
    pub(super) fn new(maze: Maze) -> Self {
        Self { maze, walks: PerPart::default(), shortest: PerPart::default() }
    }

    /// The walks of `part`, unless they are slow to measure.
    pub(super) fn walks(&self, part: Part) -> Option<&Floors> {
        let part = if self.maze.shuts_walks_in(part) { part } else { Part::One };
        self.walks[part].get_or_init(|| flood::floors_if_quick(&self.maze, part)).as_ref()
    }

    /// The shortest route of `part`. A part that has no meaning here has none.
    pub(super) fn shortest(&self, part: Part) -> Option<Arrival> {
        *self.shortest[part].get_or_init(|| {
            let route = Solver::new(&self.maze).route(part).ok()??;
            Some(Arrival { steps: route.steps(), deepest_level: route.max_level() })
        })
    }
}
