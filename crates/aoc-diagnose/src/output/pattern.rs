//! The user's word on where an answer stands.

use std::fmt;
use std::num::NonZeroIsize;
use std::str::FromStr;

use itertools::{Itertools, iproduct};

use super::printout::{Printout, Value};

/// A pattern that we offer counts at most this many matches from either end.
const MAX_POSITION: isize = 12;
/// Nor does it hold more characters of a line than this.
const MAX_TEXT: usize = 40;

/// Where an answer stands in a solver's output: plain text, with `{}` for the answer.
///
/// The last match counts, unless the braces hold a number: `{1}` is the first, and `{-2}` the last
/// but one. `^` at the start and `$` at the end stand for the ends of the line. `none` says that the
/// answer is not printed.
///
/// ```
/// let pattern: aoc_diagnose::Pattern = "^{2}$".parse()?;
/// assert_eq!(pattern.to_string(), "^{2}$");
/// # Ok::<(), &str>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// The answer is not printed.
    NotPrinted,
    /// It stands between two texts.
    Between {
        /// What stands before it.
        before: String,
        /// Which match it is, if not the last.
        position: Option<NonZeroIsize>,
        /// What stands after it.
        after: String,
    },
}

impl Pattern {
    pub(super) fn read<'a>(&self, printout: &'a Printout, has_finished: bool) -> Option<&'a Value> {
        let Self::Between { before, position, after } = self else { return None };
        let is_match = |value: &&Value| {
            let [left, _, right] = printout.around(value);
            let starts_so = match before.strip_prefix('^') {
                Some(whole) => left.trim() == whole.trim(),
                None => left.trim_end().ends_with(before.trim_end()),
            };
            let ends_so = match after.strip_suffix('$') {
                Some(whole) => right.trim() == whole.trim(),
                None => right.trim_start().starts_with(after.trim_start()),
            };
            starts_so && ends_so
        };
        let matches = printout.values().filter(is_match).collect_vec();
        match position.map_or(-1, NonZeroIsize::get) {
            nth @ 1.. => matches.get(nth as usize - 1).copied(),
            // Where the run broke off, the last of several is only progress.
            _ if !has_finished && matches.len() > 2 => None,
            nth => matches.into_iter().nth_back(nth.unsigned_abs() - 1),
        }
    }

    /// The patterns that might select `value`, the simplest first. With `from_start`, counting the
    /// matches from the first is preferred, since that holds even in a run that breaks off.
    pub(super) fn guesses(printout: &Printout, value: &Value, from_start: bool) -> Vec<Self> {
        let [left, _, right] = printout.around(value);
        // Other numbers on the line may change, but not the digit of a label.
        let is_another_value =
            |other: &&Value| other.line == value.line && other.span.start < value.span.start;
        let after_last =
            printout.values().filter(is_another_value).last().map(|other| other.span.end);
        let words = &left[after_last.map_or(0, |end| end - value.line.start)..];
        let words = &words[words.char_indices().nth_back(MAX_TEXT).map_or(0, |(at, _)| at)..];
        let words = words.rsplit(['{', '}']).next().unwrap_or_default();
        let last_word = &words[words.trim_end().rfind(' ').unwrap_or(0)..];
        // Words may change too, where the input is among them.
        let marks =
            &words[words.trim_end_matches(|symbol: char| !symbol.is_alphanumeric()).len()..];

        let befores = match (left.trim().is_empty(), words.trim().is_empty()) {
            (true, _) => vec!["^"],
            (false, true) => vec![" "],
            (false, false) => vec![words.trim_start(), last_word.trim_start(), marks],
        };
        let next_word = right
            .split_inclusive(char::is_alphabetic)
            .next()
            .filter(|text| !text.contains(char::is_numeric));
        let afters =
            if right.trim().is_empty() { ["", "$"] } else { ["", next_word.unwrap_or_default()] };
        let afters = if befores == ["^"] { [afters[1], afters[0]] } else { afters };

        let forwards = (1..=MAX_POSITION).filter_map(NonZeroIsize::new).map(Some);
        let backwards = (2..=MAX_POSITION).filter_map(|nth| NonZeroIsize::new(-nth)).map(Some);
        let backwards = [None].into_iter().chain(backwards);
        let positions = if from_start {
            forwards.chain(backwards).collect_vec()
        } else {
            backwards.chain(forwards).collect()
        };
        iproduct!(positions, befores, afters)
            .map(|(position, before, after)| Self::Between {
                before: before.into(),
                position,
                after: after.into(),
            })
            .collect()
    }
}

impl FromStr for Pattern {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text == "none" {
            return Ok(Self::NotPrinted);
        }
        let at_braces = |(open, _): (usize, &str)| {
            let (inside, after) = text[open + 1..].split_once('}')?;
            let position = if inside.is_empty() { None } else { Some(inside.parse().ok()?) };
            Some(Self::Between { before: text[..open].into(), position, after: after.into() })
        };
        let readings = text.match_indices('{').filter_map(at_braces);
        readings.exactly_one().map_err(|_| "write {} once, where the answer stands")
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotPrinted => f.write_str("none"),
            Self::Between { before, position: None, after } => write!(f, "{before}{{}}{after}"),
            Self::Between { before, position: Some(nth), after } => {
                write!(f, "{before}{{{nth}}}{after}")
            }
        }
    }
}
