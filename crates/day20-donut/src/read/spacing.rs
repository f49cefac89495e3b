//! Rebuilding spacing that was trimmed, collapsed or turned into tabs.
//!
//! No white space is trusted. Three facts are enough to lay the maze out again:
//! - the first row gives the ring's width;
//! - beside the hole, the left and right bands are flush with the ring's sides;
//! - upright letters belong, in order, to the open tiles on the edge next to them.
//!
//! Nothing is guessed: if a line could be laid out in no way or in several, the maze is refused.

use std::ops::Range;

use aoc_common::input::{InputError, Line};
use aoc_common::text::counted;
use itertools::Itertools;

use super::sheet::{SAVE_AGAIN, Sheet};
use super::symbols::{is_letter, is_tile};
use crate::model::MARGIN;

fn unfit(line: Line<'_>, reason: &str) -> InputError {
    let cause = format!("lost spacing or a damaged line, which cannot be rebuilt: {reason}");
    InputError::new(cause, SAVE_AGAIN).at(line, line.indent())
}

/// A new text for each of the sheet's lines.
pub(super) fn restore(sheet: &Sheet<'_>) -> Result<Vec<String>, InputError> {
    let rows: Vec<_> = sheet.ring().iter().map(|&line| Row::split(line)).try_collect()?;
    let width = rows[0].left_band.len();
    let hole = find_hole(&rows, width)?;
    let top = &rows[0];
    let bottom = &rows[rows.len() - 1];

    let mut texts = Vec::with_capacity(sheet.lines.len());
    for &line in &sheet.lines[..sheet.ring.start] {
        texts.push(outer_labels(line, top)?);
    }
    for (y, row) in rows.iter().enumerate() {
        let mut inside = String::new();
        if hole.contains(&y) {
            let mut edges = Vec::new();
            if y < hole.start + MARGIN {
                edges.push(&rows[hole.start - 1]);
            }
            if y + MARGIN >= hole.end {
                edges.push(&rows[hole.end]);
            }
            inside = row.lay_out_hole(width, &edges)?;
        }
        let Row { left_label, left_band, right_band, right_label, .. } = row;
        texts.push(format!("{left_label:>MARGIN$}{left_band}{inside}{right_band}{right_label}"));
    }
    for &line in &sheet.lines[sheet.ring.end..] {
        texts.push(outer_labels(line, bottom)?);
    }
    Ok(texts)
}

/// A row of the ring in its parts. In a row without the hole, the left band is all the tiles.
struct Row<'a> {
    line: Line<'a>,
    left_label: &'a str,
    left_band: &'a str,
    hole: &'a str,
    right_band: &'a str,
    right_label: &'a str,
}

impl<'a> Row<'a> {
    fn split(line: Line<'a>) -> Result<Self, InputError> {
        let (left_label, rest) = split_run(line.text.trim_start(), is_letter);
        let (left_band, rest) = split_run(rest, is_tile);
        let (hole, rest) = split_run(rest, |symbol| !is_tile(symbol));
        let (right_band, rest) = split_run(rest, is_tile);
        let (hole, right_label) = if right_band.is_empty() { ("", hole) } else { (hole, rest) };

        let is_label = |text: &str| matches!(text.len(), 0 | 2) && text.chars().all(is_letter);
        if left_band.is_empty() || !is_label(left_label) || !is_label(right_label) {
            let reason =
                "no layout fits, as this is not one or two bands of tiles with two-letter labels";
            return Err(unfit(line, reason));
        }
        Ok(Self { line, left_label, left_band, hole, right_band, right_label })
    }

    fn has_hole(&self) -> bool {
        !self.right_band.is_empty()
    }

    fn is_open(&self, x: usize) -> bool {
        self.left_band.as_bytes()[x] == b'.'
    }

    /// The text between the bands. `edges` are the full rows whose labels reach into this one.
    fn lay_out_hole(&self, ring_width: usize, edges: &[&Row<'_>]) -> Result<String, InputError> {
        let left = side_label(self.hole.get(..2), self.left_band.ends_with('.'));
        let rest = &self.hole[left.len()..];
        let last_two = rest.get(rest.len().saturating_sub(2)..);
        let right = side_label(last_two, self.right_band.starts_with('.'));

        let start = self.left_band.len() + left.len();
        let end = (ring_width - self.right_band.len()).saturating_sub(right.len());
        if start > end {
            return Err(unfit(self.line, "no layout fits its labels"));
        }
        let openings = (start..end).map(|x| edges.iter().any(|edge| edge.is_open(x)));
        let upright = spread(self.line, &rest[..rest.len() - right.len()], openings)?;
        Ok(format!("{left}{upright}{right}"))
    }
}

/// A side label is two letters that touch an open tile. Without one, this is empty.
fn side_label(text: Option<&str>, touches_an_open_tile: bool) -> &str {
    match text {
        Some(text) if touches_an_open_tile && text.len() == 2 && text.chars().all(is_letter) => {
            text
        }
        _ => "",
    }
}

fn split_run(text: &str, belongs: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|symbol| !belongs(symbol)).unwrap_or(text.len()))
}

/// The rows that hold the hole, which must be one rectangle inside rows of the full `width`.
fn find_hole(rows: &[Row<'_>], width: usize) -> Result<Range<usize>, InputError> {
    let run_from =
        |start: usize| start..start + rows[start..].iter().take_while(|row| row.has_hole()).count();
    // Of several runs of gaps, the longest is the hole and the others are damage.
    let starts = (0..rows.len()).filter(|&y| y == 0 || !rows[y - 1].has_hole());
    let hole = starts.map(run_from).max_by_key(Range::len).unwrap_or_default();
    let bands = |row: &Row<'_>| (row.left_band.len(), row.right_band.len());
    for (y, row) in rows.iter().enumerate() {
        let (left, right) = bands(row);
        let is_beside_hole = hole.contains(&y);
        let problem = if !is_beside_hole && (left, right) != (width, 0) {
            &format!("this row is not {width} tiles without a gap, as the first is")
        } else if is_beside_hole && (y == 0 || y == rows.len() - 1 || left + right >= width) {
            "the gap in this row cannot be the ring's hole"
        } else if is_beside_hole && (left, right) != bands(&rows[hole.start]) {
            "this row's bands are not as wide as those above it"
        } else {
            continue;
        };
        return Err(unfit(row.line, &format!("no layout fits, as {problem}")));
    }
    Ok(hole)
}

fn outer_labels(line: Line<'_>, edge: &Row<'_>) -> Result<String, InputError> {
    let openings = edge.left_band.bytes().map(|tile| tile == b'.');
    Ok(" ".repeat(MARGIN) + &spread(line, line.text, openings)?)
}

/// Puts the letters of `text`, in order, in the columns that have an opening.
fn spread(
    line: Line<'_>,
    text: &str,
    openings: impl Iterator<Item = bool> + Clone,
) -> Result<String, InputError> {
    let mut letters = text.chars().filter(|symbol| !symbol.is_whitespace());
    let have = letters.clone().count();
    let need = openings.clone().filter(|&open| open).count();
    if have != need && have != 0 {
        let layouts = if have < need { "more than one layout fits" } else { "no layout fits" };
        let have = counted(have, "upright letter");
        let need = counted(need, "open tile");
        return Err(unfit(line, &format!("{layouts} this line's {have} to {need}")));
    }
    Ok(openings.map(|is_open| if is_open { letters.next().unwrap_or(' ') } else { ' ' }).collect())
}
