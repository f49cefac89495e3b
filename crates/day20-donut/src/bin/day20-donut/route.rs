//! `route`.

use std::io::{self, Write};

use aoc_common::answer::Part;
use aoc_common::cli::{JsonOption, OneInput, Outcome, Progress, output};

use aoc_common::text::counted;
use day20_donut::{Leg, Maze, Route, Solver};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::input::{Day20, one_maze};

pub(crate) fn route(input: OneInput<Day20>, part: Part, format: JsonOption) -> Outcome {
    let (maze, source) = one_maze(input)?;
    let mut solver = Solver::new(&maze);
    let route = Progress::during("solving", || solver.route(part));
    if let Some(route) = route.map_err(|error| source.failure(error))? {
        return output::print(|out| match format.json {
            true => write_json(out, &maze, &route),
            false => write_text(out, &route, part),
        });
    }
    let reason = Progress::during("solving", || solver.why_no_path(part).iter().flatten().join(""));
    let none = json!({ "steps": null, "warps": null, "max_level": null, "legs": [], "tiles": [], "reason": reason });
    match format.json {
        true => output::json_line(&none),
        false => output::print(|out| writeln!(out, "No path. {reason}")),
    }
}

fn write_text(out: &mut dyn Write, route: &Route<'_>, part: Part) -> io::Result<()> {
    route.legs().try_for_each(|leg| writeln!(out, "{leg}"))?;
    write!(out, "Total: {}", counted(route.steps(), "step"))?;
    write!(out, ", {}", counted(route.warps(), "warp"))?;
    if part == Part::Two {
        write!(out, ", deepest level {}", route.max_level())?;
    }
    writeln!(out)
}

/// Written piece by piece, since a route can have many millions of tiles.
fn write_json(out: &mut dyn Write, maze: &Maze, route: &Route<'_>) -> io::Result<()> {
    let tiles = Progress::during("walking the route", || route.tiles());
    let legs = route.legs().map(leg_json).format(",");
    let tiles = tiles.format_with(",", |(tile, level), write| {
        let position = maze.position(tile);
        write(&format_args!("[{},{},{level}]", position.line, position.column))
    });
    let (steps, warps, max_level) = (route.steps(), route.warps(), route.max_level());
    write!(out, r#"{{"steps":{steps},"warps":{warps},"max_level":{max_level},"#)?;
    writeln!(out, r#""legs":[{legs}],"tiles":[{tiles}]}}"#)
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
