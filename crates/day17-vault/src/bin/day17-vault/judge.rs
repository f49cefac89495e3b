//! `judge`, and its built-in cases.

use aoc_common::cli::commands::{Case, Examiner, Judge};
use aoc_common::cli::{Failure, Outcome};
use day17_vault::{EXAMPLES, Passcode, Passcodes, Vault, generate, probes, subject};
use itertools::Itertools;

use crate::arguments::TYPICAL_LONGEST;
use crate::commands::case;

/// The puzzle's own example of a passcode with no path.
const LOCKED_IN: &str = "hijkl";
const CASES_A_KIND: usize = 6;

pub(crate) fn judge(options: Judge) -> Outcome {
    let read = |input: &[u8]| Ok(subject(Passcodes::read(input)?.only()?));
    options.examine(built_in_cases, Examiner { read, probes })
}

/// The passcodes of the seeds from `first` on.
fn fresh(first: u64, min_longest: usize) -> impl Iterator<Item = (u64, Passcode)> {
    (first..).filter_map(move |seed| Some((seed, generate(seed, min_longest, |_| {})?)))
}

fn built_in_cases() -> Result<Vec<(String, Case)>, Failure> {
    let mut cases = Vec::new();
    for text in EXAMPLES.into_iter().chain([LOCKED_IN]) {
        let passcode = Passcode::new(text).map_err(Failure::Request)?;
        cases.push((format!("example/{text}"), case(&passcode)));
    }
    let has_no_tie = |(_, passcode): &(u64, Passcode)| {
        Vault::new(passcode).paths().iter().take(2).map(|path| path.moves().len()).all_unique()
    };
    let site = fresh(1, TYPICAL_LONGEST).filter(has_no_tie).take(CASES_A_KIND);
    cases.extend(site.map(|(seed, passcode)| (format!("site/{seed}"), case(&passcode))));
    let short = fresh(1, 0).take(CASES_A_KIND);
    cases.extend(short.map(|(seed, passcode)| (format!("short/{seed}"), case(&passcode))));
    Ok(cases)
}
