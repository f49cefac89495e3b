//! The validated maze.

mod bitmap;
mod maze;
mod portal;

pub(crate) use bitmap::Bitmap;
pub(crate) use maze::{MARGIN, Provenance, Tiles};
pub use maze::{Maze, Position, Tile};
pub(crate) use portal::{END, START, is_inner, partner};
pub use portal::{Label, Portal, Side};
