//! Explaining wrong answers. None of this is on the fast path.

mod no_path;
mod plain;
mod traps;
mod why;

pub use no_path::NoPath;
pub use why::why;
