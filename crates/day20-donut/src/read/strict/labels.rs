//! Reading a label wherever two letters lead away from an open tile.

use aoc_common::grid::{Direction, Point};

use crate::model::{Bitmap, Label, MARGIN, Portal, Side, Tiles, set_bits};

/// The portals, in reading order. Fails at the first of the `letters` that belongs to none.
#[inline(always)]
pub(super) fn read(bytes: &[u8], tiles: &Tiles, letters: Bitmap) -> Result<Vec<Portal>, Point> {
    let labelled =
        tiles.open.select(&letters, tiles.row_length(), |open, [up, down, left, right]| {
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
        Some(cell) => Err(tiles.point(cell)),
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
