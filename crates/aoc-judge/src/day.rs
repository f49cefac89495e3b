//! What the commands need to know about a day, besides its input.

use aoc_common::answer::{Answer, Part};
use aoc_common::cli::Puzzle;
use aoc_diagnose::PuzzleInput;

/// A day that can be judged. A value of it holds the day's own options for reading an input.
pub trait Day: Puzzle {
    /// Its input.
    type Input: PuzzleInput;

    /// The name of its binary.
    const PROGRAM: &str;
    /// The puzzle's year and day, by which its files are told from those of other puzzles.
    const DATE: (u32, u32);
    /// The flag that picks one of several inputs in a file, if it has one.
    const PICK_FLAG: Option<&str> = None;

    /// Our own work on one input, from its bytes to both answers. `compare` times it.
    fn solve(bytes: &[u8]) -> Option<[Vec<Answer>; 2]> {
        let input = Self::Input::read(bytes, false).ok()?;
        Some(Part::BOTH.map(|part| input.right_answers(part)))
    }

    /// The number that the user gave with that flag.
    fn pick(&self) -> Option<usize> {
        None
    }

    /// Whether the user has said to take an input that seems damaged as it stands.
    fn as_is(&self) -> bool {
        false
    }
}
