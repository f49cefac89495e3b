//! A maze and its route, ready to be drawn.

use std::collections::HashMap;

use aoc_common::input::InputError;
use aoc_common::text::counted;
use day20_donut::{Leg, Maze, Part, Point, Portal, Route, Side, Solver, Tile};
use itertools::{Itertools, iproduct};
use serde::Serialize;
use ts_rs::TS;

use crate::input::Puzzle;

/// A browser draws no more than this smoothly. Larger mazes are still solved and checked.
const MAX_CELLS: usize = 250_000;

#[derive(Serialize, TS)]
#[ts(rename = "Maze")]
pub(crate) struct MazeView {
    #[ts(type = "\"maze\"")]
    puzzle: Puzzle,
    summary: String,
    notes: Vec<String>,
    size: [usize; 2],
    /// An SVG path, unless the maze is too large to draw.
    walls: Option<String>,
    portals: Vec<PortalView>,
}

#[derive(Serialize, TS)]
#[ts(rename = "Portal")]
struct PortalView {
    label: String,
    name: String,
    shape: Shape,
    tile: [usize; 2],
    facing: (isize, isize),
}

#[derive(Serialize, TS)]
#[serde(rename_all = "kebab-case")]
enum Shape {
    Inner,
    Outer,
    /// `AA` or `ZZ`.
    End,
}

#[derive(Serialize, TS)]
#[serde(untagged)]
pub(crate) enum RouteView {
    Found(Journey),
    NoPath(NoPath),
}

#[derive(Serialize, TS)]
#[ts(rename = "Route")]
pub(crate) struct Journey {
    steps: u64,
    depth: usize,
    legs: Vec<LegView>,
    /// The tiles of each different walk. A deep route repeats a few of them very often.
    walks: Vec<Vec<[usize; 2]>>,
}

#[derive(Serialize, TS)]
pub(crate) struct NoPath {
    reason: String,
    /// An SVG path.
    reached: String,
}

#[derive(Serialize, TS)]
#[ts(rename = "Leg")]
pub(crate) struct LegView {
    text: String,
    /// The steps before it.
    start: u64,
    level: usize,
    /// Its place among the route's walks, unless it is a warp.
    walk: Option<usize>,
}

pub(crate) fn describe(maze: &Maze) -> MazeView {
    let width = maze.width();
    let height = maze.height();
    let points = iproduct!(0..height, 0..width).map(|(y, x)| Point::new(x, y));
    let walls = points.filter(|&point| maze.tile(point) == Some(Tile::Wall));
    let pairs = counted(maze.pairs(), "portal pair");
    MazeView {
        puzzle: Puzzle::Maze,
        summary: format!("Donut Maze: {width} × {height}, with {pairs}."),
        notes: maze.notes().into(),
        size: [width, height],
        walls: (width * height <= MAX_CELLS).then(|| outline(walls)),
        portals: maze.portals().iter().map(|portal| describe_portal(maze, portal)).collect(),
    }
}

fn describe_portal(maze: &Maze, portal: &Portal) -> PortalView {
    let place = maze.position(portal.tile);
    PortalView {
        label: portal.label.to_string(),
        name: format!("{portal} (line {}, column {})", place.line, place.column),
        shape: match portal.side {
            _ if !portal.label.warps() => Shape::End,
            Side::Inner => Shape::Inner,
            Side::Outer => Shape::Outer,
        },
        tile: [portal.tile.x, portal.tile.y],
        facing: portal.facing.offset(),
    }
}

/// An SVG path that covers `tiles`, which are in reading order.
fn outline(tiles: impl Iterator<Item = Point>) -> String {
    let tiles = tiles.collect_vec();
    let runs = tiles.chunk_by(|left, right| *right == Point::new(left.x + 1, left.y));
    runs.map(|run| format!("M{} {}h{2}v1h-{2}z", run[0].x, run[0].y, run.len())).collect()
}

pub(crate) fn route(maze: &Maze, part: Part) -> Result<RouteView, InputError> {
    let mut solver = Solver::new(maze);
    if let Some(route) = solver.route(part)? {
        return Ok(describe_route(&route));
    }
    let reason = solver.why_no_path(part)?.expect("there is no route");
    let tiles = reason.tiles(maze).into_iter().sorted_by_key(|tile| (tile.y, tile.x));
    Ok(RouteView::NoPath(NoPath { reason: reason.to_string(), reached: outline(tiles) }))
}

fn describe_route(route: &Route<'_>) -> RouteView {
    let mut tiles = route.tiles();
    let mut walks = Vec::new();
    let mut places = HashMap::new();
    let mut legs = Vec::new();
    let mut start = 0;
    for leg in route.legs() {
        let mut view = LegView { text: leg.to_string(), start, level: leg.level(), walk: None };
        if let Leg::Walk(walk, level) = leg {
            let points = tiles.by_ref().take(walk.steps as usize + 1);
            let points = points.map(|(tile, _)| [tile.x, tile.y]).collect_vec();
            // Other tiles are shut on level 0, so the same walk may go another way there.
            let place = *places.entry((walk, level == 0)).or_insert(walks.len());
            if place == walks.len() {
                walks.push(points);
            }
            view.walk = Some(place);
        }
        legs.push(view);
        start += leg.steps();
    }
    RouteView::Found(Journey { steps: route.steps(), depth: route.max_level(), legs, walks })
}
