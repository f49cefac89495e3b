//! A puzzle's two parts, and their answers.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// One of a puzzle's two questions. In JSON it is the number 1 or 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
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
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (*self as u8).fmt(f)
    }
}

impl Serialize for Part {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(*self as u8)
    }
}

impl<'de> Deserialize<'de> for Part {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u8::deserialize(deserializer)? {
            1 => Ok(Self::One),
            2 => Ok(Self::Two),
            _ => Err(de::Error::custom("a part is 1 or 2")),
        }
    }
}

/// One value for each part. In JSON it is an object with the keys `1` and `2`.
///
/// ```
/// use aoc_common::answer::{Part, PerPart};
///
/// let titles = PerPart::from_fn(|part| format!("Part {part}"));
/// assert_eq!(titles[Part::Two], "Part 2");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct PerPart<T> {
    /// The value for part 1.
    #[serde(rename = "1")]
    pub one: T,
    /// The value for part 2.
    #[serde(rename = "2")]
    pub two: T,
}

impl<T> PerPart<T> {
    /// Calls `value` for part 1, and then for part 2.
    pub fn from_fn(mut value: impl FnMut(Part) -> T) -> Self {
        Self { one: value(Part::One), two: value(Part::Two) }
    }

    /// Both values, in order.
    pub fn values(&self) -> impl Iterator<Item = &T> {
        [&self.one, &self.two].into_iter()
    }
}

impl<T> Index<Part> for PerPart<T> {
    type Output = T;

    fn index(&self, part: Part) -> &T {
        match part {
            Part::One => &self.one,
            Part::Two => &self.two,
        }
    }
}

impl<T> IndexMut<Part> for PerPart<T> {
    fn index_mut(&mut self, part: Part) -> &mut T {
        match part {
            Part::One => &mut self.one,
            Part::Two => &mut self.two,
        }
    }
}

/// The answer to one part. In JSON it is `null`, a number or a string.
///
/// ```
/// use aoc_common::answer::Answer;
///
/// assert_eq!(Answer::from(Some(58)), Answer::Number(58));
/// assert_eq!(Answer::from(None).to_string(), "no path");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
pub enum Answer {
    /// There is no way to the goal.
    NoPath,
    /// A count.
    Number(u64),
    /// Anything else, such as a path's letters.
    Text(String),
}

impl Answer {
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

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoPath => f.write_str("no path"),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => f.write_str(text),
        }
    }
}
