//! From bytes to a [`Maze`].
//!
//! [`outline`] finds the maze's lines, [`scan`] reads them as they stand, and [`pairs`] matches the
//! labels. Only when the scan fails do the slower steps run: [`damage`] looks for a fault that
//! spacing cannot explain, and [`realign`] rebuilds lost spacing.

mod classify;
mod damage;
mod lines;
mod outline;
mod pairs;
mod realign;
mod scan;

use std::str::FromStr;

use aoc_common::input::{self, InputError};
use outline::Outline;
use scan::Scan;

use crate::Maze;
use crate::model::Provenance;

const NO_BREAK_SPACE: char = '\u{a0}';

impl Maze {
    /// The most cells that a maze's bounding box may have.
    pub const MAX_CELLS: usize = 64_000_000;

    /// Reads a maze as people save and paste it. [`notes`](Self::notes) says what was repaired.
    ///
    /// # Errors
    /// If it is no maze, breaks a rule, is past a limit, or has lost spacing that cannot be rebuilt
    /// in exactly one way.
    pub fn parse(bytes: &[u8]) -> Result<Self, InputError> {
        input::check_size(bytes)?;
        let text = input::decode(bytes);
        read(&text).map_err(|error| input::recognise_wrong_file(&text).unwrap_or(error))
    }
}

impl FromStr for Maze {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::parse(text.as_bytes())
    }
}

fn read(text: &str) -> Result<Maze, InputError> {
    let (outline, mut notes) = Outline::find(text)?;
    let misfit = match scan::scan(&outline) {
        Ok(scan) => return assemble(&outline, scan, notes),
        // Each stands for one space, so nothing is lost.
        Err(_) if text.contains(NO_BREAK_SPACE) => return read(&text.replace(NO_BREAK_SPACE, " ")),
        Err(misfit) => misfit,
    };
    damage::check(&outline)?;
    let rows = realign::rebuild(&outline).map_err(|unfit| unfit.explain(&misfit))?;
    let outline = outline.with_texts(&rows);
    notes.push("the maze's spacing was damaged, and has been rebuilt from the ring's shape".into());
    assemble(&outline, scan::scan(&outline)?, notes)
}

fn assemble(outline: &Outline<'_>, scan: Scan, mut notes: Vec<String>) -> Result<Maze, InputError> {
    let portals = pairs::number(outline, &scan.portals)?;
    let same_edge = pairs::same_edge(outline, &portals);
    notes.extend(damage::open_bottom(outline));
    let lines = outline.ring().iter().map(|line| line.number).collect();
    let provenance =
        Provenance { lines, indent: outline.indent, is_ragged: outline.is_ragged, notes };
    Ok(Maze { tiles: scan.tiles, portals, same_edge, provenance })
}

fn is_tile(symbol: char) -> bool {
    matches!(symbol, '#' | '.')
}
