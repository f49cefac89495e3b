//! The words of one line of output, and what each is.

use std::ops::Range;
use std::sync::LazyLock;

use aoc_common::answer::{Answer, Part};
use aoc_diagnose::{AnswerKind, read_word, says_no_path};
use regex_lite::Regex;

/// Of a longer line only the start is read.
const MAX_WORDS: usize = 64;

static WORD: LazyLock<Regex> = LazyLock::new(|| {
    let noun = "(?:part|star|pt?|task|puzzle|answer|solution|problem|result)";
    let label = |digit: &str, name: &str, letters: &str, ordinal: &str| {
        format!(
            r"\b{noun}[ #-]*(?:{digit}|{name})\b|\bpart[ -]*(?:{letters})\b|\b(?:{ordinal})(?: +{noun}\b| *:)"
        )
    };
    let one = label("0?1", "one", "a|i", "first|1st");
    let two = label("0?2", "two", "b|ii", "second|2nd");
    let duration =
        r"\d[\d.]* ?(?:[mµμun]?s|(?:milli|micro|nano|[mµun])?sec(?:ond)?s?)\b|\d+:\d\d:\d\d[.\d]*";
    let numbering = r"^ *\d+[:)] ";
    let pattern = format!(
        r"(?i)(?P<one>{one})|(?P<two>{two})|(?P<skip>{duration}|{numbering})|-?\w+(?:\.\d+)*"
    );
    Regex::new(&pattern).expect("the pattern is valid")
});

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    /// It names a part, as `Part 1`, `p2` and `second star` do.
    Label(Part),
    /// It could be an answer.
    Value(Answer),
    /// It is any other word of letters, here in lower case.
    Text(String),
}

#[derive(Clone, Debug)]
pub(super) struct Word {
    pub(super) meaning: Meaning,
    /// Its bytes in the line.
    pub(super) span: Range<usize>,
}

/// The words of `line`. Durations are left out, and so is an echo of the `input`.
pub(super) fn words(line: &str, input: &str, kind: AnswerKind) -> Vec<Word> {
    let line = line.replace('_', " ");
    let mut words: Vec<Word> = Vec::new();
    for found in WORD.captures_iter(&line).take(MAX_WORDS) {
        let whole = found.get(0).expect("group 0 is the whole match");
        let mut span = whole.range();
        // A hyphen that touches the word before it is no minus.
        if whole.as_str().starts_with('-')
            && line[..span.start].ends_with(|it: char| it.is_alphanumeric() || it == '-')
        {
            span.start += 1;
        }
        let text = &line[span.clone()];
        let meaning = if found.name("one").is_some() {
            Meaning::Label(Part::One)
        } else if found.name("two").is_some() {
            Meaning::Label(Part::Two)
        } else if found.name("skip").is_some() || text == input {
            continue;
        } else if let Some(answer) = read_word(text, kind) {
            Meaning::Value(answer)
        } else if words.pop_if(|last| says_no_path(&line[last.span.clone()], text)).is_some() {
            Meaning::Value(Answer::NoPath)
        } else if text.chars().all(char::is_alphabetic) {
            Meaning::Text(text.to_lowercase())
        } else {
            continue;
        };
        words.push(Word { meaning, span });
    }
    words
}
