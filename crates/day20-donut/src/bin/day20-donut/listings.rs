//! `route` and `portals`, which list what a maze holds as text, JSON or DOT. Labels are two capitals,
//! so nothing of a maze needs escaping.

use std::io::{self, Write};

use aoc_common::answer::Part;
use aoc_common::cli::{CommandResult, JsonOption, Naming, Progress, output};
use aoc_common::text::counted;
use day20_donut::{Leg, Maze, Portal, Position, Route, Side, Solver, Walk};
use itertools::Itertools;
use serde_json::json;

use crate::day::OneMaze;

pub(crate) fn route(input: OneMaze, part: Part, format: JsonOption) -> CommandResult {
    let (maze, source) = input.read(format.naming())?;
    let mut solver = Solver::new(&maze);
    let route = Progress::during("solving", || solver.route(part));
    match route.map_err(|error| source.failure(error))? {
        Some(route) if format.json => output::print(|out| write_route(out, &maze, &route)),
        Some(route) => output::print(|out| write_legs(out, &route, part)),
        None => {
            let reason = Progress::during("solving", || solver.why_no_path(part));
            print_no_path(&reason.iter().flatten().join(""), format)
        }
    }
}

fn print_no_path(reason: &str, format: JsonOption) -> CommandResult {
    if !format.json {
        return output::print(|out| writeln!(out, "No path. {reason}"));
    }
    output::json_line(&json!({
        "steps": null, "warps": null, "max_level": null, "legs": [], "tiles": [], "reason": reason,
    }))
}

fn write_legs(out: &mut dyn Write, route: &Route<'_>, part: Part) -> io::Result<()> {
    route.legs().try_for_each(|leg| writeln!(out, "{leg}"))?;
    write!(out, "Total: {}", counted(route.steps(), "step"))?;
    write!(out, ", {}", counted(route.warps(), "warp"))?;
    if part == Part::Two {
        write!(out, ", deepest level {}", route.max_level())?;
    }
    writeln!(out)
}

/// Written piece by piece, since a route can have many millions of tiles.
fn write_route(out: &mut dyn Write, maze: &Maze, route: &Route<'_>) -> io::Result<()> {
    let tiles = Progress::during("walking the route", || route.tiles());
    let legs = route.legs().map(leg_json).format(",");
    let tiles = tiles.format_with(",", |(tile, level), write| {
        let position = maze.position(tile);
        write(&format_args!("[{},{},{level}]", position.line, position.column))
    });
    let steps = route.steps();
    let warps = route.warps();
    let max_level = route.max_level();
    write!(out, r#"{{"steps":{steps},"warps":{warps},"max_level":{max_level},"#)?;
    writeln!(out, r#""legs":[{legs}],"tiles":[{tiles}]}}"#)
}

fn leg_json(leg: Leg) -> String {
    let (kind, from, to) = match leg {
        Leg::Walk(walk, _) => ("walk", walk.from.label, walk.to.label),
        Leg::Warp(label) => ("warp", label, label),
        Leg::Recurse(label, _) => ("recurse", label, label),
        Leg::Return(label, _) => ("return", label, label),
    };
    let steps = leg.steps();
    let level = leg.level();
    format!(r#"{{"kind":"{kind}","from":"{from}","to":"{to}","steps":{steps},"level":{level}}}"#)
}

pub(crate) fn portals(input: OneMaze, dot: bool, format: JsonOption) -> CommandResult {
    let (maze, _) = input.read(if dot { Naming::Impossible } else { format.naming() })?;
    let portals = maze.portals().iter().copied().sorted().collect_vec();
    let mut walks = Progress::during("measuring", || Solver::new(&maze).walks());
    walks.sort_unstable();
    output::print(|out| match (dot, format.json) {
        (true, _) => write_dot(out, &portals, &walks),
        (_, true) => write_graph(out, &maze, &portals, &walks),
        _ => write_table(out, &maze, &portals, &walks),
    })
}

fn write_table(out: &mut dyn Write, maze: &Maze, all: &[Portal], walks: &[Walk]) -> io::Result<()> {
    writeln!(out, "Label  Outer line:column  Inner line:column")?;
    for ends in all.chunk_by(|a, b| a.label == b.label) {
        let [outer, inner] = [Side::Outer, Side::Inner].map(|side| {
            let places =
                ends.iter().filter(|end| end.side == side).map(|end| maze.position(end.tile));
            let text = places.map(|Position { line, column }| format!("{line}:{column}")).join(" ");
            if text.is_empty() { "-".to_owned() } else { text }
        });
        writeln!(out, "{}     {outer:17}  {inner}", ends[0].label)?;
    }
    writeln!(out, "\nFrom      To        Steps")?;
    let names = all.iter().map(|portal| format!("{portal:8}")).collect_vec();
    let name = |portal: &Portal| &names[number_of(portal, all)];
    for walk in walks {
        writeln!(out, "{}  {}  {:5}", name(&walk.from), name(&walk.to), walk.steps)?;
    }
    Ok(())
}

/// Written piece by piece, since there can be nearly a million walks.
fn write_graph(out: &mut dyn Write, maze: &Maze, all: &[Portal], walks: &[Walk]) -> io::Result<()> {
    let portal_json = |&Portal { label, side, tile, .. }: &Portal| {
        let Position { line, column } = maze.position(tile);
        format!(r#"{{"label":"{label}","side":"{side}","line":{line},"column":{column}}}"#)
    };
    let portals = all.iter().map(portal_json).collect_vec();
    let json_of = |portal: &Portal| &portals[number_of(portal, all)];
    let walks = walks.iter().format_with(",", |Walk { from, to, steps, .. }, write| {
        write(&format_args!(r#"{{"from":{},"to":{},"steps":{steps}}}"#, json_of(from), json_of(to)))
    });
    writeln!(out, r#"{{"portals":[{}],"walks":[{walks}]}}"#, portals.join(","))
}

/// The place of `portal` among `all`, which are sorted.
fn number_of(portal: &Portal, all: &[Portal]) -> usize {
    all.partition_point(|other| other < portal)
}

fn write_dot(out: &mut dyn Write, portals: &[Portal], walks: &[Walk]) -> io::Result<()> {
    let node = |portal: &Portal| number_of(portal, portals);
    writeln!(out, "graph donut {{\n  layout=neato; overlap=false; edge [len=1.7];")?;
    for portal in portals {
        let shape = match (portal.label.warps(), portal.side) {
            (false, _) => "doubleoctagon",
            (true, Side::Outer) => "box",
            (true, Side::Inner) => "ellipse",
        };
        writeln!(out, "  {} [label=\"{portal}\", shape={shape}];", node(portal))?;
    }
    for (first, second) in portals.iter().tuple_windows().filter(|(a, b)| a.label == b.label) {
        writeln!(out, "  {} -- {} [style=dashed];", node(first), node(second))?;
    }
    for walk in walks {
        writeln!(out, "  {} -- {} [label={}];", node(&walk.from), node(&walk.to), walk.steps)?;
    }
    writeln!(out, "}}")
}
