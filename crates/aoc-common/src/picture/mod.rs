//! The drawing kit of `draw`: an SVG canvas, colours, and charts for both SVG and the terminal.

mod canvas;
mod chart;
mod colour;

pub use canvas::{Anchor, Canvas, Spot};
pub use chart::Series;
pub use colour::Colour;
