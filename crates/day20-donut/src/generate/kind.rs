//! The kinds of maze, and the test that each must pass.
//!
//! The tests look at answers, never at which of several shortest routes was found. So a seed's maze
//! does not change when the solver does.

use aoc_common::answer::Part;
use itertools::Itertools;

use crate::explain::Rules;
use crate::{Maze, Solver};

/// What a generated maze is to put to the test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// Like the site's: winding corridors without loops, and a long part 2.
    Standard,
    /// Cycles and open rooms. In part 1, no route with the fewest warps has the fewest steps.
    Loops,
    /// With P pairs, a search capped at level 2P + 2 gets part 2 wrong.
    Deep,
    /// Part 1 has an answer, but part 2 only an endless descent.
    NoPath,
}

impl Kind {
    /// All kinds.
    pub const ALL: &[Self] = &[Self::Standard, Self::Loops, Self::Deep, Self::NoPath];

    /// `standard`, `loops`, `deep` or `no-path`.
    pub fn name(self) -> &'static str {
        ["standard", "loops", "deep", "no-path"][self as usize]
    }

    /// The fewest portal pairs that this kind can be made with.
    pub fn min_pairs(self) -> usize {
        match self {
            Self::Standard => 1,
            Self::Loops | Self::NoPath => 2,
            // Two loops reach about an eighth of P², which only from there on always passes 2P + 2.
            Self::Deep => 24,
        }
    }

    /// The thinnest ring, in corridors. A cycle needs two side by side.
    pub(super) fn min_band(self) -> usize {
        if self == Self::Loops { 2 } else { 1 }
    }

    /// Whether the wiring of `sketch`, the smallest maze that has it, is worth drawing at full size.
    pub(super) fn accepts_wiring(self, sketch: &Maze) -> bool {
        let pairs = pairs_of(sketch) as u64;
        let mut solver = Solver::new(sketch);
        let [Ok(Some(flat)), Ok(nested)] = Part::BOTH.map(|part| solver.steps(part)) else {
            return false;
        };
        // In a sketch a warp and its walk take about three steps. The site's mazes make between
        // four and five warps for each pair.
        let is_typical = |steps| match pairs {
            ..3 => true,
            3..12 => steps > flat,
            _ => (3..7 + pairs / 16).contains(&(steps / 3 / pairs)),
        };
        match self {
            Self::Standard => nested.is_some_and(is_typical),
            Self::Loops | Self::Deep => nested.is_some(),
            Self::NoPath => nested.is_none(),
        }
    }

    /// The part of the test that depends on where the corridors run.
    pub(super) fn accepts(self, maze: &Maze) -> bool {
        let pairs = pairs_of(maze);
        match self {
            Self::Standard => {
                let edges = maze.portals().iter().map(|portal| (portal.side, portal.facing));
                pairs < 6 || edges.unique().count() == 8
            }
            Self::Loops => {
                let mut solver = Solver::new(maze);
                let Ok(Some(steps)) = solver.steps(Part::One) else { return false };
                Rules::right(Part::One).by_queue_gives(&mut solver.graph, steps) == Ok(false)
            }
            Self::Deep => {
                let mut solver = Solver::new(maze);
                let capped = Rules { max_level: Some(2 * pairs + 2), ..Rules::right(Part::Two) };
                capped
                    .by_weight(&mut solver.graph)
                    .is_ok_and(|steps| Ok(steps) != solver.steps(Part::Two))
            }
            Self::NoPath => true,
        }
    }
}

fn pairs_of(maze: &Maze) -> usize {
    maze.portals().len() / 2 - 1
}
