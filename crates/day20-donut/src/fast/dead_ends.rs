//! Filling dead ends, 64 tiles at a time.
//!
//! An unlabelled tile with fewer than two open neighbours lies on no shortest walk between portals.
//! In a maze of winding corridors that soon holds for two tiles in three, which a flood then need
//! not visit. Filling stops when it no longer pays, which keeps it linear in the size of the maze.

use fearless_simd::{Level as Cpu, dispatch};
use itertools::izip;

use crate::Maze;
use crate::model::Bitmap;

/// Counting the open tiles costs about as much as a pass, so it is done only this often.
const PASSES_PER_COUNT: usize = 8;

/// A pass over this many words takes about as long as flooding one tile.
const WORDS_PER_TILE: usize = 8;

/// The open tiles, with most dead ends filled.
pub(crate) fn fill(maze: &Maze, mut open: Bitmap) -> Bitmap {
    let labelled = maze.labelled_tiles();
    let mut spare = Bitmap::new(maze.width() * maze.height());
    dispatch!(Cpu::new(), _ => {
        let mut before = count(&open);
        loop {
            for _ in 0..PASSES_PER_COUNT {
                pass(&open, &labelled, maze.width(), &mut spare);
                std::mem::swap(&mut open, &mut spare);
            }
            let after = count(&open);
            if (before - after) * WORDS_PER_TILE <= open.words().len() * PASSES_PER_COUNT {
                break;
            }
            before = after;
        }
    });
    open
}

#[inline(always)]
fn count(tiles: &Bitmap) -> usize {
    tiles.words().iter().map(|word| word.count_ones() as usize).sum()
}

/// Shortens every dead end by one tile. The compiler turns this loop into vector instructions.
#[inline(always)]
fn pass(open: &Bitmap, labelled: &Bitmap, width: usize, into: &mut Bitmap) {
    let first = width / 64;
    let words =
        izip!(&mut into.words_mut()[first..], &open.words()[first..], &labelled.words()[first..]);
    for ((into, here, labelled), [up, down, left, right]) in words.zip(open.neighbours(width)) {
        let two_or_more = (up & down) | (left & right) | ((up | down) & (left | right));
        *into = here & (two_or_more | labelled);
    }
}
