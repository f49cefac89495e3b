//! A known mistake, and what a solver that makes it would print.

use aoc_common::answer::{Answer, Part};
use itertools::Itertools;

/// The name of the mistake of giving the other part's answer.
pub const OTHER_PART: &str = "other-part";

/// A mistake that solvers of inputs `I` make.
#[derive(Debug)]
pub struct Mistake<I> {
    /// Its stable name, such as `off-by-one`.
    pub name: &'static str,
    /// What goes wrong, and how to fix it. `{}` stands for the details of the variants that fit.
    pub advice: &'static str,
    /// The parts that it can show in.
    pub parts: &'static [Part],
    /// What each way of making it leads to. The ways are the same, in the same order, for any input.
    pub predict: fn(&I, Part) -> Vec<Variant>,
}

/// One way to make a mistake, and what it leads to on one input.
#[derive(Clone, Debug)]
pub struct Variant {
    /// What sets it apart, such as the level of a depth cap. It may be empty.
    pub detail: String,
    /// What a solver with it would print.
    pub prediction: Prediction,
}

impl Variant {
    /// The variant with this `detail`.
    pub fn new(detail: impl ToString, prediction: Prediction) -> Self {
        Self { detail: detail.to_string(), prediction }
    }
}

/// What a solver with a mistake would print.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Prediction {
    /// One of these, depending on how it breaks ties.
    OneOf(Vec<Answer>),
    /// Its search ends without an answer.
    NoPath,
    /// Its search finds no answer, and has no end unless it sets itself one.
    Endless,
    /// The same, for a mistake that only its hanging tells from an unlisted slip.
    Hangs {
        /// Whether that slip would end on this input.
        is_telling: bool,
    },
    /// Its search does not end within our budget, and perhaps never.
    Unknown,
    /// It misreads the input, with results that depend on its details.
    Garbled {
        /// A text with the same answers, which it would read rightly.
        twin: String,
    },
}

impl Prediction {
    /// Whether `answer` is predicted exactly.
    pub fn gives(&self, answer: &Answer) -> bool {
        match self {
            Self::OneOf(answers) => answers.contains(answer),
            Self::NoPath | Self::Endless | Self::Hangs { .. } => *answer == Answer::NoPath,
            Self::Unknown | Self::Garbled { .. } => false,
        }
    }
}

impl From<Answer> for Prediction {
    fn from(answer: Answer) -> Self {
        if answer == Answer::NoPath { Self::NoPath } else { Self::OneOf(vec![answer]) }
    }
}

impl<I> Mistake<I> {
    /// The advice for someone whose solver fits the variants with these `details`.
    pub(crate) fn advice_for(&self, details: &[&str]) -> String {
        let (numbers, words): (Vec<&str>, Vec<&str>) =
            details.iter().unique().partition(|detail| detail.parse::<u32>().is_ok());
        // Where a number fits, it says more than a rule that gives the same number.
        let details = match (&numbers[..], &words[..]) {
            ([first, _, .., last], _) => format!("{first} to {last}"),
            ([], [first, second, third, _, ..]) => {
                format!("{first}, {second}, {third} or the like")
            }
            ([], few) | (few, _) => few.join(" or "),
        };
        self.advice.replace("{}", &details)
    }
}
