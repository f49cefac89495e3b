//! Replies about a maze.

use std::collections::HashMap;

use day20_donut::generate::{Kind, Recipe};
use day20_donut::{Answer, Leg, Maze, Part, Point, Portal, Route, Solver, Tile};
use itertools::{Itertools, iproduct};
use serde_json::{Value, json};

use crate::Reply;

/// A browser draws no more than this smoothly. Larger mazes are still solved and checked.
const MAX_CELLS: usize = 250_000;

pub(crate) fn generate(seed: u64) -> Reply {
    Ok(json!({ "text": Recipe::new(Kind::Site, None, None)?.generate(seed)?.to_string() }))
}

pub(crate) fn solve(maze: &Maze, part: Part) -> Reply {
    Ok(json!({ "text": Answer::from(Solver::new(maze).steps(part)?).to_string() }))
}

pub(crate) fn describe(maze: &Maze) -> Value {
    let width = maze.width();
    let height = maze.height();
    let portals = maze.portals();
    let portal = |end: &Portal| {
        let place = maze.position(end.tile);
        let (dx, dy) = end.facing.offset();
        json!({
            "label": end.label.to_string(),
            "name": format!("{end} (line {}, column {})", place.line, place.column),
            "shape": if end.label.warps() { end.side.to_string() } else { "end".into() },
            "tile": [end.tile.x, end.tile.y],
            "facing": [dx, dy],
        })
    };
    let points = iproduct!(0..height, 0..width).map(|(y, x)| Point::new(x, y));
    let walls = (width * height <= MAX_CELLS)
        .then(|| outline(points.filter(|&point| maze.tile(point) == Some(Tile::Wall))));
    let pairs = aoc_common::text::counted(portals.len() / 2 - 1, "portal pair");
    json!({
        "puzzle": "maze",
        "summary": format!("Donut Maze: {width} × {height}, with {pairs}."),
        "notes": maze.notes(),
        "size": [width, height],
        "walls": walls,
        "portals": portals.iter().map(portal).collect_vec(),
    })
}

/// An SVG path that covers `tiles`, which are in reading order.
fn outline(tiles: impl Iterator<Item = Point>) -> String {
    let runs = tiles.map(|tile| (tile, 1)).coalesce(|(first, length), (next, _)| {
        let touches = next == Point::new(first.x + length, first.y);
        if touches { Ok((first, length + 1)) } else { Err(((first, length), (next, 1))) }
    });
    runs.map(|(Point { x, y }, length)| format!("M{x} {y}h{length}v1h-{length}z")).collect()
}

pub(crate) fn route(maze: &Maze, part: Part) -> Reply {
    let mut solver = Solver::new(maze);
    if let Some(reason) = solver.why_no_path(part)? {
        let tiles = reason.tiles(maze).into_iter().sorted_by_key(|tile| (tile.y, tile.x));
        return Ok(json!({ "reason": reason.to_string(), "reached": outline(tiles) }));
    }
    Ok(solver.route(part)?.map_or(Value::Null, |route| legs(&route)))
}

/// A deep route repeats a few walks very often, so each leg only points to its tiles.
fn legs(route: &Route<'_>) -> Value {
    let mut tiles = route.tiles();
    let mut numbers = HashMap::new();
    let mut walks = Vec::new();
    let mut legs = Vec::new();
    let mut start = 0;
    for leg in route.legs() {
        let text = leg.to_string();
        let level = leg.level();
        let mut number = None;
        if let Leg::Walk(walk, _) = leg {
            let points = tiles.by_ref().take(walk.steps as usize + 1);
            let points = points.map(|(tile, _)| [tile.x, tile.y]).collect_vec();
            number = Some(*numbers.entry((walk, level > 0)).or_insert(walks.len()));
            walks.extend((number == Some(walks.len())).then_some(points));
        }
        legs.push(json!({ "text": text, "start": start, "level": level, "walk": number }));
        start += leg.steps();
    }
    json!({ "steps": route.steps(), "depth": route.max_level(), "legs": legs, "walks": walks })
}
