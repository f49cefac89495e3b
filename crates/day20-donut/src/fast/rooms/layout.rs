//! How rooms are numbered.

use std::ops::Range;

use aoc_common::grid::{Direction, Point};

use crate::model::{MARGIN, Portal, Tiles};

pub(super) const ROOMS_PER_WORD: usize = 32;
/// How many words are worked on at once. The last of them may lie past the rooms.
pub(super) const LANES: usize = 16;
/// The site's mazes have at most 65 rooms a side. With 96, a step down still fits an `i8`.
const MAX_SIDE: usize = 96;
pub(super) const MAX_WORDS: usize = (MAX_SIDE + 2) * MAX_SIDE / ROOMS_PER_WORD + LANES;

/// Each row takes whole words, and an empty row lies above and below.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) columns: usize,
    pub(super) rows: usize,
    pub(super) words_per_row: usize,
}

impl Layout {
    /// `None` if the tiles are off the lattice, or too many.
    pub(super) fn of(tiles: &Tiles) -> Option<Self> {
        let columns = tiles.ring_width() / 2;
        let rows = tiles.ring_height() / 2;
        let layout = Self { columns, rows, words_per_row: columns.div_ceil(ROOMS_PER_WORD) };
        (tiles.is_on_lattice && columns.max(rows) <= MAX_SIDE).then_some(layout)
    }

    /// The words of the rows that hold rooms.
    pub(super) fn words(self) -> Range<usize> {
        self.words_per_row..(self.rows + 1) * self.words_per_row
    }

    /// What a step adds to a room's number.
    pub(super) fn stride(self, direction: Direction) -> isize {
        let (dx, dy) = direction.offset();
        dy * (self.words_per_row * ROOMS_PER_WORD) as isize + dx
    }

    /// The room that `portal` opens into. `None` if the portal's tile is not a door of one.
    pub(super) fn room_behind(self, portal: &Portal, tiles: &Tiles) -> Option<usize> {
        let (dx, dy) = portal.facing.offset();
        let behind = Point::new(
            portal.tile.x.wrapping_add_signed(-dx),
            portal.tile.y.wrapping_add_signed(-dy),
        );
        let is_room = behind.x % 2 == 1 && behind.y % 2 == 1;
        if !is_room || !tiles.open.contains(tiles.cell(behind)) {
            return None;
        }
        let column = (behind.x - MARGIN) / 2;
        let row = (behind.y - MARGIN) / 2;
        Some((row + 1) * self.words_per_row * ROOMS_PER_WORD + column)
    }
}
