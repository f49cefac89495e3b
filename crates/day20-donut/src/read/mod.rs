//! From bytes to a [`Maze`].
//!
//! [`outline`] finds the maze's lines, [`scan`] reads them as they stand, and [`pairs`] matches the
//! labels. Only when the scan fails do the slower steps run: [`damage`] looks for a fault that
//! spacing cannot explain, [`realign`] rebuilds lost spacing, and [`embedded`] looks for a maze
//! inside other text.

mod damage;
mod embedded;
mod outline;
mod pairs;
mod realign;
mod scan;

use std::ops::Range;
use std::str::FromStr;

use aoc_common::input::InputErrorKind::{Several, WrongFile};
use aoc_common::input::{self, InputError};
use aoc_common::text::{counted, listed};
use embedded::Block;
use itertools::Itertools;
use outline::Outline;
use scan::Scan;

use crate::Maze;
use crate::model::Provenance;

const NO_BREAK_SPACE: char = '\u{a0}';
const REBUILT: &str = "the maze's spacing was damaged, and has been rebuilt from the ring's shape";

impl Maze {
    /// The most cells that a maze's bounding box may have.
    pub const MAX_CELLS: usize = 64_000_000;

    /// Reads a maze as people save and paste it, even inside source code, notes or a web page.
    /// [`notes`](Self::notes) says what was taken or repaired.
    ///
    /// # Errors
    /// If there is no maze or several, or it breaks a rule, is past a limit, or has lost spacing
    /// that cannot be rebuilt in exactly one way.
    pub fn parse(bytes: &[u8]) -> Result<Self, InputError> {
        parse(bytes, None)
    }

    /// As [`parse`](Self::parse), for maze number `index`, counted from 0, of a text with several.
    ///
    /// # Errors
    /// As for [`parse`](Self::parse), and if there are not that many.
    pub fn parse_nth(bytes: &[u8], index: usize) -> Result<Self, InputError> {
        parse(bytes, Some(index))
    }
}

impl FromStr for Maze {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::parse(text.as_bytes())
    }
}

fn parse(bytes: &[u8], index: Option<usize>) -> Result<Maze, InputError> {
    input::check_size(bytes)?;
    let text = input::decode(bytes);
    find(&text, index).map_err(|error| {
        damage::stray_in_other_text(&text, |mended| find(mended, index).is_ok()).unwrap_or(error)
    })
}

fn find(text: &str, index: Option<usize>) -> Result<Maze, InputError> {
    let error = match read(text, &[]) {
        Ok(maze) if index.unwrap_or(0) == 0 => return Ok(maze),
        Ok(_) => return Err(too_few(1)),
        Err(error) => error,
    };
    let stripped = input::strip_markup(text);
    let shown = stripped.as_deref().unwrap_or(text);
    let blocks = embedded::blocks(shown);
    // A notebook often holds one maze twice: in the source, and as it was printed.
    let mut texts = blocks.iter().map(|block| block.text().split_whitespace().join(" "));
    let is_one = blocks.len() == 1 || (stripped.is_some() && texts.all_equal());
    let block = match (&blocks[..], index) {
        ([], _) => return Err(input::recognise_wrong_file(text).unwrap_or(error)),
        (_, Some(index)) => blocks.get(index).ok_or_else(|| too_few(blocks.len()))?,
        ([first, ..], None) if is_one => first,
        _ => return Err(several(&blocks, text)),
    };
    let lines = block.lines();
    let first = lines[0];
    let last = lines[lines.len() - 1];
    // The first error may be about the quotes that open or close the maze.
    let is_about_maze = error.place().is_none_or(|place| ![first, last].contains(&place.line));
    let is_bare = stripped.is_none() && !block.is_wrapped() && error.kind() != Several;
    let maze = read(&block.text(), &lines);
    let mut maze = maze.map_err(|inner| if is_bare && is_about_maze { error } else { inner })?;
    maze.provenance.notes.insert(0, format!("took the maze from lines {first} to {last}"));
    Ok(maze)
}

/// Where the rows of a maze stand in a source file, without the indent that they share.
///
/// # Errors
/// If there is no such maze, or there are several and no `index`.
pub fn row_spans(source: &str, index: Option<usize>) -> Result<Vec<Range<usize>>, InputError> {
    let blocks = embedded::blocks(source);
    if index.is_none() && blocks.len() > 1 {
        return Err(several(&blocks, source).with_help("pick one with --maze N"));
    }
    Ok(blocks.get(index.unwrap_or(0)).ok_or_else(|| too_few(blocks.len()))?.spans(source))
}

fn too_few(count: usize) -> InputError {
    let cause = format!("there is no such maze: the input holds {}", counted(count, "maze"));
    WrongFile.error(cause, "count them from 1")
}

fn several(blocks: &[Block<'_>], text: &str) -> InputError {
    let describe = |(block, number): (&Block<'_>, usize)| {
        let (width, height) = block.size();
        format!("maze {number} on line {} ({width}x{height})", block.lines()[0])
    };
    let all = listed(blocks.iter().zip(1..).map(describe), 10);
    let error = Several.error(format!("there is more than one maze here: {all}"), "keep only one");
    input::lines(text).nth(blocks[1].lines()[0] - 1).map_or(error.clone(), |line| error.at(line, 0))
}

/// Reads a text that is one maze, give or take a title. `numbers` has the true number of each line,
/// if the text was cut out of another.
fn read(text: &str, numbers: &[usize]) -> Result<Maze, InputError> {
    let (outline, mut notes) = Outline::find(text, numbers)?;
    let misfit = match scan::scan(&outline) {
        Ok(scan) => return assemble(&outline, scan, notes),
        // Each stands for one space, so nothing is lost.
        Err(_) if text.contains(NO_BREAK_SPACE) => {
            return read(&text.replace(NO_BREAK_SPACE, " "), numbers);
        }
        Err(misfit) => misfit,
    };
    damage::check(&outline)?;
    let rows = realign::rebuild(&outline).map_err(|unfit| {
        let help = format!("{}; as it stands, {misfit}", misfit.help());
        damage::walled_in_label(&outline).unwrap_or(unfit.with_help(help))
    })?;
    let outline = outline.with_texts(&rows);
    notes.push(REBUILT.into());
    scan::scan(&outline).and_then(|scan| assemble(&outline, scan, notes)).map_err(|error| {
        let help = format!("{}; {REBUILT}", error.help());
        error.with_help(help)
    })
}

fn assemble(outline: &Outline<'_>, scan: Scan, mut notes: Vec<String>) -> Result<Maze, InputError> {
    let portals = pairs::number(outline, &scan.portals)?;
    let same_edge = pairs::same_edge(outline, &portals);
    notes.extend(damage::open_bottom(outline));
    let lines = outline.ring().iter().map(|line| line.number).collect();
    let provenance =
        Provenance { lines, indent: outline.indent, is_ragged: outline.is_ragged, notes };
    let mut maze = Maze { tiles: scan.tiles, portals, same_edge, provenance };
    maze.provenance.notes.extend(damage::lost_line(&maze));
    Ok(maze)
}

fn is_tile(symbol: char) -> bool {
    matches!(symbol, '#' | '.')
}
