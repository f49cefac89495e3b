//! From bytes to a [`Maze`], in four steps:
//!
//! 1. **Decode** the bytes, and take the text out of a web page or a notebook.
//! 2. [**Find**](find) the maze's rows among titles, quotes and comment marks.
//! 3. Restore the [**spacing**](spacing), if an editor or a web page has damaged it.
//! 4. Parse [**strictly**](strict).
//!
//! A clean file goes straight to the last step.

mod find;
mod sheet;
mod spacing;
mod strict;

use std::ops::Range;
use std::str::FromStr;

use aoc_common::input::{self, InputError, InputErrorKind, Line};
use aoc_common::text::{counted, listed};
use find::Block;
use itertools::Itertools;
use sheet::Sheet;
use strict::Fault;

use crate::Maze;

const REBUILT: &str = "the maze's spacing was damaged, and has been rebuilt from the ring's shape";
const SAVE_AGAIN: &str = "save the input again, straight from the site to a file";

/// How [`Maze::parse_with`] reads a text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ReadOptions {
    /// Which maze to take from a text with several, counted from 0.
    pub pick: Option<usize>,
    /// Whether to accept a maze that seems to have lost or doubled a line.
    pub as_is: bool,
}

impl Maze {
    /// The most cells that a maze's bounding box may have.
    pub const MAX_CELLS: usize = 64_000_000;

    /// Reads a maze as people save and paste it, even inside source code, notes or a web page.
    /// [`notes`](Self::notes) says what was taken or repaired.
    ///
    /// # Errors
    /// If there is no maze or several, or it breaks a rule, is past a limit, has lost or doubled a
    /// line, or has lost spacing that cannot be rebuilt in exactly one way.
    pub fn parse(bytes: &[u8]) -> Result<Self, InputError> {
        Self::parse_with(bytes, ReadOptions::default())
    }

    /// As [`parse`](Self::parse), with a choice among several mazes, or without the check for a
    /// lost line.
    ///
    /// # Errors
    /// As for [`parse`](Self::parse), and if the text has no maze with the number picked.
    pub fn parse_with(bytes: &[u8], options: ReadOptions) -> Result<Self, InputError> {
        input::check_size(bytes)?;
        let text = input::decode(bytes);
        if let Some(maze) = parse_clean(&text, options) {
            return Ok(maze);
        }
        let shown = input::strip_markup(&text);
        let blocks = find_blocks(&text, shown.as_deref());
        let block = pick(&blocks, options.pick, &text)?;
        block.check_characters()?;
        let mut maze = parse_block(block, options)?;
        if let Some(note) = block.note() {
            maze.provenance.notes.insert(0, note);
        }
        Ok(maze)
    }

    /// How many mazes `text` holds, with those that are broken.
    pub fn count_in(text: &str) -> usize {
        find_blocks(text, input::strip_markup(text).as_deref()).len()
    }

    /// For each maze in a source file, the bytes that each of its rows takes up. A program can put
    /// another maze in their place.
    pub fn rows_in(source: &str) -> Vec<Vec<Range<usize>>> {
        find::blocks(source).iter().map(Block::spans).collect()
    }
}

impl FromStr for Maze {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::parse(text.as_bytes())
    }
}

/// The maze of a text that holds nothing else, and needs no repair.
fn parse_clean(text: &str, options: ReadOptions) -> Option<Maze> {
    if options.pick.is_some_and(|index| index > 0) {
        return None;
    }
    sheet::check_size(text).ok()?;
    let sheet = match common_line_length(text) {
        Some(length) => {
            let starts = (0..text.len()).step_by(length + 1);
            let lines = starts.map(|start| &text[start..start + length]);
            Sheet::new(lines.zip(1..).map(|(text, number)| Line { number, text }))
        }
        None => Sheet::new(input::lines(text)),
    };
    strict::parse(&sheet?, options).ok()
}

/// The length of each line, if LF comes at even distances, as in a file from the site. That saves
/// searching for the end of each. Any other line end is then a stray character to the strict parser.
fn common_line_length(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    let length = memchr::memchr2(b'\n', b'\r', bytes)?;
    let is_rectangle = bytes.chunks(length + 1).all(|line| line.get(length) == Some(&b'\n'));
    is_rectangle.then_some(length)
}

/// `shown` is what `text` shows, if it is a web page or a notebook.
fn find_blocks<'a>(text: &'a str, shown: Option<&'a str>) -> Vec<Block<'a>> {
    let Some(shown) = shown else { return find::blocks(text) };
    let mut blocks = find::blocks(shown);
    // A notebook often holds one maze twice: in the source, and as it was printed.
    if blocks.iter().map(|block| block.text().split_whitespace().join(" ")).all_equal() {
        blocks.truncate(1);
    }
    blocks
}

fn pick<'b, 'a>(
    blocks: &'b [Block<'a>],
    index: Option<usize>,
    text: &str,
) -> Result<&'b Block<'a>, InputError> {
    match (blocks, index) {
        ([], _) => Err(no_maze(text)),
        ([only], None) => Ok(only),
        (_, None) => Err(several_mazes(blocks, text)),
        (_, Some(index)) => blocks.get(index).ok_or_else(|| {
            let mazes = counted(blocks.len(), "maze");
            let cause = format!("there is no such maze: the input holds {mazes}");
            InputErrorKind::WrongFile.error(cause, "count them from 1")
        }),
    }
}

fn parse_block(block: &Block<'_>, options: ReadOptions) -> Result<Maze, InputError> {
    let text = block.text();
    sheet::check_size(&text)?;
    let lines = text.lines().zip(block.line_numbers()).map(|(text, number)| Line { number, text });
    let sheet = Sheet::new(lines).expect("a block has a ring, and at most two lines at each end");
    match strict::parse(&sheet, options) {
        Ok(maze) => Ok(maze),
        Err(Fault::BrokenRule(error)) => Err(error),
        Err(Fault::OutOfPlace(error)) => parse_respaced(&sheet, error, options),
    }
}

/// `misfit` is what was out of place in `sheet` as it stands.
fn parse_respaced(
    sheet: &Sheet<'_>,
    misfit: InputError,
    options: ReadOptions,
) -> Result<Maze, InputError> {
    let rows = match spacing::restore(sheet) {
        Ok(rows) => rows,
        Err(_) if sheet.has_its_spacing() => return Err(misfit),
        Err(error) => return Err(error),
    };
    match strict::parse(&sheet.with_texts(&rows), options) {
        Ok(mut maze) => {
            maze.provenance.notes.push(REBUILT.into());
            Ok(maze)
        }
        Err(Fault::BrokenRule(error) | Fault::OutOfPlace(error)) => Err(error),
    }
}

fn no_maze(text: &str) -> InputError {
    if let Some(error) = input::recognise_wrong_file(text) {
        return error;
    }
    if let Err(too_large) = sheet::check_size(text) {
        return too_large;
    }
    let help = if input::lines(text).all(|line| line.text.trim().chars().all(char::is_alphanumeric))
    {
        "if this is a passcode, solve it with day17-vault"
    } else {
        "check that this is all of your input for 2019 day 20"
    };
    let cause = "there is no maze here: no ring of `#` and `.` with labels";
    let error = InputErrorKind::WrongFile.error(cause, help);
    match input::lines(text).find(|line| !line.text.trim().is_empty()) {
        Some(line) => error.at(line, line.indent()),
        None => error,
    }
}

fn several_mazes(blocks: &[Block<'_>], text: &str) -> InputError {
    let descriptions = blocks.iter().zip(1..).map(|(block, number): (_, usize)| {
        let (width, height) = block.size();
        format!("maze {number} on line {} ({width}x{height})", block.first_line())
    });
    let cause = format!("there is more than one maze here: {}", listed(descriptions, 10));
    let error = InputErrorKind::Several.error(cause, "keep only one");
    match input::lines(text).nth(blocks[1].first_line() - 1) {
        Some(line) => error.at(line, 0),
        None => error,
    }
}

fn is_tile(symbol: char) -> bool {
    matches!(symbol, '#' | '.')
}

fn is_letter(symbol: char) -> bool {
    symbol.is_ascii_alphabetic()
}
