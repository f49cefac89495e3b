//! How solvers write this day's answers, and where they keep their passcode.

use aoc_common::answer::PerPart;
use aoc_diagnose::{AnswerKind, Embedding, Vocabulary};

use crate::Passcode;

/// No path to the vault has fewer moves.
const MIN_PATH: usize = 6;
/// A file with one word of up to this many small letters is taken for an input.
const MAX_WORD: usize = 32;

pub(super) const VOCABULARY: Vocabulary = Vocabulary {
    kinds: PerPart {
        one: AnswerKind::Word { description: "one path or one number", read: read_path },
        two: AnswerKind::Steps,
    },
    names: PerPart { one: Some("shortest"), two: Some("longest") },
};

/// A path may be in small letters, or have its passcode before it. `dull` is only a word.
fn read_path(word: &str) -> Option<String> {
    let moves_at_end =
        |letters: &str| word.chars().rev().take_while(|&letter| letters.contains(letter)).count();
    let capitals = moves_at_end("UDLR");
    let in_any_case = moves_at_end("UDLRudlr");
    let is_only_moves = in_any_case == word.len();
    if is_only_moves && (in_any_case >= MIN_PATH || (capitals == word.len() && capitals >= 2)) {
        return Some(word.to_uppercase());
    }
    let follows_a_passcode = capitals >= MIN_PATH - 1 || in_any_case >= MIN_PATH;
    follows_a_passcode.then(|| word.into())
}

pub(super) fn passcodes_in(text: &str) -> Vec<Embedding> {
    let word = text.trim();
    if (1..=MAX_WORD).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return vec![Embedding::Word(word.into())];
    }
    // An ordinary word may pass by chance, but it will hardly stand in quotes.
    let is_quoted = |word: &String| {
        ['"', '\'', '`'].iter().any(|quote| text.contains(&format!("{quote}{word}")))
    };
    let words = Passcode::all_in(text).into_iter().map(|passcode| passcode.as_str().to_owned());
    let (quoted, bare): (Vec<String>, Vec<String>) = words.partition(is_quoted);
    quoted.into_iter().chain(bare).map(Embedding::Word).collect()
}
