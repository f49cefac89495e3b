//! The puzzle's rules. Each mistake that [`why`](crate::why) knows is a small change to these.

use std::ops::RangeInclusive;

use aoc_common::answer::Part;
use aoc_common::grid::{Direction, Point};

use crate::model::{Bitmap, Label, Links, Maze, Portal, Side, Tile};

/// Where a walker stands: a tile and a level.
pub(crate) type Stand = (Point, isize);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rules {
    pub(crate) warp_steps: u64,
    /// What a warp from an inner tile adds to the level.
    pub(crate) inwards: isize,
    /// What a warp from an outer tile adds.
    pub(crate) outwards: isize,
    /// No warp leads to a level outside these.
    pub(crate) levels: RangeInclusive<isize>,
    /// The levels on which `AA` and `ZZ` exist.
    pub(crate) ends: RangeInclusive<isize>,
}

impl Rules {
    /// In part 1 there is one level. In part 2 the maze nests inside itself without end.
    pub(crate) fn of(part: Part) -> Self {
        let (inwards, outwards) = if part == Part::One { (0, 0) } else { (1, -1) };
        Self { warp_steps: 1, inwards, outwards, levels: 0..=isize::MAX, ends: 0..=0 }
    }

    /// The level that a warp from `portal` leads to, unless it is closed on this one.
    pub(crate) fn warp(&self, portal: &Portal, level: isize) -> Option<isize> {
        let next = level + if portal.side == Side::Inner { self.inwards } else { self.outwards };
        (portal.label.warps() && self.levels.contains(&next)).then_some(next)
    }

    /// Whether the route ends at `portal` on this level.
    pub(crate) fn is_goal(&self, portal: &Portal, level: isize) -> bool {
        portal.label == Label::END && self.ends.contains(&level)
    }

    /// Whether a tile with these labels is a wall on this level. It is if all of them are shut.
    pub(crate) fn is_wall(&self, labels: &[Portal], level: isize) -> bool {
        let is_shut = |portal: &Portal| match portal.label {
            Label::START | Label::END => !self.ends.contains(&level),
            _ => portal.side == Side::Outer && self.warp(portal, level).is_none(),
        };
        !labels.is_empty() && labels.iter().all(is_shut)
    }

    /// The tiles that can be walked on, on this level.
    pub(crate) fn open_tiles(&self, maze: &Maze, links: &Links, level: isize) -> Bitmap {
        let mut open = maze.tiles.open.clone();
        let shut = maze.portals().iter().filter(|end| self.is_wall(links.at(end.tile), level));
        shut.for_each(|end| open.remove(maze.tiles.cell(end.tile)));
        open
    }

    /// Where one move leads, and in how many steps: onto an open tile, or through a portal.
    pub(crate) fn moves(
        &self,
        maze: &Maze,
        links: &Links,
        (tile, level): Stand,
    ) -> Vec<(Stand, u64)> {
        let walks = (Direction::ALL.into_iter().filter_map(|direction| tile.step(direction)))
            .filter(|&next| maze.tile(next) == Some(Tile::Open))
            .filter(|&next| !self.is_wall(links.at(next), level))
            .map(|next| ((next, level), 1));
        let warps = links.at(tile).iter().filter_map(|portal| {
            Some(((links.other_end(portal)?.tile, self.warp(portal, level)?), self.warp_steps))
        });
        walks.chain(warps).collect()
    }
}
