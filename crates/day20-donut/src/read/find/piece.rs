//! The pieces of a line that could each be one row of a maze.

use std::ops::Range;

use aoc_common::input::{Line, SOFT_BREAK};

use crate::read::symbols::{is_foreign, is_letter, is_tile};

/// A stretch of a line, with no quotes or line breaks in it.
#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    pub(super) line: Line<'a>,
    /// The bytes of the line that come before it.
    pub(super) start: usize,
    pub(super) text: &'a str,
}

/// Where lines are cut into pieces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::read) enum Cut {
    /// Wherever a string may begin or end, and at each line break inside a string. A stray character
    /// stays in its row, and can be pointed out.
    AtQuotes,
    /// At every character that no maze has. That gets rid of any other marks around the rows.
    AtAnyMark,
}

pub(super) fn pieces(line: Line<'_>, cut: Cut) -> impl Iterator<Item = Piece<'_>> {
    let is_cut = move |symbol: char| match cut {
        Cut::AtQuotes => matches!(symbol, '"' | '\'' | '`' | '\\' | SOFT_BREAK),
        Cut::AtAnyMark => is_foreign(symbol),
    };
    let mut start = 0;
    line.text.split_inclusive(is_cut).map(move |with_mark| {
        let text = with_mark.strip_suffix(is_cut).unwrap_or(with_mark);
        let piece = Piece { line, start, text };
        let is_escape = line.text[..start].ends_with('\\') && text.starts_with(['n', 'r']);
        start += with_mark.len();
        if is_escape {
            piece.slice(1..text.len())
        } else if piece.is_string_prefix() {
            piece.slice(0..0)
        } else {
            piece
        }
    })
}

impl Piece<'_> {
    pub(super) fn slice(self, bytes: Range<usize>) -> Self {
        Self { start: self.start + bytes.start, text: &self.text[bytes], ..self }
    }

    /// What follows the first `count` characters.
    pub(super) fn skip(self, count: usize) -> Self {
        let start = self.text.char_indices().nth(count).map_or(self.text.len(), |(at, _)| at);
        self.slice(start..self.text.len())
    }

    /// Without `ending`, if it has that.
    pub(super) fn without(self, ending: &str) -> Self {
        match self.text.trim_end().strip_suffix(ending) {
            Some(rest) if !ending.is_empty() => self.slice(0..rest.len()),
            _ => self,
        }
    }

    /// Whether this is the `b` or `r` that some languages put before a string's opening quote.
    fn is_string_prefix(&self) -> bool {
        let word =
            self.text.trim_start_matches(|symbol: char| symbol.is_whitespace() || symbol == ',');
        word.len() == 1
            && word.starts_with(|symbol: char| symbol.is_ascii_lowercase())
            && self.line.text[self.start + self.text.len()..].starts_with(['"', '\''])
    }

    pub(super) fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    pub(super) fn count(&self, is_kind: impl Fn(char) -> bool) -> usize {
        self.text.chars().filter(|&symbol| is_kind(symbol)).count()
    }

    /// Whether this has neither a ring's tiles nor the upright letters of labels.
    pub(super) fn is_code(&self) -> bool {
        if self.is_ring_row() || self.count(is_tile) > self.count(is_letter).max(2) {
            return false;
        }
        let mut words = self.text.split(|symbol| !is_letter(symbol));
        let is_spaced_letters = self.text.contains(is_letter) && words.all(|word| word.len() <= 1);
        let is_capitals = self.text.trim_start().starts_with(|it: char| it.is_ascii_uppercase())
            && self
                .text
                .chars()
                .all(|symbol| symbol.is_ascii_uppercase() || symbol.is_whitespace());
        !(is_spaced_letters || is_capitals) || self.text.contains('=')
    }

    /// Whether this has tiles at both ends, with at most a label beyond each. A row with a stray
    /// character passes, so that it is reported. A heading or an ellipsis does not.
    pub(super) fn is_ring_row(&self) -> bool {
        let text = self.text.trim();
        let (Some(first), Some(last)) = (text.find(is_tile), text.rfind(is_tile)) else {
            return false;
        };
        let fits_a_label = |end: &str| end.chars().count() <= 3;
        let has_a_word = text.split(|symbol| !is_letter(symbol)).any(|word| word.len() > 2);
        first < last
            && text != "..."
            && fits_a_label(&text[..first])
            && fits_a_label(&text[last + 1..])
            && (!has_a_word || self.count(is_tile) >= self.count(is_letter))
    }

    pub(super) fn is_all_walls(&self) -> bool {
        self.text.trim().chars().all(|symbol| symbol == '#')
    }

    /// Whether this holds no tile and no label, as a bar, a line number or a caption does.
    pub(super) fn is_filler(&self) -> bool {
        let is_capital_or_space =
            |symbol: char| symbol.is_whitespace() || symbol.is_ascii_uppercase();
        let could_be_labels = self.text.contains(is_letter)
            && (self.is_spaced_out()
                || self.text.chars().all(is_capital_or_space)
                || self.text.split_whitespace().all(|word| word.len() <= 2));
        !self.text.contains(is_tile) && !could_be_labels
    }

    fn is_spaced_out(&self) -> bool {
        self.text.split_whitespace().all(|word| word.chars().count() == 1)
    }

    /// Whether all that this holds stands right over the open tiles of the ring's `edge` row.
    pub(super) fn is_damaged_label_row(&self, edge: &Piece<'_>) -> bool {
        let mut tiles = edge.text.chars();
        let is_in_place = |symbol: char| tiles.next() == Some('.') || symbol.is_whitespace();
        !self.is_blank() && self.text.chars().all(is_in_place)
    }

    /// Whether this is letters that could label the open tiles of the ring's `edge` row.
    pub(super) fn is_label_row(&self, edge: &Piece<'_>) -> bool {
        let letters = self.count(is_letter);
        let openings = edge.count(|symbol| symbol == '.');
        let is_all_letters = letters == self.count(|symbol| !symbol.is_whitespace());
        // Single characters are labels even if one is damaged, so that it is reported.
        !self.is_blank()
            && !self.text.contains(is_tile)
            && openings > 0
            && (self.is_spaced_out() || (is_all_letters && letters <= openings))
    }
}
