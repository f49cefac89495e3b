//! Points and the four directions.

/// A place in a grid, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    /// The row. It comes first so that points sort in reading order.
    pub y: usize,
    /// The column.
    pub x: usize,
}

impl Point {
    /// The point in column `x` of row `y`.
    pub const fn new(x: usize, y: usize) -> Self {
        Self { y, x }
    }

    /// The next point in `direction`, unless that lies above row 0 or left of column 0.
    ///
    /// ```
    /// use aoc_common::grid::{Direction, Point};
    ///
    /// assert_eq!(Point::new(0, 0).step(Direction::Down), Some(Point::new(0, 1)));
    /// assert_eq!(Point::new(0, 0).step(Direction::Left), None);
    /// ```
    #[inline]
    pub fn step(self, direction: Direction) -> Option<Self> {
        let (dx, dy) = direction.offset();
        Some(Self::new(self.x.checked_add_signed(dx)?, self.y.checked_add_signed(dy)?))
    }
}

/// A way to step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// All four, in the order that they sort in.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// What a step adds to the column and to the row.
    pub const fn offset(self) -> (isize, isize) {
        match self {
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
        }
    }

    /// The way back.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// `U`, `D`, `L` or `R`.
    pub const fn letter(self) -> char {
        b"UDLR"[self as usize] as char
    }

    /// The direction whose [`letter`](Self::letter) this is.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter)
    }

    /// `up`, `down`, `left` or `right`.
    pub const fn name(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }
}
