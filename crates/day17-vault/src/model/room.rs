//! The 4×4 rooms, and the digits that open their doors.

use std::fmt;

use aoc_common::grid::{Direction, Point};
use md5::{Digest, Md5};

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

    /// The room behind the door in `direction`, unless that is the outer wall.
    pub fn next(self, direction: Direction) -> Option<Self> {
        self.0.step(direction).filter(|next| next.x.max(next.y) < Self::SIDE).map(Self)
    }

    /// Its open doors, each with the room behind it. A path ends in the vault, so that has none.
    pub(crate) fn exits(self, digits: Digits) -> impl Iterator<Item = (Direction, Self)> {
        Direction::ALL.into_iter().filter_map(move |door| {
            let is_open = self != Self::VAULT && digits.opens(door);
            if is_open { Some((door, self.next(door)?)) } else { None }
        })
    }
}

impl fmt::Display for Room {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.0.y + 1, self.0.x + 1)
    }
}

/// The first four hex digits of an MD5 hash: one each for up, down, left and right.
///
/// ```
/// use aoc_common::grid::Direction;
///
/// let digits = day17_vault::Digits::of(b"hijkl");
/// assert_eq!(digits.to_string(), "ced9");
/// assert!(digits.opens(Direction::Down) && !digits.opens(Direction::Right));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Digits([u8; 4]);

impl Digits {
    /// Hashes `message`.
    pub fn of(message: &[u8]) -> Self {
        Self::finish(Md5::new_with_prefix(message))
    }

    pub(crate) fn finish(hasher: Md5) -> Self {
        let hash = hasher.finalize();
        Self::from_bytes([hash[0], hash[1]])
    }

    /// From the first two bytes of a hash.
    pub(crate) fn from_bytes([first, second]: [u8; 2]) -> Self {
        Self([first >> 4, first & 0xf, second >> 4, second & 0xf])
    }

    /// The digit for `door`, from 0 to 15.
    pub fn get(self, door: Direction) -> u8 {
        self.0[door as usize]
    }

    /// Whether `door` is open, if the room has one there.
    pub fn opens(self, door: Direction) -> bool {
        self.get(door) >= 0xb
    }
}

impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|digit| write!(f, "{digit:x}"))
    }
}
