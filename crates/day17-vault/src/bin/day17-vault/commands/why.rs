//! `why`.

use aoc_common::cli::commands::Why;
use aoc_common::cli::{OneInput, Outcome};

use crate::input::{Day17, one_passcode};

pub(crate) fn why(input: OneInput<Day17>, options: Why) -> Outcome {
    let passcode = one_passcode(input)?;
    let judge = format!(
        "day17-vault judge --replace {} -- YOUR COMMAND",
        if passcode.is_typical() { passcode.as_str() } else { "PASSCODE" }
    );
    options.run_parts(&judge, |part, given| Ok(day17_vault::why(&passcode, part, given)))
}
