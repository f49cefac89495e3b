//! What `judge` needs to know about a day.

use std::ops::Range;

use aoc_common::cli::Puzzle;
use aoc_common::input::InputError;
use aoc_diagnose::{Case, PuzzleInput};

/// A day that can be judged. A value of it holds the day's own options for reading an input.
pub trait Day: Puzzle {
    /// Its input.
    type Input: PuzzleInput;

    /// The name of its binary.
    const PROGRAM: &str;
    /// The puzzle's year and day, by which its folder is told from others.
    const DATE: (u32, u32);

    /// Reads one input.
    ///
    /// # Errors
    /// If `bytes` hold none, or several.
    fn read(&self, bytes: &[u8]) -> Result<Self::Input, InputError>;

    /// Where `text` holds an input to this day. If the day's options pick one, only that.
    fn inputs_in(&self, text: &str) -> Vec<Placement>;

    /// Whether `input` could have come from the site.
    fn is_like_the_sites(input: &Self::Input) -> bool;

    /// The built-in cases that are like the site's.
    fn site_cases() -> Vec<Case<Self::Input>>;

    /// The puzzle's examples, and cases that ask more than the site does. The quickest come first.
    fn other_cases() -> Vec<Case<Self::Input>>;

    /// A case like the site's that shares with `input` what may have made a solver fail on it.
    fn site_case_like(_input: &Self::Input) -> Option<Case<Self::Input>> {
        None
    }
}

/// Where an input stands in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Placement {
    /// It is this one word.
    Word(String),
    /// It has rows.
    Rows {
        /// The bytes that each row takes up.
        spans: Vec<Range<usize>>,
        /// Which of the text's inputs it is, from 1, if there are several.
        number: Option<usize>,
    },
}
