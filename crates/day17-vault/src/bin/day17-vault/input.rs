//! From the command line's inputs to passcodes.

use aoc_common::cli::{Failure, Naming, OneInput, Source, output};
use aoc_common::input::InputError;
use aoc_common::text::counted;
use day17_vault::{Passcode, Passcodes};

use crate::day::Day17;

/// How many bad lines of one file are shown. The rest are counted.
const MAX_ERRORS: usize = 5;

/// The passcodes of `source`, which has been loaded as `bytes`.
pub(crate) fn passcodes(
    source: Source,
    bytes: Result<Vec<u8>, InputError>,
) -> impl Iterator<Item = Result<Passcode, Failure>> {
    let passcodes: Box<dyn Iterator<Item = Result<Passcode, InputError>>> = match source.literal() {
        Some(text) => Box::new([literal(text)].into_iter()),
        None => match file(&source, bytes) {
            Ok(list) => Box::new(FewErrors { list, errors: 0 }),
            Err(error) => Box::new([Err(error)].into_iter()),
        },
    };
    passcodes.map(move |passcode| passcode.map_err(|error| source.failure(error)))
}

/// The passcode of a command that reads just one.
pub(crate) fn one_passcode(input: OneInput<Day17>, naming: Naming) -> Result<Passcode, Failure> {
    only_passcode(&input.source(naming)?)
}

/// The passcode of a `source` that must hold just one.
pub(crate) fn only_passcode(source: &Source) -> Result<Passcode, Failure> {
    let passcode = match source.literal() {
        Some(text) => literal(text),
        None => file(source, source.load()).and_then(Passcodes::only),
    };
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
    for note in file.notes() {
        output::note(&format!("{}: {note}", source.name()));
    }
    Ok(file)
}

/// A list with only its first few errors, and one at its end that counts the others.
struct FewErrors {
    list: Passcodes,
    errors: usize,
}

impl Iterator for FewErrors {
    type Item = Result<Passcode, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        for passcode in self.list.by_ref() {
            self.errors += usize::from(passcode.is_err());
            if passcode.is_ok() || self.errors <= MAX_ERRORS {
                return Some(passcode);
            }
        }
        let hidden = std::mem::take(&mut self.errors).saturating_sub(MAX_ERRORS);
        if hidden == 0 {
            return None;
        }
        let cause = format!("{} not taken either", counted(hidden, "more line"));
        Some(Err(InputError::new(cause, "keep one passcode a line")))
    }
}
