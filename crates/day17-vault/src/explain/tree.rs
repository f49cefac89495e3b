//! The whole tree of a passcode, room by room.

use aoc_common::search::bfs_reach;
use itertools::Itertools;

use crate::{Digits, Passcode, Room};

/// A tree of up to this many hashes can be traced by hand.
pub(super) const TINY: usize = 20;

/// A room, and the moves that led there.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Visit {
    pub(super) moves: String,
    pub(super) room: Room,
    digits: Digits,
}

/// All visits, the shortest paths first and then in `UDLR` order.
pub(super) fn visits(passcode: &Passcode) -> impl Iterator<Item = Visit> {
    let start = Visit::new(passcode, Room::START, String::new());
    bfs_reach(start, |visit| visit.successors(passcode)).map(|(visit, _)| visit)
}

impl Visit {
    fn new(passcode: &Passcode, room: Room, moves: String) -> Self {
        let digits = Digits::of(format!("{}{moves}", passcode.as_str()).as_bytes());
        Self { moves, room, digits }
    }

    fn successors(&self, passcode: &Passcode) -> Vec<Self> {
        let mut successors = Vec::new();
        for (door, room) in self.room.exits(self.digits) {
            successors.push(Self::new(passcode, room, format!("{}{}", self.moves, door.letter())));
        }
        successors
    }

    pub(super) fn is_in_vault(&self) -> bool {
        self.room == Room::VAULT
    }

    pub(super) fn is_dead_end(&self) -> bool {
        !self.is_in_vault() && self.room.exits(self.digits).next().is_none()
    }

    /// Its digits and what they open, in words.
    pub(super) fn doors(&self) -> String {
        if self.is_in_vault() {
            "in the vault".into()
        } else if self.is_dead_end() {
            format!("{}, a dead end", self.digits)
        } else {
            let open = self.room.exits(self.digits).map(|(door, _)| door.letter()).join(" and ");
            format!("{}, which opens {open}", self.digits)
        }
    }
}
