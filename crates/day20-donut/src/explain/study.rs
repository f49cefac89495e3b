//! What every mistake needs to know of a maze, worked out once.

use std::sync::OnceLock;

use aoc_common::answer::{Answer, Part, PerPart};
use aoc_diagnose::Hints;

use super::habits::Arrival;
use super::{hints, predictions};
use crate::fast::graph::Floors;
use crate::fast::{Leg, Solver, flood};
use crate::model::Maze;

const FIRST_LEGS: usize = 3;

/// A maze that the known mistakes are tried on. It keeps what they work out.
pub struct Study {
    pub(super) maze: Maze,
    walks: PerPart<OnceLock<Option<Floors>>>,
    shortest: PerPart<OnceLock<Option<Summary>>>,
}

/// What is kept of a route.
pub(super) struct Summary {
    pub(super) arrival: Arrival,
    pub(super) first_legs: Vec<Leg>,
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
    pub(super) fn shortest(&self, part: Part) -> Option<&Summary> {
        let summarise = || {
            let route = Solver::new(&self.maze).route(part).ok()??;
            Some(Summary {
                arrival: Arrival { steps: route.steps(), deepest_level: route.max_level() },
                // The last walk is left out, lest the legs add up to the answer.
                first_legs: route.legs().take(FIRST_LEGS.min(2 * route.warps())).collect(),
            })
        };
        self.shortest[part].get_or_init(summarise).as_ref()
    }
}

impl aoc_diagnose::Study for Study {
    fn answers(&self, part: Part) -> Vec<Answer> {
        match self.maze.check_has_meaning(part) {
            Ok(()) => vec![predictions::right_answer(self, part)],
            Err(_) => Vec::new(),
        }
    }

    fn hints(&self, part: Part, _: &Answer) -> Hints {
        Hints { traps: hints::traps(&self.maze), checkpoints: hints::checkpoints(self, part) }
    }
}
