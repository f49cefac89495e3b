//! Labelled tiles, and how they are numbered.
//!
//! `AA` is portal 0 and `ZZ` is portal 1. The pairs follow, the outer end on an even number and
//! the inner end on the odd number after it.

use std::fmt;
use std::str::FromStr;

use aoc_common::answer::Part;
use aoc_common::grid::{Direction, Point};
use aoc_common::input::InputError;

pub(crate) const START: usize = 0;
pub(crate) const END: usize = 1;

/// The other end of a pair.
pub(crate) const fn partner(portal: usize) -> usize {
    portal ^ 1
}

/// Whether this end of a pair leads a level deeper.
pub(crate) const fn is_inner(portal: usize) -> bool {
    portal % 2 == 1
}

/// Two letters, kept as capitals. `AB` and `BA` are different labels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Label([u8; 2]);

impl Label {
    /// `AA`.
    pub const START: Self = Self(*b"AA");
    /// `ZZ`.
    pub const END: Self = Self(*b"ZZ");
    pub(crate) const COUNT: usize = 26 * 26;

    pub(crate) fn new(letters: [u8; 2]) -> Option<Self> {
        let capitals = letters.map(|letter| letter.to_ascii_uppercase());
        capitals.iter().all(u8::is_ascii_uppercase).then_some(Self(capitals))
    }

    /// All labels, in alphabetical order.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        itertools::iproduct!(b'A'..=b'Z', b'A'..=b'Z').map(|letters| Self(letters.into()))
    }

    /// Its place in the alphabetical order of all labels.
    pub(crate) fn index(self) -> usize {
        26 * usize::from(self.0[0] - b'A') + usize::from(self.0[1] - b'A')
    }

    /// The letters, in reading order.
    pub fn letters(self) -> [char; 2] {
        self.0.map(char::from)
    }

    pub(crate) fn reversed(self) -> Self {
        Self([self.0[1], self.0[0]])
    }

    /// Whether this is a portal's label, and not `AA` or `ZZ`.
    pub fn warps(self) -> bool {
        self != Self::START && self != Self::END
    }
}

impl FromStr for Label {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let label = text.as_bytes().try_into().ok().and_then(Self::new);
        label.ok_or_else(|| InputError::new(format!("`{text}` is no label"), "give two letters"))
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.letters();
        write!(f, "{first}{second}")
    }
}

/// An edge of the ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Side {
    /// Around the ring. In part 2 its portals lead a level back.
    Outer,
    /// Around the hole. In part 2 its portals lead a level deeper.
    Inner,
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Outer { "outer" } else { "inner" })
    }
}

/// A labelled tile: the start, the end, or one end of a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Portal {
    /// Its label.
    pub label: Label,
    /// The edge that it lies on.
    pub side: Side,
    /// The open tile.
    pub tile: Point,
    /// The way from the tile to the label.
    pub facing: Direction,
}

impl Portal {
    /// The level that it leads to from `level`, unless it is shut there. `AA` and `ZZ` lead nowhere
    /// else, and are open on level 0.
    pub(crate) fn beyond(&self, part: Part, level: usize) -> Option<usize> {
        match self.side {
            _ if part == Part::One || !self.label.warps() => (level == 0).then_some(0),
            Side::Outer => level.checked_sub(1),
            Side::Inner => Some(level + 1),
        }
    }

    /// Each letter of the label, after where it stands.
    pub(crate) fn letters(self) -> impl Iterator<Item = (Point, char)> {
        self.letter_points().into_iter().zip(self.label.letters())
    }

    /// Where the label's first and second letter stand.
    pub fn letter_points(&self) -> [Point; 2] {
        let Point { x, y } = self.tile;
        let (dx, dy) = self.facing.offset();
        let at =
            |n: isize| Point::new(x.wrapping_add_signed(n * dx), y.wrapping_add_signed(n * dy));
        if dx + dy > 0 { [at(1), at(2)] } else { [at(2), at(1)] }
    }
}

impl fmt::Display for Portal {
    /// `AA`, `ZZ`, or a side and a label such as `inner XF`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = if self.label.warps() { format!("{} ", self.side) } else { String::new() };
        f.pad(&format!("{side}{}", self.label))
    }
}
