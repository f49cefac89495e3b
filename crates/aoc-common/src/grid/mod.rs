//! Rectangles of cells, the points in them and the directions between those.

mod cells;
mod point;

pub use cells::Grid;
pub use point::{Direction, Point};
