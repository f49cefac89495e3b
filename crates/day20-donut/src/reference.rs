//! The whole puzzle, solved plainly. Start reading here.
//!
//! A walker stands on a tile, on some level. From there it can walk to an open tile beside it, or
//! warp if the tile has a label. Each move is one step, so a breadth-first search finds the fewest.
//!
//! ```
//! assert_eq!(day20_donut::reference::solve(day20_donut::EXAMPLES[2]), [Some(77), Some(396)]);
//! ```

use std::collections::HashMap;

use aoc_common::answer::Part;
use aoc_common::grid::{Direction, Grid, Point};
use aoc_common::search::bfs;
use itertools::Itertools;

/// The fewest steps from `AA` to `ZZ` in part 1 and in part 2, or `None` where there is no path.
pub fn solve(text: &str) -> [Option<u64>; 2] {
    let donut = Donut::new(read_grid(text));
    Part::BOTH.map(|part| donut.fewest_steps(part, donut.deepest_useful_level()))
}

struct Donut {
    grid: Grid<char>,
    /// The portals on each labelled tile. Where the ring is thin, a tile can have two.
    portals: HashMap<Point, Vec<Portal>>,
}

/// An open tile with two letters in line with it.
#[derive(PartialEq)]
struct Portal {
    label: String,
    tile: Point,
    is_outer: bool,
}

/// Where the walker stands. In part 1, the level is always 0.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    tile: Point,
    level: usize,
}

impl Donut {
    fn new(grid: Grid<char>) -> Self {
        let portals = find_portals(&grid).into_iter().into_group_map_by(|portal| portal.tile);
        Self { grid, portals }
    }

    fn fewest_steps(&self, part: Part, max_level: usize) -> Option<u64> {
        let start = State { tile: self.labelled("AA").next()?.tile, level: 0 };
        let goal = State { tile: self.labelled("ZZ").next()?.tile, level: 0 };
        let successors = |&state: &State| {
            let mut moves = self.walks(state, part);
            moves.extend(self.warps(state, part));
            moves.retain(|next| next.level <= max_level);
            moves
        };
        let way = bfs(start, successors, |&state| state == goal)?;
        Some(way.cost)
    }

    /// The open tiles beside the walker.
    fn walks(&self, from: State, part: Part) -> Vec<State> {
        Direction::ALL
            .into_iter()
            .filter_map(|direction| from.tile.step(direction))
            .map(|tile| State { tile, level: from.level })
            .filter(|&next| self.is_open(next, part))
            .collect()
    }

    /// The other end of each portal that the walker stands on.
    fn warps(&self, from: State, part: Part) -> Vec<State> {
        let mut arrivals = Vec::new();
        for portal in self.portals_on(from.tile) {
            if let Some(partner) = self.partner_of(portal)
                && let Some(level) = portal.level_beyond(from.level, part)
            {
                arrivals.push(State { tile: partner.tile, level });
            }
        }
        arrivals
    }

    /// A labelled tile is a wall on the levels where it is shut.
    fn is_open(&self, State { tile, level }: State, part: Part) -> bool {
        if !self.grid.contains(tile) || self.grid[tile] != '.' {
            return false;
        }
        let portals = self.portals_on(tile);
        portals.is_empty()
            || portals.iter().any(|portal| portal.level_beyond(level, part).is_some())
    }

    fn portals_on(&self, tile: Point) -> &[Portal] {
        self.portals.get(&tile).map_or(&[], Vec::as_slice)
    }

    fn labelled(&self, label: &str) -> impl Iterator<Item = &Portal> {
        self.portals.values().flatten().filter(move |portal| portal.label == label)
    }

    fn partner_of<'a>(&'a self, portal: &'a Portal) -> Option<&'a Portal> {
        self.labelled(&portal.label).find(|&other| other != portal)
    }

    /// A route enters each level by one pair of portals and leaves it by one. If two levels had the
    /// same two pairs, all between them could be left out. So with P pairs, no shortest route goes
    /// deeper than P².
    fn deepest_useful_level(&self) -> usize {
        let pairs = self.portals.values().flatten().count() / 2;
        pairs * pairs
    }
}

impl Portal {
    /// The level that this leads to from `level`, or `None` where it is shut.
    fn level_beyond(&self, level: usize, part: Part) -> Option<usize> {
        if part == Part::One {
            Some(0)
        } else if self.label == "AA" || self.label == "ZZ" {
            if level == 0 { Some(0) } else { None }
        } else if self.is_outer {
            level.checked_sub(1)
        } else {
            Some(level + 1)
        }
    }
}

/// Lines may differ in length, so short ones are filled with spaces.
fn read_grid(text: &str) -> Grid<char> {
    let width = text.lines().map(str::len).max().unwrap_or(0);
    let height = text.lines().count();
    let mut grid = Grid::filled(width, height, ' ');
    for (y, line) in text.lines().enumerate() {
        for (x, symbol) in line.chars().enumerate() {
            grid[Point::new(x, y)] = symbol;
        }
    }
    grid
}

fn find_portals(grid: &Grid<char>) -> Vec<Portal> {
    let mut portals = Vec::new();
    for cell in grid.cells().iter().positions(|&symbol| symbol == '.') {
        for facing in Direction::ALL {
            portals.extend(read_portal(grid, grid.point_of(cell), facing));
        }
    }
    portals
}

/// The portal on `tile`, if two letters follow it in the direction `facing`.
fn read_portal(grid: &Grid<char>, tile: Point, facing: Direction) -> Option<Portal> {
    let mut ahead = symbols_ahead(grid, tile, facing);
    let near = ahead.next().filter(char::is_ascii_uppercase)?;
    let far = ahead.next().filter(char::is_ascii_uppercase)?;
    // Whichever side it is on, a label reads left to right or top to bottom.
    let label = match facing {
        Direction::Down | Direction::Right => format!("{near}{far}"),
        Direction::Up | Direction::Left => format!("{far}{near}"),
    };
    // Looking across the hole, one sees the ring again. Looking outwards, one does not.
    let is_outer = !ahead.any(|symbol| symbol == '#' || symbol == '.');
    Some(Portal { label, tile, is_outer })
}

/// What stands in a straight line from `from` to the edge of the text.
fn symbols_ahead(grid: &Grid<char>, from: Point, facing: Direction) -> impl Iterator<Item = char> {
    std::iter::successors(from.step(facing), move |point| point.step(facing))
        .take_while(|&point| grid.contains(point))
        .map(|point| grid[point])
}

/// For comparing with the fast solver: the fewest steps in a maze that it has read, on routes that go
/// no deeper than `max_level`. `None` proves nothing about deeper routes.
pub fn steps(maze: &crate::Maze, part: Part, max_level: usize) -> Option<u64> {
    Donut::new(maze.to_grid()).fewest_steps(part, max_level)
}
