//! Everything in a solver's output that could be an answer, by the place where it stands.

use std::collections::HashMap;

use itertools::Itertools;

use crate::answer::{Answer, Part};
use crate::input::lines;
use crate::text::printable;

/// Under one label, only this many values count from the start, and as many from the end.
const PLACES: usize = 3;
/// The most words of a line that are read, which keeps labels short.
const MOST_WORDS: usize = 64;
const PART_WORDS: [&str; 10] =
    ["part", "star", "p", "pt", "task", "puzzle", "answer", "solution", "problem", "result"];
const PART_NAMES: [[&str; 4]; 2] = [["1", "one", "a", "i"], ["2", "two", "b", "ii"]];
const ORDINALS: [&[&str]; 2] = [&["first", "1st"], &["second", "2nd", "longest"]];
const UNITS: [&str; 13] = [
    "s",
    "ms",
    "us",
    "µs",
    "μs",
    "ns",
    "sec",
    "secs",
    "seconds",
    "millis",
    "milliseconds",
    "microseconds",
    "nanoseconds",
];
/// A number after one of these is no answer.
const NO_ANSWER_AFTER: [&str; 8] =
    ["day", "year", "aoc", "time", "took", "elapsed", "runtime", "duration"];
/// Nor is one on either side of these.
const STATISTICS: [&str; 6] = ["visited", "explored", "nodes", "states", "iterations", "hashes"];
const NONE_WORDS: [&str; 7] =
    ["none", "null", "nil", "nothing", "undefined", "unreachable", "impossible"];

/// A place that is the same in every run: the words before a value, with other values masked, and
/// which value under that label it is. Negative numbers count from the end.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Slot {
    pub(super) label: String,
    pub(super) nth: isize,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    /// How many values came before it.
    pub(super) position: usize,
    pub(super) value: Answer,
    /// The part that its line, or a heading just above, speaks of.
    pub(super) part: Option<Part>,
}

#[derive(Default)]
pub(super) struct Tokens {
    pub(super) by_slot: HashMap<Slot, Token>,
    pub(super) count: usize,
    pub(super) says_no_path: bool,
}

impl Tokens {
    /// `echo` is a word that differs from run to run and is no answer, such as the passcode.
    pub(super) fn new(output: &str, echo: &str) -> Self {
        let (mut tokens, mut heading) = (Self::default(), None);
        let mut by_label: HashMap<String, Vec<Token>> = HashMap::new();
        for line in lines(output) {
            let text = anstream::adapter::strip_str(line.text).to_string();
            let (mut part, before) = (heading.take(), tokens.count);
            for (label, value) in read_line(&text, echo, &mut part) {
                tokens.says_no_path |= value.0 == Answer::NoPath;
                let same = by_label.entry(label).or_default();
                same.push(Token { position: tokens.count, value: value.0, part: value.1 });
                if same.len() > 2 * PLACES {
                    same.remove(PLACES);
                }
                tokens.count += 1;
            }
            heading = part.filter(|_| tokens.count == before);
        }
        for (label, same) in by_label {
            let places = (0..)
                .zip(&same)
                .take(PLACES)
                .chain((1..).map(|back: isize| -back).zip(same.iter().rev()).take(PLACES));
            tokens.by_slot.extend(
                places.map(|(nth, token)| (Slot { label: label.clone(), nth }, token.clone())),
            );
        }
        tokens
    }
}

/// The values of a line, each with its label and its part.
fn read_line(
    line: &str,
    echo: &str,
    part: &mut Option<Part>,
) -> Vec<(String, (Answer, Option<Part>))> {
    let is_gap = |symbol: char| !symbol.is_alphanumeric() && !matches!(symbol, '.' | '-');
    let words =
        line.split(is_gap).map(|word| word.trim_end_matches(['.', '-']).trim_start_matches('.'));
    let words = words
        .filter(|word| !["", "Some", "Ok", "Just"].contains(word))
        .take(MOST_WORDS)
        .collect_vec();
    let lower = words.iter().map(|word| word.to_lowercase()).collect_vec();
    let (mut label, mut values, mut follows_part) = (String::new(), Vec::new(), false);
    for (index, word) in words.iter().enumerate() {
        let around = |offset: isize| {
            index.checked_add_signed(offset).and_then(|at| lower.get(at)).map_or("", String::as_str)
        };
        let named = part_named(around(-1), around(0))
            .filter(|_| !line.trim_end().ends_with(&format!(": {word}")));
        // Whatever ends a line `Part 1: …` is meant as the answer.
        let is_meant =
            follows_part && index + 1 == words.len() && line.contains(':') && !word.ends_with('s');
        let value = value_of(word, [-1, 0, 1].map(around))
            .or_else(|| is_meant.then(|| Answer::Text((*word).into())));
        let value = value.filter(|_| named.is_none() && *word != echo);
        let is_masked = value.is_some()
            || *word == echo
            || (named.is_none() && word.contains(|symbol: char| symbol.is_ascii_digit()));
        (*part, follows_part) = (named.or(*part), named.is_some());
        values.extend(value.map(|value| (label.clone(), (value, *part))));
        label += &format!("{} ", if is_masked { "#" } else { around(0) });
    }
    values
}

/// The part that `word` names, as in `part 1`, `part1` and `first`.
fn part_named(before: &str, word: &str) -> Option<Part> {
    Part::BOTH.into_iter().find(|&part| {
        let (names, ordinals) = (PART_NAMES[part as usize - 1], ORDINALS[part as usize - 1]);
        let is_joined = |start: &&str| {
            word.strip_prefix(start)
                .is_some_and(|rest| names.contains(&rest.trim_start_matches('-')))
        };
        ordinals.contains(&word)
            || (PART_WORDS.contains(&before) && names.contains(&word))
            || PART_WORDS.iter().any(is_joined)
    })
}

fn value_of(word: &str, [before, lower, after]: [&str; 3]) -> Option<Answer> {
    let digits = word.strip_suffix(".0").unwrap_or(word);
    let is_number = digits.parse::<i128>().is_ok() || ["inf", "infinity"].contains(&lower);
    let moves =
        |letters: &str| word.chars().rev().take_while(|&letter| letters.contains(letter)).count();
    let is_denial = ["no", "not"].contains(&lower)
        && ["path", "route", "solution", "way", "found"].contains(&after);
    if NONE_WORDS.contains(&lower) || is_denial {
        return Some(Answer::NoPath);
    }
    let is_statistic = STATISTICS.contains(&before) || STATISTICS.contains(&after);
    let is_answer =
        is_number && !is_statistic && !UNITS.contains(&after) && !NO_ANSWER_AFTER.contains(&before);
    (is_answer || moves("UDLR") >= 4 || moves("udlr") >= 6).then(|| digits.parse().ok())?
}

/// The first two lines of `text` and the last, fit to be shown. Languages differ in where they put
/// the cause of a crash.
pub(super) fn excerpt(text: &str) -> String {
    let said = lines(text).map(|line| line.text.trim()).filter(|line| !line.is_empty());
    let last = said
        .clone()
        .enumerate()
        .skip(2)
        .last()
        .map(|(index, line)| format!("{}{}", if index > 2 { "… " } else { "" }, quote(line)));
    said.take(2).map(quote).chain(last).join(" / ")
}

/// The start of `text`, fit to be shown.
pub(super) fn quote(text: impl ToString) -> String {
    let text = text.to_string();
    let mut symbols = text.chars();
    printable(&symbols.by_ref().take(120).collect::<String>()) + symbols.next().map_or("", |_| "…")
}
