//! Breadth-first search over tile and level, for mazes whose portals share open rooms.
//!
//! There a graph costs a flood for each portal, but routes are short and stay shallow. Part 1 visits
//! each tile once. Part 2 may not end, so it has a budget, and the graph's search takes over again.

use std::ops::ControlFlow;

use aoc_common::answer::Part;
use aoc_common::grid::Direction;
use aoc_common::search::expand_levels;

use crate::model::{Bitmap, END, Links, Maze, START};
use crate::rules::Rules;

/// The most cells on all levels together: 64 MiB of bits.
const MOST_CELLS: usize = 1 << 29;

/// The fewest steps, or that there is no path; or `None` if the search would go too deep.
pub(super) fn steps(maze: &Maze, part: Part) -> Option<Option<u64>> {
    let (rules, links, tiles) = (Rules::of(part), Links::new(&maze.portals), &maze.tiles);
    let strides = Direction::ALL.map(|direction| tiles.stride(direction));
    let cells = tiles.width * tiles.height;
    // Past one level for every few portals, their floods would have been cheaper.
    let most_levels = (MOST_CELLS / cells).min(2 + maze.portals.len() / 8);
    let mut labelled = Bitmap::new(cells);
    maze.portals.iter().for_each(|portal| labelled.insert(tiles.cell(portal.tile)));
    let [start, goal] = [START, END].map(|end| tiles.cell(maze.portals[end].tile));

    let mut unvisited = vec![rules.open_tiles(maze, &links, 0)];
    let found = expand_levels(vec![(start, 0)], |steps, wave, next| {
        for &(cell, level) in wave {
            let floor = &mut unvisited[level];
            for neighbour in strides.map(|stride| cell.wrapping_add_signed(stride)) {
                if floor.contains(neighbour) {
                    floor.remove(neighbour);
                    next.push((neighbour, level));
                }
            }
            if (cell, level) == (goal, 0) {
                return ControlFlow::Break(Some(Some(steps as u64)));
            }
            for portal in if labelled.contains(cell) { links.at(tiles.point(cell)) } else { &[] } {
                let Some((far, below)) =
                    links.other_end(portal).zip(rules.warp(portal, level as isize))
                else {
                    continue;
                };
                if below as usize == most_levels {
                    return ControlFlow::Break(None);
                } else if below as usize == unvisited.len() {
                    unvisited.push(rules.open_tiles(maze, &links, below));
                }
                let (floor, far) = (&mut unvisited[below as usize], tiles.cell(far.tile));
                if floor.contains(far) {
                    floor.remove(far);
                    next.push((far, below as usize));
                }
            }
        }
        ControlFlow::Continue(())
    });
    found.unwrap_or(Some(None))
}
