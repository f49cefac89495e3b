//! The input's lines that are not blank, within the size limit.

use aoc_common::input::{self, InputError, InputErrorKind, Line};

use crate::Maze;

/// The lines that are not blank, and whether they differ in length.
pub(super) fn filled_lines(text: &str) -> Result<(Vec<Line<'_>>, bool), InputError> {
    check_bounding_box(text)?;
    let mut lines = Vec::with_capacity(256);
    let (mut shortest, mut longest) = (usize::MAX, 0);
    for Line { number, text } in input::lines(text) {
        let trimmed = trim_end(text);
        if !trimmed.is_empty() {
            lines.push(Line { number, text: trimmed });
            (shortest, longest) = (shortest.min(text.len()), longest.max(text.len()));
        }
    }
    Ok((lines, shortest < longest))
}

/// Holds the lines that are not blank to the size limit, before anything is stored for them.
fn check_bounding_box(text: &str) -> Result<(), InputError> {
    // At worst half of the bytes make one line, and the rest lines of one character.
    if (text.len() as u64 + 3).pow(2) / 8 <= Maze::MAX_CELLS as u64 {
        return Ok(());
    }
    let (mut rows, mut widest) = (0_usize, Line { number: 1, text: "" });
    for line in input::lines(text) {
        let text = trim_end(line.text);
        rows += usize::from(!text.is_empty());
        if text.len() > widest.text.len() {
            widest = Line { text, ..line };
        }
        let columns = widest.text.len();
        if columns.saturating_mul(rows) > Maze::MAX_CELLS {
            let size = format!("{columns} columns by {rows} or more lines");
            let cause =
                format!("the maze is too large: {size} is past the limit of 64 million cells");
            let help = "check that this is the right file: the site's mazes are about 120 by 120";
            return Err(InputErrorKind::TooLarge.error(cause, help).at(widest, columns - 1));
        }
    }
    Ok(())
}

/// `str::trim_end`, which is slow enough to matter, only for lines that need it.
#[inline]
fn trim_end(text: &str) -> &str {
    let text = text.trim_ascii_end();
    let is_trimmed = text.bytes().next_back().is_none_or(|last| last.is_ascii_graphic());
    if is_trimmed { text } else { text.trim_end() }
}
