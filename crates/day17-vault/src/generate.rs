//! Fresh passcodes.

use aoc_common::random::Random;
#[cfg(feature = "threads")]
use rayon::prelude::*;

use crate::{Passcode, Vault};

/// The most passcodes that are tried for one seed. About one in a thousand reaches 350 steps.
pub const MAX_TRIES: u64 = 2_000_000;

const LETTERS: u64 = 8;
/// Few enough that little is wasted past the first find, and enough to keep all cores busy.
const TRIES_A_ROUND: u64 = 1000;

/// The first eight-letter passcode of `seed`'s sequence whose longest path has `min_longest` steps
/// or more, or `None` after [`MAX_TRIES`]. It is the same on any number of cores.
///
/// `progress` is told now and then how many have been tried.
///
/// ```
/// let passcode = day17_vault::generate(1, 100, |_| {}).unwrap();
/// assert!(day17_vault::Vault::new(&passcode).longest() >= Some(100));
/// ```
pub fn generate(seed: u64, min_longest: usize, mut progress: impl FnMut(u64)) -> Option<Passcode> {
    let sequence = Random::new(seed);
    let attempt = |number: u64| {
        let mut random = sequence.skip(number * LETTERS);
        let letters: String =
            (0..LETTERS).map(|_| char::from(b'a' + random.below(26) as u8)).collect();
        let passcode = Passcode::new(&letters).ok()?;
        (Vault::new(&passcode).longest()? >= min_longest).then_some(passcode)
    };
    (0..MAX_TRIES).step_by(TRIES_A_ROUND as usize).find_map(|tried| {
        progress(tried);
        #[cfg(feature = "threads")]
        return (tried..tried + TRIES_A_ROUND).into_par_iter().find_map_first(attempt);
        #[cfg(not(feature = "threads"))]
        (tried..tried + TRIES_A_ROUND).find_map(attempt)
    })
}
