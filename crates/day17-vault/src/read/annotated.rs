//! Passcodes with a heading above them, or with their answers below them.

use aoc_common::input::Line;
use aoc_diagnose::PuzzleInput;
use itertools::Itertools;

use super::{Extract, line, line_numbers};
use crate::Passcode;

/// A first line with one of these in it names the input.
const HEADING_WORDS: [&str; 5] = ["code", "input", "puzzle", "day", "vault"];

/// The lines that are like the site's passcodes, if there are other lines and each of those is an
/// answer or the heading.
pub(super) fn find(lines: &[Line<'_>]) -> Option<Extract> {
    let is_passcode = |line: &Line<'_>| {
        let word = line::unquoted(line.text).unwrap_or(line.text);
        Passcode::looks_typical(word) && word != "passcode"
    };
    let (passcodes, others): (Vec<Line<'_>>, Vec<Line<'_>>) =
        lines.iter().partition(|line| is_passcode(line));
    let is_annotation =
        |line: &Line<'_>| is_answer(line.text) || (*line == lines[0] && is_heading(line.text));
    if others.is_empty() || !others.iter().all(is_annotation) {
        return None;
    }
    let note = format!(
        "took only {}, and not the heading or answers beside it",
        line_numbers(passcodes.iter().copied())?
    );
    Some(Extract { text: passcodes.iter().map(|line| line.text).join("\n"), note })
}

fn is_answer(text: &str) -> bool {
    text == "no path" || Passcode::VOCABULARY.read_word(text).is_some()
}

/// A heading holds no passcode of its own. It has a capital and then small letters, or says what follows.
fn is_heading(text: &str) -> bool {
    let is_capitalised =
        text.starts_with(char::is_uppercase) && text.chars().skip(1).all(char::is_lowercase);
    let names_the_input = HEADING_WORDS.iter().any(|word| text.to_lowercase().contains(word));
    let is_misspelt_passcode = Passcode::like_the_sites(&text.to_lowercase()).is_some();
    (is_capitalised || names_the_input)
        && !is_misspelt_passcode
        && Passcode::all_in(text).is_empty()
}
