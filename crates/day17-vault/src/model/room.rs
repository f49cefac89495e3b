//! The 4×4 rooms.

use std::fmt;

use aoc_common::grid::Point;

/// One of the sixteen rooms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Room(Point);

impl Room {
    /// The number of rooms along each side. On a larger grid the paths multiply faster than they
    /// die, and a longest one need not exist.
    pub const SIDE: usize = 4;
    /// Top left.
    pub const START: Self = Self(Point::new(0, 0));
    /// Bottom right.
    pub const VAULT: Self = Self(Point::new(Self::SIDE - 1, Self::SIDE - 1));

    /// All rooms, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        itertools::iproduct!(0..Self::SIDE, 0..Self::SIDE).map(|(y, x)| Self(Point::new(x, y)))
    }

    /// Its column and row, counted from 0.
    pub fn point(self) -> Point {
        self.0
    }

    /// Its column and row, as the rules count them.
    pub(crate) fn cell(self) -> (isize, isize) {
        (self.0.x as isize, self.0.y as isize)
    }

    pub(crate) fn at((x, y): (isize, isize)) -> Self {
        Self(Point::new(x as usize, y as usize))
    }
}

impl fmt::Display for Room {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.0.y + 1, self.0.x + 1)
    }
}
