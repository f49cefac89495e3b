//! Reading a label wherever two letters lead away from an open tile.

use aoc_common::grid::{Direction, Point};
use aoc_common::input::InputError;

use super::Fault;
use super::ring::Lettering;
use crate::model::{MARGIN, Tiles, set_bits};
use crate::read::SAVE_AGAIN;
use crate::read::sheet::Sheet;
use crate::{Label, Portal, Side};

/// The portals, in reading order. Fails if a letter belongs to none.
#[inline(always)]
pub(super) fn read(
    sheet: &Sheet<'_>,
    tiles: &Tiles,
    lettering: Lettering,
) -> Result<Vec<Portal>, Fault> {
    let Lettering { bytes, cells: letters } = lettering;
    let labelled = tiles.open.select(&letters, tiles.width, |open, [up, down, left, right]| {
        open & (up | down | left | right)
    });
    let to_letters = steps_to_letters(tiles);
    let mut unclaimed = letters;
    let mut portals = Vec::with_capacity(64);
    for cell in labelled.iter() {
        // As bits, since no branch could predict which side has the label.
        let mut sides = 0;
        for (side, beside) in tiles.beside(cell).into_iter().enumerate() {
            sides |= u64::from(bytes[beside].is_ascii_alphabetic()) << side;
        }
        for side in set_bits(sides) {
            let letters = to_letters[side].map(|step| cell.wrapping_add_signed(step));
            if let Some(label) = Label::new(letters.map(|letter| bytes[letter])) {
                unclaimed.remove(letters[0]);
                unclaimed.remove(letters[1]);
                portals.push(portal(tiles, label, tiles.point(cell), Direction::ALL[side]));
            }
        }
    }
    match unclaimed.next_inside(0) {
        Some(cell) => Err(explain(sheet, tiles.point(cell))),
        None => Ok(portals),
    }
}

/// For each side of a tile: what is added to its cell to get to the first and the second letter.
fn steps_to_letters(tiles: &Tiles) -> [[isize; 2]; 4] {
    Direction::ALL.map(|facing| {
        let near = tiles.stride(facing);
        let far = 2 * near;
        [near.min(far), near.max(far)]
    })
}

#[inline(always)]
fn portal(tiles: &Tiles, label: Label, tile: Point, facing: Direction) -> Portal {
    let (dx, dy) = facing.offset();
    let is_in_hole = (MARGIN..tiles.width - MARGIN).contains(&tile.x.wrapping_add_signed(dx))
        & (MARGIN..tiles.height - MARGIN).contains(&tile.y.wrapping_add_signed(dy));
    let side = if is_in_hole { Side::Inner } else { Side::Outer };
    Portal { label, side, tile, facing }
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
