//! A small maze, solved for a reader, and what a wrong answer is in it.

use aoc_common::search::bfs;
use aoc_diagnose::Working;
use itertools::Itertools;

use crate::fast::flood;
use crate::model::{END, START, partner};
use crate::{Answer, Leg, Maze, Part, Portal, Route, Side, Solver};

const MAX_LEGS: usize = 40;
/// A larger maze is not drawn.
const MAX_SIDE: usize = 80;
/// Past these, there are too many routes for one of some length to mean anything.
const MAX_STEPS: u64 = 300;
const MAX_PAIRS: usize = 6;

pub(super) fn working(maze: &Maze, part: Part, given: Option<&Answer>) -> Working {
    let mut solver = Solver::new(maze);
    let route = solver.route(part).unwrap_or(None);
    let mut lines = drawing(maze, route.as_ref());
    if let Some(route) = &route {
        lines.extend(legs(route, part));
    }
    if let Ok(Some(reason)) = solver.why_no_path(part) {
        lines.push(reason.to_string());
    }
    let remark = match given {
        Some(&Answer::Number(steps @ 1..=MAX_STEPS)) if maze.pairs() <= MAX_PAIRS => {
            what_has_length(maze, part, steps)
        }
        _ => None,
    };
    Working { lines, remark }
}

/// The maze, with `*` for the open tiles of the route.
fn drawing(maze: &Maze, route: Option<&Route<'_>>) -> Vec<String> {
    if maze.width().max(maze.height()) > MAX_SIDE {
        return Vec::new();
    }
    let mut grid = maze.to_grid();
    for (tile, _) in route.into_iter().flat_map(Route::tiles) {
        grid[tile] = '*';
    }
    grid.rows().map(|row| String::from_iter(row).trim_end().to_owned()).collect()
}

fn legs(route: &Route<'_>, part: Part) -> Vec<String> {
    let describe = |leg: Leg| match leg {
        Leg::Walk(_, level) if part == Part::Two => format!("{leg} on level {level}"),
        _ => leg.to_string(),
    };
    let mut lines = route.legs().take(MAX_LEGS).map(describe).collect_vec();
    if route.legs().nth(MAX_LEGS).is_some() {
        lines.push(format!("… down to level {}", route.max_level()));
    }
    lines
}

/// Says which route has exactly `steps`: one under the rules, or else one that ignores the levels.
fn what_has_length(maze: &Maze, part: Part, steps: u64) -> Option<String> {
    if let Some(warps) = warps_of_a_route(maze, part, steps) {
        return Some(format!("That is the length of a longer route, {}.", through(&warps)));
    }
    let warps = warps_of_a_route(maze, Part::One, steps)?;
    Some(format!(
        "That is the length of the route {}, which {}.",
        through(&warps),
        fault_of(&warps)
    ))
}

/// The rule of part 2 that a route with these `warps` breaks.
fn fault_of(warps: &[Portal]) -> String {
    let mut level: usize = 0;
    for portal in warps {
        match portal.side {
            Side::Inner => level += 1,
            Side::Outer if level > 0 => level -= 1,
            Side::Outer => return format!("takes {portal} on level 0, where it is shut"),
        }
    }
    if level > 0 { format!("reaches ZZ on level {level}") } else { "crosses a shut tile".into() }
}

fn through(warps: &[Portal]) -> String {
    if warps.is_empty() {
        "with no warp".into()
    } else {
        format!("through {}", warps.iter().join(", "))
    }
}

/// A route so far: the portal that a warp has led to, the level there, and the steps.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Progress {
    portal: usize,
    level: usize,
    steps: u64,
}

/// The portals at which a route of exactly `steps` warps, if there is such a route.
fn warps_of_a_route(maze: &Maze, part: Part, steps: u64) -> Option<Vec<Portal>> {
    let floors = flood::floors(maze, part);
    let successors = |from: &Progress| {
        let mut successors = Vec::new();
        if from.portal == END {
            return successors;
        }
        for edge in floors.on(from.level).edges(from.portal) {
            let to = edge.to;
            let walked = from.steps + edge.steps;
            match (to, maze.portals[to].beyond(part, from.level)) {
                (START, _) | (_, None) => {}
                (END, Some(level)) => {
                    successors.push(Progress { portal: END, level, steps: walked });
                }
                (_, Some(level)) => {
                    successors.push(Progress { portal: partner(to), level, steps: walked + 1 });
                }
            }
        }
        successors.retain(|next| next.steps <= steps);
        successors
    };
    let start = Progress { portal: START, level: 0, steps: 0 };
    let goal = Progress { portal: END, level: 0, steps };
    let path = bfs(start, successors, |&progress| progress == goal)?.path;
    let arrivals = &path[1..path.len() - 1];
    Some(arrivals.iter().map(|arrival| maze.portals[partner(arrival.portal)]).collect())
}
