//! The maze as a flood wants it: a byte for each cell, which lists its exits.

use aoc_common::grid::Direction;
use fearless_simd::prelude::*;
use fearless_simd::{Level as Cpu, dispatch, mask8x64, u8x64};

use super::dead_ends;
use crate::model::{Bitmap, Maze};

pub(super) const EXITS: u8 = 0b00_1111;
pub(super) const COLOUR: u8 = 0b01_0000;
pub(super) const LABELLED: u8 = 0b10_0000;

pub(super) const fn exit(direction: Direction) -> u8 {
    1 << direction as u8
}

/// No exit leads into a filled dead end.
pub(super) fn prepare(maze: &Maze, open: Bitmap) -> Vec<u8> {
    let open = dead_ends::fill(maze, open);
    let mut tiles = vec![0; 64 * open.words().len()];
    let chunks = tiles.chunks_exact_mut(64).skip(maze.width() / 64);
    dispatch!(Cpu::new(), simd => {
        for (chunk, neighbours) in chunks.zip(open.neighbours(maze.width())) {
            exits(simd, neighbours).store_slice(chunk);
        }
    });
    maze.portals.iter().for_each(|portal| tiles[maze.tiles.cell(portal.tile)] |= LABELLED);
    tiles
}

#[inline(always)]
fn exits<S: Simd>(simd: S, neighbours: [u64; 4]) -> u8x64<S> {
    let none = u8x64::splat(simd, 0);
    let mut exits = none;
    for direction in Direction::ALL {
        let is_open = mask8x64::from_bitmask(simd, neighbours[direction as usize]);
        exits |= is_open.select(u8x64::splat(simd, exit(direction)), none);
    }
    exits
}
