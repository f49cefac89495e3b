//! The lines of one maze, and nothing else.

use std::ops::Range;

use aoc_common::grid::Point;
use aoc_common::input::{self, InputError, InputErrorKind, Line};

use super::symbols::is_tile;
use crate::model::MARGIN;

/// The most cells that a maze's bounding box may have.
pub(super) const MAX_CELLS: usize = 64_000_000;
/// The help for a sheet that was damaged on its way here.
pub(super) const SAVE_AGAIN: &str = "save the input again, straight from the site to a file";

/// The ring's rows, and up to two lines of labels above and below them. No line is blank, or has
/// white space at its end.
pub(super) struct Sheet<'a> {
    pub(super) lines: Vec<Line<'a>>,
    /// Which of the lines are the ring's rows.
    pub(super) ring: Range<usize>,
    /// The bytes before the first tile of the ring's first row.
    pub(super) indent: usize,
    /// The bytes from that row's first tile to its last.
    pub(super) ring_width: usize,
    /// Whether the lines differed in length before they were trimmed.
    pub(super) is_ragged: bool,
}

impl<'a> Sheet<'a> {
    /// `None` if there is no ring, or more than two other lines at either end of it.
    pub(super) fn new(all_lines: impl Iterator<Item = Line<'a>>) -> Option<Self> {
        let mut lines = Vec::new();
        let mut first_length = None;
        let mut is_ragged = false;
        for line in all_lines {
            if let Some(last) = line.text.bytes().rposition(|byte| byte != b' ' && byte != b'\t') {
                is_ragged |= *first_length.get_or_insert(line.text.len()) != line.text.len();
                lines.push(Line { text: &line.text[..=last], ..line });
            }
        }
        let has_tiles =
            |line: &Line<'_>| memchr::memchr2(b'#', b'.', line.text.as_bytes()).is_some();
        let above = lines.iter().take(MARGIN + 1).position(has_tiles)?;
        let below = lines.iter().rev().take(MARGIN + 1).position(has_tiles)?;
        let top = lines[above].text;
        let indent = top.find(is_tile)?;
        let ring_width = top.rfind(is_tile)? + 1 - indent;
        Some(Self { ring: above..lines.len() - below, lines, indent, ring_width, is_ragged })
    }

    /// The same lines with other texts, which hold the same tiles.
    pub(super) fn with_texts<'b>(&self, texts: &'b [String]) -> Sheet<'b> {
        let lines = self.lines.iter().zip(texts);
        let lines = lines.map(|(line, text)| Line { number: line.number, text });
        let sheet = Sheet::new(lines).expect("the same lines hold tiles");
        Sheet { is_ragged: self.is_ragged, ..sheet }
    }

    pub(super) fn ring(&self) -> &[Line<'a>] {
        &self.lines[self.ring.clone()]
    }

    /// The row of the maze that the first line is.
    pub(super) fn first_row(&self) -> usize {
        MARGIN - self.ring.start
    }

    /// The byte at a point of the maze, if the input has one there.
    pub(super) fn byte(&self, point: Point) -> Option<u8> {
        let line = self.lines.get(point.y.checked_sub(self.first_row())?)?;
        line.text.as_bytes().get((point.x + self.indent).checked_sub(MARGIN)?).copied()
    }

    /// Points `error` at a point of the maze, which must be on one of the lines.
    pub(super) fn point_at(&self, error: InputError, point: Point) -> InputError {
        let offset = (point.x + self.indent).saturating_sub(MARGIN);
        error.at(self.lines[point.y - self.first_row()], offset)
    }

    /// Whether nearly all rows begin and end where the first does. Then a fault is not one of
    /// spacing.
    pub(super) fn has_its_spacing(&self) -> bool {
        let ends = (Some(self.indent), Some(self.indent + self.ring_width - 1));
        let lines_up = |row: &&Line<'_>| (row.text.find(is_tile), row.text.rfind(is_tile)) == ends;
        self.ring().iter().filter(lines_up).count() + 2 >= self.ring.len()
    }
}

/// Holds the lines that are not blank to the size limit, before anything is stored for them.
pub(super) fn check_size(text: &str) -> Result<(), InputError> {
    // At worst, half of the bytes make one line, and the rest make lines of one character.
    let worst_case = (text.len() as u64 + 3).pow(2) / 8;
    if worst_case <= MAX_CELLS as u64 {
        return Ok(());
    }
    let mut rows: usize = 0;
    let mut widest = Line { number: 1, text: "" };
    for line in input::lines(text) {
        let text = line.text.trim_ascii_end();
        if text.is_empty() {
            continue;
        }
        rows += 1;
        if text.len() > widest.text.len() {
            widest = Line { text, ..line };
        }
        let columns = widest.text.len();
        if columns.saturating_mul(rows) > MAX_CELLS {
            let size = format!("{columns} columns by {rows} or more lines");
            let cause =
                format!("the maze is too large: {size} is past the limit of 64 million cells");
            let help = "check that this is the right file: the site's mazes are about 120 by 120";
            return Err(InputErrorKind::TooLarge.error(cause, help).at(widest, columns - 1));
        }
    }
    Ok(())
}
