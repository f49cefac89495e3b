//! Finding one passcode inside prose or source code.
//!
//! The page's own sentence settles it. Failing that, a passcode is eight lower-case letters that
//! something sets off: quotes, an assignment, or a line of their own.

use aoc_common::input::{self, InputError, InputErrorKind, Line, SOFT_BREAK};
use aoc_common::text::listed;
use itertools::Itertools;

use super::line::MARKS;
use crate::{EXAMPLES, Passcode};

/// Words of eight letters that notebooks, notes and code set off too.
const COMMON_WORDS: [&str; 12] = [
    "passcode", "password", "markdown", "solution", "shortest", "examples", "filename", "position",
    "distance", "metadata", "language", "database",
];
/// Past this many different candidates, the rest are not looked for.
const MOST_CANDIDATES: usize = 20;

/// The passcode and the number of its line, or `None` if nothing looks like one.
pub(super) fn find(text: &str) -> Result<Option<(&str, usize)>, InputError> {
    let (mut named, mut set_off, mut before) = (Vec::new(), Vec::new(), [""; 4]);
    for (line, start, word) in input::lines(text).flat_map(words) {
        let follows = |phrase: &[&str]| {
            before
                .iter()
                .rev()
                .zip(phrase.iter().rev())
                .all(|(one, other)| one.eq_ignore_ascii_case(other))
        };
        let is_stated = |noun: &[&str]| {
            [&["is"][..], &["was"], &["is", "still"]]
                .iter()
                .any(|verb| follows(&[noun, verb].concat()))
        };
        let has_verb = ["is", "was", "still"].contains(&before[3]);
        let list = if has_verb
            && word != "still"
            && is_stated(&["puzzle", "input"])
            && (Passcode::looks_typical(word) || ends_clause(&line.text[start + word.len()..]))
        {
            Some(&mut named)
        } else if Passcode::looks_typical(word) && !COMMON_WORDS.contains(&word) {
            (is_set_off(line.text, start) || is_stated(&["input"]) || is_stated(&["passcode"]))
                .then_some(&mut set_off)
        } else {
            None
        };
        if let Some(list) = list.filter(|list| {
            list.len() < MOST_CANDIDATES && list.iter().all(|&(other, _)| other != word)
        }) {
            list.push((word, line.number));
        }
        before = [before[1], before[2], before[3], word];
    }
    let mut found = if named.is_empty() { set_off } else { named };
    if found.iter().any(|(word, _)| !EXAMPLES.contains(word)) {
        found.retain(|(word, _)| !EXAMPLES.contains(word));
    }
    found.iter().copied().at_most_one().map_err(|all| {
        let all = listed(all.map(|(word, line)| format!("{word} on line {line}")), 5);
        InputErrorKind::Several
            .error(format!("several words here could be the passcode: {all}"), "keep only yours")
    })
}

/// Each word of a line, with its offset.
fn words(line: Line<'_>) -> impl Iterator<Item = (Line<'_>, usize, &str)> {
    let words =
        line.text.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(move |word| (line, word.as_ptr().addr() - line.text.as_ptr().addr(), word))
}

fn ends_clause(rest: &str) -> bool {
    rest.is_empty() || rest.starts_with(MARKS) || rest.starts_with(['.', SOFT_BREAK])
}

/// Whether the eight letters at `start` stand apart from the rest of `line`.
fn is_set_off(line: &str, start: usize) -> bool {
    let (before, after) = (&line[..start], &line[start + 8..]);
    let is_quote = |symbol: char| MARKS.contains(&symbol) && !"_()[]".contains(symbol);
    let is_quoted =
        before.ends_with(is_quote) && (after.starts_with(is_quote) || after.starts_with('\\'));
    let (before, after) =
        (before.trim_end_matches([' ', '\t']), after.trim_start_matches([' ', '\t', '.']));
    let leads = before.is_empty()
        || before.ends_with([SOFT_BREAK, ':', '>', '#', '-'])
        || line[..start].ends_with('=');
    is_quoted || (leads && (after.is_empty() || after.starts_with(SOFT_BREAK)))
}
