//! Explaining paths and wrong answers.
//!
//! [`mistakes`] lists each mistake as a change to a [`flawed`] solver, which grows a [`tree`] of
//! paths and reports on it. [`hints`] has what to say beside that.

mod flawed;
mod hints;
mod mistakes;
mod probes;

mod trace;
mod tree;
mod visits;
mod why;

pub use trace::{Ending, Move, Trace};
pub use why::{probes, subject, why};
