//! The scenarios' inputs, which are too large to keep in the repository.

use aoc_common::random::Random;

pub(crate) fn wide_over_tall() -> Vec<u8> {
    ("#".repeat(3_000_000) + &"\n#".repeat(3_000_000)).into()
}

pub(crate) fn passcodes(count: usize) -> Vec<u8> {
    let mut random = Random::new(1);
    (1..=9 * count)
        .map(|place| if place % 9 == 0 { b'\n' } else { b'a' + random.below(26) as u8 })
        .collect()
}
