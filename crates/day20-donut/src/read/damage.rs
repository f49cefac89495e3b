//! Faults that no change of spacing could mend.

use aoc_common::input::{InputError, InputErrorKind, Line};

use itertools::Itertools;

use super::is_tile;
use super::outline::Outline;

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
    let error = InputErrorKind::Several.error(
        "there is more than one maze here, or other text inside one: a second ring starts on this line",
        "keep only one",
    );
    Some(error.at(line, line.text.find(is_tile)?))
}

fn stray_character(outline: &Outline<'_>) -> Option<InputError> {
    let belongs =
        |symbol: char| is_tile(symbol) || symbol.is_ascii_alphabetic() || symbol.is_whitespace();
    outline.lines.iter().find_map(|&line| {
        let (offset, symbol) = line.text.char_indices().find(|&(_, symbol)| !belongs(symbol))?;
        let help = match symbol {
            char::REPLACEMENT_CHARACTER => "this byte is not valid UTF-8: save the file as UTF-8",
            '…' => "an editor has joined three dots into one character: use a plain text editor",
            _ => "a maze holds only `#`, `.`, spaces and the letters A to Z",
        };
        Some(
            InputError::new(format!("`{symbol}` does not belong in a maze"), help).at(line, offset),
        )
    })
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
    let (first, &last) = (outline.ring().first()?, outline.ring().last()?);
    let error = InputError::new(
        "the maze is incomplete: its last row does not close the ring",
        "copy all of the input, down to the last line of letters",
    );
    let has_nothing_below = outline.ring.end == outline.lines.len();
    (has_nothing_below && tiles(&last) < tiles(first)).then(|| error.at(last, last.text.len()))
}

/// A maze with no labels at the bottom can lose its last rows and still follow the rules, so this
/// is a note and no fault.
pub(super) fn open_bottom(outline: &Outline<'_>) -> Option<String> {
    let last = outline.lines.last().filter(|line| line.text.contains('.'))?;
    Some(format!(
        "line {} has open tiles and no labels below it: check that the maze is not cut short",
        last.number
    ))
}
