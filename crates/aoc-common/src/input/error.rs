//! Why an input was refused, where, and what to do about it.

use std::fmt;
use std::ops::Range;

use super::Line;
use crate::text::printable;

/// How many characters of a long line are kept on each side of the fault.
const CONTEXT: usize = 40;

/// An input that cannot be used. Its texts are safe to show on a terminal.
///
/// ```
/// use aoc_common::input::{InputError, Line};
///
/// let line = Line { number: 4, text: "#.?#" };
/// let error = InputError::new("`?` is no tile", "use `#` or `.`").at(line, 2);
/// assert_eq!(error.to_string(), "line 4, column 3: `?` is no tile");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct InputError {
    kind: InputErrorKind,
    cause: String,
    help: String,
    place: Option<Box<Place>>,
}

/// What sort of fault an [`InputError`] is. Later releases may add more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InputErrorKind {
    /// There is no such file.
    NotFound,
    /// The file cannot be read.
    Unreadable,
    /// It is past a limit.
    TooLarge,
    /// It is empty, or something other than an input to this puzzle.
    WrongFile,
    /// It breaks a rule of its format.
    Malformed,
    /// It follows the rules, but seems to be a damaged copy, such as one that has lost a line.
    LostLine,
    /// It holds more than one input, and one is wanted.
    Several,
    /// It has an answer to part 1, but part 2 has no meaning for it.
    OnlyPartOne,
    /// No input can be made as asked.
    Impossible,
}

/// Where in an input the fault lies.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Place {
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
    /// The part of the line around the fault.
    pub excerpt: String,
    /// The bytes of `excerpt` that a caret should point at.
    pub caret: Range<usize>,
}

impl InputError {
    /// A [`Malformed`](InputErrorKind::Malformed) input, with the cause and what to do about it.
    pub fn new(cause: impl AsRef<str>, help: impl AsRef<str>) -> Self {
        InputErrorKind::Malformed.error(cause, help)
    }

    /// Points at the character that holds byte `offset` of `line`, or just past the line's end.
    #[must_use]
    pub fn at(mut self, line: Line<'_>, offset: usize) -> Self {
        let start = (0..=offset.min(line.text.len())).rfind(|&at| line.text.is_char_boundary(at));
        let (before, rest) = line.text.split_at(start.unwrap_or(0));
        let kept_from = before.char_indices().nth_back(CONTEXT).map_or(0, |(at, _)| at);
        let mut after = rest.chars();

        let mut excerpt = String::from(if kept_from > 0 { "…" } else { "" });
        excerpt += &printable(&before[kept_from..]);
        let caret_start = excerpt.len();
        excerpt += &printable(&after.by_ref().take(1).collect::<String>());
        let caret = caret_start..excerpt.len();
        excerpt += &printable(&after.by_ref().take(CONTEXT).collect::<String>());
        if after.next().is_some() {
            excerpt.push('…');
        }

        let column = before.chars().count() + 1;
        self.place = Some(Box::new(Place { line: line.number, column, excerpt, caret }));
        self
    }

    /// Replaces the advice, for a caller that knows better.
    #[must_use]
    pub fn with_help(mut self, help: impl AsRef<str>) -> Self {
        self.help = printable(help.as_ref());
        self
    }

    /// What sort of fault it is.
    pub fn kind(&self) -> InputErrorKind {
        self.kind
    }

    /// What is wrong.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// What to do about it.
    pub fn help(&self) -> &str {
        &self.help
    }

    /// Where it is wrong, unless the input is wrong as a whole.
    pub fn place(&self) -> Option<&Place> {
        self.place.as_deref()
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(f, "line {}, column {}: ", place.line, place.column)?;
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for InputError {}

impl InputErrorKind {
    /// An error of this kind, with its cause and what to do about it.
    pub fn error(self, cause: impl AsRef<str>, help: impl AsRef<str>) -> InputError {
        let cause = printable(cause.as_ref());
        let help = printable(help.as_ref());
        InputError { kind: self, cause, help, place: None }
    }
}
