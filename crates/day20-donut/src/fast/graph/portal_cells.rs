//! From a portal to its cell, and back.

use std::iter::successors;

use crate::Maze;

/// A prime, so that the cells of one column spread over all lists.
const LISTS: u32 = 509;

/// The portals whose cells leave the same remainder form a linked list. A link is 1 plus a portal's
/// number, or 0 for none.
pub(super) struct PortalCells {
    cells: Vec<u32>,
    first: Vec<u16>,
    next: Vec<u16>,
}

impl PortalCells {
    pub(super) fn new(maze: &Maze) -> Self {
        let cells: Vec<_> =
            maze.portals.iter().map(|end| maze.tiles.cell(end.tile) as u32).collect();
        let mut first = vec![0; LISTS as usize];
        let put_first =
            |(&cell, link)| std::mem::replace(&mut first[(cell % LISTS) as usize], link);
        let next = cells.iter().zip(1..).map(put_first).collect();
        Self { cells, first, next }
    }

    pub(super) fn cell_of(&self, portal: usize) -> u32 {
        self.cells[portal]
    }

    /// A tile may have labels on several sides.
    #[inline]
    pub(super) fn at(&self, cell: u32) -> impl Iterator<Item = u32> {
        let follow = |link: u16| u32::from(link).checked_sub(1);
        let list = successors(follow(self.first[(cell % LISTS) as usize]), move |&portal| {
            follow(self.next[portal as usize])
        });
        list.filter(move |&portal| self.cells[portal as usize] == cell)
    }
}
