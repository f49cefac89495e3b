//! The strict parser. It repairs nothing, and fails at the first thing that is wrong.
//!
//! It reads the [`ring`], checks it for [`damage`], reads the [`labels`], and matches them in
//! [`pairs`].

mod damage;
mod labels;
mod pairs;
mod ring;

use aoc_common::input::InputError;
use fearless_simd::{Level as Cpu, Simd, dispatch};

use super::ReadOptions;
use super::sheet::Sheet;
use crate::Maze;
use crate::model::Provenance;

/// Why a sheet is no maze.
pub(super) enum Fault {
    /// A character is not where it should be. Lost spacing may be the cause.
    OutOfPlace(InputError),
    /// No change of spacing would help.
    BrokenRule(InputError),
}

pub(super) fn parse(sheet: &Sheet<'_>, options: ReadOptions) -> Result<Maze, Fault> {
    // Only the first step uses vectors, but all gain from the bit instructions that come with them.
    dispatch!(Cpu::new(), simd => parse_with(simd, sheet, options))
}

#[inline(always)]
fn parse_with<S: Simd>(simd: S, sheet: &Sheet<'_>, options: ReadOptions) -> Result<Maze, Fault> {
    let (tiles, lettering) = ring::read(simd, sheet)?;
    if !options.as_is {
        damage::check(sheet, &tiles).map_err(Fault::BrokenRule)?;
    }
    let found = labels::read(sheet, &tiles, lettering)?;
    let portals = pairs::number(sheet, &found).map_err(Fault::BrokenRule)?;
    let same_edge = pairs::same_edge(sheet, &portals);
    let provenance = Provenance {
        lines: sheet.ring().iter().map(|line| line.number).collect(),
        indent: sheet.indent,
        is_ragged: sheet.is_ragged,
        notes: Vec::new(),
    };
    Ok(Maze { tiles, portals, same_edge, provenance })
}
