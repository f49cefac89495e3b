//! The rules as bits, so that a few vector operations apply them to all lanes.
//!
//! A word has a byte for each direction, in `UDLR` order. A room holds in each byte 127 plus its
//! distance from the wall in that direction, so that the byte's top bit says whether there is a door.
//! Applying the rules lane by lane instead makes the whole solve 1.3 times as slow on AVX2.

use aoc_common::grid::Direction::{self, Down, Left, Right, Up};
use fearless_simd::prelude::*;

use super::md5::Words;

/// The lowest bit of a direction's byte.
const fn unit(direction: Direction) -> u32 {
    1 << (8 * direction as u32)
}

const NO_DISTANCE: u32 = 0x7f7f_7f7f;
pub(super) const START: u32 = NO_DISTANCE + 3 * unit(Down) + 3 * unit(Right);
pub(super) const VAULT: u32 = NO_DISTANCE + 3 * unit(Up) + 3 * unit(Left);

/// A bit for each door of each lane, set if it is open. Paths end in the vault, so it has none.
#[inline(always)]
pub(super) fn open_doors<S: Simd>(simd: S, hashes: Words<S>, rooms: Words<S>) -> u64 {
    // A digit is `b` (1011) or more if it has its 8, and its 4 or both its 2 and its 1.
    let high = hashes & ((hashes << 1) | ((hashes << 2) & (hashes << 3)));
    // Bytes are little-endian, and digits big-endian in them.
    let unlocked = (high & 0x80)
        | ((high << 12) & 0x8000)
        | ((high << 8) & 0x80_0000)
        | ((high << 20) & 0x8000_0000);
    let open = rooms.simd_eq(VAULT).select(Words::<S>::splat(simd, 0), unlocked & rooms);
    open.bitcast::<S::i8s>().simd_lt(0).to_bitmask()
}

/// For one door in each lane, by its number: the letter of the move, and the room behind it.
#[inline(always)]
pub(super) fn pass_through<S: Simd>(
    simd: S,
    doors: Words<S>,
    rooms: Words<S>,
) -> (Words<S>, Words<S>) {
    let letters = u32::from_le_bytes(Direction::ALL.map(|direction| direction.letter() as u8));
    let one = Words::<S>::splat(simd, 1);
    let ahead = doors << 3;
    // Opposite directions have neighbouring bytes.
    let rooms = rooms - (one << ahead) + (one << (ahead ^ 8));
    ((Words::<S>::splat(simd, letters) >> ahead) & 0xff, rooms)
}
