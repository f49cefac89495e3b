//! Rooms and doors as bits, laid out like the hash so that a few vector operations apply the rules.
//!
//! The hash's first word has one nibble for each direction. A set of doors is the top bits of
//! those nibbles. A room holds in each nibble 7 plus its distance from the wall in that direction,
//! so that the nibble's top bit says whether there is a door.

use aoc_common::grid::Direction::{self, Down, Left, Right, Up};
use fearless_simd::prelude::*;

use crate::fast::md5::Words;

/// The lowest bit of a direction's nibble. Bytes are little-endian, and digits big-endian in them.
const fn unit(direction: Direction) -> u32 {
    match direction {
        Up => 0x0010,
        Down => 0x0001,
        Left => 0x1000,
        Right => 0x0100,
    }
}

const ALL_DOORS: u32 = 0x8888;
const NO_DISTANCE: u32 = 0x7777;
pub(super) const START: u32 = NO_DISTANCE + 3 * unit(Down) + 3 * unit(Right);
pub(super) const VAULT: u32 = NO_DISTANCE + 3 * unit(Up) + 3 * unit(Left);

/// The open doors of each room. Paths end in the vault, so it has none.
#[inline(always)]
pub(super) fn open_doors<S: Simd>(simd: S, hashes: Words<S>, rooms: Words<S>) -> Words<S> {
    // A digit is `b` (1011) or more if it has its 8, and its 4 or both its 2 and its 1.
    let unlocked = hashes & ((hashes << 1) | ((hashes << 2) & (hashes << 3)));
    rooms.simd_eq(VAULT).select(Words::<S>::splat(simd, 0), unlocked & rooms & ALL_DOORS)
}

/// For one door in each lane: the room behind it, and the letter of the move.
#[inline(always)]
pub(super) fn pass_through<S: Simd>(
    simd: S,
    doors: Words<S>,
    rooms: Words<S>,
) -> (Words<S>, Words<S>) {
    // Both results come from one choice: the letter in the low byte, the room's change above it.
    let mut effects = Words::<S>::splat(simd, 0);
    for direction in Direction::ALL {
        let change = unit(direction.opposite()).wrapping_sub(unit(direction));
        let effect = Words::<S>::splat(simd, change << 8 | direction.letter() as u32);
        effects = doors.simd_eq(8 * unit(direction)).select(effect, effects);
    }
    ((rooms + (effects >> 8)) & 0xffff, effects & 0xff)
}
