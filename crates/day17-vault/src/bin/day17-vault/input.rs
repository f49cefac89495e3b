//! From the command line's inputs to passcodes.

use std::iter::once;

use aoc_common::cli::{Failure, OneInput, Puzzle, Source};
use aoc_common::input::{InputError, InputErrorKind};
use day17_vault::{EXAMPLES, Passcode, Passcodes};
use itertools::Either;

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
        (InputErrorKind::Several, "or give it with --passcode TEXT"),
    ];
}

/// The passcodes of `source`, which has been loaded as `bytes`.
pub(crate) fn passcodes(
    source: Source,
    bytes: Result<Vec<u8>, InputError>,
) -> impl Iterator<Item = Result<Passcode, Failure>> {
    let passcodes = match (source.literal(), bytes) {
        (Some(text), _) => Either::Left(once(Passcode::new(text))),
        (None, bytes) => match bytes.and_then(|bytes| Passcodes::read(&bytes)) {
            Ok(file) => Either::Right(file),
            Err(error) => Either::Left(once(Err(error))),
        },
    };
    passcodes.map(move |passcode| passcode.map_err(|error| source.failure(error)))
}

/// The passcode of a command that reads just one.
pub(crate) fn one_passcode(input: OneInput<Day17>) -> Result<Passcode, Failure> {
    let source = input.source();
    let read = || match source.literal() {
        Some(text) => Passcode::new(text),
        None => Passcodes::read(&source.load()?)?.only(),
    };
    read().map_err(|error| source.failure(error))
}
