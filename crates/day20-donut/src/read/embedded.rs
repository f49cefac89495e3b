//! Finding mazes inside other text, whatever its language.
//!
//! Quotes, commas and comment marks are not among a maze's characters. So the text is cut into
//! *pieces* at every such character, and a maze is a run of pieces that are rows of a ring, with the
//! pieces of single capitals before and after them. Its rows line up at the starts of their pieces.

use std::ops::Range;

use aoc_common::input::{self, Line};

use super::is_tile;
use super::outline::is_ring_row;
use crate::model::MARGIN;

/// Fewer rows, or a narrower first one, are a heading or a sketch.
const LEAST_SIDE: usize = 3;
/// Keeps a maze's text within a few times its size, however far in its first row starts.
const MAX_INDENT: usize = 80;

#[derive(Clone, Copy)]
struct Piece<'a> {
    line: usize,
    /// The bytes of its line that come before it.
    offset: usize,
    text: &'a str,
    is_whole_line: bool,
}

/// What may be a maze.
#[derive(Default)]
pub(super) struct Block<'a> {
    above: Vec<Piece<'a>>,
    ring: Vec<Piece<'a>>,
    below: Vec<Piece<'a>>,
}

/// The blocks of `text` that have labels, in one pass.
pub(super) fn blocks(text: &str) -> Vec<Block<'_>> {
    let mut blocks = Vec::new();
    let mut open = Block::default();
    // The last lines of labels, with nothing but rows of a ring since.
    let mut labels: Vec<Piece<'_>> = Vec::new();
    let mut has_ended = false;
    for line in input::lines(text) {
        let mut is_other = line.text.contains(char::is_alphanumeric);
        for piece in pieces(line) {
            if is_ring_row(piece.text) {
                if has_ended && !open.ring.is_empty() {
                    blocks.extend(Some(std::mem::take(&mut open)).filter(Block::could_be_maze));
                }
                if open.ring.is_empty() {
                    open.above = std::mem::take(&mut labels);
                }
                open.ring.push(piece);
                (has_ended, is_other) = (false, false);
            } else if holds_labels(piece.text) {
                let follows = !open.ring.is_empty() && has_ended != open.below.is_empty();
                open.below.extend((follows && open.below.len() < MARGIN).then_some(piece));
                labels.push(piece);
                labels.drain(..labels.len().saturating_sub(MARGIN));
                (has_ended, is_other) = (true, false);
            }
        }
        if is_other {
            blocks.extend(Some(std::mem::take(&mut open)).filter(Block::could_be_maze));
            labels.clear();
        }
    }
    blocks.extend(Some(open).filter(Block::could_be_maze));
    blocks
}

fn pieces(line: Line<'_>) -> impl Iterator<Item = Piece<'_>> {
    let belongs = |symbol: char| {
        is_tile(symbol) || symbol.is_ascii_alphabetic() || matches!(symbol, ' ' | '\t' | '\u{a0}')
    };
    let mut offset = 0;
    line.text.split_inclusive(move |symbol| !belongs(symbol)).map(move |part| {
        // The letter of an escape such as `\n` goes with its backslash.
        let escape =
            usize::from(line.text[..offset].ends_with('\\') && part.starts_with(['n', 'r']));
        let text = part[escape..].trim_end_matches(|symbol| !belongs(symbol));
        let start = offset + escape;
        let is_whole_line = text.len() == line.text.len();
        offset += part.len();
        Piece { line: line.number, offset: start, text, is_whole_line }
    })
}

/// Whether `text` is single capitals, perhaps after the `#` of a comment.
fn holds_labels(text: &str) -> bool {
    let letters = text.trim_start().trim_start_matches('#');
    let is_label =
        |word: &str| word.len() == 1 && word.bytes().all(|letter| letter.is_ascii_uppercase());
    !letters.trim().is_empty() && letters.split_whitespace().all(is_label)
}

impl Block<'_> {
    fn could_be_maze(&self) -> bool {
        let has_label =
            |piece: &Piece<'_>| piece.text.contains(|symbol: char| symbol.is_ascii_alphabetic());
        self.ring.len() >= LEAST_SIDE
            && self.ring[0].text.matches('#').count() >= LEAST_SIDE
            && self.rows().any(has_label)
    }

    fn rows(&self) -> impl Iterator<Item = &Piece<'_>> {
        self.above.iter().chain(&self.ring).chain(&self.below)
    }

    /// The line of the file that each row stands on.
    pub(super) fn lines(&self) -> Vec<usize> {
        self.rows().map(|row| row.line).collect()
    }

    /// The bytes of `source` that each row takes up, from the maze's own margin on.
    pub(super) fn spans(&self, source: &str) -> Vec<Range<usize>> {
        let top = self.ring[0].text;
        let indent = (top.len() - top.trim_start().len()).saturating_sub(MARGIN);
        let span = |row: &Piece<'_>| {
            let start = row.text.as_ptr().addr() - source.as_ptr().addr();
            start + indent.min(row.text.len())..start + row.text.len()
        };
        self.rows().map(span).collect()
    }

    /// Whether most rows have something around them.
    pub(super) fn is_wrapped(&self) -> bool {
        !self.comment_mark().is_empty()
            || 2 * self.rows().filter(|row| row.is_whole_line).count() < self.rows().count()
    }

    /// The ring's first row is one word, so any word before that starts a comment, as `#` does.
    fn comment_mark(&self) -> &str {
        let top = self.ring[0].text.trim();
        top.split_once(char::is_whitespace)
            .map_or("", |(mark, rest)| if rest.len() > mark.len() { mark } else { "" })
    }

    /// Its columns and lines, labels included.
    pub(super) fn size(&self) -> (usize, usize) {
        let top = self.ring[0].text.split_whitespace().next_back().unwrap_or_default();
        (top.len() + 2 * MARGIN, self.ring.len() + 2 * MARGIN)
    }

    /// The maze alone. Where each row has a line of its own, the ring keeps its columns.
    pub(super) fn text(&self) -> String {
        let mark = self.comment_mark();
        let top = self.ring[0];
        let indent = if top.line == self.ring[1].line { 0 } else { top.offset.min(MAX_INDENT) };
        let row = |piece: &Piece<'_>| {
            let is_marked = !mark.is_empty() && piece.text.trim_start().starts_with(mark);
            let text = piece.text.replacen(mark, &" ".repeat(mark.len()), usize::from(is_marked));
            " ".repeat(indent) + &text + "\n"
        };
        self.rows().map(row).collect()
    }
}
