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
//! Each line is cut into [pieces](piece) at its quotes. Two pieces in a row that look like the top
//! of a ring start a [`Block`], and show what [wrapping] its rows have. The block goes on to the
//! ring's last row, and takes the lines of labels at both ends.

mod block;
mod piece;
mod wrapping;

use std::collections::VecDeque;

use aoc_common::input::{self, Line};
pub(super) use block::Block;
use itertools::{PeekNth, peek_nth};
use piece::Piece;
use wrapping::Wrapping;

use super::is_letter;
use crate::model::MARGIN;

/// The blocks of `text` that have labels, in order.
pub(super) fn blocks(text: &str) -> Vec<Block<'_>> {
    let mut pieces = peek_nth(input::lines(text).flat_map(possible_rows));
    let mut passed = VecDeque::new();
    let mut blocks = Vec::new();
    while let Some(piece) = pieces.next() {
        let Some(wrapping) = pieces.peek().and_then(|&next| Wrapping::of(piece, next)) else {
            if passed.len() == MARGIN {
                passed.pop_front();
            }
            passed.push_back(piece);
            continue;
        };
        let ring = take_ring(piece, &mut pieces, wrapping);
        let mut above = labels(passed.drain(..).rev(), &ring[0], wrapping);
        above.reverse();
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
fn possible_rows(line: Line<'_>) -> impl Iterator<Item = Piece<'_>> {
    piece::pieces(line).filter(move |piece| {
        let is_whole_line = piece.text.len() == line.text.len();
        !piece.is_blank() && (is_whole_line || !piece.is_code())
    })
}

fn take_ring<'a>(
    top: Piece<'a>,
    pieces: &mut PeekNth<impl Iterator<Item = Piece<'a>>>,
    wrapping: Wrapping<'a>,
) -> Vec<Piece<'a>> {
    let mut ring = vec![wrapping.remove(top)];
    while let Some(row) = pieces.next_if(|&piece| wrapping.remove(piece).is_ring_row()) {
        ring.push(wrapping.remove(row));
    }
    ring
}

/// The lines of labels that come next. They are used up, so that the next maze cannot take them.
fn take_labels<'a>(
    pieces: &mut PeekNth<impl Iterator<Item = Piece<'a>>>,
    edge: &Piece<'a>,
    wrapping: Wrapping<'a>,
) -> Vec<Piece<'a>> {
    let ahead = (0..MARGIN).map_while(|distance| pieces.peek_nth(distance).copied());
    let labels = labels(ahead, edge, wrapping);
    for _ in &labels {
        pieces.next();
    }
    labels
}

/// The lines of labels among the pieces that lead `outwards` from the ring's `edge` row.
fn labels<'a>(
    outwards: impl Iterator<Item = Piece<'a>>,
    edge: &Piece<'a>,
    wrapping: Wrapping<'a>,
) -> Vec<Piece<'a>> {
    outwards
        .map(|piece| wrapping.remove_from_labels(piece, edge))
        .take_while(|row| row.is_label_row(edge))
        .take(MARGIN)
        .collect()
}
