//! Seeded random choices for the generators.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// Random choices that are the same for a seed on every platform and in every release.
///
/// Only the raw PCG stream is taken from a library, because `rand` keeps the right to change how
/// it draws ranges and shuffles.
///
/// ```
/// let mut random = aoc_common::random::Random::new(7);
/// assert!(random.below(6) < 6);
/// ```
#[derive(Clone, Debug)]
pub struct Random(Pcg64);

impl Random {
    /// The choices for `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Pcg64::seed_from_u64(seed))
    }

    /// The same choices from `draws` calls of [`below`](Self::below) further on, so that threads
    /// can share out one sequence.
    pub fn skip(&self, draws: u64) -> Self {
        let mut stream = self.0.clone();
        stream.advance(draws.into());
        Self(stream)
    }

    /// A number in `0..bound`, or 0 if `bound` is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// The seed that a number or a name stands for. A name is hashed with 64-bit FNV-1a.
///
/// ```
/// use aoc_common::random::seed_of;
///
/// assert_eq!([seed_of("7"), seed_of("a")], [7, 0xaf63_dc4c_8601_ec8c]);
/// ```
pub fn seed_of(text: &str) -> u64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.parse().unwrap_or_else(|_| text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}
