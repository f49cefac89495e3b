//! Changing one thing of a maze.

use aoc_common::grid::{Direction, Grid, Point};
use aoc_common::search::bfs_reach;
use itertools::{Itertools, iproduct};

use crate::model::MARGIN;
use crate::{Label, Maze, Portal};

/// Loops are looked for tile by tile, which suits only small mazes.
const MAX_CELLS_FOR_LOOPS: usize = 2500;

impl Maze {
    /// The maze with each tile moved to its `place`, or left out. `None` if that is no maze.
    pub(super) fn redrawn(&self, place: impl Fn(Point) -> Option<Point>) -> Option<Self> {
        let old = self.to_grid();
        let tiles = self.tiles.ring.iter().map(|cell| self.tiles.point(cell));
        let tiles = tiles.filter_map(|point| Some((place(point)?, old[point]))).collect_vec();
        let &(last, _) = tiles.iter().max()?;
        let mut grid = Grid::filled(last.x + MARGIN + 1, last.y + MARGIN + 1, ' ');
        for (point, symbol) in tiles {
            grid[point] = symbol;
        }
        for portal in &self.portals {
            let tile = place(portal.tile)?;
            let is_free = |way: &Direction| tile.step(*way).is_some_and(|next| grid[next] == ' ');
            let facing = Direction::ALL.into_iter().find(is_free)?;
            for (point, letter) in (Portal { tile, facing, ..*portal }).letters() {
                grid[point] = letter;
            }
        }
        let text = grid.rows().map(String::from_iter).join("\n");
        let maze = Self::parse(text.as_bytes()).ok()?;
        let is_intact = maze.portals.len() == self.portals.len() && maze.notes().is_empty();
        is_intact.then_some(maze)
    }

    /// With the labels `BC`, `CD` and so on. No two have the same sum, and among the first 23, no two
    /// have the same letter in the same place. `None` if there are too many pairs for that.
    pub(super) fn with_plain_labels(&self) -> Option<Self> {
        let letters = iproduct!(1..=2, b'B'..b'Y').map(|(gap, first)| [first, first + gap]);
        let mut labels = letters.filter_map(Label::new);
        let mut maze = self.clone();
        for pair in maze.portals[2..].chunks_mut(2) {
            let label = labels.next()?;
            pair[0].label = label;
            pair[1].label = label;
        }
        Some(maze)
    }

    /// With walls in place of a pair, counted from 1.
    pub(super) fn without_pair(&self, pair: usize) -> Self {
        let mut maze = self.clone();
        for end in maze.portals.drain(2 * pair..2 * pair + 2) {
            maze.tiles.open.remove(self.tiles.cell(end.tile));
        }
        maze
    }

    pub(super) fn without_dead_ends(&self) -> Self {
        let labelled = self.labelled_tiles();
        let mut maze = self.clone();
        let mut due = self.tiles.open.iter().collect_vec();
        while let Some(cell) = due.pop() {
            let open = &mut maze.tiles.open;
            let is_dead_end = !labelled.contains(cell) && self.tiles.exits(cell, open).count() < 2;
            if is_dead_end && open.take(cell) {
                due.extend(self.tiles.exits(cell, open));
            }
        }
        maze
    }

    /// Each tile of a loop that a wall could stand on, with the maze that has that wall.
    pub(super) fn with_a_loop_closed(&self) -> Vec<(Point, Self)> {
        if self.width() * self.height() > MAX_CELLS_FOR_LOOPS {
            return Vec::new();
        }
        let mut closed = Vec::new();
        for cell in self.tiles.open.iter() {
            let point = self.tiles.point(cell);
            let is_between_rooms = (point.x + point.y) % 2 == 1;
            let mut maze = self.clone();
            maze.tiles.open.remove(cell);
            let exits = |&cell: &usize| maze.tiles.exits(cell, &maze.tiles.open);
            if is_between_rooms
                && let Some((one, other)) = exits(&cell).collect_tuple()
                && bfs_reach(one, exits).any(|(reached, _)| reached == other)
            {
                closed.push((point, maze));
            }
        }
        closed
    }
}
