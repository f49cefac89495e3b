//! Reading a label wherever two letters lead away from an open tile.

use aoc_common::grid::{Direction, Point};
use aoc_common::input::InputError;

use super::{Fault, SAVE_AGAIN};
use crate::model::{Bitmap, MARGIN, Tiles};
use crate::read::sheet::Sheet;
use crate::{Label, Portal, Side};

/// The portals, in reading order. Fails if one of the `letters` belongs to none.
#[inline(always)]
pub(super) fn read(
    sheet: &Sheet<'_>,
    tiles: &Tiles,
    mut letters: Bitmap,
) -> Result<Vec<Portal>, Fault> {
    let mut portals = Vec::with_capacity(64);
    let labelled = tiles.open.select(&letters, tiles.width, |open, [up, down, left, right]| {
        open & (up | down | left | right)
    });
    for cell in labelled.iter() {
        let tile = tiles.point(cell);
        for (facing, beside) in Direction::ALL.into_iter().zip(tiles.beside(cell)) {
            if !tiles.ring.contains(beside)
                && let Some(portal) = read_one(sheet, tiles, tile, facing)
            {
                for letter in portal.letter_points() {
                    letters.remove(tiles.cell(letter));
                }
                portals.push(portal);
            }
        }
    }
    match letters.next_inside(0) {
        Some(cell) => Err(explain(sheet, tiles.point(cell))),
        None => Ok(portals),
    }
}

#[inline(always)]
fn read_one(sheet: &Sheet<'_>, tiles: &Tiles, tile: Point, facing: Direction) -> Option<Portal> {
    let [first, second] = Portal::letter_points_at(tile, facing);
    let label = Label::new([sheet.byte(first)?, sheet.byte(second)?])?;
    let is_in_hole = (MARGIN..tiles.width - MARGIN).contains(&first.x)
        && (MARGIN..tiles.height - MARGIN).contains(&first.y);
    let side = if is_in_hole { Side::Inner } else { Side::Outer };
    Some(Portal { label, side, tile, facing })
}

/// Says what is wrong with the letter at `point`, which belongs to no label.
#[cold]
fn explain(sheet: &Sheet<'_>, point: Point) -> Fault {
    let lines_above = sheet.ring.start;
    let lines_below = sheet.lines.len() - sheet.ring.end;
    let is_above = point.y < MARGIN;
    let is_below = point.y >= MARGIN + sheet.ring.len();
    if (is_above && lines_above == 1) || (is_below && lines_below == 1) {
        let cause = "the maze is incomplete: upright labels take two lines, and one is lost here";
        return Fault::BrokenRule(sheet.point_at(InputError::new(cause, SAVE_AGAIN), point));
    }
    let cause = "this is not one of two letters in line with an open tile";
    Fault::OutOfPlace(sheet.point_at(InputError::new(cause, SAVE_AGAIN), point))
}
