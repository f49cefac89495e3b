//! Noticing a row or column that was lost or doubled, which leaves a maze with other answers.
//!
//! In the site's mazes, rows of wall and rows of corridor take turns, and so do the columns. Both
//! sides of the ring are therefore odd. This only ever warns: a home-made maze may be any shape.

use aoc_common::grid::Point;
use itertools::Itertools;

use crate::model::MARGIN;
use crate::{Maze, Tile};

/// A ring with a side outside these is not taken for one of the site's.
const SIDES: std::ops::RangeInclusive<usize> = 80..=400;
/// With more breaks than this, the maze never had the pattern.
const MOST_BREAKS: usize = 3;

pub(super) fn warning(maze: &Maze) -> Option<String> {
    let [columns, rows] = [maze.width(), maze.height()].map(|size| size - 2 * MARGIN);
    if columns % 2 == 1 && rows % 2 == 1 || !SIDES.contains(&columns) || !SIDES.contains(&rows) {
        return None;
    }
    let point = |x: usize, y: usize| Point::new(x + MARGIN, y + MARGIN);
    let is_open = |x: usize, y: usize| maze.tile(point(x, y)) == Some(Tile::Open);
    let (noun, near) = match first_break(rows, columns, |y, x| is_open(x, y)) {
        Some(y) => ("line", maze.position(point(0, y)).line),
        None => ("column", maze.position(point(first_break(columns, rows, is_open)?, 0)).column),
    };
    let fault = format!("a {noun} seems to be lost or doubled near {noun} {near}");
    Some(format!("warning: {fault}, which would change the answers; copy the input again"))
}

/// The first of `count` lines of `size` tiles that is of the same sort as the one before it, if few are.
fn first_break(count: usize, size: usize, is_open: impl Fn(usize, usize) -> bool) -> Option<usize> {
    // `generate` reaches an even size by doubling the last wall.
    let is_padded = (0..size).all(|along| is_open(count - 1, along) == is_open(count - 2, along));
    let is_wall = |line: usize| (0..size).step_by(2).all(|along| !is_open(line, along));
    // The ring starts and ends with a wall, as though corridors lay around it.
    let sorts = [false].into_iter().chain((0..count).map(is_wall)).chain([false]);
    let breaks = sorts.tuple_windows().positions(|(one, next)| one == next).collect_vec();
    let has_pattern = count.is_multiple_of(2) && !is_padded && breaks.len() <= MOST_BREAKS;
    Some(*breaks.first().filter(|_| has_pattern)?.min(&(count - 1)))
}
