//! The puzzle's rules, with a knob for each way to get them wrong.

use std::ops::RangeInclusive;

use aoc_common::grid::Direction::{self, Down, Left, Right, Up};

use crate::Digits;

/// A room's column and row. Under wrong rules, it may lie outside the 4×4.
pub(super) type Cell = (isize, isize);

pub(super) const START: Cell = (0, 0);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Rules {
    /// The door that each of the four digits stands for.
    pub(super) doors: [Direction; 4],
    /// The digits that open a door.
    pub(super) open: RangeInclusive<u8>,
    pub(super) columns: RangeInclusive<isize>,
    pub(super) rows: RangeInclusive<isize>,
    pub(super) vault: Cell,
    pub(super) ends_in_vault: bool,
}

impl Rules {
    pub(super) const PUZZLE: Self = Self {
        doors: [Up, Down, Left, Right],
        open: 0xb..=0xf,
        columns: 0..=3,
        rows: 0..=3,
        vault: (3, 3),
        ends_in_vault: true,
    };

    /// The room behind `door`. The outer wall has no doors.
    fn behind(&self, (x, y): Cell, door: Direction) -> Option<Cell> {
        let (dx, dy) = door.offset();
        (self.columns.contains(&(x + dx)) && self.rows.contains(&(y + dy)))
            .then_some((x + dx, y + dy))
    }

    /// The open doors of `room`, each with the room behind it. A path ends in the vault.
    pub(super) fn exits(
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
