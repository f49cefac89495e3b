//! Breadth-first search over tile and level, for mazes whose portals share open rooms.
//!
//! There a graph costs a flood for each portal, but routes are short and stay shallow. Part 1 visits
//! each tile once. Part 2 may not end, so it has a budget, and the graph's search takes over again.

use std::ops::ControlFlow;

use aoc_common::answer::Part;
use aoc_common::search::expand_levels;

use crate::model::{Bitmap, END, Maze, START, partner};

/// The most cells on all levels together: 64 MiB of bits.
const MOST_CELLS: usize = 1 << 29;

/// The fewest steps, or that there is no path; or `None` if the search would go too deep.
pub(super) fn steps(maze: &Maze, part: Part) -> Option<Option<u64>> {
    let tiles = &maze.tiles;
    let cells = tiles.width * tiles.height;
    // Past one level for every few portals, their floods would have been cheaper.
    let most_levels = (MOST_CELLS / cells).min(2 + maze.portals.len() / 8);
    let mut labelled = Bitmap::new(cells);
    maze.portals.iter().for_each(|portal| labelled.insert(tiles.cell(portal.tile)));
    let [start, goal] = [START, END].map(|end| tiles.cell(maze.portals[end].tile));

    let mut unvisited = vec![maze.open_tiles(part, 0)];
    let found = expand_levels(vec![(start, 0)], |steps, wave, next| {
        for &(cell, level) in wave {
            let floor = &mut unvisited[level];
            for neighbour in tiles.beside(cell) {
                if floor.contains(neighbour) {
                    floor.remove(neighbour);
                    next.push((neighbour, level));
                }
            }
            if (cell, level) == (goal, 0) {
                return ControlFlow::Break(Some(Some(steps as u64)));
            }
            let pairs = if labelled.contains(cell) { 2..maze.portals.len() } else { 0..0 };
            for number in pairs.filter(|&number| tiles.cell(maze.portals[number].tile) == cell) {
                let Some(below) = maze.portals[number].beyond(part, level) else { continue };
                if below == most_levels {
                    return ControlFlow::Break(None);
                } else if below == unvisited.len() {
                    unvisited.push(maze.open_tiles(part, below));
                }
                let far = tiles.cell(maze.portals[partner(number)].tile);
                if unvisited[below].contains(far) {
                    unvisited[below].remove(far);
                    next.push((far, below));
                }
            }
        }
        ControlFlow::Continue(())
    });
    found.unwrap_or(Some(None))
}
