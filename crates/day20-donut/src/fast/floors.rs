//! The walks that are open on each level.
//!
//! A shut tile is a wall, so walks on level 0 may differ from those below it, and both from those
//! of part 1. On the site every labelled tile is a dead end, and one graph serves for all three.

use aoc_common::answer::Part;

use super::graph::Graph;
use crate::model::{Maze, Portal};

/// Every method must be given the maze that these were made for.
pub(crate) struct Floors {
    flat: Graph,
    /// Level 0 and any deeper level, once they are known to be needed.
    nested: Option<Box<[Graph; 2]>>,
    has_crossings: bool,
}

impl Floors {
    pub(crate) fn new(maze: &Maze) -> Self {
        let tiles = &maze.tiles;
        let can_be_crossed =
            |end: &Portal| tiles.exits(tiles.cell(end.tile), &tiles.open).count() > 1;
        let has_crossings = maze.portals.iter().any(can_be_crossed);
        Self { flat: Graph::new(maze, tiles.open.clone()), nested: None, has_crossings }
    }

    /// The graph of level 0 first, and that of the deeper levels last. They may be one.
    pub(crate) fn of(&mut self, maze: &Maze, part: Part) -> &mut [Graph] {
        if part == Part::One || !self.has_crossings {
            return std::slice::from_mut(&mut self.flat);
        }
        let on_level = |level: usize| Graph::new(maze, maze.open_tiles(part, level));
        &mut **self.nested.get_or_insert_with(|| Box::new([0, 1].map(on_level)))
    }

    /// Whether the floods have cost far more than going over the tiles would.
    pub(crate) fn is_overworked(&self) -> bool {
        self.flat.is_overworked()
            || self.nested.iter().flat_map(|both| both.iter()).any(Graph::is_overworked)
    }

    pub(crate) fn on(&mut self, maze: &Maze, part: Part, level: isize) -> &mut Graph {
        let graphs = self.of(maze, part);
        &mut graphs[if level == 0 { 0 } else { graphs.len() - 1 }]
    }
}
