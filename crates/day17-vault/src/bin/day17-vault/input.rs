//! From the command line's inputs to passcodes.

use std::iter::once;

use aoc_common::cli::{Failure, OneInput, Puzzle, Source};
use aoc_common::input::InputError;
use day17_vault::{EXAMPLES, Passcode, Passcodes};
use itertools::Either;

#[derive(Clone)]
pub(crate) struct Day17;

impl Puzzle for Day17 {
    const OWN_INPUT: &str = "inputs/day17.txt";
    const SAMPLE: &str = include_str!("../../../inputs/sample.txt");
    const EXAMPLES: &[&str] = &EXAMPLES;
    const LITERAL_OPTION: Option<&str> = Some("passcode");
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
    let first_two: Vec<_> =
        passcodes(source.clone(), source.load()).take(2).collect::<Result<_, _>>()?;
    let [only] = first_two.try_into().map_err(|_| {
        let cause = "there are several passcodes here, and this command reads one";
        source.failure(InputError::new(cause, "choose one with --passcode"))
    })?;
    Ok(only)
}

/// What to add when `passcode` has no path, if it may have been copied badly.
pub(crate) fn no_path_note(passcode: &Passcode) -> Option<String> {
    let note = "this passcode is not eight lower-case letters, as the site's are: case, quotes and a full stop all change the hash";
    (!passcode.is_typical()).then(|| note.to_owned())
}
