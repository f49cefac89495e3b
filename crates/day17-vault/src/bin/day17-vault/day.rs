//! What the shared command line and `judge` need to know about this day.

use aoc_common::cli::Puzzle;
use aoc_common::input::InputErrorKind;
use aoc_judge::Day;
use day17_vault::{EXAMPLES, Passcode};

#[derive(Clone)]
pub(crate) struct Day17;

impl Puzzle for Day17 {
    const OWN_INPUT: &str = "inputs/day17.txt";
    const SAMPLE: &str = include_str!("../../../inputs/sample.txt");
    const EXAMPLES: &[&str] = &EXAMPLES;
    const LITERAL_OPTION: Option<&str> = Some("passcode");
    const OPTION_HINTS: &[(InputErrorKind, &str)] = &[
        (
            InputErrorKind::NotFound,
            "a bare word is a file name; for a passcode, use --passcode TEXT",
        ),
        (InputErrorKind::Malformed, "to hash a text exactly as it is, use --passcode TEXT"),
        (InputErrorKind::LostLine, "or, if the passcode is meant to be so, add --as-is"),
        (InputErrorKind::Several, "or use --passcode TEXT or --example N"),
    ];
}

impl Day for Day17 {
    type Input = Passcode;

    const PROGRAM: &str = "day17-vault";
    const DATE: (u32, u32) = (2016, 17);
}
