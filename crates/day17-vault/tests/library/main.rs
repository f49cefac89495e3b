//! The library, against examples and the reference solver.

mod explaining;
mod oracle;
mod reading;
mod solving;

use day17_vault::Passcode;
use proptest::prelude::ProptestConfig;
use proptest::test_runner::RngSeed;

fn passcode(text: &str) -> Passcode {
    Passcode::new(text).unwrap()
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(17),
        failure_persistence: None,
        ..Default::default()
    }
}
