//! Mazes that are too large to keep in the repository.

use day20_donut::generate::{Kind, Recipe};

pub(crate) fn maze(kind: Kind, size: (usize, usize), pairs: usize, seed: u64) -> Vec<u8> {
    Recipe::new(kind, Some(size), Some(pairs)).unwrap().generate(seed).unwrap().to_string().into()
}

/// The worst case for its size: no wall inside the ring, so every portal floods all of it.
pub(crate) fn one_room(size: (usize, usize), pairs: usize) -> Vec<u8> {
    let walled = maze(Kind::Standard, size, pairs, 1);
    let is_tile = |at: usize| matches!(walled[at], b'#' | b'.');
    let is_inside = |at| {
        is_tile(at) && [1, size.0 + 1].iter().all(|step| is_tile(at - step) && is_tile(at + step))
    };
    (0..walled.len()).map(|at| if is_inside(at) { b'.' } else { walled[at] }).collect()
}
