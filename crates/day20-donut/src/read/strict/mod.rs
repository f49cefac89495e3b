//! The strict parser. It repairs nothing, and fails at the first thing that is wrong.
//!
//! From the [`cells`] it reads the [`ring`], checks that for [`damage`], reads the [`labels`], and
//! matches them in [`pairs`]. Only a [`fault`] needs the input's lines.

mod cells;
mod damage;
mod fault;
mod labels;
mod pairs;
mod ring;

use cells::Cells;
pub(super) use fault::Fault;
use fault::Flaw;
use fearless_simd::{Level as Cpu, dispatch};

use super::sheet::Sheet;
use crate::model::{MARGIN, Maze, Portal, Provenance, Tiles};

/// The maze of a `file` that is just as the site gives it, which needs no copy. With `as_is`, a
/// lost line is not looked for.
pub(super) fn parse_in_place(file: &[u8], as_is: bool) -> Option<Maze> {
    let (tiles, portals) = read(&Cells::in_place(file)?, as_is).ok()?;
    if pairs::on_one_edge(&portals).is_some() {
        return None;
    }
    let provenance = Provenance { indent: MARGIN, ..Provenance::default() };
    Some(Maze { tiles, portals, same_edge: None, provenance })
}

/// The maze on any `sheet`.
pub(super) fn parse(sheet: &Sheet<'_>, as_is: bool) -> Result<Maze, Fault> {
    let cells = Cells::lay_out(sheet).map_err(Fault::OutOfPlace)?;
    let (tiles, portals) = read(&cells, as_is).map_err(|flaw| flaw.explain(sheet))?;
    let same_edge = pairs::on_one_edge(&portals).map(|end| pairs::only_part_one(sheet, end));
    let provenance = Provenance {
        lines: Some(sheet.ring().iter().map(|line| line.number).collect()),
        indent: sheet.indent,
        is_ragged: sheet.is_ragged,
        notes: Vec::new(),
    };
    Ok(Maze { tiles, portals, same_edge, provenance })
}

fn read(cells: &Cells<'_>, as_is: bool) -> Result<(Tiles, Vec<Portal>), Flaw> {
    // Only the first step uses vectors, but all gain from the bit instructions that come with them.
    dispatch!(Cpu::new(), simd => {
        let (tiles, letters) = ring::read(simd, cells).map_err(Flaw::Shape)?;
        if !as_is {
            damage::check(&tiles, &letters).map_err(Flaw::Damage)?;
        }
        let found = labels::read(&cells.bytes, &tiles, letters).map_err(Flaw::StrayLetter)?;
        let portals = pairs::number(&found).ok_or(Flaw::Unpaired(found))?;
        Ok((tiles, portals))
    })
}
