//! From a file to lines of text, and the error for input that cannot be used.

mod error;
mod load;
mod markup;
mod wrong_file;

pub use error::{InputError, InputErrorKind, Place};
pub use load::{MAX_BYTES, check_size, decode, load, read};
pub use markup::{Markup, SOFT_BREAK, strip_markup};
pub use wrong_file::recognise_wrong_file;

/// A line of text without its line end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// What stands on it.
    pub text: &'a str,
}

impl Line<'_> {
    /// The bytes of white space that it starts with.
    pub fn indent(&self) -> usize {
        self.text.len() - self.text.trim_start().len()
    }
}

/// The lines of `text`, which may end in LF, CRLF or CR.
///
/// ```
/// let lines: Vec<_> = aoc_common::input::lines("a\r\n\nb").map(|l| (l.number, l.text)).collect();
/// assert_eq!(lines, [(1, "a"), (2, ""), (3, "b")]);
/// ```
#[inline]
pub fn lines(mut text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    (1..).map_while(move |number| {
        let (line, rest) = split_first_line(text)?;
        text = rest;
        Some(Line { number, text: line })
    })
}

/// The first line of `text` and all that follows its line end, unless `text` is empty.
#[inline]
pub fn split_first_line(text: &str) -> Option<(&str, &str)> {
    let Some(end) = memchr::memchr2(b'\n', b'\r', text.as_bytes()) else {
        return if text.is_empty() { None } else { Some((text, "")) };
    };
    let (line, rest) = text.split_at(end);
    Some((line, rest.strip_prefix("\r\n").unwrap_or_else(|| &rest[1..])))
}
