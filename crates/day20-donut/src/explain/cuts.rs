//! Smaller mazes, for shrinking a failure.

use aoc_common::grid::{Direction, Point};
use itertools::Itertools;

use crate::model::MARGIN;
use crate::{Maze, Portal, Side};

/// How many rows or columns go at once. Both are even, so that walls stay on their rows.
const STRIP_WIDTHS: [usize; 2] = [16, 2];

/// The boldest cuts come first.
pub(super) fn all(maze: &Maze) -> Vec<Maze> {
    let mut cuts = (1..=maze.pairs()).map(|pair| maze.without_pair(pair)).collect_vec();
    cuts.push(maze.without_dead_ends());
    cuts.extend(maze.with_plain_labels());
    for (_, closed) in maze.with_a_loop_closed() {
        cuts.push(closed.without_dead_ends());
    }
    let mut narrower = without_a_strip(maze);
    if maze.has_central_labels() {
        narrower.retain(Maze::has_central_labels);
    }
    cuts.extend(narrower);
    cuts
}

/// Only strips through the hole go, so that the ring stays as thick.
fn without_a_strip(maze: &Maze) -> Vec<Maze> {
    let Some(hole) = maze.hole_start() else { return Vec::new() };
    let mut cuts = Vec::new();
    for count in STRIP_WIDTHS {
        for first in hole..maze.width().saturating_sub(hole + count) {
            cuts.extend(maze.redrawn(|at| Some(Point::new(closed_up(at.x, first, count)?, at.y))));
        }
        for first in hole..maze.height().saturating_sub(hole + count) {
            cuts.extend(maze.redrawn(|at| Some(Point::new(at.x, closed_up(at.y, first, count)?))));
        }
    }
    cuts
}

/// Where line `at` ends up once `count` lines from `first` on have gone, unless it is among them.
fn closed_up(at: usize, first: usize, count: usize) -> Option<usize> {
    if at < first {
        Some(at)
    } else if at < first + count {
        None
    } else {
        Some(at - count)
    }
}

impl Maze {
    /// The columns or rows before the hole, margin included.
    fn hole_start(&self) -> Option<usize> {
        let diagonal = MARGIN..self.width().min(self.height()) - MARGIN;
        diagonal.into_iter().find(|&at| self.tile(Point::new(at, at)).is_none())
    }

    /// Whether the labels keep away from the corners, as the site's do. Many right solvers rely on it.
    fn has_central_labels(&self) -> bool {
        let Some(hole) = self.hole_start() else { return false };
        let is_central = |portal: &Portal| {
            let (along, length) = match portal.facing {
                Direction::Up | Direction::Down => (portal.tile.x, self.width()),
                Direction::Left | Direction::Right => (portal.tile.y, self.height()),
            };
            along.min(length - 1 - along) >= hole + 2
        };
        self.portals.iter().all(is_central)
    }

    /// Whether the labels are central, and stand on every outer edge that there are enough for.
    pub(crate) fn has_site_form(&self) -> bool {
        let outer = self.portals.iter().filter(|portal| portal.side == Side::Outer);
        let facings = outer.map(|portal| portal.facing).collect_vec();
        let edges = [Direction::Up, Direction::Down, Direction::Right, Direction::Left];
        edges.iter().take(facings.len()).all(|edge| facings.contains(edge))
            && self.has_central_labels()
    }
}
