//! Finding one passcode inside prose or source code.
//!
//! The puzzle supplies the rule: a passcode is eight lower-case letters whose longest path is long.
//! The site picks its passcodes for that, and only one random word in 400 has it.

use aoc_common::input::{self, InputError, InputErrorKind, Line, SOFT_BREAK};
use aoc_common::text::listed;
use itertools::Itertools;

use super::Extract;
use super::line::MARKS;
use crate::{EXAMPLES, Passcode};

/// Among more different words than this, a dozen would pass by chance.
const MAX_WORDS: usize = 5000;
const MAX_LISTED: usize = 5;

/// A word of a text.
#[derive(Clone, Copy)]
pub(super) struct Found<'a> {
    pub(super) word: &'a str,
    line: usize,
    /// The character after it on its line.
    next: Option<char>,
}

impl Found<'_> {
    fn is_example(&self) -> bool {
        EXAMPLES.contains(&self.word)
    }

    fn could_be_the_users(&self) -> bool {
        !self.is_example() && Passcode::like_the_sites(self.word).is_some()
    }
}

/// The passcode, or `None` if the text has none. The rules are tried in order, and the first that
/// finds any word must find exactly one.
pub(super) fn find(text: &str) -> Result<Option<Extract>, InputError> {
    // The page's own sentence may have tags in it, even where the text is no web page.
    let untagged =
        if text.contains("</") { input::strip_markup(&format!("<p>{text}")) } else { None };
    let stated = untagged.as_deref().into_iter().chain([text]).flat_map(stated_words);
    let stated = stated.unique_by(|found| found.word).take(MAX_LISTED).collect_vec();
    if let Some(found) = only(stated.iter().copied().filter(Found::could_be_the_users))? {
        return Ok(Some(found));
    }
    let typical = typical_words(text).take(MAX_WORDS + 1).collect_vec();
    if typical.len() > MAX_WORDS {
        let cause = format!("this text has more than {MAX_WORDS} words that could be a passcode");
        return Err(InputErrorKind::Several.error(cause, "keep only yours"));
    }
    if let Some(found) = only(typical.iter().copied().filter(Found::could_be_the_users))? {
        return Ok(Some(found));
    }
    if let Some(found) = only(stated.into_iter())? {
        return Ok(Some(found));
    }
    only(typical.into_iter().filter(Found::is_example))
}

fn only<'a>(candidates: impl Iterator<Item = Found<'a>>) -> Result<Option<Extract>, InputError> {
    let candidates = candidates.take(MAX_LISTED).collect_vec();
    let places = candidates.iter().map(|found| format!("{} on line {}", found.word, found.line));
    let places = listed(places, MAX_LISTED);
    match candidates[..] {
        [] => Ok(None),
        [found] => {
            let remark = if found.is_example() { ", which is the puzzle's example" } else { "" };
            let note = format!("took the passcode {} from line {}{remark}", found.word, found.line);
            Ok(Some(Extract { text: found.word.into(), note }))
        }
        _ if candidates.iter().all(Found::is_example) => {
            let cause = format!(
                "this text has only the puzzle's examples, and no passcode of yours: {places}"
            );
            let help = "log in to adventofcode.com, and yours stands below the puzzle's text";
            Err(InputErrorKind::Several.error(cause, help))
        }
        _ => {
            let cause = format!("several words here could be the passcode: {places}");
            Err(InputErrorKind::Several.error(cause, "keep only yours"))
        }
    }
}

/// Each different word of eight lower-case letters.
pub(super) fn typical_words(text: &str) -> impl Iterator<Item = Found<'_>> {
    words(text).filter(|found| Passcode::looks_typical(found.word)).unique_by(|found| found.word)
}

/// The words that follow the page's own "Your puzzle input is".
fn stated_words(text: &str) -> impl Iterator<Item = Found<'_>> {
    let words = words(text).filter(|found| found.word != "still");
    words.tuple_windows().filter_map(|(your, puzzle, input, verb, found)| {
        let is_the_sentence = your.word.eq_ignore_ascii_case("your")
            && matches!([puzzle.word, input.word, verb.word], ["puzzle", "input", "is" | "was"]);
        let ends_it =
            found.next.is_none_or(|next| MARKS.contains(&next) || matches!(next, '.' | SOFT_BREAK));
        (is_the_sentence && (ends_it || Passcode::looks_typical(found.word))).then_some(found)
    })
}

fn words(text: &str) -> impl Iterator<Item = Found<'_>> {
    input::lines(text).flat_map(|Line { number, text }| {
        let words = text.split(|symbol: char| !symbol.is_alphanumeric());
        words.filter(|word| !word.is_empty()).map(move |word| {
            let start = word.as_ptr().addr() - text.as_ptr().addr();
            let next = text[start + word.len()..].chars().next();
            // In a string's `\nqljzarfv`, the `n` is a line break.
            let is_escaped = word.len() == 9 && text[..start].ends_with('\\');
            let word = if is_escaped { word.get(1..).unwrap_or(word) } else { word };
            Found { word, line: number, next }
        })
    })
}
