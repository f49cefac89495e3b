//! Small helpers for messages.

use std::fmt::Display;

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
    let mut shown = String::with_capacity(text.len());
    for symbol in text.chars() {
        if is_unprintable(symbol) {
            shown.extend(symbol.escape_default());
        } else {
            shown.push(symbol);
        }
    }
    shown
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

/// The first `max` items with commas between them, and how many more there are.
///
/// ```
/// assert_eq!(aoc_common::text::listed(1..=5, 3), "1, 2, 3 and 2 more");
/// ```
pub fn listed(items: impl IntoIterator<Item: Display>, max: usize) -> String {
    let mut items = items.into_iter().fuse();
    let shown = itertools::join(items.by_ref().take(max), ", ");
    match items.count() {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}

/// The start of a user's text, fit to be shown.
pub fn excerpt(text: &str) -> String {
    const MAX_CHARACTERS: usize = 160;
    match text.char_indices().nth(MAX_CHARACTERS) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}
