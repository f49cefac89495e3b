//! Finding the maze among blank lines, titles and code fences.

use std::ops::Range;

use aoc_common::grid::Point;
use aoc_common::input::{self, InputError, InputErrorKind, Line};
use aoc_common::text::listed;

use super::is_tile;
use crate::Maze;
use crate::model::MARGIN;

type Notes = Vec<String>;

/// The lines that belong to the maze: the ring's rows, and up to two of labels above and below.
/// They have no white space at their ends, and none is blank.
pub(super) struct Outline<'a> {
    pub(super) lines: Vec<Line<'a>>,
    /// Which of the lines are the ring's rows.
    pub(super) ring: Range<usize>,
    /// The bytes before the first tile of the ring's first row.
    pub(super) indent: usize,
    /// The bytes from that row's first tile to its last.
    pub(super) ring_width: usize,
    /// Whether the input's lines differed in length before they were trimmed.
    pub(super) is_ragged: bool,
}

impl<'a> Outline<'a> {
    /// The outline, and a note if other lines were left out.
    pub(super) fn find(text: &'a str, numbers: &[usize]) -> Result<(Self, Notes), InputError> {
        let (mut lines, is_ragged) = filled_lines(text)?;
        if !numbers.is_empty() {
            lines.iter_mut().for_each(|line| line.number = numbers[line.number - 1]);
        }
        let Some(first) = lines.iter().position(|line| is_ring_row(line.text)) else {
            return Err(no_maze(&lines));
        };
        let last = lines.iter().rposition(|line| is_ring_row(line.text)).unwrap_or(first);
        let start = first - label_lines(lines[..first].iter().rev(), lines[first].text);
        let end = last + 1 + label_lines(lines[last + 1..].iter(), lines[last].text);

        let notes = ignored_note(&lines[..start], &lines[end..]).into_iter().collect();
        lines.truncate(end);
        lines.drain(..start);
        Ok((Self::new(lines, first - start..last + 1 - start, is_ragged), notes))
    }

    fn new(lines: Vec<Line<'a>>, ring: Range<usize>, is_ragged: bool) -> Self {
        let top = lines[ring.start].text;
        let indent = top.find(is_tile).unwrap_or(0);
        let ring_width = top.rfind(is_tile).unwrap_or(0) + 1 - indent;
        Self { lines, ring, indent, ring_width, is_ragged }
    }

    /// The same lines with other texts.
    pub(super) fn with_texts<'b>(&self, texts: &'b [String]) -> Outline<'b> {
        let lines = self.lines.iter().zip(texts);
        let lines = lines.map(|(line, text)| Line { number: line.number, text: text.trim_end() });
        Outline::new(lines.collect(), self.ring.clone(), self.is_ragged)
    }

    pub(super) fn ring(&self) -> &[Line<'a>] {
        &self.lines[self.ring.clone()]
    }

    /// The row of the maze that the first line is.
    pub(super) fn first_row(&self) -> usize {
        MARGIN - self.ring.start
    }

    /// The byte at a point of the maze, if the input has one there.
    #[inline]
    pub(super) fn byte(&self, point: Point) -> Option<u8> {
        let line = self.lines.get(point.y.checked_sub(self.first_row())?)?;
        line.text.as_bytes().get((point.x + self.indent).checked_sub(MARGIN)?).copied()
    }

    /// Points `error` at a point of the maze, which must be on one of the lines.
    pub(super) fn point_at(&self, error: InputError, point: Point) -> InputError {
        let offset = (point.x + self.indent).saturating_sub(MARGIN);
        error.at(self.lines[point.y - self.first_row()], offset)
    }
}

/// Whether a line is mostly tiles, leaving aside the labels at its ends. A row with a stray
/// character passes, so that it is reported; a Markdown heading or an ellipsis does not.
pub(super) fn is_ring_row(text: &str) -> bool {
    let body = text.trim_start();
    let is_letter = |symbol: char| symbol.is_ascii_alphabetic();
    let body =
        body.strip_prefix(is_letter).and_then(|rest| rest.strip_prefix(is_letter)).unwrap_or(body);
    let body =
        body.strip_suffix(is_letter).and_then(|rest| rest.strip_suffix(is_letter)).unwrap_or(body);
    let tiles = count_bytes(body, |&byte| is_tile(byte.into()));
    let is_long_enough = tiles >= 3 && text.trim_start() != "...";
    let others = || body.chars().filter(|symbol| !symbol.is_whitespace()).count() - tiles;
    is_long_enough && (tiles == body.len() || tiles >= 3 * others())
}

/// How many of the lines that lead away from the ring's `edge` row hold labels.
fn label_lines<'a>(outwards: impl Iterator<Item = &'a Line<'a>>, edge: &str) -> usize {
    let openings = count_bytes(edge, |&byte| byte == b'.');
    let holds_labels = |line: &&Line<'_>| {
        let letters = count_bytes(line.text, u8::is_ascii_alphabetic);
        let others = line.text.len() - letters - count_bytes(line.text, u8::is_ascii_whitespace);
        // Failing that, a line of mostly single characters is labels too, if damaged ones.
        let words = || line.text.split_whitespace();
        (others == 0 && letters <= openings)
            || 2 * words().filter(|word| word.len() == 1).count() >= words().map(str::len).sum()
    };
    outwards.take(MARGIN).take_while(holds_labels).count()
}

/// Sums in `u32`, which the size limit allows, because that makes for wider vector code.
#[inline(always)]
fn count_bytes(text: &str, is_kind: impl Fn(&u8) -> bool) -> usize {
    text.as_bytes().iter().map(|byte| u32::from(is_kind(byte))).sum::<u32>() as usize
}

fn ignored_note(before: &[Line<'_>], after: &[Line<'_>]) -> Option<String> {
    let numbers = before.iter().chain(after).map(|line| line.number);
    match before.len() + after.len() {
        0 => None,
        1 => Some(format!("ignored line {}, which is no part of the maze", listed(numbers, 1))),
        _ => Some(format!("ignored lines {}, which are no part of the maze", listed(numbers, 10))),
    }
}

fn no_maze(lines: &[Line<'_>]) -> InputError {
    let is_one_word = |line: &Line<'_>| line.text.trim_start().chars().all(char::is_alphanumeric);
    let help = match lines.iter().all(is_one_word) {
        true => "if this is a passcode, solve it with day17-vault",
        false => "check that this is your input for 2019 day 20",
    };
    let cause = "there is no maze here: no line is a row of `#` and `.`";
    let error = InputErrorKind::WrongFile.error(cause, help);
    let Some(&line) = lines.first() else { return error };
    error.at(line, line.text.len() - line.text.trim_start().len())
}

/// The lines that are not blank, and whether they differ in length.
pub(super) fn filled_lines(text: &str) -> Result<(Vec<Line<'_>>, bool), InputError> {
    check_bounding_box(text)?;
    let mut lines = Vec::with_capacity(256);
    let mut shortest = usize::MAX;
    let mut longest = 0;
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
    let mut rows = 0_usize;
    let mut widest = Line { number: 1, text: "" };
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
