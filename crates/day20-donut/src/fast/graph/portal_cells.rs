//! From a portal to its cell, and back.

use std::iter::successors;

use crate::Maze;

/// A tile may have labels on several sides, so the portals of a cell form a linked list. A link is
/// 1 plus a portal's number, or 0 for none.
pub(super) struct PortalCells {
    cells: Vec<u32>,
    first_at_cell: Vec<u16>,
    next_at_same_cell: Vec<u16>,
}

impl PortalCells {
    pub(super) fn new(maze: &Maze) -> Self {
        let cells: Vec<_> =
            maze.portals.iter().map(|end| maze.tiles.cell(end.tile) as u32).collect();
        let mut first_at_cell = vec![0; maze.width() * maze.height()];
        let put_first = |(&cell, link)| std::mem::replace(&mut first_at_cell[cell as usize], link);
        let next_at_same_cell = cells.iter().zip(1..).map(put_first).collect();
        Self { cells, first_at_cell, next_at_same_cell }
    }

    pub(super) fn cell_of(&self, portal: usize) -> u32 {
        self.cells[portal]
    }

    #[inline]
    pub(super) fn at(&self, cell: u32) -> impl Iterator<Item = u32> {
        let follow = |link: u16| u32::from(link).checked_sub(1);
        let first = follow(self.first_at_cell[cell as usize]);
        successors(first, move |&portal| follow(self.next_at_same_cell[portal as usize]))
    }
}
