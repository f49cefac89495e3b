//! Reading an answer as people and their programs write it.
//!
//! `why`, `judge` and the page all come here, so they agree on what is an answer.

use aoc_common::answer::Answer;
use aoc_common::input::InputError;
use aoc_common::text::excerpt;
use itertools::Itertools;

use crate::Outcome;

const NO_PATH_WORDS: [&str; 10] = [
    "none",
    "null",
    "nil",
    "nothing",
    "undefined",
    "unreachable",
    "impossible",
    "inf",
    "infinity",
    "nan",
];
/// After `no` or `not`, these mean the same.
const SOUGHT_WORDS: [&str; 5] = ["path", "route", "solution", "way", "found"];
/// No path to the vault is shorter. Fewer small letters are more likely a word, such as `url`.
const MIN_PATH: usize = 6;

/// What a part asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerKind {
    /// A number of steps.
    Steps,
    /// A path, in the letters `UDLR`.
    Path,
}

/// What someone says that their solver did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    /// What they typed, without white space around it.
    pub typed: String,
    /// What that means.
    pub outcome: Outcome,
}

impl Reply {
    /// The answer that it gives. A crash or a hang finds no path.
    pub fn answer(&self) -> Answer {
        self.outcome.answer().unwrap_or(Answer::NoPath)
    }

    /// The answer as the site wants it, if it was typed in another way.
    pub fn site_spelling(&self) -> Option<String> {
        let answer = self.answer();
        let spelling = answer.to_string();
        if answer == Answer::NoPath || spelling == self.typed { None } else { Some(spelling) }
    }
}

/// Reads one answer, or `hang` or `crash`. A label, quotes and a unit may stand around it.
///
/// # Errors
/// If `text` holds no answer of this `kind`, or several.
///
/// ```
/// use aoc_common::answer::Answer;
/// use aoc_diagnose::{AnswerKind, read_reply};
///
/// assert_eq!(read_reply("Part 2: 370 steps.", AnswerKind::Steps)?.answer(), Answer::Number(370));
/// assert!(read_reply("banana", AnswerKind::Steps).is_err());
/// # Ok::<(), aoc_common::input::InputError>(())
/// ```
pub fn read_reply(text: &str, kind: AnswerKind) -> Result<Reply, InputError> {
    let typed = text.trim();
    let outcome = match typed.to_lowercase().as_str() {
        "hang" => Outcome::TimedOut,
        "crash" => Outcome::Crashed,
        _ => Outcome::Answered(only_answer(typed, kind).ok_or_else(|| not_an_answer(typed, kind))?),
    };
    Ok(Reply { typed: typed.into(), outcome })
}

fn only_answer(text: &str, kind: AnswerKind) -> Option<Answer> {
    let is_separator =
        |symbol: char| symbol.is_whitespace() || "\"'`“”‘’()[]:=,;!*".contains(symbol);
    let words = text.split(is_separator).map(|word| word.trim_end_matches('.'));
    let mut words = words.filter(|word| !word.is_empty()).collect_vec();
    if let [label, "1" | "2", _, ..] = words[..]
        && label.eq_ignore_ascii_case("part")
    {
        words.drain(..2);
    }
    let mut answers = words.iter().filter_map(|word| read_word(word, kind)).collect_vec();
    if words.iter().tuple_windows().any(|(first, second)| says_no_path(first, second)) {
        answers.push(Answer::NoPath);
    }
    // A path may have its length beside it.
    if answers.iter().any(|answer| matches!(answer, Answer::Text(_))) {
        answers.retain(|answer| answer.number().is_none());
    }
    answers.into_iter().exactly_one().ok()
}

fn not_an_answer(text: &str, kind: AnswerKind) -> InputError {
    let wanted = match kind {
        AnswerKind::Steps => "one number of steps",
        AnswerKind::Path => "one path of the letters U, D, L and R",
    };
    let cause = match text {
        "" => "no answer was given".to_owned(),
        _ => format!("`{}` is not {wanted}", excerpt(text)),
    };
    InputError::new(cause, "give what your solver printed for this part, or none, hang or crash")
}

/// The answer that one word gives, if any. A number is read for either `kind`, since to give a
/// path's length is a known mistake.
pub fn read_word(word: &str, kind: AnswerKind) -> Option<Answer> {
    let unsigned = word.trim_start_matches('-');
    if NO_PATH_WORDS.iter().any(|nothing| unsigned.eq_ignore_ascii_case(nothing)) {
        return Some(Answer::NoPath);
    }
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let is_whole_number = !whole.is_empty()
        && whole.bytes().all(|digit| digit.is_ascii_digit())
        && fraction.bytes().all(|digit| digit == b'0');
    if is_whole_number {
        let is_negative = word.len() == unsigned.len() + 1;
        return Some(if is_negative { Answer::NoPath } else { whole.parse().ok().into() });
    }
    if kind == AnswerKind::Path { read_path(word) } else { None }
}

/// A path may still have the passcode before it.
fn read_path(word: &str) -> Option<Answer> {
    let moves_at_end =
        |letters: &str| word.chars().rev().take_while(|&it| letters.contains(it)).count();
    let is_all = |count: usize| count == word.len();
    let capitals = moves_at_end("UDLR");
    let in_any_case = moves_at_end("UDLRudlr");
    if is_all(in_any_case) && (in_any_case >= MIN_PATH || (is_all(capitals) && capitals >= 2)) {
        return Some(Answer::Text(word.to_uppercase()));
    }
    let follows_a_passcode = capitals >= MIN_PATH - 1 || in_any_case >= MIN_PATH;
    if follows_a_passcode { Some(Answer::Text(word.into())) } else { None }
}

/// Whether two words in a row say that there is no path, as `not found` does.
pub fn says_no_path(first: &str, second: &str) -> bool {
    matches!(first.to_lowercase().as_str(), "no" | "not")
        && SOUGHT_WORDS.contains(&second.to_lowercase().trim_end_matches('s'))
}

/// Whether `answer` is what solvers print when they have found nothing: a word for no path, 0, or
/// a huge starting value.
pub fn is_placeholder(answer: &Answer) -> bool {
    match answer {
        Answer::NoPath => true,
        Answer::Number(steps) => !(1..999_999).contains(steps),
        Answer::Text(_) => false,
    }
}
