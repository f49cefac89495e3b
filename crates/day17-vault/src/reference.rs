//! The rules, stated once and plainly: `md-5` over the whole message, for every room.
//!
//! This is the oracle of the tests and the baseline of the benchmarks. It keeps its own loop, so
//! that a fault in the shared search cannot hide in both solvers.

use std::collections::VecDeque;

use aoc_common::grid::Direction;

use crate::{Answers, Digits, Passcode, Path, Room};

/// Every path to the vault: shortest first, ties in `UDLR` order.
pub fn paths(passcode: &Passcode) -> Vec<Path> {
    let mut arrivals = Vec::new();
    let mut queue = VecDeque::from([(Room::START, passcode.as_str().to_owned())]);
    while let Some((room, message)) = queue.pop_front() {
        if room == Room::VAULT {
            let moves = message[passcode.as_str().len()..].chars();
            arrivals.push(moves.filter_map(Direction::from_letter).collect());
            continue;
        }
        let digits = Digits::of(message.as_bytes());
        for door in Direction::ALL.into_iter().filter(|&door| digits.opens(door)) {
            if let Some(next) = room.next(door) {
                queue.push_back((next, [&message, &*door.letter().to_string()].concat()));
            }
        }
    }
    arrivals
}

/// Both answers, or `None` if no path reaches the vault.
pub fn solve(passcode: &Passcode) -> Option<Answers> {
    let paths = paths(passcode);
    Some(Answers { shortest: paths.first()?.clone(), longest: paths.last()?.moves().len() })
}
