//! The plain solver: the rules, handed to a search. Start reading here.
//!
//! It hashes the whole message for every room, and is also the baseline of the benchmarks.

use aoc_common::search::bfs;

use crate::model::{Answers, Digits, Passcode, Path};
use crate::rules::{Cell, Rules, START};

/// Every path to the vault: shortest first, ties in `UDLR` order.
pub fn paths(passcode: &Passcode) -> Vec<Path> {
    // The doors depend on the whole path, so a node is a room together with the moves that led there.
    let onwards = |(room, moves): &(Cell, String)| {
        let digits = Digits::of([passcode.as_str(), moves].concat().as_bytes());
        let exits = Rules::PUZZLE.exits(*room, digits);
        Vec::from_iter(exits.map(|(door, next)| (next, format!("{moves}{}", door.letter()))))
    };
    let mut arrivals = Vec::new();
    // No arrival counts as the goal, so the search goes on until every path has ended.
    bfs((START, String::new()), onwards, |(room, moves)| {
        if *room == Rules::PUZZLE.vault {
            arrivals.extend(moves.parse());
        }
        false
    });
    arrivals
}

/// Both answers, or `None` if no path reaches the vault.
pub fn solve(passcode: &Passcode) -> Option<Answers> {
    let paths = paths(passcode);
    Some(Answers { shortest: paths.first()?.clone(), longest: paths.last()?.moves().len() })
}
