//! The whole puzzle, solved plainly. Start reading here.
//!
//! It hashes the whole message for every room, and is also the baseline of the benchmarks.
//!
//! ```
//! let answers = day17_vault::reference::solve(&"ihgpwlah".parse()?).unwrap();
//! assert_eq!((answers.shortest.to_string().as_str(), answers.longest), ("DDRRRD", 370));
//! # Ok::<(), day17_vault::InputError>(())
//! ```

use aoc_common::grid::{Direction, Grid, Point};
use aoc_common::search::bfs_reach;
use md5::{Digest, Md5};

use crate::{Answers, Passcode, Path};

const START: Point = Point::new(0, 0);
const VAULT: Point = Point::new(3, 3);

/// The shortest path and the length of the longest, or `None` if no path reaches the vault.
pub fn solve(passcode: &Passcode) -> Option<Answers> {
    let paths = paths(passcode);
    Some(Answers { shortest: paths.first()?.clone(), longest: paths.last()?.moves().len() })
}

/// Every path to the vault: shortest first, ties in `UDLR` order.
pub fn paths(passcode: &Passcode) -> Vec<Path> {
    let rooms = Grid::filled(4, 4, ());
    // The doors depend on the whole path, so a state is a room together with the moves that led there.
    let successors = |(room, moves): &(Point, String)| {
        let mut states = Vec::new();
        for door in open_doors(&format!("{}{moves}", passcode.as_str())) {
            // A path ends in the vault, and the outer wall has no doors.
            let next = room.step(door).filter(|&next| *room != VAULT && rooms.contains(next));
            states.extend(next.map(|next| (next, format!("{moves}{}", door.letter()))));
        }
        states
    };
    bfs_reach((START, String::new()), successors)
        .filter(|&((room, _), _)| room == VAULT)
        .map(|((_, moves), _)| moves.chars().filter_map(Direction::from_letter).collect())
        .collect()
}

/// The hash's first four hex digits stand for up, down, left and right, and `b` to `f` mean open.
fn open_doors(message: &str) -> impl Iterator<Item = Direction> + use<> {
    let hash = Md5::digest(message);
    let digits = [hash[0] >> 4, hash[0] & 0xf, hash[1] >> 4, hash[1] & 0xf];
    Direction::ALL.into_iter().filter(move |&door| digits[door as usize] >= 0xb)
}
