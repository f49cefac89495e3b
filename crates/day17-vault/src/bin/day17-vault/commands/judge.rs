//! `judge`, and its built-in cases.

use aoc_common::cli::commands::{Case, Judge};
use aoc_common::cli::{Failure, Outcome};
use day17_vault::{EXAMPLES, Passcode, Passcodes};

use super::generate::{case, fresh_case};
use crate::arguments::TYPICAL_LONGEST;

/// The puzzle's own example of a passcode with no path.
const LOCKED_IN: &str = "hijkl";
const SEEDS: u64 = 6;

pub(crate) fn judge(options: Judge) -> Outcome {
    options.run(built_in_cases, |input, part, given| {
        let passcode = Passcodes::read(input).ok()?.next()?.ok()?;
        Some(day17_vault::why(&passcode, part, given))
    })
}

fn built_in_cases() -> Result<Vec<(String, Case)>, Failure> {
    let mut cases = Vec::new();
    for text in EXAMPLES.into_iter().chain([LOCKED_IN]) {
        let passcode = Passcode::new(text).map_err(Failure::Request)?;
        cases.push((format!("example/{text}"), case(&passcode)));
    }
    for (kind, min_longest) in [("short", 0), ("standard", TYPICAL_LONGEST)] {
        for seed in 1..=SEEDS {
            cases.push((format!("{kind}/{seed}"), fresh_case(seed, min_longest, |_| {})?));
        }
    }
    Ok(cases)
}
