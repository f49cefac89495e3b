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
    let digits = |moves: &str| Digits::of([passcode.as_str(), moves].concat().as_bytes());
    let visit = move |room: Room, moves: String| Visit { room, digits: digits(&moves), moves };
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
    let sorted = all.iter().sorted_by_key(|visit| &visit.moves);
    let summary =
        format!("Its tree has {} rooms. `paths` and `trace` show parts of it.", all.len());
    let lines = if all.len() <= 4 * TINY { sorted.map(line).collect() } else { vec![summary] };
    let remark = match (part, given) {
        (Part::One, Some(Answer::Text(text))) => text.parse().ok().map(|path| {
            let trace = Trace::new(passcode, &path);
            let longer = "That path reaches the vault, but a shorter one does too.";
            if trace.is_valid() { longer.into() } else { trace.to_string() }
        }),
        (Part::Two, Some(&Answer::Number(length @ 1..))) => Some(of_length(&all, length).into()),
        _ => None,
    };
    Working { lines, remark }
}

fn of_length(all: &[Visit], length: u64) -> &'static str {
    let alike = all.iter().filter(|visit| visit.moves.len() as u64 == length);
    match alike.map(|it| (it.room == Room::VAULT, it.room.exits(it.digits).count() == 0)).max() {
        None => "No path has that many moves, to the vault or anywhere else.",
        Some((true, _)) => "That is the length of a path to the vault, but not of the longest.",
        Some((_, true)) => "That is the length of a dead end, and of no path to the vault.",
        Some(_) => "No path to the vault has that length.",
    }
}
