//! Explaining wrong answers, and why there is none.
//!
//! [`mistakes`] lists each mistake as a change to a [`flawed`] solver, whose [`search`] says what
//! it would print. [`hints`] has what to say beside that.

mod edits;
mod flawed;
mod hints;
mod mistakes;
mod no_path;
mod search;
mod why;
mod working;

pub use no_path::NoPath;
pub use why::{probes, subject, why};
