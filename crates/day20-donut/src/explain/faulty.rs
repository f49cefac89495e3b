//! A solver that can be given mistakes, and the portals as it reads them.

use std::ops::RangeInclusive;

use aoc_common::answer::Part;
use aoc_common::grid::Direction;

use crate::model::MARGIN;
use crate::{Maze, Portal, Side};

#[derive(Clone, Debug)]
pub(super) struct FaultySolver {
    pub(super) rules: Rules,
    pub(super) edge_test: EdgeTest,
    /// Whether it reads each label from its tile outward.
    pub(super) reads_outward: bool,
    /// Whether it stands on a portal after a warp, and so can mark that or warp straight back.
    pub(super) goes_by_tiles: bool,
    pub(super) order: Order,
    pub(super) visited: Visited,
}

/// The puzzle's rules, with a knob for each way to get them wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Rules {
    pub(super) warp_steps: u64,
    /// What a warp from an inner tile adds to the level.
    pub(super) inwards: isize,
    /// What a warp from an outer tile adds to it.
    pub(super) outwards: isize,
    /// No warp leads to a level outside these.
    pub(super) levels: RangeInclusive<isize>,
    pub(super) ends_on_any_level: bool,
}

/// How outer portals are told from inner ones.
#[derive(Clone, Debug)]
pub(super) enum EdgeTest {
    /// Rightly, but for the outer portals that face these ways.
    Misses(Vec<Direction>),
    /// By their coordinates, with the width and the height mixed up.
    MixedUp {
        /// Whether the right edge is tested against the height.
        right: bool,
        /// Whether the bottom edge is tested against the width.
        bottom: bool,
        /// Whether the test is `>=`, and not `==`.
        or_beyond: bool,
    },
}

/// What comes first in the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    FewestSteps,
    FewestWarps,
    Shallowest,
}

/// What the visited set holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Visited {
    PlaceAndLevel,
    Place,
    /// As `Place`, but `ZZ` is not marked when it is met on a deeper level.
    PlaceButEnd,
}

impl FaultySolver {
    /// A solver with no mistake yet.
    pub(super) fn new(part: Part) -> Self {
        Self {
            rules: Rules::of(part),
            edge_test: EdgeTest::Misses(Vec::new()),
            reads_outward: false,
            goes_by_tiles: false,
            order: Order::FewestSteps,
            visited: Visited::PlaceAndLevel,
        }
    }

    /// The maze's portals, in their order, with the labels and sides that this solver finds.
    pub(super) fn portals(&self, maze: &Maze) -> Vec<Portal> {
        let mut portals = maze.portals().to_vec();
        for portal in &mut portals {
            if self.reads_outward && matches!(portal.facing, Direction::Up | Direction::Left) {
                portal.label = portal.label.reversed();
            }
            portal.side =
                if self.edge_test.is_outer(maze, portal) { Side::Outer } else { Side::Inner };
        }
        portals
    }
}

impl Rules {
    fn of(part: Part) -> Self {
        let inwards = if part == Part::One { 0 } else { 1 };
        Self {
            warp_steps: 1,
            inwards,
            outwards: -inwards,
            levels: 0..=isize::MAX,
            ends_on_any_level: false,
        }
    }

    /// The level that a warp from `portal` leads to, unless it is closed on this one.
    pub(super) fn warp(&self, portal: &Portal, level: isize) -> Option<isize> {
        let next = level + if portal.side == Side::Inner { self.inwards } else { self.outwards };
        if portal.label.warps() && self.levels.contains(&next) { Some(next) } else { None }
    }

    /// Whether these nest the levels as part 2 does. If not, no tile is taken to be shut.
    pub(super) fn nest_rightly(&self) -> bool {
        (self.inwards, self.outwards) == (1, -1)
            && *self.levels.start() == 0
            && !self.ends_on_any_level
    }
}

impl EdgeTest {
    fn is_outer(&self, maze: &Maze, portal: &Portal) -> bool {
        match *self {
            Self::Misses(ref ways) => portal.side == Side::Outer && !ways.contains(&portal.facing),
            Self::MixedUp { right, bottom, or_beyond } => {
                let last_x = maze.width() - MARGIN - 1;
                let last_y = maze.height() - MARGIN - 1;
                let is_at_edge =
                    |at: usize, last: usize| at == MARGIN || at == last || (or_beyond && at > last);
                is_at_edge(portal.tile.x, if right { last_y } else { last_x })
                    || is_at_edge(portal.tile.y, if bottom { last_x } else { last_y })
            }
        }
    }
}
