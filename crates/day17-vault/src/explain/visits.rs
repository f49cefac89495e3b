//! The whole tree of a passcode, room by room.

use aoc_common::answer::{Answer, Part};
use aoc_common::diagnose::Working;
use aoc_common::search::bfs_reach;
use itertools::Itertools;

use crate::{Digits, Passcode, Room, Trace};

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

/// The tree with each path under its parent, and what `given` is in it.
pub(super) fn working(passcode: &Passcode, part: Part, given: Option<&Answer>) -> Working {
    let all = visits(passcode).collect_vec();
    let line = |visit: &Visit| {
        format!("{:24} {}: {}", format!("{passcode}{}", visit.moves), visit.room, visit.doors())
    };
    let mut lines =
        all.iter().sorted_by_key(|visit| &visit.moves).take(4 * TINY).map(line).collect_vec();
    if lines.len() < all.len() {
        lines = vec![format!(
            "Its tree has {} rooms. `paths` and `trace` show parts of it.",
            all.len()
        )];
    }
    let of_length =
        |length: u64| all.iter().filter(move |visit| visit.moves.len() as u64 == length);
    let remark = match (part, given) {
        (Part::One, Some(Answer::Text(text))) => {
            text.parse().ok().map(|path| match Trace::new(passcode, &path) {
                trace if trace.is_valid() => {
                    "That path reaches the vault, but a shorter one does too.".into()
                }
                trace => trace.to_string(),
            })
        }
        (Part::Two, Some(&Answer::Number(length @ 1..))) => Some(
            match of_length(length).max_by_key(|visit| {
                (visit.room == Room::VAULT, visit.room.exits(visit.digits).count() == 0)
            }) {
                None => "No path has that many moves, to the vault or anywhere else.".into(),
                Some(visit) if visit.room == Room::VAULT => {
                    "That is the length of a path to the vault, but not of the longest.".into()
                }
                Some(visit) if visit.room.exits(visit.digits).count() == 0 => {
                    "That is the length of a dead end, and of no path to the vault.".into()
                }
                Some(_) => "No path to the vault has that length.".into(),
            },
        ),
        _ => None,
    };
    Working { lines, remark }
}
