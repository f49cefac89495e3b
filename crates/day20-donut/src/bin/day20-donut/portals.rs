//! `portals`.

use std::io::{self, Write};

use aoc_common::cli::{JsonOption, OneInput, Outcome, Progress, output};
use day20_donut::{Maze, Portal, Position, Side, Solver, Walk};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::input::{Day20, one_maze};

pub(crate) fn portals(input: OneInput<Day20>, dot: bool, format: JsonOption) -> Outcome {
    let (maze, _) = one_maze(input)?;
    let portals = maze.portals().iter().copied().sorted().collect_vec();
    let mut walks = Progress::during("measuring", || Solver::new(&maze).walks());
    walks.sort_unstable();
    output::print(|out| match (dot, format.json) {
        (true, _) => write_dot(out, &portals, &walks),
        (_, true) => write_json(out, &maze, &portals, &walks),
        _ => write_text(out, &maze, &portals, &walks),
    })
}

fn write_text(out: &mut dyn Write, maze: &Maze, all: &[Portal], walks: &[Walk]) -> io::Result<()> {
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
    walks.iter().try_for_each(|it| writeln!(out, "{:8}  {:8}  {:5}", it.from, it.to, it.steps))
}

/// Written piece by piece, since there can be nearly a million walks.
fn write_json(out: &mut dyn Write, maze: &Maze, all: &[Portal], walks: &[Walk]) -> io::Result<()> {
    let portal_json = |portal: &Portal| {
        let Position { line, column } = maze.position(portal.tile);
        json!({ "label": portal.label.to_string(), "side": portal.side.to_string(), "line": line, "column": column })
    };
    let walks = walks.iter().map(|walk| {
        json!({ "from": portal_json(&walk.from), "to": portal_json(&walk.to), "steps": walk.steps })
    });
    let portals = Value::from_iter(all.iter().map(portal_json));
    writeln!(out, r#"{{"portals":{portals},"walks":[{}]}}"#, walks.format(","))
}

/// Labels are two capitals, so nothing here needs escaping.
fn write_dot(out: &mut dyn Write, portals: &[Portal], walks: &[Walk]) -> io::Result<()> {
    let node = |portal: &Portal| portals.partition_point(|other| other < portal);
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
