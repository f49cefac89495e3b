//! From a portal to its cell, and back.

use crate::Maze;

pub(super) struct PortalCells {
    cells: Vec<u32>,
    /// Cell and portal, in the order of the cells.
    sorted: Vec<(u32, u32)>,
}

impl PortalCells {
    pub(super) fn new(maze: &Maze) -> Self {
        let cells: Vec<_> =
            maze.portals.iter().map(|end| maze.picture.cell(end.tile) as u32).collect();
        let with_cell = |&portal: &u16| (cells[usize::from(portal)], portal.into());
        let sorted = maze.in_reading_order.iter().map(with_cell).collect();
        Self { cells, sorted }
    }

    pub(super) fn cell_of(&self, portal: usize) -> u32 {
        self.cells[portal]
    }

    /// There are several where a tile has labels on several sides.
    #[inline]
    pub(super) fn at(&self, cell: u32) -> impl Iterator<Item = u32> {
        let from_here = &self.sorted[self.sorted.partition_point(|&(other, _)| other < cell)..];
        from_here.iter().take_while(move |&&(other, _)| other == cell).map(|&(_, portal)| portal)
    }
}
