//! Small helpers for messages.

use std::fmt::Display;

use itertools::Either;

/// Whether showing `symbol` could drive a terminal, reorder or hide text, or break an XML file.
pub fn is_unprintable(symbol: char) -> bool {
    symbol.is_control()
        || matches!(symbol, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}')
        || matches!(symbol, '\u{2060}'..='\u{2069}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

/// Spells out the characters of a user's text that must not be shown raw.
///
/// ```
/// assert_eq!(aoc_common::text::printable("é\x1b[0m\n"), r"é\u{1b}[0m\n");
/// ```
pub fn printable(text: &str) -> String {
    let spell = |symbol: char| match is_unprintable(symbol) {
        true => Either::Left(symbol.escape_default()),
        false => Either::Right(std::iter::once(symbol)),
    };
    text.chars().flat_map(spell).collect()
}

/// A count with its noun, for nouns whose plural adds an `s`.
///
/// ```
/// use aoc_common::text::counted;
///
/// assert_eq!([counted(1, "step"), counted(16, "step")], ["1 step", "16 steps"]);
/// ```
pub fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    let ending = if count == N::from(1) { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// The first `most` items with commas between them, and how many more there are.
///
/// ```
/// assert_eq!(aoc_common::text::listed(1..=5, 3), "1, 2, 3 and 2 more");
/// ```
pub fn listed(items: impl IntoIterator<Item: Display>, most: usize) -> String {
    let mut items = items.into_iter().fuse();
    let shown = itertools::join(items.by_ref().take(most), ", ");
    match items.count() {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}

/// The start of a user's text, fit to be shown.
pub(crate) fn excerpt(text: &str) -> String {
    let mut symbols = text.chars();
    printable(&symbols.by_ref().take(160).collect::<String>()) + symbols.next().map_or("", |_| "…")
}
