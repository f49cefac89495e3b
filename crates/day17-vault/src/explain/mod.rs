//! Explaining paths and wrong answers. None of this is on the fast path.

mod plain;
mod trace;
mod traps;
mod why;

pub use trace::{Ending, Move, Trace};
pub use why::why;
