//! From the command line's inputs to passcodes.

use std::iter::{from_fn, once};
use std::mem::take;

use aoc_common::cli::{Failure, OneInput, Puzzle, Source, output};
use aoc_common::input::InputError;
use aoc_common::input::InputErrorKind::{self, Malformed, NotFound, Several};
use aoc_common::text::counted;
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
        (NotFound, "a bare word is a file name; for a passcode, use --passcode TEXT"),
        (Malformed, "to hash a text exactly as it is, use --passcode TEXT"),
        (Several, "or give it with --passcode TEXT"),
    ];
}

/// How many bad lines of one file are shown. The rest are counted.
const MAX_ERRORS: usize = 5;

/// The passcodes of `source`, which has been loaded as `bytes`.
pub(crate) fn passcodes(
    source: Source,
    bytes: Result<Vec<u8>, InputError>,
) -> impl Iterator<Item = Result<Passcode, Failure>> {
    let mut passcodes = match source.literal() {
        Some(text) => Either::Left(once(literal(text))),
        None => {
            file(&source, bytes).map_or_else(|error| Either::Left(once(Err(error))), Either::Right)
        }
    };
    let mut errors = 0;
    let shown = from_fn(move || {
        let next = passcodes.find(|passcode| {
            errors += usize::from(passcode.is_err());
            passcode.is_ok() || errors <= MAX_ERRORS
        });
        next.or_else(|| {
            let more = take(&mut errors).checked_sub(MAX_ERRORS).filter(|&more| more > 0)?;
            let cause = format!("{} not taken either", counted(more, "more line"));
            Some(Err(InputError::new(cause, "keep one passcode a line")))
        })
    });
    shown.map(move |passcode| passcode.map_err(|error| source.failure(error)))
}

/// The passcode of a command that reads just one.
pub(crate) fn one_passcode(input: OneInput<Day17>) -> Result<Passcode, Failure> {
    let source = input.source();
    let passcode = source.literal().map_or_else(|| file(&source, source.load())?.only(), literal);
    passcode.map_err(|error| source.failure(error))
}

fn literal(text: &str) -> Result<Passcode, InputError> {
    let quotes = ['"', '\'', '`', '“', '”', '‘', '’'];
    if text.starts_with(quotes) && text.ends_with(quotes) {
        let help = "if they are no part of the passcode, leave them out";
        output::note(&format!("the quotes of {text} are hashed too; {help}"));
    }
    Passcode::new(text)
}

fn file(source: &Source, bytes: Result<Vec<u8>, InputError>) -> Result<Passcodes, InputError> {
    let file = Passcodes::read(&bytes?)?;
    file.notes().iter().for_each(|note| output::note(&format!("{}: {note}", source.name())));
    Ok(file)
}
