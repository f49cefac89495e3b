//! Where an answer stands, as the user or the rule says it.

use std::fmt;
use std::num::NonZeroIsize;
use std::str::FromStr;

use itertools::Itertools;

use super::printout::{Printout, Value};

/// A pattern that we offer holds no more characters of a line than this.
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
        let frame = Frame {
            before: before.strip_prefix('^').unwrap_or(before),
            after: after.strip_suffix('$').unwrap_or(after),
            starts_the_line: before.starts_with('^'),
            ends_the_line: after.ends_with('$'),
        };
        Self::pick(&frame.matches(printout), *position, has_finished)
    }

    /// The one of `matches` at `position`.
    pub(super) fn pick<'a>(
        matches: &[&'a Value],
        position: Option<NonZeroIsize>,
        has_finished: bool,
    ) -> Option<&'a Value> {
        match position.map_or(-1, NonZeroIsize::get) {
            nth @ 1.. => matches.get(nth as usize - 1).copied(),
            // Where the run broke off, the last of several is only progress.
            _ if !has_finished && matches.len() > 2 => None,
            nth => matches.iter().nth_back(nth.unsigned_abs() - 1).copied(),
        }
    }
}

/// The texts of a pattern.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Frame<'a> {
    before: &'a str,
    after: &'a str,
    starts_the_line: bool,
    ends_the_line: bool,
}

impl<'a> Frame<'a> {
    /// What the same `print` would have around `value` in any run: the words before it, or else those after it.
    pub(super) fn around(value: &Value, printout: &'a Printout) -> Self {
        let [whole_before, _, whole_after] = printout.setting_of(value);
        let cut = whole_before.char_indices().nth_back(MAX_TEXT).map_or(0, |(at, _)| at);
        let before =
            whole_before[cut..].rsplit(['{', '}', '^']).next().unwrap_or_default().trim_start();
        if before.contains(char::is_alphabetic) {
            // These only close the value before it.
            let before = before.trim_start_matches([' ', ',', ';', '\'', '"', ')', ']']);
            return Self { before, after: "", starts_the_line: false, ends_the_line: false };
        }
        let cut = whole_after.char_indices().nth(MAX_TEXT).map_or(whole_after.len(), |(at, _)| at);
        let after = whole_after[..cut].split(['{', '}', '$']).next().unwrap_or_default().trim_end();
        Self {
            before,
            after,
            starts_the_line: value.setting.start == value.line.start
                && before == whole_before.trim_start(),
            ends_the_line: value.setting.end == value.line.end && after == whole_after.trim_end(),
        }
    }

    pub(super) fn has_words(&self) -> bool {
        self.before.contains(char::is_alphabetic) || self.after.contains(char::is_alphabetic)
    }

    pub(super) fn matches<'p>(&self, printout: &'p Printout) -> Vec<&'p Value> {
        let is_match = |value: &&Value| {
            let [left, _, right] = printout.around(value).map(str::trim);
            let before = self.before.trim();
            let after = self.after.trim();
            let starts_so =
                if self.starts_the_line { left == before } else { left.ends_with(before) };
            let ends_so =
                if self.ends_the_line { right == after } else { right.starts_with(after) };
            starts_so && ends_so
        };
        printout.values.iter().filter(is_match).collect()
    }

    pub(super) fn pattern(&self, position: Option<NonZeroIsize>) -> Pattern {
        Pattern::Between {
            before: format!("{}{}", if self.starts_the_line { "^" } else { "" }, self.before),
            position,
            after: format!("{}{}", self.after, if self.ends_the_line { "$" } else { "" }),
        }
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
