//! The rooms and their doors, as bitmaps.

use aoc_common::grid::{Direction, Point};
use fearless_simd::prelude::*;
use fearless_simd::{i8x32, mask8x32, u32x16};

use super::layout::{LANES, Layout, MAX_WORDS, ROOMS_PER_WORD};
use crate::model::{MARGIN, Tiles};

/// By then, so few dead ends are left that it is quicker to walk into them.
const FILLING_PASSES: usize = 26;
/// Stands for the turn of a room that is no part of a plain corridor.
pub(super) const STOP: i8 = i8::MIN;

/// A set of rooms, one bit each. It has space for the largest [`Layout`].
type RoomSet = [u32; MAX_WORDS];

pub(super) struct Plan {
    pub(super) layout: Layout,
    /// Those that have not been filled.
    open: RoomSet,
    door_right: RoomSet,
    door_down: RoomSet,
    labelled: RoomSet,
}

impl Plan {
    /// A plan with no rooms yet.
    #[inline(always)]
    pub(super) fn new(layout: Layout) -> Self {
        let none = [0; MAX_WORDS];
        Self { layout, open: none, door_right: none, door_down: none, labelled: none }
    }

    #[inline(always)]
    pub(super) fn read(&mut self, tiles: &Tiles, portal_rooms: &[usize]) {
        let layout = self.layout;
        // The tiles from each word's first room on, and the tiles below those.
        let mut beside = [0; MAX_WORDS];
        let mut below = [0; MAX_WORDS];
        for word in 0..layout.words_per_row {
            let first = word * ROOMS_PER_WORD;
            // A door in the ring's right edge must not lead to the start of the next row.
            let columns = 2 * (layout.columns - first) - 1;
            let before_the_edge = u64::MAX >> 64_usize.saturating_sub(columns);
            for row in 0..layout.rows {
                let cell = tiles.cell(Point::new(MARGIN + 2 * first + 1, MARGIN + 2 * row + 1));
                let index = (row + 1) * layout.words_per_row + word;
                beside[index] = tiles.open.word_from(cell) & before_the_edge;
                below[index] = tiles.open.word_from(cell + tiles.row_length());
            }
        }
        for index in 0..layout.words().end.next_multiple_of(LANES) {
            self.open[index] = even_bits(beside[index]);
            self.door_right[index] = even_bits(beside[index] >> 1);
            self.door_down[index] = even_bits(below[index]);
        }
        for room in portal_rooms {
            self.labelled[room / ROOMS_PER_WORD] |= 1 << (room % ROOMS_PER_WORD);
        }
    }

    /// For the [`LANES`] words from `index` on: which of their rooms have a door to an `open` room,
    /// going up, down, left and right.
    #[inline(always)]
    fn exits<S: Simd>(&self, simd: S, open: &RoomSet, index: usize) -> [u32x16<S>; 4] {
        let row = self.layout.words_per_row;
        let leads_right =
            |index: usize| load(simd, &self.door_right, index) & load(simd, open, index);
        let up = load(simd, &self.door_down, index - row) & load(simd, open, index - row);
        let down = load(simd, &self.door_down, index) & load(simd, open, index + row);
        let left = leads_right(index) << 1 | leads_right(index - 1) >> 31;
        let open_to_the_right = load(simd, open, index) >> 1 | load(simd, open, index + 1) << 31;
        let right = load(simd, &self.door_right, index) & open_to_the_right;
        [up, down, left, right]
    }

    #[inline(always)]
    pub(super) fn fill_dead_ends<S: Simd>(&mut self, simd: S) {
        let mut open = self.open;
        let mut spare = [0; MAX_WORDS];
        for _ in 0..FILLING_PASSES / 2 {
            self.shorten_dead_ends(simd, &open, &mut spare);
            self.shorten_dead_ends(simd, &spare, &mut open);
        }
        self.open = open;
    }

    /// Writes the `open` rooms without the last one of each dead end.
    #[inline(always)]
    fn shorten_dead_ends<S: Simd>(&self, simd: S, open: &RoomSet, into: &mut RoomSet) {
        for index in self.layout.words().step_by(LANES) {
            let [up, down, left, right] = self.exits(simd, open, index);
            let two_or_more = (up & down) | (left & right) | ((up | down) & (left | right));
            let kept = load(simd, open, index) & (two_or_more | load(simd, &self.labelled, index));
            kept.store_slice(&mut into[index..index + LANES]);
        }
    }

    /// For each room of a corridor, the sum of the strides to its two neighbours. One of them leads
    /// back, so adding this to the stride that led here gives the stride that leads on.
    #[inline(always)]
    pub(super) fn turns<S: Simd>(&self, simd: S) -> Vec<i8> {
        let strides = Direction::ALL.map(|way| i8x32::splat(simd, self.layout.stride(way) as i8));
        let zero = i8x32::splat(simd, 0);
        let mut turns = vec![0; self.layout.words().end * ROOMS_PER_WORD];
        for index in self.layout.words().step_by(LANES) {
            let exits = self.exits(simd, &self.open, index);
            let [up, down, left, right] = exits;
            let is_even = !(up ^ down ^ left ^ right);
            let exactly_two = is_even & (up | down | left | right) & !(up & down & left & right);
            let corridors = exactly_two & !load(simd, &self.labelled, index);

            let words = turns[index * ROOMS_PER_WORD..].chunks_exact_mut(ROOMS_PER_WORD);
            for (lane, word) in words.take(LANES).enumerate() {
                let mask = |rooms: u32x16<S>| mask8x32::from_bitmask(simd, rooms[lane].into());
                let mut sum = zero;
                for (has_exit, stride) in exits.into_iter().zip(strides) {
                    sum += mask(has_exit).select(stride, zero);
                }
                mask(corridors).select(sum, i8x32::splat(simd, STOP)).store_slice(word);
            }
        }
        turns
    }

    /// The exits of one room, with a bit for each of [`Direction::ALL`].
    #[inline(always)]
    pub(super) fn exits_of(&self, room: usize) -> u32 {
        let bit =
            |set: &[u32], room: usize| set[room / ROOMS_PER_WORD] >> (room % ROOMS_PER_WORD) & 1;
        let row = self.layout.words_per_row * ROOMS_PER_WORD;
        let up = bit(&self.door_down, room - row) & bit(&self.open, room - row);
        let down = bit(&self.door_down, room) & bit(&self.open, room + row);
        let left = bit(&self.door_right, room - 1) & bit(&self.open, room - 1);
        let right = bit(&self.door_right, room) & bit(&self.open, room + 1);
        up | down << 1 | left << 2 | right << 3
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, set: &RoomSet, index: usize) -> u32x16<S> {
    u32x16::from_slice(simd, &set[index..index + LANES])
}

/// Bits 0, 2, 4 and so on, moved together.
#[inline(always)]
fn even_bits(word: u64) -> u32 {
    let singles = word & 0x5555_5555_5555_5555;
    let pairs = (singles | singles >> 1) & 0x3333_3333_3333_3333;
    let nibbles = (pairs | pairs >> 2) & 0x0f0f_0f0f_0f0f_0f0f;
    let bytes = (nibbles | nibbles >> 4) & 0x00ff_00ff_00ff_00ff;
    let halves = (bytes | bytes >> 8) & 0x0000_ffff_0000_ffff;
    (halves | halves >> 16) as u32
}
