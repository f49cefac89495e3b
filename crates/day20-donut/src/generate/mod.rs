//! Fresh mazes.
//!
//! A maze is made in three steps: a *wiring* says which portals share a region, a *layout* gives
//! each region a slice of the ring, and *carving* fills the slices with corridors. The solver then
//! checks that the maze is of the kind asked for; if not, another is made.
//!
//! ```
//! use day20_donut::generate::{Kind, Recipe};
//!
//! let maze = Recipe::new(Kind::Standard, Some((61, 41)), Some(9))?.generate(7)?;
//! assert_eq!((maze.width(), maze.height(), maze.portals().len()), (61, 41, 20));
//! # Ok::<(), aoc_common::input::InputError>(())
//! ```

mod carve;
mod kind;
mod layout;
mod probes;
mod recipe;
mod wiring;

pub use kind::Kind;
pub(crate) use probes::PROBES;
pub use recipe::Recipe;
