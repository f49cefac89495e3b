//! `generate`.

use aoc_common::answer::Part;
use aoc_common::cli::commands::{Case, Generate};
use aoc_common::cli::{Failure, Outcome, Progress};
use day17_vault::{MAX_TRIES, Passcode, Vault};

pub(crate) fn generate(options: &Generate, min_longest: usize) -> Outcome {
    let make = |seed: u64, progress: &Progress| {
        let describe = |tried| progress.describe(format!("tried {tried} of at most {MAX_TRIES}"));
        let passcode = day17_vault::generate(seed, min_longest, describe).ok_or_else(|| {
            Failure::new(
                format!("none of {MAX_TRIES} passcodes has a path of {min_longest} steps or more"),
                "lower --min-longest: up to about 1500 is found reliably",
            )
        })?;
        Ok(case(&passcode))
    };
    // Whatever was asked for, no passcode before the one that was found has a path as long.
    options.run_replacing(make, |seed, input| {
        let longest = Vault::new(&input.trim().parse().ok()?).longest()?;
        Some(case(&day17_vault::generate(seed, longest, |_| {})?))
    })
}

pub(super) fn case(passcode: &Passcode) -> Case {
    let answers = Vault::new(passcode).answers(&Part::BOTH);
    Case { input: format!("{}\n", passcode.as_str()), answers }
}
