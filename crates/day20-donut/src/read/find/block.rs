//! The rows of one maze, where they stand in a text.

use std::ops::Range;

use aoc_common::input::{InputError, Line};

use super::piece::Piece;
use crate::model::MARGIN;
use crate::read::symbols::{is_foreign, is_tile};

/// Keeps a maze's text within a few times its size, however far into a line its first row starts.
const MAX_INDENT: usize = 80;

/// What is meant as a maze. It may still break any rule.
pub(in crate::read) struct Block<'a> {
    /// The whole text that it was found in.
    pub(super) source: &'a str,
    pub(super) above: Vec<Piece<'a>>,
    /// At least two rows.
    pub(super) ring: Vec<Piece<'a>>,
    pub(super) below: Vec<Piece<'a>>,
}

impl<'a> Block<'a> {
    pub(super) fn rows(&self) -> impl Iterator<Item = &Piece<'a>> {
        self.above.iter().chain(&self.ring).chain(&self.below)
    }

    pub(in crate::read) fn line_numbers(&self) -> impl Iterator<Item = usize> {
        self.rows().map(|row| row.line.number)
    }

    pub(in crate::read) fn first_line(&self) -> usize {
        self.above.first().unwrap_or(&self.ring[0]).line.number
    }

    /// Its columns and lines, labels included.
    pub(in crate::read) fn size(&self) -> (usize, usize) {
        (self.ring[0].count(is_tile) + 2 * MARGIN, self.ring.len() + 2 * MARGIN)
    }

    /// The maze alone. Where each row has a line of its own, the ring keeps its columns.
    pub(in crate::read) fn text(&self) -> String {
        let top = self.ring[0];
        let shares_its_line = top.line.number == self.ring[1].line.number;
        let indent = if shares_its_line { 0 } else { top.line.text[..top.start].chars().count() };
        let indent = " ".repeat(indent.min(MAX_INDENT));
        let mut text = String::new();
        for row in self.rows() {
            text += &indent;
            text.extend(row.text.chars().map(as_plain_space));
            text.push('\n');
        }
        text
    }

    /// Says where the maze was taken from, unless the text holds nothing else.
    pub(in crate::read) fn note(&self) -> Option<String> {
        let is_visible = |symbol: char| !symbol.is_whitespace();
        let taken: usize = self.rows().map(|row| row.count(is_visible)).sum();
        if self.source.matches(is_visible).count() == taken {
            return None;
        }
        let first = self.first_line();
        match self.line_numbers().last()? {
            last if last == first => Some(format!("took the maze from line {first}")),
            last => Some(format!("took the maze from lines {first} to {last}")),
        }
    }

    /// The bytes of the source that each row takes up, from the maze's own margin on.
    pub(in crate::read) fn spans(&self) -> Vec<Range<usize>> {
        let top = self.ring[0].text;
        let indent = (top.len() - top.trim_start_matches(' ').len()).saturating_sub(MARGIN);
        let span = |row: &Piece<'_>| {
            let start = row.text.as_ptr().addr() - self.source.as_ptr().addr();
            let spaces = row.text.len() - row.text.trim_start_matches(' ').len();
            start + indent.min(spaces)..start + row.text.len()
        };
        self.rows().map(span).collect()
    }

    /// Fails at the first character that no maze has.
    pub(in crate::read) fn check_characters(&self) -> Result<(), InputError> {
        for row in self.rows() {
            if let Some((offset, symbol)) =
                row.text.char_indices().find(|&(_, symbol)| is_foreign(symbol))
            {
                let line = Line { text: row.line.text.trim_end(), ..row.line };
                return Err(stray_character(symbol).at(line, row.start + offset));
            }
        }
        Ok(())
    }
}

/// A no-break space, or any like it, stands for one space. A tab stands for an unknown number.
fn as_plain_space(symbol: char) -> char {
    if symbol.is_whitespace() && symbol != '\t' { ' ' } else { symbol }
}

fn stray_character(symbol: char) -> InputError {
    let help = match symbol {
        char::REPLACEMENT_CHARACTER => "this byte is not valid UTF-8: save the file as UTF-8",
        '…' => "an editor has joined three dots into one character: use a plain text editor",
        _ => "a maze holds only `#`, `.`, spaces and the letters A to Z",
    };
    InputError::new(format!("`{symbol}` does not belong in a maze"), help)
}
