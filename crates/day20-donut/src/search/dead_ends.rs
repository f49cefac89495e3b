//! Filling dead ends, 64 tiles at a time.
//!
//! An unlabelled tile with fewer than two open neighbours lies on no shortest walk between portals.
//! In the site's mazes that soon holds for two tiles in three. Filling only saves time, so it stops
//! when it no longer pays, which also keeps it linear in the size of the maze.

use fearless_simd::{Level, dispatch};
use itertools::izip;

use crate::Maze;
use crate::model::Bitmap;

/// Counting the open tiles costs about half a pass, so it is done only this often.
const PASSES_PER_COUNT: usize = 4;

/// A pass over this many words takes about as long as flooding one tile.
const WORDS_PER_TILE: usize = 16;

/// The open tiles with most dead ends filled, and how many they are.
pub(super) fn fill(maze: &Maze) -> (Bitmap, usize) {
    let picture = &maze.picture;
    let mut labelled = Bitmap::new(picture.width * picture.height);
    maze.portals.iter().for_each(|portal| labelled.insert(picture.cell(portal.tile)));

    // Empty words on both sides give every word its neighbours.
    let (words, padding) = (labelled.words().len(), picture.width / 64 + 1);
    let mut open = vec![0; words + 2 * padding];
    open[padding..][..words].copy_from_slice(picture.open.words());
    let mut spare = vec![0; open.len()];

    let count = dispatch!(Level::new(), _ => {
        let mut before = count_tiles(&open);
        loop {
            for _ in 0..PASSES_PER_COUNT {
                pass(&open, labelled.words(), picture.width, &mut spare[padding..]);
                std::mem::swap(&mut open, &mut spare);
            }
            let after = count_tiles(&open);
            if (before - after) * WORDS_PER_TILE <= words * PASSES_PER_COUNT {
                break after;
            }
            before = after;
        }
    });
    let mut filled = labelled;
    filled.words_mut().copy_from_slice(&open[padding..][..words]);
    (filled, count)
}

#[inline(always)]
fn count_tiles(words: &[u64]) -> usize {
    words.iter().map(|word| word.count_ones() as usize).sum()
}

/// Shortens every dead end by one tile. The compiler turns this loop into vector instructions.
#[inline(always)]
fn pass(padded: &[u64], labelled: &[u64], width: usize, into: &mut [u64]) {
    let first = 64 * (width / 64 + 1);
    let words_from = |cell: usize| {
        let (words, shift) = (&padded[cell / 64..], cell % 64);
        // Two shifts, because one by 64 would overflow.
        words
            .iter()
            .zip(&words[1..])
            .map(move |(low, high)| low >> shift | high << 1 << (63 - shift))
    };
    let here = &padded[first / 64..];
    let (up, down) = (words_from(first - width), words_from(first + width));
    let left =
        here.iter().zip(&padded[first / 64 - 1..]).map(|(word, before)| word << 1 | before >> 63);
    let right = here.iter().zip(&here[1..]).map(|(word, after)| word >> 1 | after << 63);
    for (into, labelled, here, up, down, left, right) in
        izip!(into, labelled, here, up, down, left, right)
    {
        let two_or_more = (up & down) | (left & right) | ((up | down) & (left | right));
        *into = here & (two_or_more | labelled);
    }
}
