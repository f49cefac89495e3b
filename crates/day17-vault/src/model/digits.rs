//! The part of a hash that the doors depend on.

use std::fmt;

use aoc_common::grid::Direction;
use md5::{Digest, Md5};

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
