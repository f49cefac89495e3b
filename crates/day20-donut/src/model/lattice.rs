//! The lattice that the site's mazes lie on.
//!
//! Rows of walls and rows of corridor take turns, and so do the columns. Counted from the ring's
//! corner, a tile is a wall where its row and column are both even, and open where both are odd.
//!
//! ```text
//! # ? # ? #      walls      `#` is always a wall, and `.` is always open.
//! ? . ? . ?      corridor   Only the tiles marked `?` differ from maze to maze.
//! # ? # ? #      walls
//! ```
//!
//! The reader uses this to notice a lost line, and the fast solver to skip three tiles in four.

use aoc_common::grid::Point;

use super::{MARGIN, Tiles};

const EVEN_BITS: u64 = 0x5555_5555_5555_5555;

/// What a row or a column could be on the lattice.
#[derive(Clone, Copy)]
pub(crate) struct Fit {
    /// Whether all its even tiles are walls.
    pub(crate) as_walls: bool,
    /// Whether all its odd tiles are open.
    pub(crate) as_corridor: bool,
}

impl Fit {
    /// Whether it could be row or column number `index`.
    pub(crate) fn suits(self, index: usize) -> bool {
        if index.is_multiple_of(2) { self.as_walls } else { self.as_corridor }
    }
}

/// Whether a maze lies on the lattice, with walls all round. `bytes` has the byte of each cell.
#[inline(always)]
pub(crate) fn holds(tiles: &Tiles, bytes: &[u8]) -> bool {
    if tiles.width.is_multiple_of(2) || tiles.height.is_multiple_of(2) {
        return false;
    }
    // For each cell of a row of walls and of the corridor below it: the tile that may not be there.
    let room_columns = tiles.row_length() / 2;
    let two_rows = [b".?".repeat(room_columns), b"?#".repeat(room_columns)].concat();
    // With eight times as many, each comparison is of whole vectors.
    let forbidden = two_rows.repeat(8);
    let is_broken = |rows: &[u8]| {
        rows.iter().zip(&forbidden).fold(false, |any, (byte, forbidden)| any | (byte == forbidden))
    };
    !bytes.chunks(forbidden.len()).any(is_broken)
}

/// What each row of the ring could be.
pub(crate) fn row_fits(tiles: &Tiles) -> Vec<Fit> {
    (0..tiles.ring_height()).map(|y| row_fit(tiles, y)).collect()
}

/// Of an even number of columns, the last is left out.
fn row_fit(tiles: &Tiles, y: usize) -> Fit {
    let columns = odd_or_less(tiles.ring_width());
    let mut open_anywhere = 0;
    let mut walls_anywhere = 0;
    for x in (0..columns).step_by(64) {
        let (open, walls) = open_and_walls(tiles, x, y, columns);
        open_anywhere |= open;
        walls_anywhere |= walls;
    }
    Fit { as_walls: open_anywhere & EVEN_BITS == 0, as_corridor: walls_anywhere & !EVEN_BITS == 0 }
}

/// The same for each column.
pub(crate) fn column_fits(tiles: &Tiles) -> Vec<Fit> {
    let columns = tiles.ring_width();
    let mut fits = Vec::with_capacity(columns);
    for x in (0..columns).step_by(64) {
        let strip = Strip::of(tiles, x, columns);
        fits.extend((0..(columns - x).min(64)).map(|bit| Fit {
            as_walls: strip.open_in_even_rows >> bit & 1 == 0,
            as_corridor: strip.walls_in_odd_rows >> bit & 1 == 0,
        }));
    }
    fits
}

/// What 64 columns hold, with a bit for each. Of an even number of rows, the last is left out.
struct Strip {
    open_in_even_rows: u64,
    walls_in_odd_rows: u64,
}

impl Strip {
    /// The columns from `x` on and before `end`.
    #[inline(always)]
    fn of(tiles: &Tiles, x: usize, end: usize) -> Self {
        let rows = odd_or_less(tiles.ring_height());
        let mut open_in_even_rows = open_and_walls(tiles, x, 0, end).0;
        let mut walls_in_odd_rows = 0;
        for pair in 0..rows / 2 {
            walls_in_odd_rows |= open_and_walls(tiles, x, 2 * pair + 1, end).1;
            open_in_even_rows |= open_and_walls(tiles, x, 2 * pair + 2, end).0;
        }
        Self { open_in_even_rows, walls_in_odd_rows }
    }
}

/// The open tiles and the walls in row `y` of the ring, from column `x` on and before `end`.
#[inline(always)]
fn open_and_walls(tiles: &Tiles, x: usize, y: usize, end: usize) -> (u64, u64) {
    let cell = tiles.cell(Point::new(MARGIN + x, MARGIN + y));
    let before_end = u64::MAX >> 64_usize.saturating_sub(end - x);
    let open = tiles.open.word_from(cell) & before_end;
    (open, tiles.ring.word_from(cell) & before_end & !open)
}

fn odd_or_less(count: usize) -> usize {
    if count.is_multiple_of(2) { count - 1 } else { count }
}
