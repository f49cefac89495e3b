//! A solver that can be given mistakes, and the portals as it reads them.

use std::ops::RangeInclusive;

use aoc_common::answer::Part;
use aoc_common::grid::Direction::{self, Left, Up};
use itertools::Itertools;

use crate::model::MARGIN;
use crate::{Maze, Portal, Side};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Flawed {
    pub(super) part: Part,
    pub(super) rules: Rules,
    pub(super) edges: Edges,
    pub(super) reads_outward: bool,
    pub(super) garbles: Option<Garbling>,
    /// Whether it stands on a portal after a warp, and so can mark that or warp straight back.
    pub(super) goes_by_tiles: bool,
    pub(super) order: Order,
    pub(super) visited: Visited,
    pub(super) cap: Option<Cap>,
    /// What is added to the steps.
    pub(super) extra: i64,
}

/// The puzzle's rules, with a knob for each way to get them wrong.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Rules {
    pub(super) warp_steps: u64,
    /// What a warp from an inner tile adds to the level, and one from an outer tile.
    pub(super) inwards: isize,
    pub(super) outwards: isize,
    /// No warp leads to a level outside these.
    pub(super) levels: RangeInclusive<isize>,
    pub(super) ends_on_any_level: bool,
}

impl Rules {
    pub(super) fn of(part: Part) -> Self {
        let (inwards, outwards) = if part == Part::One { (0, 0) } else { (1, -1) };
        Self { warp_steps: 1, inwards, outwards, levels: 0..=isize::MAX, ends_on_any_level: false }
    }

    /// The level that a warp from `portal` leads to, unless it is closed on this one.
    pub(super) fn warp(&self, portal: &Portal, level: isize) -> Option<isize> {
        let next = level + if portal.side == Side::Inner { self.inwards } else { self.outwards };
        (portal.label.warps() && self.levels.contains(&next)).then_some(next)
    }
}

/// How outer portals are told from inner ones.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Edges {
    /// Rightly, but for those that face these ways.
    Missing(Vec<Direction>),
    /// By their coordinates, against the height for the right edge or the width for the bottom one.
    MixedUp { right: bool, bottom: bool, or_beyond: bool },
}

/// A way to lose labels, whose outcome depends on a solver's details.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Garbling {
    SortsLetters,
    SumsLetters,
    TrimsText,
    TrimsLines,
}

/// What comes first in the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Order {
    FewestSteps,
    FewestWarps,
    Shallowest,
}

/// What the visited set holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Visited {
    PlaceAndLevel,
    Place,
    /// `ZZ` is not marked when it is met on a deeper level.
    PlaceButEnd,
}

/// The deepest level that is searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Cap {
    At(isize),
    /// So many times the number of pairs, plus a number.
    ByPairs(isize, isize),
    /// The first that allows a route.
    Least,
    /// Whichever gives the answer in question.
    Fitted,
}

impl Flawed {
    /// A solver with no mistake yet.
    pub(super) fn new(part: Part) -> Self {
        Self {
            part,
            rules: Rules::of(part),
            edges: Edges::Missing(Vec::new()),
            reads_outward: false,
            garbles: None,
            goes_by_tiles: false,
            order: Order::FewestSteps,
            visited: Visited::PlaceAndLevel,
            cap: None,
            extra: 0,
        }
    }

    /// The maze's portals, in their order, with the labels and sides that this solver finds.
    pub(super) fn portals(&self, maze: &Maze) -> Vec<Portal> {
        let read = |portal: &Portal| {
            let is_reversed = self.reads_outward && matches!(portal.facing, Up | Left);
            let label = if is_reversed { portal.label.reversed() } else { portal.label };
            let side = if self.edges.is_outer(maze, portal) { Side::Outer } else { Side::Inner };
            Portal { label, side, ..*portal }
        };
        maze.portals().iter().map(read).collect()
    }
}

impl Edges {
    fn is_outer(&self, maze: &Maze, portal: &Portal) -> bool {
        match *self {
            Self::Missing(ref ways) => portal.side == Side::Outer && !ways.contains(&portal.facing),
            Self::MixedUp { right, bottom, or_beyond } => {
                let [last_x, last_y] = [maze.width(), maze.height()].map(|size| size - MARGIN - 1);
                let is_at =
                    |at: usize, last: usize| at == MARGIN || at == last || (or_beyond && at > last);
                is_at(portal.tile.x, if right { last_y } else { last_x })
                    || is_at(portal.tile.y, if bottom { last_x } else { last_y })
            }
        }
    }
}

impl Garbling {
    /// Whether it can do harm in `maze`.
    pub(super) fn harms(self, maze: &Maze) -> bool {
        let labels = maze.portals().iter().map(|portal| portal.label).unique();
        let sum = |[first, second]: [char; 2]| first as u32 + second as u32;
        match self {
            Self::SortsLetters => !labels.map(|label| label.min(label.reversed())).all_unique(),
            Self::SumsLetters => !labels.map(|label| sum(label.letters())).all_unique(),
            Self::TrimsText | Self::TrimsLines => true,
        }
    }

    /// The text of the same maze, changed so that this does it no harm.
    pub(super) fn twin(self, maze: &Maze) -> Option<String> {
        let lines = match self {
            Self::TrimsText => 1,
            Self::TrimsLines => usize::MAX,
            _ => return Some(maze.relabelled()?.to_string()),
        };
        // A wall in the margin keeps the spaces behind it from being trimmed.
        Some(format!("\n{maze}").replacen("\n ", "\n#", lines)[1..].into())
    }
}
