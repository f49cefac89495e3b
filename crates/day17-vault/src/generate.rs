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
    for first_group in (0..MAX_TRIES as usize / TRIES_A_GROUP).step_by(GROUPS_A_ROUND) {
        progress((first_group * TRIES_A_GROUP) as u64);
        let groups = first_group..first_group + GROUPS_A_ROUND;
        let search = |group: usize| search_group(seed, group, min_longest);
        #[cfg(feature = "threads")]
        let found = groups.into_par_iter().find_map_first(search);
        #[cfg(not(feature = "threads"))]
        let found = groups.into_iter().find_map(search);
        if found.is_some() {
            return found;
        }
    }
    None
}

/// The first passcode in one `group` of `seed`'s sequence whose longest path is long enough.
fn search_group(seed: u64, group: usize, min_longest: usize) -> Option<Passcode> {
    let mut random = Random::new(seed).skip((group * TRIES_A_GROUP * LETTERS) as u64);
    let mut letters = [0; TRIES_A_GROUP * LETTERS];
    letters.fill_with(|| b'a' + random.below(26) as u8);
    let passcodes: Vec<&[u8]> = letters.chunks(LETTERS).collect();
    let found = first_reaching(&passcodes, min_longest)?;
    Passcode::new(&String::from_utf8_lossy(passcodes[found])).ok()
}
