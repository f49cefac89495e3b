//! Reading the tiles, and checking that they make a ring.

use aoc_common::grid::Point;
use fearless_simd::prelude::*;
use fearless_simd::u8x64;
use itertools::izip;

use super::cells::Cells;
use crate::model::{Bitmap, MARGIN, Tiles, lattice};

/// The tiles, and the cells that hold neither a tile nor white space. Those should all be letters.
/// Fails with the first point where the tiles make no ring.
#[inline(always)]
pub(super) fn read<S: Simd>(simd: S, cells: &Cells<'_>) -> Result<(Tiles, Bitmap), Point> {
    let count = cells.bytes.len();
    let mut open = Bitmap::new(count);
    let mut ring = Bitmap::new(count);
    let mut letters = Bitmap::new(count);

    let (chunks, rest) = cells.bytes.as_chunks::<64>();
    let mut last_chunk = [b' '; 64];
    last_chunk[..rest.len()].copy_from_slice(rest);
    let words = izip!(open.words_mut(), ring.words_mut(), letters.words_mut());
    for ((open, ring, letters), chunk) in words.zip(chunks.iter().chain([&last_chunk])) {
        let bytes = u8x64::from_slice(simd, chunk);
        *open = bytes.simd_eq(b'.').to_bitmask();
        *ring = bytes.simd_eq(b'#').to_bitmask() | *open;
        *letters = !(bytes.simd_eq(b' ').to_bitmask() | *ring);
    }
    for row in 1..=cells.height {
        letters.remove(row * (cells.width + 1) - 1);
    }

    let mut tiles =
        Tiles { width: cells.width, height: cells.height, open, ring, is_on_lattice: false };
    check_shape(&tiles)?;
    tiles.is_on_lattice = lattice::holds(&tiles, &cells.bytes);
    Ok((tiles, letters))
}

/// Checks that the tiles fill the ring's rectangle, but for one hole that touches no side. Fails
/// with the first point where they do not.
#[inline(always)]
fn check_shape(tiles: &Tiles) -> Result<(), Point> {
    let last_row = tiles.height - MARGIN - 1;
    let first_from = |y: usize| tiles.ring.next_inside(y * tiles.row_length());
    let above = first_from(0).filter(|&cell| cell < MARGIN * tiles.row_length());
    if let Some(cell) = above.or(first_from(last_row + 1)) {
        return Err(tiles.point(cell));
    }
    // A row with the same shape as the one above it needs no check, unless it is the last.
    let changes =
        tiles.ring.select(&tiles.ring, tiles.row_length(), |here, [above, ..]| here ^ above);
    let mut hole_top: Option<Gap> = None;
    let mut gap_above: Option<Gap> = None;
    let mut y = MARGIN;
    loop {
        let gap = gap_in_row(tiles, y)?;
        if let Some(gap) = gap {
            match (gap_above, hole_top) {
                _ if y == MARGIN || y == last_row => return Err(gap.start),
                (Some(above), _) if above.touches(gap) => {}
                (Some(_), _) => return Err(gap.start),
                (None, None) => hole_top = Some(gap),
                // Of two holes, the narrower is more likely the damage.
                (None, Some(top)) if top.width < gap.width => return Err(top.start),
                (None, Some(_)) => return Err(gap.start),
            }
        }
        if y == last_row {
            return Ok(());
        }
        gap_above = gap;
        let next_change = changes.next_inside((y + 1) * tiles.row_length());
        y = next_change.map_or(last_row, |cell| last_row.min(cell / tiles.row_length()));
    }
}

/// A run of cells between two tiles of one row.
#[derive(Clone, Copy)]
struct Gap {
    start: Point,
    width: usize,
}

impl Gap {
    /// Whether the two share a column.
    fn touches(self, other: Self) -> bool {
        self.start.x < other.start.x + other.width && other.start.x < self.start.x + self.width
    }
}

/// The one gap in row `y`, if it has one. Fails where the row has any other shape.
#[inline(always)]
fn gap_in_row(tiles: &Tiles, y: usize) -> Result<Option<Gap>, Point> {
    let row = y * tiles.row_length();
    let right = tiles.width - MARGIN;
    let tile_from =
        |x: usize| tiles.ring.next_inside(row + x).map_or(usize::MAX, |cell| cell - row);
    let blank_from = |x: usize| tiles.ring.next_outside(row + x) - row;

    let start = tile_from(0);
    if start != MARGIN {
        return Err(Point::new(start.min(MARGIN), y));
    }
    let mut end = blank_from(start);
    let mut gap = None;
    if end < right && tile_from(end) < right {
        gap = Some(Gap { start: Point::new(end, y), width: tile_from(end) - end });
        end = blank_from(tile_from(end));
    }
    if end != right {
        return Err(Point::new(end.min(right), y));
    }
    if tile_from(end) < tiles.width {
        return Err(Point::new(tile_from(end), y));
    }
    Ok(gap)
}
