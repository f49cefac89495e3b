//! Faults that no change of spacing could mend, and damage that still leaves a maze.

use aoc_common::grid::Point;
use aoc_common::input::{self, InputError, InputErrorKind, Line};
use itertools::Itertools;

use super::is_tile;
use super::outline::Outline;
use crate::model::MARGIN;
use crate::{Maze, Tile};

/// These keep the search for a stray character within a second.
const MAX_BYTES_TRIED: usize = 200_000;
const MAX_SUSPECTS: usize = 16;

/// Fails with the most telling such fault, if there is one.
pub(super) fn check(outline: &Outline<'_>) -> Result<(), InputError> {
    let fault =
        interruption(outline).or_else(|| stray_character(outline)).or_else(|| cut_short(outline));
    fault.map_or(Ok(()), Err)
}

/// A line without tiles between rows of the ring.
fn interruption(outline: &Outline<'_>) -> Option<InputError> {
    let mut from_the_break = outline.ring().iter().skip_while(|line| line.text.contains(is_tile));
    let &line = from_the_break.find(|line| line.text.contains(is_tile))?;
    let cause = "there is more than one maze here, or other text inside one: a second ring starts on this line";
    Some(InputErrorKind::Several.error(cause, "keep only one").at(line, line.text.find(is_tile)?))
}

fn belongs(symbol: char) -> bool {
    is_tile(symbol) || symbol.is_ascii_alphabetic() || symbol.is_whitespace()
}

fn stray_character(outline: &Outline<'_>) -> Option<InputError> {
    outline.lines.iter().find_map(|&line| stray(line, line.text.find(|symbol| !belongs(symbol))?))
}

fn stray(line: Line<'_>, offset: usize) -> Option<InputError> {
    let symbol = line.text[offset..].chars().next()?;
    let line = Line { text: line.text.trim_end(), ..line };
    let help = match symbol {
        char::REPLACEMENT_CHARACTER => "this byte is not valid UTF-8: save the file as UTF-8",
        '…' => "an editor has joined three dots into one character: use a plain text editor",
        _ => "a maze holds only `#`, `.`, spaces and the letters A to Z",
    };
    Some(InputError::new(format!("`{symbol}` does not belong in a maze"), help).at(line, offset))
}

/// Among quotes and commas a stray character does not stand out, so it is found by experiment: it
/// is a rare one near the ring, and the text `reads` with something else in its place.
pub(super) fn stray_in_other_text(text: &str, reads: impl Fn(&str) -> bool) -> Option<InputError> {
    let lines =
        input::lines(Some(text).filter(|text| text.len() <= MAX_BYTES_TRIED)?).collect_vec();
    let near = |line: &Line<'_>| lines[line.number.saturating_sub(3)..].iter().take(5);
    let by_ring = lines.iter().filter(|line| near(line).any(|other| other.text.contains("###")));
    let suspects = by_ring.flat_map(|&line| {
        let counts = near(&line).flat_map(|other| other.text.chars()).counts();
        let is_rare = move |symbol: char| !belongs(symbol) && counts[&symbol] == 1;
        line.text.match_indices(is_rare).map(move |(offset, symbol)| (line, offset, symbol))
    });
    let (line, offset, _) = suspects.take(MAX_SUSPECTS).find(|(_, _, symbol)| {
        let start = symbol.as_ptr().addr() - text.as_ptr().addr();
        let before = &text[..start];
        let after = &text[start + symbol.len()..];
        let others = "#. ".chars().chain('A'..='Z').map(String::from).chain([String::new()]);
        others.into_iter().any(|other| reads(&format!("{before}{other}{after}")))
    })?;
    stray(line, offset)
}

/// Letters with a tile on either side of them.
pub(super) fn walled_in_label(outline: &Outline<'_>) -> Option<InputError> {
    outline.ring().iter().find_map(|&line| {
        let is_label = |text: &str| (1..=2).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphabetic());
        let mut tiles = line.text.match_indices(is_tile).map(|(offset, _)| offset).tuple_windows();
        let (before, _) = tiles.find(|&(before, after)| is_label(&line.text[before + 1..after]))?;
        let help = "write each label outside the ring or in its hole, in line with an open tile on the edge";
        Some(InputError::new("this label is written inside the walls", help).at(line, before + 1))
    })
}

/// A last row that still has the hole in it, or stops early.
fn cut_short(outline: &Outline<'_>) -> Option<InputError> {
    let tiles = |line: &Line<'_>| line.text.matches(is_tile).count();
    let first = outline.ring().first()?;
    let &last = outline.ring().last()?;
    let cause = "the maze is incomplete: its last row does not close the ring";
    let help = "copy all of the input, down to the last line of letters";
    let is_short = outline.ring.end == outline.lines.len() && tiles(&last) < tiles(first);
    is_short.then(|| InputError::new(cause, help).at(last, last.text.len()))
}

/// A maze with no labels at the bottom can lose its last rows and still follow the rules, so this
/// is a note and no fault.
pub(super) fn open_bottom(outline: &Outline<'_>) -> Option<String> {
    let last = outline.lines.last().filter(|line| line.text.contains('.'))?.number;
    let help = "check that the maze is not cut short";
    Some(format!("line {last} has open tiles and no labels below it: {help}"))
}

/// A ring with a side outside these is not taken for one of the site's.
const SIDES: std::ops::RangeInclusive<usize> = 80..=400;
/// With more breaks than this, the maze never had the pattern.
const MAX_BREAKS: usize = 3;

/// In the site's mazes, rows of wall and rows of corridor take turns, and so do the columns. Both
/// sides of the ring are therefore odd. This only ever warns: a home-made maze may be any shape.
pub(super) fn lost_line(maze: &Maze) -> Option<String> {
    let [columns, rows] = [maze.width(), maze.height()].map(|size| size - 2 * MARGIN);
    if columns % 2 == 1 && rows % 2 == 1 || !SIDES.contains(&columns) || !SIDES.contains(&rows) {
        return None;
    }
    let point = |x: usize, y: usize| Point::new(x + MARGIN, y + MARGIN);
    let is_open = |x: usize, y: usize| maze.tile(point(x, y)) == Some(Tile::Open);
    let (noun, near) = match first_break(rows, columns, |y, x| is_open(x, y)) {
        Some(y) => ("line", maze.position(point(0, y)).line),
        None => ("column", maze.position(point(first_break(columns, rows, is_open)?, 0)).column),
    };
    let fault = format!("a {noun} seems to be lost or doubled near {noun} {near}");
    Some(format!("warning: {fault}, which would change the answers; copy the input again"))
}

/// The first of `count` lines of `size` tiles that is of the same sort as the one before it, if few are.
fn first_break(count: usize, size: usize, is_open: impl Fn(usize, usize) -> bool) -> Option<usize> {
    // `generate` reaches an even size by doubling the last wall.
    let is_padded = (0..size).all(|along| is_open(count - 1, along) == is_open(count - 2, along));
    let is_wall = |line: usize| (0..size).step_by(2).all(|along| !is_open(line, along));
    // The ring starts and ends with a wall, as though corridors lay around it.
    let sorts = [false].into_iter().chain((0..count).map(is_wall)).chain([false]);
    let breaks = sorts.tuple_windows().positions(|(one, next)| one == next).collect_vec();
    let has_pattern = count.is_multiple_of(2) && !is_padded && breaks.len() <= MAX_BREAKS;
    Some(*breaks.first().filter(|_| has_pattern)?.min(&(count - 1)))
}
