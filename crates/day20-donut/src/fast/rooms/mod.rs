//! The walks between portals in a maze like the site's, found on its rooms instead of its tiles.
//!
//! Such a maze lies on a [lattice](crate::model::lattice): one tile in four is a *room*, and the
//! tile between two rooms is a door or a wall. So the whole maze is a few bitmaps with one bit a room.
//!
//! ```text
//!    the tiles        its rooms      dead ends filled
//!
//!      A                A                A
//!     #.#####           │                │
//!     #.....#           o─o─o            o─o
//!     ###.###             │                │
//!     #...#.#           o─o o              o
//!     #.#.#.#           │ │ │              │
//!     #.#....B          o o─o─B            o─o─B
//!     #######
//! ```
//!
//! 1. [`Rooms::read`] takes every other bit of the tiles.
//! 2. [`Rooms::fill_dead_ends`] drops each unlabelled room with fewer than two neighbours, hundreds
//!    at a time. One room in five is left, and nearly all of those lie in corridors.
//! 3. [`Rooms::turns`] gives each room a byte that says where its corridor goes next.
//! 4. An [`Explorer`] walks each corridor once. A region is a tree, so the walk between two of its
//!    portals is the way up to where their branches meet, and down again.
//!
//! Nothing is taken on trust. A maze that is off the lattice, or has a labelled tile that can be
//! crossed, is left to the general solver. So is each region that turns out to have a loop.

mod explorer;

use aoc_common::grid::{Direction, Point};
use explorer::Explorer;
use fearless_simd::prelude::*;
use fearless_simd::{Level as Cpu, dispatch, i8x32, mask8x32};
use itertools::izip;

use super::graph::Survey;
use crate::model::{MARGIN, Maze, Portal, Tiles};

const ROOMS_PER_WORD: usize = 32;
/// The site's mazes have at most 65 rooms a side. With 96, a step down still fits an `i8`.
const MAX_SIDE: usize = 96;
const MAX_WORDS: usize = (MAX_SIDE + 2) * MAX_SIDE / ROOMS_PER_WORD;
/// The site's mazes have 56. The walks of a region grow with the square of its portals.
const MAX_PORTALS: usize = 128;
/// By then, so few dead ends are left that it is quicker to walk into them.
const FILLING_PASSES: usize = 20;
/// Stands for the turn of a room that is no part of a plain corridor.
const STOP: i8 = i8::MIN;

/// The walks of each region that has no loop, if `maze` suits this method.
pub(super) fn survey(maze: &Maze) -> Option<Survey> {
    let tiles = &maze.tiles;
    let is_small = tiles.ring_width().max(tiles.ring_height()) / 2 <= MAX_SIDE
        && maze.portals.len() <= MAX_PORTALS;
    if !is_small || !tiles.is_on_lattice {
        return None;
    }
    let layout = Layout::of(tiles);
    let mut portal_rooms = Vec::with_capacity(maze.portals.len());
    for portal in &maze.portals {
        portal_rooms.push(layout.room_behind(portal, tiles)?);
    }
    dispatch!(Cpu::new(), simd => {
        let mut rooms = Rooms::read(tiles, layout, &portal_rooms);
        rooms.fill_dead_ends();
        let turns = rooms.turns(simd);
        Some(Explorer::new(&rooms, &turns, &portal_rooms)?.explore_all(&portal_rooms))
    })
}

/// How rooms are numbered. Each row takes whole words, and an empty row lies above and below.
#[derive(Clone, Copy)]
struct Layout {
    columns: usize,
    rows: usize,
    words_per_row: usize,
}

impl Layout {
    fn of(tiles: &Tiles) -> Self {
        let columns = tiles.ring_width() / 2;
        let rows = tiles.ring_height() / 2;
        Self { columns, rows, words_per_row: columns.div_ceil(ROOMS_PER_WORD) }
    }

    /// The words of the rows that hold rooms.
    fn words(self) -> usize {
        self.rows * self.words_per_row
    }

    /// What a step adds to a room's number.
    fn stride(self, direction: Direction) -> isize {
        let (dx, dy) = direction.offset();
        dy * (self.words_per_row * ROOMS_PER_WORD) as isize + dx
    }

    /// The room that `portal` opens into. `None` if the portal's tile is not a door of one.
    fn room_behind(self, portal: &Portal, tiles: &Tiles) -> Option<usize> {
        let (dx, dy) = portal.facing.offset();
        let behind = Point::new(
            portal.tile.x.wrapping_add_signed(-dx),
            portal.tile.y.wrapping_add_signed(-dy),
        );
        let is_room = behind.x % 2 == 1 && behind.y % 2 == 1;
        if !is_room || !tiles.open.contains(tiles.cell(behind)) {
            return None;
        }
        let column = (behind.x - MARGIN) / 2;
        let row = (behind.y - MARGIN) / 2;
        Some((row + 1) * self.words_per_row * ROOMS_PER_WORD + column)
    }
}

/// A set of rooms, one bit each. It has space for the largest [`Layout`].
type RoomSet = [u32; MAX_WORDS];

struct Rooms {
    layout: Layout,
    /// Those that have not been filled.
    open: RoomSet,
    door_right: RoomSet,
    door_down: RoomSet,
    labelled: RoomSet,
}

impl Rooms {
    #[inline(always)]
    fn read(tiles: &Tiles, layout: Layout, portal_rooms: &[usize]) -> Self {
        // The tiles from each word's first room on, and the tiles below those.
        let words = layout.words() + 2 * layout.words_per_row;
        let mut beside = [0; MAX_WORDS];
        let mut below = [0; MAX_WORDS];
        for word in 0..layout.words_per_row {
            let first = word * ROOMS_PER_WORD;
            let in_the_ring = u64::MAX >> 64_usize.saturating_sub(2 * (layout.columns - first));
            for row in 0..layout.rows {
                let cell = tiles.cell(Point::new(MARGIN + 2 * first + 1, MARGIN + 2 * row + 1));
                let index = (row + 1) * layout.words_per_row + word;
                beside[index] = tiles.open.word_from(cell) & in_the_ring;
                below[index] = tiles.open.word_from(cell + tiles.width);
            }
        }

        let mut open = [0; MAX_WORDS];
        let mut door_right = [0; MAX_WORDS];
        let mut door_down = [0; MAX_WORDS];
        for index in 0..words {
            open[index] = even_bits(beside[index]);
            door_right[index] = even_bits(beside[index] >> 1);
            door_down[index] = even_bits(below[index]);
        }
        // A door in the ring's right edge must not lead to the start of the next row.
        if layout.columns.is_multiple_of(ROOMS_PER_WORD) {
            for row in door_right.chunks_exact_mut(layout.words_per_row) {
                row[layout.words_per_row - 1] &= u32::MAX >> 1;
            }
        }

        let mut labelled = [0; MAX_WORDS];
        for room in portal_rooms {
            labelled[room / ROOMS_PER_WORD] |= 1 << (room % ROOMS_PER_WORD);
        }
        Self { layout, open, door_right, door_down, labelled }
    }

    /// For each word of the rows with rooms: which of them have a door to an `open` room, going up,
    /// down, left and right. The compiler turns a loop over these into vector instructions.
    #[inline(always)]
    fn exits(&self, open: &RoomSet) -> impl Iterator<Item = [u32; 4]> {
        let row = self.layout.words_per_row;
        let count = self.layout.words();
        let open = |first: usize| &open[first..][..count];
        let door_down = |first: usize| &self.door_down[first..][..count];
        let door_right = |first: usize| &self.door_right[first..][..count];

        let up = izip!(door_down(0), open(0)).map(|(door, above)| door & above);
        let down = izip!(door_down(row), open(2 * row)).map(|(door, below)| door & below);
        let left = izip!(door_right(row), open(row), door_right(row - 1), open(row - 1)).map(
            |(door, here, door_before, before)| (door & here) << 1 | (door_before & before) >> 31,
        );
        let right = izip!(door_right(row), open(row), open(row + 1))
            .map(|(door, here, after)| door & (here >> 1 | after << 31));
        izip!(up, down, left, right).map(<[u32; 4]>::from)
    }

    #[inline(always)]
    fn fill_dead_ends(&mut self) {
        let mut open = self.open;
        let mut spare = [0; MAX_WORDS];
        for _ in 0..FILLING_PASSES / 2 {
            self.shorten_dead_ends(&open, &mut spare);
            self.shorten_dead_ends(&spare, &mut open);
        }
        self.open = open;
    }

    /// Writes the `open` rooms without the last one of each dead end.
    #[inline(always)]
    fn shorten_dead_ends(&self, open: &RoomSet, into: &mut RoomSet) {
        let row = self.layout.words_per_row;
        let words = izip!(&mut into[row..], &open[row..], &self.labelled[row..]);
        for ((into, open, labelled), [up, down, left, right]) in words.zip(self.exits(open)) {
            let two_or_more = (up & down) | (left & right) | ((up | down) & (left | right));
            *into = open & (two_or_more | labelled);
        }
    }

    /// For each room of a corridor, the sum of the strides to its two neighbours. One of them leads
    /// back, so adding this to the stride that led here gives the stride that leads on.
    #[inline(always)]
    fn turns<S: Simd>(&self, simd: S) -> Vec<i8> {
        let row = self.layout.words_per_row;
        let strides = Direction::ALL.map(|way| i8x32::splat(simd, self.layout.stride(way) as i8));
        let zero = i8x32::splat(simd, 0);
        let mut turns = vec![0; (self.layout.words() + 2 * row) * ROOMS_PER_WORD];
        let chunks = turns.chunks_exact_mut(ROOMS_PER_WORD).skip(row);
        for (chunk, labelled, exits) in izip!(chunks, &self.labelled[row..], self.exits(&self.open))
        {
            let mut sum = zero;
            for (has_exit, stride) in exits.into_iter().zip(strides) {
                sum += mask8x32::from_bitmask(simd, has_exit.into()).select(stride, zero);
            }
            let [up, down, left, right] = exits;
            let is_even = !(up ^ down ^ left ^ right);
            let exactly_two = is_even & (up | down | left | right) & !(up & down & left & right);
            let is_corridor = mask8x32::from_bitmask(simd, (exactly_two & !labelled).into());
            is_corridor.select(sum, i8x32::splat(simd, STOP)).store_slice(chunk);
        }
        turns
    }

    /// The exits of one room, with a bit for each of [`Direction::ALL`].
    #[inline(always)]
    fn exits_of(&self, room: usize) -> u32 {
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
