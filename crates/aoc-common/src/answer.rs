//! Answers as people give them, and what can be said about a wrong one.

use std::cmp::Ordering;
use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use crate::input::InputError;

/// One of a puzzle's two questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// Part 1.
    One = 1,
    /// Part 2.
    Two = 2,
}

impl Part {
    /// Both parts, in order.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// The part that this is not.
    pub fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }

    pub(crate) fn index(self) -> usize {
        self as usize - 1
    }
}

impl FromStr for Part {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let named = Self::BOTH.into_iter().find(|part| part.to_string() == text);
        named.ok_or_else(|| InputError::new(format!("`{text}` is no part"), "give 1 or 2"))
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (*self as u8).fmt(f)
    }
}

/// The answer to one part.
///
/// ```
/// use aoc_common::answer::Answer;
///
/// assert_eq!(" 58 ".parse(), Ok(Answer::Number(58)));
/// assert_eq!("none".parse(), Ok(Answer::NoPath));
/// assert_eq!(Answer::NoPath.to_string(), "no path");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    /// There is no way to the goal.
    NoPath,
    /// A count.
    Number(u64),
    /// Anything else, such as a path's letters.
    Text(String),
}

impl Answer {
    /// What someone says that their solver did. `hang`, `crash` and what solvers print when they
    /// find nothing, such as `-1` or `inf`, count as no path.
    pub fn from_report(text: &str) -> Self {
        let words = ["hang", "crash", "-1", "inf", "infinity", "undefined", "nil"];
        let is_nothing = words.iter().any(|word| text.trim().eq_ignore_ascii_case(word));
        if is_nothing { Self::NoPath } else { Self::read(text) }
    }

    pub(crate) fn read(text: &str) -> Self {
        let text = text.trim();
        if ["none", "no path", "null"].iter().any(|word| text.eq_ignore_ascii_case(word)) {
            return Self::NoPath;
        }
        text.parse().map_or_else(|_| Self::Text(text.to_owned()), Self::Number)
    }

    /// Whether this is what solvers print when they have found nothing, such as `-1` or `0`.
    pub(crate) fn is_blank(&self) -> bool {
        let text = self.to_string();
        let is_no_count = text.parse().is_ok_and(|count: i128| !(1..999_999).contains(&count));
        is_no_count || Self::from_report(&text) == Self::NoPath
    }

    /// The count, if that is what this is.
    pub fn number(&self) -> Option<u64> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }
}

impl From<Option<u64>> for Answer {
    fn from(count: Option<u64>) -> Self {
        count.map_or(Self::NoPath, Self::Number)
    }
}

impl FromStr for Answer {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(Self::read(text))
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoPath => f.write_str("no path"),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => f.write_str(text),
        }
    }
}

/// A mistake that gives exactly the answer in question.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Mistake {
    /// Its stable name, such as `off-by-one`.
    pub name: &'static str,
    /// What goes wrong, and how to fix it.
    pub advice: String,
}

/// A fact about an input, to compare with what one's own solver finds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Checkpoint {
    /// What it is about.
    pub name: String,
    /// What a right solver finds.
    pub value: String,
}

impl Checkpoint {
    /// The fact that `name` has this `value`.
    pub fn new(name: impl Into<String>, value: impl ToString) -> Self {
        Self { name: name.into(), value: value.to_string() }
    }
}

/// What is known about someone's answer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The answer in question.
    pub given: Answer,
    /// The right answer.
    pub expected: Answer,
    /// The mistakes that give exactly the answer in question.
    pub matches: Vec<Mistake>,
    /// The names of those matches that chance does not explain.
    pub causes: Vec<&'static str>,
    /// The mistakes whose search ran out of its budget, so that they are neither shown nor ruled out.
    pub undecided: Vec<&'static str>,
    /// Where no cause is found: what is worth checking for this input.
    pub traps: Vec<String>,
    /// Facts to compare with one's own solver, in the order of its stages.
    pub checkpoints: Vec<Checkpoint>,
    is_correct: bool,
}

pub(crate) const OTHER_PART: &str =
    "That is the other part's answer. Check which part your solver runs and prints.";

pub(crate) fn off_by_one(counted: &str) -> String {
    let rule = "the start is step 0, and the step onto the goal counts";
    format!("Count the steps between {counted}, not the {counted}: {rule}.")
}

impl Diagnosis {
    /// Starts a diagnosis with the mistakes that any puzzle allows: `other-part` and `off-by-one`.
    /// `counted` names what a solver may have counted in place of steps, such as "tiles".
    pub fn new(given: Answer, expected: Answer, other_part: Option<Answer>, counted: &str) -> Self {
        let mut diagnosis = Self::blank(given == expected, given, expected);
        if !diagnosis.is_correct && other_part.as_ref() == Some(&diagnosis.given) {
            diagnosis.add_match("other-part", OTHER_PART);
        }
        if diagnosis.numbers().is_some_and(|(given, expected)| given.abs_diff(expected) == 1) {
            diagnosis.add_match("off-by-one", off_by_one(counted));
        }
        diagnosis
    }

    pub(crate) fn blank(is_correct: bool, given: Answer, expected: Answer) -> Self {
        let (matches, causes, undecided, traps, checkpoints) = Default::default();
        Self { given, expected, matches, causes, undecided, traps, checkpoints, is_correct }
    }

    /// Records a mistake that gives the answer in question.
    pub fn add_match(&mut self, name: &'static str, advice: impl Into<String>) {
        self.matches.push(Mistake { name, advice: advice.into() });
    }

    /// Whether the answer in question is right. It may be, and yet differ, where several are.
    pub fn is_correct(&self) -> bool {
        self.is_correct || self.given == self.expected
    }

    /// How the answer in question compares with the right one, where both are numbers.
    pub fn compare(&self) -> Option<Ordering> {
        self.numbers().map(|(given, expected)| given.cmp(&expected))
    }

    fn numbers(&self) -> Option<(u64, u64)> {
        self.given.number().zip(self.expected.number())
    }
}
