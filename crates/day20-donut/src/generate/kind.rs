//! The kinds of maze, and the test that each must pass.
//!
//! The tests look at answers, never at which of several shortest routes was found. So a seed's maze
//! does not change when the solver does.

use std::fmt;
use std::str::FromStr;

use aoc_common::answer::Part;
use aoc_common::input::InputError;
use aoc_common::search::dijkstra;
use itertools::Itertools;

use crate::fast::flood;
use crate::model::{END, START, partner};
use crate::{Maze, Solver};

/// What a generated maze is to put to the test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Winding corridors without loops, wired at random, and a long part 2.
    Standard,
    /// Cycles and open rooms. In part 1, no route with the fewest warps has the fewest steps.
    Loops,
    /// With P pairs, a search capped at level 2P + 2 gets part 2 wrong.
    Deep,
    /// Part 1 has an answer, but part 2 only an endless descent.
    NoPath,
    /// Sized, carved and wired as the site's mazes are.
    Site,
}

impl Kind {
    /// All kinds.
    pub const ALL: &[Self] = &[Self::Standard, Self::Loops, Self::Deep, Self::NoPath, Self::Site];

    /// `standard`, `loops`, `deep`, `no-path` or `site`.
    pub fn name(self) -> &'static str {
        ["standard", "loops", "deep", "no-path", "site"][self as usize]
    }

    /// The fewest portal pairs that this kind can be made with.
    pub fn min_pairs(self) -> usize {
        match self {
            Self::Standard => 1,
            Self::Loops | Self::NoPath => 2,
            // Two loops reach about an eighth of P², which only from there on always passes 2P + 2.
            Self::Deep => 24,
            Self::Site => 27,
        }
    }

    /// The thinnest ring, in corridors. A cycle needs two side by side.
    pub(super) fn min_band(self) -> usize {
        if self == Self::Loops { 2 } else { 1 }
    }

    /// Whether the wiring of `sketch`, the smallest maze that has it, is worth drawing at full size.
    pub(super) fn accepts_wiring(self, sketch: &Maze) -> bool {
        let pairs = sketch.pairs() as u64;
        let mut solver = Solver::new(sketch);
        let [Ok(Some(flat)), Ok(nested)] = Part::BOTH.map(|part| solver.steps(part)) else {
            return false;
        };
        // In a sketch a warp and its walk take about three steps. The site's mazes make between
        // four and five warps for each pair.
        let is_typical = |steps: u64| match pairs {
            ..3 => true,
            3..12 => steps > flat,
            _ => (3..7 + pairs / 16).contains(&(steps / 3 / pairs)),
        };
        match self {
            Self::Standard => nested.is_some_and(is_typical),
            Self::Loops | Self::Deep | Self::Site => nested.is_some(),
            Self::NoPath => nested.is_none(),
        }
    }

    /// The part of the test that depends on where the corridors run.
    pub(super) fn accepts(self, maze: &Maze) -> bool {
        let pairs = maze.pairs();
        let steps = |part: Part| Solver::new(maze).steps(part);
        match self {
            Self::Standard | Self::Site => {
                let edges = maze.portals().iter().map(|portal| (portal.side, portal.facing));
                pairs < 6 || edges.unique().count() == 8
            }
            Self::Loops => {
                // With a warp dearer than any walk, the remainder is the steps that are walked.
                const DEAR: u64 = 1 << 40;
                let cost = cheapest(maze, Part::One, DEAR, 0);
                steps(Part::One) != Ok(cost.map(|cost| cost / DEAR + cost % DEAR))
            }
            Self::Deep => steps(Part::Two) != Ok(cheapest(maze, Part::Two, 1, 2 * pairs + 2)),
            Self::NoPath => true,
        }
    }
}

impl FromStr for Kind {
    type Err = InputError;

    fn from_str(name: &str) -> Result<Self, InputError> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name).ok_or_else(|| {
            let help = format!("choose from {}", Self::ALL.iter().join(", "));
            InputError::new(format!("`{name}` is no kind of maze"), help)
        })
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The answer at this price for a warp, down to `max_level`. A generated maze's labelled tiles are
/// dead ends, so no walk is shut.
fn cheapest(maze: &Maze, part: Part, warp_steps: u64, max_level: usize) -> Option<u64> {
    let floors = flood::floors(maze, Part::One);
    let moves = |&(from, level): &(usize, usize)| {
        let mut moves = Vec::new();
        for edge in floors.top.edges(from) {
            moves.push(((edge.to, level), edge.steps));
        }
        let portal = maze.portals[from];
        if portal.label.warps()
            && let Some(beyond) = portal.beyond(part, level)
            && beyond <= max_level
        {
            moves.push(((partner(from), beyond), warp_steps));
        }
        moves
    };
    dijkstra((START, 0), moves, |&state| state == (END, 0)).map(|way| way.cost)
}
