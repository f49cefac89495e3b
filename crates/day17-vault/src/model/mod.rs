//! The puzzle's nouns.

mod passcode;
mod room;

use std::fmt::{self, Write};
use std::str::FromStr;

use aoc_common::grid::Direction;
use aoc_common::input::{InputError, Line};
pub use passcode::Passcode;
pub use room::{Digits, Room};

/// Moves from the first room, written with `U`, `D`, `L` and `R`. Equally long paths sort in that
/// order of letters.
///
/// ```
/// let path: day17_vault::Path = "DDRRRD".parse()?;
/// assert_eq!(path.moves().len(), 6);
/// # Ok::<(), aoc_common::input::InputError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Path(Vec<Direction>);

/// Both parts' answers. A passcode has both or neither.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Answers {
    /// Part 1: the shortest path, and among those the first in `UDLR` order.
    pub shortest: Path,
    /// Part 2: the length of the longest path.
    pub longest: usize,
}

impl Path {
    /// The moves, first to last.
    pub fn moves(&self) -> &[Direction] {
        &self.0
    }
}

impl FromIterator<Direction> for Path {
    fn from_iter<I: IntoIterator<Item = Direction>>(moves: I) -> Self {
        Self(moves.into_iter().collect())
    }
}

impl FromStr for Path {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let read = |(offset, letter)| {
            Direction::from_letter(letter).ok_or_else(|| {
                let help = "write a path with the capital letters U, D, L and R";
                InputError::new(format!("`{letter}` is not a move"), help)
                    .at(Line { number: 1, text }, offset)
            })
        };
        text.char_indices().map(read).collect()
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|direction| f.write_char(direction.letter()))
    }
}
