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
mod symbols;

use std::ops::Range;
use std::str::FromStr;

use aoc_common::input::{self, InputError, InputErrorKind, Line, Markup};
use aoc_common::text::{counted, listed};
use find::{Block, Cut};
use itertools::{Itertools, iproduct};
use rustc_hash::FxHashSet;
use sheet::Sheet;
use strict::Fault;

use crate::model::Maze;

const REBUILT: &str = "the maze's spacing was damaged, and has been rebuilt from the ring's shape";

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
    pub const MAX_CELLS: usize = sheet::MAX_CELLS;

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
        let wants_the_first = options.pick.is_none_or(|index| index == 0);
        if wants_the_first && let Some(maze) = strict::parse_in_place(bytes, options.as_is) {
            return Ok(maze);
        }
        let text = input::decode(bytes);
        if wants_the_first && let Some(maze) = parse_alone(&text, options) {
            return Ok(maze);
        }
        let markup = Markup::of(&text);
        let blocks = find_blocks(&text, markup.as_ref());
        let block = pick(&blocks, options.pick, &text)?;
        let mut maze = parse_block(block, options)?;
        if let Some(note) = block.note() {
            maze.provenance.notes.insert(0, note);
        }
        Ok(maze)
    }

    /// How many mazes `text` holds, with those that are broken.
    pub fn count_in(text: &str) -> usize {
        find_blocks(text, Markup::of(text).as_ref()).len()
    }

    /// For each maze in a source file, the bytes that each of its rows takes up. A program can put
    /// another maze in their place.
    pub fn rows_in(source: &str) -> Vec<Vec<Range<usize>>> {
        find_blocks(source, None).iter().map(Block::spans).collect()
    }
}

impl FromStr for Maze {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::parse(text.as_bytes())
    }
}

/// The maze of a text that holds nothing else, and needs no repair.
fn parse_alone(text: &str, options: ReadOptions) -> Option<Maze> {
    sheet::check_size(text).ok()?;
    strict::parse(&Sheet::new(input::lines(text))?, options.as_is).ok()
}

/// The mazes of `text`, whose `markup` is given if it is a web page or a notebook.
///
/// The ways to look are tried in order, until one finds only sound mazes. Failing that, the first
/// that finds the most is taken, so that its broken ones can be named.
fn find_blocks<'a>(text: &'a str, markup: Option<&'a Markup>) -> Vec<Block<'a>> {
    let as_is = ReadOptions { as_is: true, pick: None };
    let is_sound = |block: &&Block<'_>| parse_block(block, as_is).is_ok();
    let mut best = (Vec::new(), 0);
    for (markup, cut) in
        iproduct!(markup.map(Some).into_iter().chain([None]), [Cut::AtQuotes, Cut::AtAnyMark])
    {
        let blocks = markup.map_or_else(|| find::blocks(text, cut), |page| blocks_in(page, cut));
        let sound = blocks.iter().filter(is_sound).count();
        if sound > best.1 || best.0.is_empty() {
            best = (blocks, sound);
        }
        if best.1 > 0 && best.1 == best.0.len() {
            break;
        }
    }
    best.0
}

fn blocks_in(Markup { shown, code }: &Markup, cut: Cut) -> Vec<Block<'_>> {
    let symbols = |block: &Block<'_>| block.text().split_whitespace().join(" ");
    let mut blocks = find::blocks(shown, cut);
    // A notebook often holds one maze twice: in the source, and as it was printed.
    if blocks.iter().map(symbols).all_equal() {
        blocks.truncate(1);
    }
    // So does a page: as it is shown, and as data for its scripts.
    let mut known: FxHashSet<String> = blocks.iter().map(symbols).collect();
    blocks.extend(find::blocks(code, cut).into_iter().filter(|block| known.insert(symbols(block))));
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
    block.check_characters()?;
    let text = block.text();
    sheet::check_size(&text)?;
    let lines = text.lines().zip(block.line_numbers()).map(|(text, number)| Line { number, text });
    let sheet = Sheet::new(lines).expect("a block has a ring, and at most two lines at each end");
    match strict::parse(&sheet, options.as_is) {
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
    match strict::parse(&sheet.with_texts(&rows), options.as_is) {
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
