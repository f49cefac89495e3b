//! The puzzle's rules. Each mistake that [`why`](crate::why) knows is a small change to these.
//!
//! In each room, take the MD5 of the passcode followed by the moves so far. Its first four hex
//! [`Digits`] say which doors are open.

use std::ops::RangeInclusive;

use aoc_common::grid::Direction::{self, Down, Left, Right, Up};

use crate::model::{Digits, Room};

/// A room's column and row. Under wrong rules, it may lie outside the 4×4.
pub(crate) type Cell = (isize, isize);

pub(crate) const START: Cell = (0, 0);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rules {
    /// The door that each of the four digits stands for.
    pub(crate) doors: [Direction; 4],
    /// The digits that open a door.
    pub(crate) open: RangeInclusive<u8>,
    pub(crate) columns: RangeInclusive<isize>,
    pub(crate) rows: RangeInclusive<isize>,
    pub(crate) vault: Cell,
    pub(crate) ends_in_vault: bool,
}

impl Rules {
    pub(crate) const PUZZLE: Self = Self {
        doors: [Up, Down, Left, Right],
        open: 0xb..=0xf,
        columns: 0..=3,
        rows: 0..=3,
        vault: (3, 3),
        ends_in_vault: true,
    };

    /// The room behind `door`. The outer wall has no doors.
    pub(crate) fn behind(&self, (x, y): Cell, door: Direction) -> Option<Cell> {
        let (dx, dy) = door.offset();
        (self.columns.contains(&(x + dx)) && self.rows.contains(&(y + dy)))
            .then_some((x + dx, y + dy))
    }

    /// The open doors of `room`, each with the room behind it. A path ends in the vault.
    pub(crate) fn exits(
        &self,
        room: Cell,
        digits: Digits,
    ) -> impl Iterator<Item = (Direction, Cell)> {
        let has_ended = self.ends_in_vault && room == self.vault;
        (self.doors.into_iter().zip(digits.all()))
            .filter(move |(_, digit)| !has_ended && self.open.contains(digit))
            .filter_map(move |(door, _)| Some((door, self.behind(room, door)?)))
    }
}

impl Digits {
    /// Whether `door` is open, if the room has one there.
    pub fn opens(self, door: Direction) -> bool {
        Rules::PUZZLE.open.contains(&self.get(door))
    }
}

impl Room {
    /// The room behind the door in `direction`, unless that is the outer wall.
    pub fn next(self, direction: Direction) -> Option<Self> {
        Rules::PUZZLE.behind(self.cell(), direction).map(Self::at)
    }
}
