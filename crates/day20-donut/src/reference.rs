//! The whole puzzle, solved plainly. Start reading here.
//!
//! It takes a maze as the site gives it, and is also the baseline of the benchmarks.
//!
//! ```
//! assert_eq!(day20_donut::reference::solve(day20_donut::EXAMPLES[2]), [Some(77), Some(396)]);
//! ```

use std::collections::HashMap;

use aoc_common::answer::Part;
use aoc_common::grid::{Direction, Grid, Point};
use aoc_common::search::bfs;
use itertools::{Itertools, iproduct};

/// An open tile with two letters in line with it.
struct Portal {
    label: String,
    tile: Point,
    is_outer: bool,
}

/// Where a walker stands: a tile and a level.
type State = (Point, usize);

/// The fewest steps from `AA` to `ZZ` in part 1 and in part 2, or `None` where there is no path.
pub fn solve(text: &str) -> [Option<u64>; 2] {
    let grid = read(text);
    // A route enters each level by one pair and leaves it by one. If two levels had the same two,
    // all between them could be left out, so no shortest route goes deeper than this.
    let max_level = (portals(&grid).len() / 2).pow(2);
    Part::BOTH.map(|part| search(&grid, part, max_level))
}

/// The fewest steps on routes that go no deeper than `max_level`. `None` proves nothing about
/// deeper ones.
pub fn steps(maze: &crate::Maze, part: Part, max_level: usize) -> Option<u64> {
    search(&maze.to_grid(), part, max_level)
}

fn read(text: &str) -> Grid<char> {
    let width = text.lines().map(str::len).max().unwrap_or(0);
    let mut grid = Grid::filled(width, text.lines().count(), ' ');
    for (y, line) in text.lines().enumerate() {
        line.chars().enumerate().for_each(|(x, symbol)| grid[Point::new(x, y)] = symbol);
    }
    grid
}

fn portals(grid: &Grid<char>) -> Vec<Portal> {
    let read_label = |(tile, facing): (Point, Direction)| {
        let near = tile.step(facing)?;
        let far = near.step(facing).filter(|&far| grid.contains(far))?;
        // Whichever side it is on, a label reads left to right or top to bottom.
        let letters = [grid[near.min(far)], grid[near.max(far)]];
        let is_outer = far.step(facing).is_none_or(|beyond| !grid.contains(beyond));
        let is_label = letters.iter().all(char::is_ascii_uppercase);
        is_label.then(|| Portal { label: String::from_iter(letters), tile, is_outer })
    };
    let open = grid.cells().iter().positions(|&symbol| symbol == '.');
    iproduct!(open.map(|cell| grid.point_of(cell)), Direction::ALL).filter_map(read_label).collect()
}

fn search(grid: &Grid<char>, part: Part, max_level: usize) -> Option<u64> {
    let portals = portals(grid);
    let by_tile: HashMap<Point, Vec<&Portal>> = portals.iter().into_group_map_by(|end| end.tile);
    let tile_of = |label: &str| Some(portals.iter().find(|end| end.label == label)?.tile);
    let start = tile_of("AA")?;
    let goal = tile_of("ZZ")?;

    // The level that a portal leads to. Where it is shut there is none, and its tile is a wall.
    let beyond = |portal: &Portal, level: usize| match (part, portal.label.as_str()) {
        (Part::One, _) | (_, "AA" | "ZZ") => (level == 0).then_some(0),
        _ if portal.is_outer => level.checked_sub(1),
        _ => Some(level + 1),
    };
    let can_stand = |&(tile, level): &State| {
        let is_open = |ends: &Vec<&Portal>| ends.iter().any(|end| beyond(end, level).is_some());
        level <= max_level
            && grid.contains(tile)
            && grid[tile] == '.'
            && by_tile.get(&tile).is_none_or(is_open)
    };
    let successors = |&(tile, level): &State| {
        let walks = Direction::ALL.map(|direction| Some((tile.step(direction)?, level)));
        let warps = by_tile.get(&tile).into_iter().flatten().map(|here| {
            let there =
                portals.iter().find(|end| end.label == here.label && !std::ptr::eq(*end, *here))?;
            Some((there.tile, beyond(here, level)?))
        });
        walks.into_iter().chain(warps).flatten().filter(can_stand).collect_vec()
    };
    bfs((start, 0), successors, |&state| state == (goal, 0)).map(|way| way.cost)
}
