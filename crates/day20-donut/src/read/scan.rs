//! Reading the maze as it stands: the ring's shape, and the labels along its edges.

use std::ops::Range;

use aoc_common::grid::{Direction, Point};
use aoc_common::input::InputError;
use fearless_simd::prelude::*;
use fearless_simd::{Level as Cpu, dispatch, u8x64};
use itertools::izip;

use super::outline::Outline;
use crate::model::{Bitmap, MARGIN, Tiles};
use crate::{Label, Portal, Side};

pub(super) struct Scan {
    pub(super) tiles: Tiles,
    /// In reading order.
    pub(super) portals: Vec<Portal>,
}

/// Fails at the first thing that is out of place, whatever the cause.
pub(super) fn scan(outline: &Outline<'_>) -> Result<Scan, InputError> {
    // The later steps use no vectors, but gain from the bit instructions that come with them.
    dispatch!(Cpu::new(), simd => scan_with(simd, outline))
}

#[inline(always)]
fn scan_with<S: Simd>(simd: S, outline: &Outline<'_>) -> Result<Scan, InputError> {
    let (tiles, marks) = draw(simd, outline)?;
    check_ring(&tiles).map_err(|point| outline.point_at(misfit(ROW_OUT_OF_LINE), point))?;
    let portals = find_portals(outline, &tiles, marks)
        .map_err(|point| outline.point_at(misfit(NO_LABEL), point))?;
    Ok(Scan { tiles, portals })
}

const ROW_OUT_OF_LINE: &str = "this line does not line up with the ring";
const NO_LABEL: &str = "this is not one of two letters in line with an open tile";

fn misfit(cause: &str) -> InputError {
    InputError::new(cause, "save the input again, straight from the site to a file")
}

/// The tiles, and the marks: all else that is not a space. They are sorted 64 at a time, from one
/// buffer, which spares shifting each line into place.
#[inline(always)]
fn draw<S: Simd>(simd: S, outline: &Outline<'_>) -> Result<(Tiles, Bitmap), InputError> {
    let width = outline.ring_width + 2 * MARGIN;
    let height = outline.ring.len() + 2 * MARGIN;
    let mut cells = vec![b' '; (width * height).next_multiple_of(64)];
    // A maze may be indented by more than its margin, or by less.
    let skipped = outline.indent.saturating_sub(MARGIN);
    let missing = MARGIN.saturating_sub(outline.indent);
    for (&line, y) in outline.lines.iter().zip(outline.first_row()..) {
        let (indent, text) = line.text.as_bytes().split_at(skipped.min(line.text.len()));
        let too_far_left = indent.iter().position(|&byte| byte != b' ');
        let too_far_right = (missing + text.len() > width).then(|| line.text.len() - 1);
        if let Some(offset) = too_far_left.or(too_far_right) {
            return Err(misfit(ROW_OUT_OF_LINE).at(line, offset));
        }
        cells[y * width + missing..][..text.len()].copy_from_slice(text);
    }
    let [mut open, mut ring, mut marks] = [(); 3].map(|()| Bitmap::new(width * height));
    let words = izip!(open.words_mut(), ring.words_mut(), marks.words_mut());
    for ((open, ring, marks), chunk) in words.zip(cells.chunks_exact(64)) {
        let bytes = u8x64::from_slice(simd, chunk);
        *open = bytes.simd_eq(b'.').to_bitmask();
        *ring = bytes.simd_eq(b'#').to_bitmask() | *open;
        *marks = !(bytes.simd_eq(b' ').to_bitmask() | *ring);
    }
    Ok((Tiles { width, height, open, ring }, marks))
}

/// Checks that the tiles fill the ring's rectangle, but for one hole that touches no side.
#[inline(always)]
fn check_ring(tiles: &Tiles) -> Result<(), Point> {
    let last_row = tiles.height - MARGIN - 1;
    let mut run_ends = tiles.ring.run_ends();
    let mut gap_above: Option<Range<usize>> = None;
    let mut hole_is_closed = false;
    for y in MARGIN..=last_row {
        let row = y * tiles.width;
        let right = tiles.width - MARGIN;
        let mut next_column = || run_ends.next().map_or(usize::MAX, |cell| cell.wrapping_sub(row));
        let start = next_column();
        let end = next_column();
        if start != MARGIN {
            return Err(Point::new(MARGIN, y));
        }
        let gap = (end != right).then(|| end..next_column());
        if let Some(gap) = &gap {
            let continues_hole = match &gap_above {
                Some(above) => above.start < gap.end && gap.start < above.end,
                None => !hole_is_closed && y != MARGIN,
            };
            if !continues_hole || y == last_row || next_column() != right {
                return Err(Point::new(end.min(right), y));
            }
        }
        hole_is_closed |= gap_above.is_some() && gap.is_none();
        gap_above = gap;
    }
    run_ends.next().map_or(Ok(()), |cell| Err(tiles.point(cell)))
}

/// Reads a label wherever two letters lead away from an open tile. Fails at a mark left over.
#[inline(always)]
fn find_portals(outline: &Outline<'_>, tiles: &Tiles, marks: Bitmap) -> Result<Vec<Portal>, Point> {
    let mut portals = Vec::with_capacity(64);
    let mut unclaimed = marks.clone();
    let words = tiles.open.words().iter().enumerate().skip(tiles.width / 64);
    for ((index, open), marked) in words.zip(marks.neighbours(tiles.width)) {
        let beside_a_mark = open & (marked[0] | marked[1] | marked[2] | marked[3]);
        for cell in Bitmap::cells_of(index, beside_a_mark) {
            let ways =
                marked.iter().rev().fold(0, |ways, word| ways << 1 | word >> (cell % 64) & 1);
            for way in Bitmap::cells_of(0, ways) {
                let tile = tiles.point(cell);
                let facing = Direction::ALL[way];
                let Some(portal) = read_portal(outline, tiles, tile, facing) else { continue };
                for letter in portal.letter_points() {
                    unclaimed.remove(tiles.cell(letter));
                }
                portals.push(portal);
            }
        }
    }
    let left_over = unclaimed.iter().next();
    left_over.map_or(Ok(portals), |cell| Err(tiles.point(cell)))
}

#[inline(always)]
fn read_portal(text: &Outline<'_>, tiles: &Tiles, tile: Point, way: Direction) -> Option<Portal> {
    let unread = Portal { label: Label::START, side: Side::Outer, tile, facing: way };
    let [first, second] = unread.letter_points();
    let label = Label::new([text.byte(first)?, text.byte(second)?])?;
    let in_hole = (MARGIN..tiles.width - MARGIN).contains(&first.x)
        && (MARGIN..tiles.height - MARGIN).contains(&first.y);
    Some(Portal { label, side: if in_hole { Side::Inner } else { Side::Outer }, ..unread })
}
