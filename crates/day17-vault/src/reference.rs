//! The whole puzzle, solved plainly. Start reading here.
//!
//! A room's doors depend on the whole path to it. So the search is over paths, not rooms, and it
//! never meets a state twice. It ends because, on 4×4 rooms, paths die faster than they fork.
//!
//! ```
//! let answers = day17_vault::reference::solve(&"ihgpwlah".parse()?).unwrap();
//! assert_eq!((answers.shortest.to_string().as_str(), answers.longest), ("DDRRRD", 370));
//! # Ok::<(), day17_vault::InputError>(())
//! ```

use aoc_common::grid::{Direction, Point};
use aoc_common::search::bfs_reach;
use md5::{Digest, Md5};

use crate::{Answers, Passcode, Path};

const SIDE: usize = 4;
const START: Point = Point::new(0, 0);
const VAULT: Point = Point::new(SIDE - 1, SIDE - 1);

/// The shortest path and the length of the longest, or `None` if no path reaches the vault.
pub fn solve(passcode: &Passcode) -> Option<Answers> {
    let paths = paths(passcode);
    let shortest = paths.first()?.clone();
    let longest = paths.last()?.moves().len();
    Some(Answers { shortest, longest })
}

/// Every path to the vault: shortest first, ties in `UDLR` order.
pub fn paths(passcode: &Passcode) -> Vec<Path> {
    let start = State { room: START, moves: String::new() };
    let mut paths = Vec::new();
    for (state, _steps) in bfs_reach(start, |state| state.successors(passcode)) {
        if state.room == VAULT {
            paths.push(state.moves.chars().filter_map(Direction::from_letter).collect());
        }
    }
    paths
}

/// A room, and the moves that led there.
#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    room: Point,
    moves: String,
}

impl State {
    /// The states that are one open door further on.
    fn successors(&self, passcode: &Passcode) -> Vec<Self> {
        // A path ends the first time that it enters the vault.
        if self.room == VAULT {
            return Vec::new();
        }
        let message = format!("{}{}", passcode.as_str(), self.moves);
        let mut successors = Vec::new();
        for door in open_doors(&message) {
            if let Some(room) = room_behind(self.room, door) {
                let moves = format!("{}{}", self.moves, door.letter());
                successors.push(Self { room, moves });
            }
        }
        successors
    }
}

/// The hash's first four hex digits stand for up, down, left and right, and `b` to `f` mean open.
fn open_doors(message: &str) -> Vec<Direction> {
    let hash = Md5::digest(message);
    let digits = [hash[0] >> 4, hash[0] & 0xf, hash[1] >> 4, hash[1] & 0xf];
    let mut doors = Vec::new();
    for (door, digit) in Direction::ALL.into_iter().zip(digits) {
        if digit >= 0xb {
            doors.push(door);
        }
    }
    doors
}

/// The outer wall has no doors, so there may be no such room.
fn room_behind(room: Point, door: Direction) -> Option<Point> {
    room.step(door).filter(|next| next.x < SIDE && next.y < SIDE)
}
