//! Reading the tiles, and checking that they make a ring.

use aoc_common::grid::Point;
use aoc_common::input::InputError;
use fearless_simd::prelude::*;
use fearless_simd::u8x64;
use itertools::izip;

use super::Fault;
use crate::model::{Bitmap, MARGIN, Tiles, lattice};
use crate::read::SAVE_AGAIN;
use crate::read::is_tile;
use crate::read::sheet::Sheet;

const OUT_OF_LINE: &str = "this line does not line up with the ring";

/// What a sheet holds besides its tiles.
pub(super) struct Lettering {
    /// The byte in each cell.
    pub(super) bytes: Vec<u8>,
    /// The cells that hold neither a tile nor a space. Those should all be letters.
    pub(super) cells: Bitmap,
}

#[inline(always)]
pub(super) fn read<S: Simd>(simd: S, sheet: &Sheet<'_>) -> Result<(Tiles, Lettering), Fault> {
    let width = sheet.ring_width + 2 * MARGIN;
    let height = sheet.ring.len() + 2 * MARGIN;
    let cells = lay_out(sheet, width, height).map_err(Fault::OutOfPlace)?;

    let mut open = Bitmap::new(width * height);
    let mut ring = Bitmap::new(width * height);
    let mut letters = Bitmap::new(width * height);
    let words = izip!(open.words_mut(), ring.words_mut(), letters.words_mut());
    for ((open, ring, letters), chunk) in words.zip(cells.chunks_exact(64)) {
        let bytes = u8x64::from_slice(simd, chunk);
        *open = bytes.simd_eq(b'.').to_bitmask();
        *ring = bytes.simd_eq(b'#').to_bitmask() | *open;
        *letters = !(bytes.simd_eq(b' ').to_bitmask() | *ring);
    }
    let mut tiles = Tiles { width, height, open, ring, is_on_lattice: false };
    check_shape(&tiles).map_err(|point| explain(sheet, point))?;
    tiles.is_on_lattice = lattice::holds(&tiles);
    Ok((tiles, Lettering { bytes: cells, cells: letters }))
}

/// All characters in one buffer, row after row, so that they can be sorted 64 at a time.
#[inline(always)]
fn lay_out(sheet: &Sheet<'_>, width: usize, height: usize) -> Result<Vec<u8>, InputError> {
    let mut cells = vec![b' '; (width * height).next_multiple_of(64)];
    // A maze may be indented by more than its margin, or by less.
    let extra_indent = sheet.indent.saturating_sub(MARGIN);
    let missing_indent = MARGIN.saturating_sub(sheet.indent);
    for (&line, y) in sheet.lines.iter().zip(sheet.first_row()..) {
        let (indent, text) = line.text.as_bytes().split_at(extra_indent.min(line.text.len()));
        if let Some(offset) = indent.iter().position(|&byte| byte != b' ') {
            return Err(InputError::new(OUT_OF_LINE, SAVE_AGAIN).at(line, offset));
        }
        if missing_indent + text.len() > width {
            return Err(InputError::new(OUT_OF_LINE, SAVE_AGAIN).at(line, line.text.len() - 1));
        }
        cells[y * width + missing_indent..][..text.len()].copy_from_slice(text);
    }
    Ok(cells)
}

/// Checks that the tiles fill the ring's rectangle, but for one hole that touches no side. Fails
/// with the first point where they do not.
#[inline(always)]
fn check_shape(tiles: &Tiles) -> Result<(), Point> {
    let last_row = tiles.height - MARGIN - 1;
    // A row with the same shape as the one above it needs no check, unless it is the last.
    let changes = tiles.ring.select(&tiles.ring, tiles.width, |here, [above, ..]| here ^ above);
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
        let next_change = changes.next_inside((y + 1) * tiles.width);
        y = next_change.map_or(last_row, |cell| last_row.min(cell / tiles.width));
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
    let row = y * tiles.width;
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

/// Says what is wrong at `point`, where the ring first loses its shape.
#[cold]
fn explain(sheet: &Sheet<'_>, point: Point) -> Fault {
    let rows = sheet.ring();
    let last = rows[rows.len() - 1];
    let is_short = last.text.matches(is_tile).count() < sheet.ring_width;
    if is_short && sheet.ring.end == sheet.lines.len() && point.y == MARGIN + rows.len() - 1 {
        let cause = "the maze is incomplete: its last row does not close the ring";
        let help = "copy all of the input, down to the last line of letters";
        return Fault::BrokenRule(InputError::new(cause, help).at(last, last.text.len()));
    }
    if sheet.has_its_spacing()
        && let Some(error) = letters_in_the_ring(sheet)
    {
        return Fault::BrokenRule(error);
    }
    Fault::OutOfPlace(sheet.point_at(InputError::new(OUT_OF_LINE, SAVE_AGAIN), point))
}

/// The first letter that stands where a tile must: between two tiles, or on the ring's outer edge.
fn letters_in_the_ring(sheet: &Sheet<'_>) -> Option<InputError> {
    let columns = MARGIN..MARGIN + sheet.ring_width;
    let rows = MARGIN..MARGIN + sheet.ring.len();
    let letter_at =
        |x: usize, y: usize| sheet.byte(Point::new(x, y)).filter(u8::is_ascii_alphabetic);
    let tile_at =
        |x: usize, y: usize| sheet.byte(Point::new(x, y)).is_some_and(|it| is_tile(it.into()));
    for (y, x) in itertools::iproduct!(rows, columns.clone()) {
        let Some(letter) = letter_at(x, y) else { continue };
        let closes = |x: usize| tile_at(x, y) || !columns.contains(&x);
        let error = if closes(x - 1) && closes(x + 1) {
            let cause = format!("`{}` stands where a tile should", char::from(letter));
            InputError::new(cause, "the ring holds only `#` and `.`: letters belong beside it")
        } else if tile_at(x - 1, y) && letter_at(x + 1, y).is_some() && tile_at(x + 2, y) {
            let help = "write each label outside the ring or in its hole, in line with an open tile on the edge";
            InputError::new("this label is written inside the walls", help)
        } else {
            continue;
        };
        return Some(sheet.point_at(error, Point::new(x, y)));
    }
    None
}
