//! Explaining wrong answers. None of this is on the fast path.

mod plain;
mod traps;
mod why;

pub(crate) use plain::Rules;
pub use why::why;
