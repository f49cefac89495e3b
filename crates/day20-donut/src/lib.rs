//! [Donut Maze](https://adventofcode.com/2019/day/20), by Eric Wastl: the shortest way through a
//! ring-shaped maze with portals, first as it is drawn and then nested inside itself.
//!
//! ```
//! use day20_donut::{EXAMPLES, Maze, Part, Solver};
//!
//! let maze = Maze::parse(EXAMPLES[2].as_bytes())?;
//! let mut solver = Solver::new(&maze);
//! assert_eq!(solver.steps(Part::One)?, Some(77));
//! assert_eq!(solver.steps(Part::Two)?, Some(396));
//!
//! let route = solver.route(Part::Two)?.expect("there is a path");
//! assert_eq!(route.legs().next().unwrap().to_string(), "Walk from AA to XF (16 steps)");
//! assert_eq!(route.max_level(), 10);
//! # Ok::<(), day20_donut::InputError>(())
//! ```
//!
//! [`why`] lists the known mistakes that give a wrong answer, and [`generate`] makes fresh mazes. The feature
//! `render` adds `Picture`.

mod explain;
mod fast;
pub mod generate;
mod model;
mod read;
pub mod reference;
#[cfg(feature = "render")]
mod render;

pub use aoc_common::answer::{Answer, Part};
pub use aoc_common::grid::{Direction, Grid, Point};
pub use aoc_common::input::{InputError, InputErrorKind, Place};
pub use aoc_diagnose::{Checkpoint, Diagnosis};
pub use explain::{NoPath, Study, why};
pub use fast::{Leg, Route, Solver, Walk};
pub use model::{Label, Maze, Portal, Position, Side, Tile};
pub use read::ReadOptions;
#[cfg(feature = "render")]
pub use {aoc_common::picture::Canvas, render::Picture};

/// The puzzle's three example mazes.
pub const EXAMPLES: [&str; 3] = [
    include_str!("../inputs/example1.txt"),
    include_str!("../inputs/example2.txt"),
    include_str!("../inputs/example3.txt"),
];
