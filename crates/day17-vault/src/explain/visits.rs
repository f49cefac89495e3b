//! The whole tree of a passcode, room by room.

use aoc_common::search::bfs_reach;
use itertools::Itertools;

use crate::{Digits, Passcode, Room};

/// A room, and the moves that led there.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Visit {
    pub(super) moves: String,
    pub(super) room: Room,
    digits: Digits,
}

/// All visits, the shortest paths first and then in `UDLR` order.
pub(super) fn visits(passcode: &Passcode) -> impl Iterator<Item = Visit> {
    let visit = move |room: Room, moves: String| Visit {
        room,
        digits: Digits::of([passcode.as_str(), &moves].concat().as_bytes()),
        moves,
    };
    let onwards = move |Visit { moves, room, digits }: &Visit| {
        let exits = room.exits(*digits);
        exits.map(|(door, next)| visit(next, format!("{moves}{}", door.letter()))).collect_vec()
    };
    bfs_reach(visit(Room::START, String::new()), onwards).map(|(visit, _)| visit)
}

impl Visit {
    /// Its digits and what they open, in words.
    pub(super) fn doors(&self) -> String {
        match self.room.exits(self.digits).map(|(door, _)| door.letter()).join(" and ") {
            _ if self.room == Room::VAULT => "in the vault".into(),
            open if open.is_empty() => format!("{}, a dead end", self.digits),
            open => format!("{}, which opens {open}", self.digits),
        }
    }
}
