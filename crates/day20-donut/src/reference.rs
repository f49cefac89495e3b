//! The plain solver: the rules, handed to a search. Start reading here.
//!
//! It is also the baseline of the benchmarks.

use aoc_common::answer::Part;
use aoc_common::search::dijkstra;

use crate::model::{Links, Maze, START};
use crate::rules::Rules;

/// The fewest steps from `AA` to `ZZ` on routes that go no deeper than `max_level`.
///
/// This search needs the cap to end, so it can miss the shortest route, and `None` proves nothing
/// about deeper ones. [`Solver`](crate::Solver) has no cap.
pub fn steps(maze: &Maze, part: Part, max_level: usize) -> Option<u64> {
    let rules = Rules { levels: 0..=max_level.try_into().unwrap_or(isize::MAX), ..Rules::of(part) };
    let links = Links::new(maze.portals());
    let way = dijkstra(
        (maze.portals()[START].tile, 0),
        |&stand| rules.moves(maze, &links, stand),
        |&(tile, level)| links.at(tile).iter().any(|portal| rules.is_goal(portal, level)),
    )?;
    Some(way.cost)
}
