//! `generate`.

use aoc_common::answer::Part;
use aoc_common::cli::commands::{Case, Generate};
use aoc_common::cli::{Failure, Outcome};
use day17_vault::{MAX_TRIES, Passcode, Vault};

pub(crate) fn generate(options: &Generate, min_longest: usize) -> Outcome {
    options.run(|seed, progress| {
        let describe = |tried| progress.describe(format!("tried {tried} of at most {MAX_TRIES}"));
        fresh_case(seed, min_longest, describe)
    })
}

pub(super) fn fresh_case(
    seed: u64,
    min_longest: usize,
    progress: impl FnMut(u64),
) -> Result<Case, Failure> {
    let passcode = day17_vault::generate(seed, min_longest, progress).ok_or_else(|| {
        Failure::new(
            format!("none of {MAX_TRIES} passcodes has a path of {min_longest} steps or more"),
            "lower --min-longest: up to about 1500 is found reliably",
        )
    })?;
    Ok(case(&passcode))
}

pub(super) fn case(passcode: &Passcode) -> Case {
    let answers = Vault::new(passcode).answers(&Part::BOTH);
    Case { input: format!("{}\n", passcode.as_str()), answers }
}
