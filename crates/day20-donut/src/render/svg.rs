//! The maze as SVG.

use std::fmt::Write;

use aoc_common::grid::{Direction, Point};
use aoc_common::picture::{Anchor, Canvas, Colour, Series, Spot};
use itertools::Itertools;

use super::{CHART_AXES, Picture, Strand};
use crate::{Maze, Portal, Side, Tile};

/// The maze is scaled to about this side, within the limits of a tile's size.
const SIDE: f64 = 900.0;
const TILE_SIZES: (f64, f64) = (3.0, 22.0);
/// Past this, tiles shrink further: viewers refuse much larger pictures.
const LARGEST_SIDE: f64 = 4000.0;
const NARROWEST: f64 = 760.0;
const LEGEND_ROW: f64 = 34.0;

/// Where the maze stands on the canvas.
#[derive(Clone, Copy)]
struct Placement {
    corner: Spot,
    tile: f64,
}

impl Placement {
    fn middle_of(self, point: Point) -> Spot {
        let (x, y) = self.corner;
        (x + (point.x as f64 + 0.5) * self.tile, y + (point.y as f64 + 0.5) * self.tile)
    }

    /// Lets a path count in whole tiles, which keeps its data short.
    fn transform(self) -> String {
        let (x, y) = self.middle_of(Point::default());
        format!("translate({x:.2} {y:.2}) scale({:.5})", self.tile)
    }
}

impl Picture<'_> {
    /// As a drawing, which [`Canvas::into_svg`] turns into the text of a file.
    pub fn to_canvas(&self) -> Canvas {
        let columns = self.maze.width() as f64;
        let rows = self.maze.height() as f64;
        let longer = columns.max(rows);
        let tile = (SIDE / longer).clamp(TILE_SIZES.0, TILE_SIZES.1).min(LARGEST_SIDE / longer);
        let width = (columns * tile).max(NARROWEST) + 2.0 * Canvas::MARGIN;
        let placement =
            Placement { corner: ((width - columns * tile) / 2.0, Canvas::TOP + 8.0), tile };
        let legend = placement.corner.1 + rows * tile + LEGEND_ROW + 4.0;
        let below = if self.levels.is_some() { LEGEND_ROW + Series::HEIGHT + 12.0 } else { 0.0 };

        let mut canvas =
            Canvas::new((width, legend + LEGEND_ROW + below), &self.title, &self.subtitle);
        draw_tiles(&mut canvas, placement, self.maze);
        for strand in &self.strands {
            draw_strand(&mut canvas, placement, strand, self.bands.colour(strand.band));
        }
        for portal in self.maze.portals() {
            draw_portal(&mut canvas, placement, portal, self);
        }
        draw_marker_legend(&mut canvas, legend, self.levels.is_some());
        if let Some(levels) = &self.levels {
            draw_level_legend(&mut canvas, legend + LEGEND_ROW, self);
            let colour = |level: u64| self.bands.colour_of_level(level);
            levels.draw(&mut canvas, legend + 2.0 * LEGEND_ROW, CHART_AXES, colour);
        }
        canvas
    }
}

/// The ring in the walls' colour, and its open tiles over that, each as one path of row runs.
fn draw_tiles(canvas: &mut Canvas, placement: Placement, maze: &Maze) {
    draw_runs(canvas, placement, maze, Colour::LINE, |tile| tile.is_some());
    draw_runs(canvas, placement, maze, Colour::BACKGROUND, |tile| tile == Some(Tile::Open));
}

fn draw_runs(
    canvas: &mut Canvas,
    placement: Placement,
    maze: &Maze,
    colour: Colour,
    is_wanted: fn(Option<Tile>) -> bool,
) {
    let mut data = String::new();
    for y in 0..maze.height() {
        let row = (0..maze.width()).map(|x| is_wanted(maze.tile(Point::new(x, y))));
        let mut x = 0;
        for (length, is_drawn) in row.dedup_with_count() {
            if is_drawn {
                // A line of no length would not be drawn.
                let _ = write!(data, "M{x} {y}h{}", (length - 1) as f64 + 0.01);
            }
            x += length;
        }
    }
    let path = Canvas::stroke(&data, 1.0, colour).set("stroke-linecap", "square");
    canvas.add(path.set("transform", placement.transform()));
}

fn draw_strand(canvas: &mut Canvas, placement: Placement, strand: &Strand, colour: Colour) {
    let Some(first) = strand.tiles.first() else { return };
    let offset =
        |(from, to): (&Point, &Point)| (to.x as i64 - from.x as i64, to.y as i64 - from.y as i64);
    let runs = strand.tiles.iter().tuple_windows().map(offset).dedup_with_count();
    let runs =
        runs.map(|(count, (dx, dy))| format!("l{} {}", dx * count as i64, dy * count as i64));
    let data = format!("M{} {}{}", first.x, first.y, String::from_iter(runs));

    let path = Canvas::stroke(&data, (2.0 / placement.tile).max(0.7), colour);
    canvas.add(path.set("stroke-linecap", "round").set("transform", placement.transform()));
}

fn draw_portal(canvas: &mut Canvas, placement: Placement, portal: &Portal, picture: &Picture<'_>) {
    // Labels are larger than their tiles where their neighbours leave room.
    let distance =
        |it: &Portal| it.tile.x.abs_diff(portal.tile.x) + it.tile.y.abs_diff(portal.tile.y);
    let beside = picture
        .maze
        .portals
        .iter()
        .filter(|other| *other != portal && other.facing == portal.facing);
    let room = beside.map(distance).min().unwrap_or(usize::MAX) as f64 * placement.tile;
    let size = (0.72 * room).min(placement.tile.max(14.0));

    let (x, y) = placement.middle_of(portal.tile);
    let radius = (0.42 * placement.tile).max(0.33 * size);
    let is_used = picture.used.contains(portal) || !portal.label.warps();
    let colour = if is_used { Colour::INK } else { Colour::MUTED.mix(Colour::BACKGROUND, 0.25) };
    draw_marker(canvas, (x, y), radius, portal.label.warps().then_some(portal.side), colour);
    let (dx, dy) = portal.facing.offset();
    let across = matches!(portal.facing, Direction::Left | Direction::Right);
    let reach = radius + size * if across { 0.95 } else { 0.8 };
    let spot = (x + dx as f64 * reach, y + dy as f64 * reach);
    canvas.text(spot, size, colour, Anchor::Middle, &portal.label.to_string());
}

/// A circle for inner, a square for outer, and a diamond for `AA` and `ZZ`.
fn draw_marker(canvas: &mut Canvas, (x, y): Spot, radius: f64, side: Option<Side>, colour: Colour) {
    let half = 0.9 * radius;
    let square = (1.8 * radius, 1.8 * radius);
    let tip = 1.5 * radius;
    let diamond = [(x - tip, y), (x, y - tip), (x + tip, y), (x, y + tip)];
    match side {
        Some(Side::Inner) => {
            canvas.circle((x, y), radius, colour);
            canvas.circle((x, y), 0.5 * radius, Colour::BACKGROUND);
        }
        Some(Side::Outer) => canvas.rectangle((x - half, y - half), square, 0.0, colour),
        None => canvas.polygon(&diamond, Colour::BLUE),
    }
}

fn draw_marker_legend(canvas: &mut Canvas, y: f64, has_levels: bool) {
    let down = if has_levels { ": a level deeper" } else { "" };
    let up = if has_levels { ": a level back" } else { "" };
    let entries = [
        (None, "AA and ZZ".into()),
        (Some(Side::Inner), format!("inner portal{down}")),
        (Some(Side::Outer), format!("outer portal{up}")),
    ];
    let mut x = Canvas::MARGIN + 8.0;
    for (side, text) in entries {
        draw_marker(canvas, (x, y), 6.0, side, Colour::INK);
        canvas.text((x + 16.0, y), 13.0, Colour::INK, Anchor::Start, &text);
        x += 48.0 + Canvas::text_width(&text, 13.0);
    }
}

fn draw_level_legend(canvas: &mut Canvas, y: f64, picture: &Picture<'_>) {
    let bands = picture.bands;
    canvas.line_of_text(y, 13.0, Colour::INK, bands.caption());
    let left = Canvas::MARGIN + Canvas::text_width(bands.caption(), 13.0) + 12.0;
    let width =
        (Canvas::text_width(&bands.first_level(bands.count()).to_string(), 12.0) + 10.0).max(32.0);
    for band in 0..bands.count() {
        let x = left + band as f64 * width;
        let colour = bands.colour(band);
        canvas.rectangle((x, y - 10.0), (width - 2.0, 20.0), 3.0, colour);
        let level = bands.first_level(band).to_string();
        canvas.text((x + width / 2.0 - 1.0, y), 12.0, colour.contrast(), Anchor::Middle, &level);
    }
}
