//! Finding one passcode inside prose or source code.
//!
//! The puzzle supplies the rule: a passcode is eight lower-case letters whose longest path is long.
//! The site picks its passcodes for that, and only one random word in 400 has it.

use aoc_common::input::{self, InputError, InputErrorKind, Line, SOFT_BREAK};
use aoc_common::text::listed;
use itertools::Itertools;

use super::line::MARKS;
use crate::{EXAMPLES, Passcode, Vault};

const LONG_PATH: usize = 300;
/// Among more different words than this, a dozen would pass by chance.
const MAX_WORDS: usize = 5000;
const MAX_LISTED: usize = 5;

/// A word, and the number of its line.
type Found = (String, usize);

/// The passcode and a note on where it stands, or `None` if the text has none.
pub(super) fn find(text: &str) -> Result<Option<(String, String)>, InputError> {
    let typical = words(text).filter(|(_, word, _)| Passcode::looks_typical(word));
    let typical = typical.unique_by(|&(_, word, _)| word).take(MAX_WORDS + 1);
    let typical = typical.map(|(line, word, _)| (word.to_owned(), line)).collect_vec();
    let is_example = |(word, _): &Found| EXAMPLES.contains(&word.as_str());
    let is_long = |found: &&Found| {
        let longest = found.0.parse().ok().and_then(|passcode| Vault::new(&passcode).longest());
        !is_example(found) && longest >= Some(LONG_PATH)
    };

    let stated = stated(text);
    let mut found = stated.iter().filter(is_long).collect_vec();
    if found.is_empty() && typical.len() > MAX_WORDS {
        let cause = format!("this text has more than {MAX_WORDS} words that could be a passcode");
        return Err(InputErrorKind::Several.error(cause, "keep only yours"));
    } else if found.is_empty() {
        found.extend(typical.iter().filter(is_long).take(MAX_LISTED));
    }
    if found.is_empty() {
        found.extend(&stated);
    }
    if found.len() > 1 {
        let all = found.iter().map(|(word, line)| format!("{word} on line {line}"));
        let cause =
            format!("several words here could be the passcode: {}", listed(all, MAX_LISTED));
        return Err(InputErrorKind::Several.error(cause, "keep only yours"));
    }
    Ok(found.pop().or(typical.iter().find(|it| is_example(it))).map(|found @ (word, line)| {
        let remark = if is_example(found) { ", which is the puzzle's example" } else { "" };
        (word.clone(), format!("took the passcode {word} from line {line}{remark}"))
    }))
}

/// The words that the page's own sentence gives, whether or not it has tags in it.
fn stated(text: &str) -> Vec<Found> {
    let untagged = text.contains("</").then(|| input::strip_markup(&format!("<p>{text}")));
    let texts = untagged.iter().flatten().map(String::as_str).chain([text]);
    let runs = texts.flat_map(|text| {
        words(text).filter(|&(_, word, _)| word != "still").tuple_windows::<(_, _, _, _, _)>()
    });
    let stated = runs.filter_map(|(your, puzzle, input, verb, (line, word, rest))| {
        let is_sentence = matches!((puzzle.1, input.1, verb.1), ("puzzle", "input", "is" | "was"))
            && your.1.eq_ignore_ascii_case("your");
        let is_end = |next: char| MARKS.contains(&next) || ['.', SOFT_BREAK].contains(&next);
        let is_word = || Passcode::looks_typical(word) || rest.chars().take(1).all(is_end);
        (is_sentence && is_word()).then(|| (word.into(), line))
    });
    stated.unique_by(|(word, _): &Found| word.clone()).take(MAX_LISTED).collect()
}

/// Each word, between the number of its line and the rest of that line.
fn words(text: &str) -> impl Iterator<Item = (usize, &str, &str)> {
    input::lines(text).flat_map(|Line { number, text }| {
        let words = text.split(|symbol: char| !symbol.is_alphanumeric());
        words.filter(|word| !word.is_empty()).map(move |word| {
            let start = word.as_ptr().addr() - text.as_ptr().addr();
            // In a string's `\nqljzarfv`, the `n` is a line break.
            let escape = usize::from(word.len() == 9 && text[..start].ends_with('\\'));
            (number, word.get(escape..).unwrap_or(word), &text[start + word.len()..])
        })
    })
}
