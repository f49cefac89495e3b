//! `route`.

use std::io::{self, Write};

use aoc_common::answer::Part;
use aoc_common::cli::{JsonOption, OneInput, Outcome, Progress, output};
use aoc_common::grid::Point;
use aoc_common::input::InputError;
use aoc_common::text::{counted, listed};
use day20_donut::{Label, Leg, Maze, Portal, Route, Side, Solver};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::input::{Day20, one_maze};

const MOST_LISTED: usize = 30;

pub(crate) fn route(input: OneInput<Day20>, part: Part, format: JsonOption) -> Outcome {
    let (maze, source) = one_maze(input)?;
    let found = Progress::during("solving", || find(&maze, part));
    match (found.map_err(|error| source.failure(error))?, format.json) {
        (Ok(route), false) => output::print(|out| write_text(out, &route, part)),
        (Ok(route), true) => {
            let tiles = Progress::during("walking the route", || route.tiles());
            output::print(|out| write_json(out, &maze, &route, tiles))
        }
        (Err(reason), false) => output::print(|out| writeln!(out, "No path. {reason}")),
        (Err(reason), true) => output::json_line(
            &json!({ "steps": null, "max_level": null, "legs": [], "tiles": [], "reason": reason }),
        ),
    }
}

/// The route, or why there is none.
fn find(maze: &Maze, part: Part) -> Result<Result<Route<'_>, String>, InputError> {
    let mut solver = Solver::new(maze);
    if let Some(route) = solver.route(part)? {
        return Ok(Ok(route));
    }
    Ok(Err(match solver.stranded_at(Part::One)? {
        Some(reached) => format!(
            "No walks and warps join AA to ZZ. All that can be reached from AA is: {}.",
            listed(reached.iter().map(|portal| portal.label).unique(), MOST_LISTED)
        ),
        None => only_below(&solver.stranded_at(part)?.unwrap_or_default()),
    }))
}

/// For a maze that has a part 1 answer but none for part 2.
fn only_below(on_level_0: &[Portal]) -> String {
    let is_closed = |portal: &Portal| portal.side == Side::Outer && portal.label != Label::START;
    let closed =
        if on_level_0.iter().any(is_closed) { " Outer portals are closed there." } else { "" };
    format!(
        "The portals lead to ZZ, but never on level 0. However deep a route goes, back on level 0 it can reach only: {}.{closed}",
        listed(on_level_0, MOST_LISTED)
    )
}

fn write_text(out: &mut dyn Write, route: &Route<'_>, part: Part) -> io::Result<()> {
    route.legs().try_for_each(|leg| writeln!(out, "{leg}"))?;
    write!(out, "Total: {}", counted(route.steps(), "step"))?;
    if part == Part::Two {
        write!(out, ", deepest level {}", route.max_level())?;
    }
    writeln!(out)
}

/// Written piece by piece, since a route can have many millions of tiles.
fn write_json(
    out: &mut dyn Write,
    maze: &Maze,
    route: &Route<'_>,
    tiles: impl Iterator<Item = (Point, usize)>,
) -> io::Result<()> {
    let legs = route.legs().map(leg_json).format(",");
    let tiles = tiles.format_with(",", |(tile, level), write| {
        let position = maze.position(tile);
        write(&format_args!("[{},{},{level}]", position.line, position.column))
    });
    let (steps, max_level) = (route.steps(), route.max_level());
    writeln!(
        out,
        r#"{{"steps":{steps},"max_level":{max_level},"legs":[{legs}],"tiles":[{tiles}]}}"#
    )
}

fn leg_json(leg: Leg) -> Value {
    let (kind, from, to) = match leg {
        Leg::Walk(walk, _) => ("walk", walk.from.label, walk.to.label),
        Leg::Warp(label) => ("warp", label, label),
        Leg::Recurse(label, _) => ("recurse", label, label),
        Leg::Return(label, _) => ("return", label, label),
    };
    json!({ "kind": kind, "from": from.to_string(), "to": to.to_string(), "steps": leg.steps(), "level": leg.level() })
}
