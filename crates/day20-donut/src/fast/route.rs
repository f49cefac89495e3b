//! A shortest route, as legs and as tiles.

use std::collections::HashMap;
use std::fmt;

use aoc_common::answer::Part;
use aoc_common::grid::Point;
use aoc_common::search::Bfs;
use aoc_common::text::counted;
use itertools::Itertools;

use super::outcome::Hop;
use crate::model::{Label, Maze, Portal};

/// A shortest walk between two portals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Walk {
    /// Where it starts.
    pub from: Portal,
    /// Where it ends.
    pub to: Portal,
    /// Its length.
    pub steps: u64,
}

/// One part of a route. Every leg but a walk takes one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Leg {
    /// A walk, and the level that it is on.
    Walk(Walk, usize),
    /// A warp in part 1.
    Warp(Label),
    /// A warp down to this level.
    Recurse(Label, usize),
    /// A warp back up to this level.
    Return(Label, usize),
}

impl Leg {
    /// Its length.
    pub fn steps(&self) -> u64 {
        if let Self::Walk(walk, _) = self { walk.steps } else { 1 }
    }

    /// The level that it ends on.
    pub fn level(&self) -> usize {
        match *self {
            Self::Warp(_) => 0,
            Self::Walk(_, level) | Self::Recurse(_, level) | Self::Return(_, level) => level,
        }
    }
}

impl fmt::Display for Leg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Walk(walk, _) => write!(f, "Walk from {} to {}", walk.from.label, walk.to.label),
            Self::Warp(label) => write!(f, "Warp through {label}"),
            Self::Recurse(label, level) => write!(f, "Recurse into level {level} through {label}"),
            Self::Return(label, level) => write!(f, "Return to level {level} through {label}"),
        }?;
        write!(f, " ({})", counted(self.steps(), "step"))
    }
}

/// A shortest route from `AA` to `ZZ`. In part 1 all of it is on level 0.
#[derive(Clone, Debug)]
pub struct Route<'m> {
    maze: &'m Maze,
    part: Part,
    /// Never empty. A warp lies between each two.
    hops: Vec<Hop>,
}

impl<'m> Route<'m> {
    pub(super) fn new(maze: &'m Maze, part: Part, mut hops_backwards: Vec<Hop>) -> Self {
        hops_backwards.reverse();
        Self { maze, part, hops: hops_backwards }
    }

    /// Its length, which is the answer.
    pub fn steps(&self) -> u64 {
        self.hops.iter().map(|hop| hop.steps).sum::<u64>() + self.warps() as u64
    }

    /// How often it warps.
    pub fn warps(&self) -> usize {
        self.hops.len() - 1
    }

    /// The deepest level that it reaches.
    pub fn max_level(&self) -> usize {
        self.hops.iter().map(|hop| hop.level).max().unwrap_or(0)
    }

    /// Walks and warps in turn. Where two labels share a tile, the walk between them has no steps.
    pub fn legs(&self) -> impl Iterator<Item = Leg> {
        let walks = self.hops.iter().map(|hop| Leg::Walk(self.walk(hop), hop.level));
        let warps = self.hops.iter().tuple_windows().map(|(before, after)| {
            let label = self.maze.portals[before.to].label;
            match after.level.cmp(&before.level) {
                std::cmp::Ordering::Equal => Leg::Warp(label),
                std::cmp::Ordering::Greater => Leg::Recurse(label, after.level),
                std::cmp::Ordering::Less => Leg::Return(label, after.level),
            }
        });
        walks.interleave(warps)
    }

    /// Every tile from `AA` to `ZZ` with its level: one more than there are steps.
    pub fn tiles(&self) -> impl Iterator<Item = (Point, usize)> {
        let tiles: HashMap<(Walk, bool), Vec<Point>> = self.traced().collect();
        self.hops.iter().flat_map(move |hop| {
            let tiles = tiles[&(self.walk(hop), hop.level > 0)].clone();
            tiles.into_iter().map(|tile| (tile, hop.level))
        })
    }

    /// The tiles of each different walk on level 0, and of each below it, which is marked `true`.
    /// A deep route repeats a few walks very often, so this is far smaller than all its tiles.
    pub(crate) fn traced(&self) -> impl Iterator<Item = ((Walk, bool), Vec<Point>)> {
        let tiles = &self.maze.tiles;
        let floors = [0, 1].map(|level| self.maze.open_tiles(self.part, level));
        let mut bfs = Bfs::default();
        let walks = self.hops.iter().map(|hop| (self.walk(hop), hop.level > 0)).unique();
        walks.map(move |(walk, is_below)| {
            let open = &floors[usize::from(is_below)];
            let start = tiles.cell(walk.from.tile);
            let goal = tiles.cell(walk.to.tile);
            bfs.search(start, |cell| tiles.exits(cell, open), |cell| cell == goal);
            let path = bfs.path_to(goal).into_iter().flatten();
            ((walk, is_below), path.map(|cell| tiles.point(cell)).collect())
        })
    }

    fn walk(&self, hop: &Hop) -> Walk {
        let portals = &self.maze.portals;
        Walk { from: portals[hop.from], to: portals[hop.to], steps: hop.steps }
    }
}
