//! The tests' own solver. It shares neither the rules nor the search with the library.

use std::collections::{HashSet, VecDeque};

use day20_donut::{Direction, Maze, Part, Point, Side, Tile};
use itertools::Itertools;

/// The fewest steps on routes that go no deeper than `cap`.
pub(crate) fn steps(maze: &Maze, part: Part, cap: usize) -> Option<u64> {
    let [start, end, pairs @ ..] = maze.portals() else { return None };
    let warps = (pairs.iter().tuples())
        .flat_map(|(a, b)| [(a.tile, (a.side, b.tile)), (b.tile, (b.side, a.tile))])
        .into_group_map();
    let is_shut = |tile: Point, level: usize| {
        let is_end = tile == start.tile || tile == end.tile;
        let ends = warps.get(&tile);
        let only_outer = ends.is_some_and(|ends| ends.iter().all(|end| end.0 == Side::Outer));
        part == Part::Two
            && if level == 0 { only_outer && !is_end } else { is_end && ends.is_none() }
    };

    let mut seen = HashSet::from([(start.tile, 0)]);
    let mut queue = VecDeque::from([(start.tile, 0_usize, 0)]);
    while let Some((tile, level, steps)) = queue.pop_front() {
        if tile == end.tile && level == 0 {
            return Some(steps);
        }
        let walks = Direction::ALL.into_iter().filter_map(|direction| tile.step(direction));
        let walks =
            walks.filter(|&next| maze.tile(next) == Some(Tile::Open) && !is_shut(next, level));
        let jumps =
            warps.get(&tile).into_iter().flatten().filter_map(|&(side, next)| match (part, side) {
                (Part::One, _) => Some((next, 0)),
                (Part::Two, Side::Inner) => (level < cap).then_some((next, level + 1)),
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

/// Part 1's shortest route among those with the fewest warps: one flood for each number of warps.
pub(crate) fn steps_with_fewest_warps(maze: &Maze) -> u64 {
    let [start, end, pairs @ ..] = maze.portals() else { unreachable!() };
    let mut seen = HashSet::new();
    let mut starts = vec![(start.tile, 0)];
    while !starts.is_empty() {
        let mut wave = Vec::new();
        let mut warped = Vec::new();
        for steps in 0..maze.width() * maze.height() {
            wave.extend(starts.iter().filter(|start| start.1 == steps).map(|start| start.0));
            wave.retain(|&tile| maze.tile(tile) == Some(Tile::Open) && seen.insert(tile));
            if wave.contains(&end.tile) {
                return steps as u64;
            }
            let entered = pairs.iter().positions(|portal| wave.contains(&portal.tile));
            warped.extend(entered.map(|index| (pairs[index ^ 1].tile, steps + 1)));
            wave = wave
                .iter()
                .flat_map(|tile| Direction::ALL.map(|way| tile.step(way).unwrap()))
                .collect();
        }
        starts = warped;
    }
    panic!("no path")
}
