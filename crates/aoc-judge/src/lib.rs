//! The commands `judge`, `compare` and `why`, for any [`Day`].
//!
//! All verdicts are the work of [`aoc_diagnose`]. This crate runs the solver for it, and shows its report.
//!
//! | Module | Job |
//! |---|---|
//! | `project` | A private copy of the solver's project, and putting an input into it |
//! | `process` | Running one command, within limits of time, memory and what it may reach |
//! | `solver` | Both together, as the [`Runner`](aoc_diagnose::Runner) that the judge asks for runs |
//! | `view` | A report as text and as JSON |
//! | `judge`, `compare`, `why` | The commands |

mod compare;
mod day;
mod judge;
mod process;
mod project;
mod solver;
mod view;
mod why;

pub use compare::Compare;
pub use day::Day;
pub use judge::Judge;
use md5::{Digest, Md5};
pub use why::Why;

fn pattern(text: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(text).expect("our patterns are valid")
}

/// By this, a file that we wrote is known to be unchanged.
fn checksum(bytes: &[u8]) -> String {
    Md5::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The guide's Rust is compiled and run with the tests.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/adding-a-day.md")]
struct AddingADay;
