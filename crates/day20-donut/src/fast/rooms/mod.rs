//! The walks between portals in a maze like the site's, found on its rooms instead of its tiles.
//!
//! Such a maze lies on a [lattice](crate::model::lattice): one tile in four is a *room*, and the
//! tile between two rooms is a door or a wall. So the whole maze is a few bitmaps with one bit a room.
//!
//! ```text
//!    the tiles        its rooms      dead ends filled
//!
//!      A                A                A
//!     #.#####           │                │
//!     #.....#           o─o─o            o─o
//!     ###.###             │                │
//!     #...#.#           o─o o              o
//!     #.#.#.#           │ │ │              │
//!     #.#....B          o o─o─B            o─o─B
//!     #######
//! ```
//!
//! 1. [`Plan::read`] takes every other bit of the tiles.
//! 2. [`Plan::fill_dead_ends`] drops each unlabelled room with fewer than two neighbours, hundreds
//!    at a time. One room in five is left, and nearly all of those lie in corridors.
//! 3. [`Plan::turns`] gives each room a byte that says where its corridor goes next.
//! 4. The [`explorer`] walks each corridor once. A region is a tree, so the walk between two of its
//!    portals is the way up to where their branches meet, and down again.
//!
//! Nothing is taken on trust. A maze that is off the lattice, or has a loop, or a labelled tile that
//! can be crossed, is left to the floods.
//!
//! Without this engine, reading and solving one of the site's mazes takes 10 times as long.

mod explorer;
mod layout;
mod plan;

use arrayvec::ArrayVec;
use explorer::MAX_PORTALS;
use fearless_simd::{Level as Cpu, dispatch};
use layout::Layout;
use plan::Plan;

use super::graph::Floors;
use crate::model::Maze;

/// The walks on every level, if `maze` suits this method.
pub(super) fn floors(maze: &Maze) -> Option<Floors> {
    let layout = Layout::of(&maze.tiles)?;
    let mut portal_rooms: ArrayVec<usize, MAX_PORTALS> = ArrayVec::new();
    for portal in &maze.portals {
        portal_rooms.try_push(layout.room_behind(portal, &maze.tiles)?).ok()?;
    }
    let graph = dispatch!(Cpu::new(), simd => {
        let mut plan = Plan::new(layout);
        plan.read(&maze.tiles, &portal_rooms);
        plan.fill_dead_ends(simd);
        explorer::explore(&plan, &plan.turns(simd), &portal_rooms)
    });
    Some(Floors::new(graph?, None))
}
