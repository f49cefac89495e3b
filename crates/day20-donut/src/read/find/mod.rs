//! Finding mazes inside other text, whatever its language.
//!
//! ```text
//! rows = [
//!     // "      A    ",      above: up to two lines of labels
//!     // "      A    ",
//!     // "  ####.##  ",      top:   one run of tiles
//!     // "BC....#.#  ",      ring:  rows with tiles at both ends
//!         └─ piece ─┘
//! ```
//!
//! Each line is cut into [pieces](piece) at its quotes or other marks. Two pieces in a row that look like the top
//! of a ring start a [`Block`], and show what [wrapping] its rows have. The block goes on to the
//! ring's last row, and takes the lines of labels at both ends. What stands between the rows and
//! holds no tile or label is a *filler*, and is passed over.

mod block;
mod piece;
mod wrapping;

use std::collections::VecDeque;

use aoc_common::input::{self, Line};
pub(super) use block::Block;
use itertools::{Itertools, PeekNth, peek_nth};
pub(super) use piece::Cut;
use piece::Piece;
use wrapping::Wrapping;

use super::symbols::{is_letter, is_tile};
use crate::model::MARGIN;

/// The most pieces of other text that may stand between two rows of a maze.
const MAX_FILLERS: usize = 32;

/// The blocks of `text` that have labels, in order.
pub(super) fn blocks(text: &str, cut: Cut) -> Vec<Block<'_>> {
    let mut pieces = peek_nth(input::lines(text).flat_map(|line| possible_rows(line, cut)));
    let mut passed = VecDeque::new();
    let mut blocks = Vec::new();
    while let Some(piece) = pieces.next() {
        let Some(wrapping) = wrapping_if_top(piece, &mut pieces) else {
            if passed.len() == MARGIN * (MAX_FILLERS + 1) {
                passed.pop_front();
            }
            passed.push_back(piece);
            continue;
        };
        let ring = take_ring(piece, &mut pieces, wrapping);
        let above = labels(passed.drain(..).rev(), &ring[0], wrapping);
        let above = above.into_iter().rev().map(|(_, row)| row).collect();
        let below = take_labels(&mut pieces, &ring[ring.len() - 1], wrapping);

        let block = Block { source: text, above, ring, below };
        if block.rows().any(|row| row.text.contains(is_letter)) {
            blocks.push(block);
        }
    }
    blocks
}

/// A line with no quotes is one piece. Of any other line, the code between the strings is dropped,
/// such as `rows.add(` or `, `.
fn possible_rows(line: Line<'_>, cut: Cut) -> impl Iterator<Item = Piece<'_>> {
    piece::pieces(line, cut).filter(move |piece| {
        let is_whole_line = piece.text.len() == line.text.len();
        // Among that many pieces, a small letter is far more likely code than a label.
        let is_a_name = cut == Cut::AtAnyMark
            && piece.text.contains(char::is_lowercase)
            && !piece.is_ring_row();
        !piece.is_blank() && !is_a_name && (is_whole_line || !piece.is_code())
    })
}

/// The pieces that come next, for as far as a maze's next row may be.
fn ahead<'a>(
    pieces: &mut PeekNth<impl Iterator<Item = Piece<'a>>>,
) -> impl Iterator<Item = Piece<'a>> {
    (0..MARGIN * (MAX_FILLERS + 1)).map_while(|distance| pieces.peek_nth(distance).copied())
}

/// The wrapping of the ring that begins with `top`, if one does.
fn wrapping_if_top<'a>(
    top: Piece<'a>,
    pieces: &mut PeekNth<impl Iterator<Item = Piece<'a>>>,
) -> Option<Wrapping<'a>> {
    if !Wrapping::could_be_top(top) {
        return None;
    }
    let (distance, second) = ahead(pieces).find_position(|piece| piece.count(is_tile) > 1)?;
    let wrapping = Wrapping::of(top, second)?;
    let mut between = ahead(pieces).take(distance);
    between.all(|piece| wrapping.remove(piece).is_filler()).then_some(wrapping)
}

fn take_ring<'a>(
    top: Piece<'a>,
    pieces: &mut PeekNth<impl Iterator<Item = Piece<'a>>>,
    wrapping: Wrapping<'a>,
) -> Vec<Piece<'a>> {
    let mut ring = vec![wrapping.remove(top)];
    let mut has_fillers = false;
    loop {
        let rows = ahead(pieces).map(|piece| wrapping.remove(piece));
        let Some((fillers, row)) = rows.enumerate().find(|(_, row)| !row.is_filler()) else {
            break;
        };
        // After a closed ring, other text or a wider row begins the next.
        let is_closed = ring.len() > 1 && ring[ring.len() - 1].is_all_walls();
        let is_apart = (fillers > 0 && !has_fillers) || row.count(is_tile) > ring[0].count(is_tile);
        if !row.is_ring_row() || (is_closed && is_apart) {
            break;
        }
        has_fillers |= fillers > 0;
        pieces.nth(fillers);
        ring.push(row);
    }
    ring
}

/// The lines of labels that come next. They are used up, so that the next maze cannot take them.
fn take_labels<'a>(
    pieces: &mut PeekNth<impl Iterator<Item = Piece<'a>>>,
    edge: &Piece<'a>,
    wrapping: Wrapping<'a>,
) -> Vec<Piece<'a>> {
    let labels = labels(ahead(pieces), edge, wrapping);
    if let Some(&(distance, _)) = labels.last() {
        pieces.nth(distance);
    }
    labels.into_iter().map(|(_, row)| row).collect()
}

/// The lines of labels among the pieces that lead `outwards` from the ring's `edge` row, each after
/// its place among those.
fn labels<'a>(
    outwards: impl Iterator<Item = Piece<'a>>,
    edge: &Piece<'a>,
    wrapping: Wrapping<'a>,
) -> Vec<(usize, Piece<'a>)> {
    outwards
        .map(|piece| wrapping.remove_from_labels(piece, edge))
        .enumerate()
        .filter(|(_, row)| !row.is_filler() || row.is_damaged_label_row(edge))
        .take_while(|(_, row)| row.is_label_row(edge))
        .take(MARGIN)
        .collect()
}
