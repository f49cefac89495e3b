//! The rules, stated once and plainly: breadth-first search over tile and level.
//!
//! This is the oracle of the tests and the baseline of the benchmarks. It keeps its own loop, so
//! that a fault in the shared search cannot hide in both solvers.

use std::collections::{HashSet, VecDeque};

use aoc_common::answer::Part;
use aoc_common::grid::Direction;
use itertools::Itertools;

use crate::{Maze, Side, Tile};

/// The fewest steps from `AA` to `ZZ` on routes that go no deeper than `max_level`.
///
/// This search needs the cap to end, so it can miss the shortest route, and `None` proves nothing
/// about deeper ones. [`Solver`](crate::Solver) has no cap.
pub fn steps(maze: &Maze, part: Part, max_level: usize) -> Option<u64> {
    let [start, end, pairs @ ..] = maze.portals() else { return None };
    let warps = (pairs.iter().tuples())
        .flat_map(|(a, b)| [(a.tile, (a.side, b.tile)), (b.tile, (b.side, a.tile))])
        .into_group_map();

    let mut seen = HashSet::from([(start.tile, 0)]);
    let mut queue = VecDeque::from([(start.tile, 0_usize, 0)]);
    while let Some((tile, level, steps)) = queue.pop_front() {
        if tile == end.tile && level == 0 {
            return Some(steps);
        }
        let walks = Direction::ALL.into_iter().filter_map(|direction| tile.step(direction));
        let walks = walks.filter(|&next| maze.tile(next) == Some(Tile::Open));
        let jumps =
            warps.get(&tile).into_iter().flatten().filter_map(|&(side, next)| match (part, side) {
                (Part::One, _) => Some((next, 0)),
                (Part::Two, Side::Inner) => (level < max_level).then_some((next, level + 1)),
                (Part::Two, Side::Outer) => Some((next, level.checked_sub(1)?)),
            });
        for (next, level) in walks.map(|next| (next, level)).chain(jumps) {
            if seen.insert((next, level)) {
                queue.push_back((next, level, steps + 1));
            }
        }
    }
    None
}
