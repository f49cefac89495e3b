//! `why`.

use aoc_common::cli::commands::Why;
use aoc_common::cli::{OneInput, Outcome};

use crate::input::{Day17, one_passcode};

pub(crate) fn why(input: OneInput<Day17>, options: Why) -> Outcome {
    let passcode = one_passcode(input)?;
    options.run(|part, given| Ok(day17_vault::why(&passcode, part, given)))
}
