//! A small maze, solved for a reader, and what a wrong answer is in it.

use aoc_common::diagnose::Working;
use aoc_common::search::bfs;
use itertools::Itertools;

use crate::fast::Floors;
use crate::model::{END, START, partner};
use crate::{Answer, Leg, Maze, Part, Side, Solver};

const MAX_LEGS: usize = 40;
const WIDEST: usize = 80;
/// Longer routes are too many for one of some length to mean anything.
const MAX_STEPS: u64 = 300;

pub(super) fn working(maze: &Maze, part: Part, given: Option<&Answer>) -> Working {
    let mut solver = Solver::new(maze);
    let mut lines =
        Vec::from_iter(solver.why_no_path(part).ok().flatten().map(|reason| reason.to_string()));
    if let Ok(Some(route)) = solver.route(part) {
        let mut grid = maze.to_grid();
        route.tiles().for_each(|(tile, _)| grid[tile] = '*');
        let rows = grid.rows().map(|row| String::from_iter(row).trim_end().to_owned());
        lines.extend(rows.filter(|_| maze.width().max(maze.height()) <= WIDEST));
        lines.extend(route.legs().take(MAX_LEGS).map(|leg| match leg {
            Leg::Walk(_, level) if part == Part::Two => format!("{leg} on level {level}"),
            _ => leg.to_string(),
        }));
        let rest = route.legs().nth(MAX_LEGS);
        lines.extend(rest.map(|_| format!("… down to level {}", route.max_level())));
    }
    let steps = given.and_then(Answer::number).filter(|steps| (1..=MAX_STEPS).contains(steps));
    let remark = steps.filter(|_| maze.pairs() <= 6).map(|it| route_of_length(maze, part, it));
    Working { lines, remark }
}

/// Says which route with the fewest warps has exactly `steps`, under the rules or else without levels.
fn route_of_length(maze: &Maze, part: Part, steps: u64) -> String {
    let mut floors = Floors::new(maze);
    // A state is the portal that a warp has led to, its level, and the steps so far.
    let mut find = |part: Part| {
        let moves = |&(from, level, before): &(usize, usize, u64)| {
            let edges = floors.on(maze, Part::One, 0).edges(from).iter();
            let ends =
                edges.filter(|edge| from != END && edge.to as usize != START).filter_map(|edge| {
                    let to = edge.to as usize;
                    let walked = before + u64::from(edge.steps);
                    let (arrival, warps) = if to == END { (END, 0) } else { (partner(to), 1) };
                    Some((arrival, maze.portals[to].beyond(part, level)?, walked + warps))
                });
            ends.filter(|&(.., walked)| walked <= steps).collect_vec()
        };
        let path = bfs((START, 0, 0), moves, |&state| state == (END, 0, steps))?.path;
        let arrivals = &path[1..path.len() - 1];
        Some(arrivals.iter().map(|&(arrival, ..)| maze.portals[partner(arrival)]).collect_vec())
    };
    let through = |warps: &[_]| match warps {
        [] => "with no warp".into(),
        _ => format!("through {}", warps.iter().join(", ")),
    };
    if let Some(warps) = find(part) {
        return format!("That is the length of a longer route, {}.", through(&warps));
    }
    let Some(warps) = find(Part::One) else {
        return "No route has that length, unless it takes a needless step.".into();
    };
    let level = warps.iter().try_fold(0_usize, |level, end| {
        if end.side == Side::Inner { Ok(level + 1) } else { level.checked_sub(1).ok_or(end) }
    });
    let fault = match level {
        Ok(level) => format!("reaches ZZ on level {level}"),
        Err(end) => format!("takes {end} on level 0, where it is shut"),
    };
    format!("That is the length of the route {}, which {fault}.", through(&warps))
}
