//! Fresh passcodes.

use aoc_common::random::Random;
#[cfg(feature = "threads")]
use rayon::prelude::*;

use crate::Passcode;
use crate::fast::first_reaching;

/// The most passcodes that are tried for one seed. About one in a thousand reaches 350 steps.
pub const MAX_TRIES: u64 = 2_000_000;

/// The site's passcodes start at about this longest path.
pub const TYPICAL_LONGEST: usize = 350;

const LETTERS: usize = 8;
/// These are searched as one. Most die within a few moves, so it takes many to fill the lanes.
const TRIES_A_GROUP: usize = 250;
/// Few enough that little is wasted past the first find, and enough to keep all cores busy.
const GROUPS_A_ROUND: usize = 16;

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
    let attempt = |group: usize| {
        let mut random = sequence.skip((group * TRIES_A_GROUP * LETTERS) as u64);
        let letters = [[(); LETTERS]; TRIES_A_GROUP]
            .map(|passcode| passcode.map(|()| b'a' + random.below(26) as u8));
        let found = first_reaching(&letters.each_ref().map(|passcode| &passcode[..]), min_longest)?;
        Passcode::new(str::from_utf8(&letters[found]).ok()?).ok()
    };
    (0..MAX_TRIES as usize / TRIES_A_GROUP).step_by(GROUPS_A_ROUND).find_map(|group| {
        progress((group * TRIES_A_GROUP) as u64);
        #[cfg(feature = "threads")]
        return (group..group + GROUPS_A_ROUND).into_par_iter().find_map_first(attempt);
        #[cfg(not(feature = "threads"))]
        (group..group + GROUPS_A_ROUND).find_map(attempt)
    })
}
