//! The commands `judge` and `why`, for any [`Day`].
//!
//! [`Judge`] runs someone's solver as it is. Its work has four layers, each a module:
//!
//! | Module | Job |
//! |---|---|
//! | `project` | A private copy of the solver's project, and putting an input into it |
//! | `process` | Running the solver once, within limits of time, memory and what it may write |
//! | `output` | Finding the two answers among all that it prints |
//! | `judge` | Finding its input, choosing the cases, and reporting |
//!
//! What follows from the answers is the work of [`aoc_diagnose`], which starts no process.

mod day;
mod judge;
mod output;
mod process;
mod project;
mod why;

pub use day::{Day, Placement};
pub use judge::Judge;
pub use why::Why;
