//! [Two Steps Forward](https://adventofcode.com/2016/day/17), by Eric Wastl: find the way through
//! 4×4 rooms whose doors depend on the MD5 of a passcode and the moves made so far.
//!
//! ```
//! use day17_vault::{Passcode, Vault};
//!
//! let passcode = Passcode::new("ihgpwlah")?;
//! let answers = Vault::new(&passcode).solve().expect("this passcode has a path");
//! assert_eq!(answers.shortest.to_string(), "DDRRRD");
//! assert_eq!(answers.longest, 370);
//! # Ok::<(), day17_vault::InputError>(())
//! ```
//!
//! [`Passcodes`] reads a file, [`Trace`] checks a path move by move, [`why`] lists the known
//! mistakes that give a wrong answer, and [`generate()`] finds fresh passcodes. The feature `render` adds
//! `Picture`, and `threads` lets `generate` use all cores.

mod explain;
mod fast;
mod generate;
mod model;
mod read;
pub mod reference;
#[cfg(feature = "render")]
mod render;

pub use aoc_common::answer::{Answer, Part};
pub use aoc_common::grid::{Direction, Point};
pub use aoc_common::input::{InputError, InputErrorKind, Place};
pub use aoc_diagnose::{Checkpoint, Diagnosis};
pub use explain::{Ending, Move, Trace, why};
pub use fast::{Backend, BackendError, Vault};
pub use generate::{MAX_TRIES, TYPICAL_LONGEST, generate};
pub use model::{Answers, Digits, Passcode, Path, Room};
pub use read::Passcodes;
#[cfg(feature = "render")]
pub use {aoc_common::picture::Canvas, render::Picture};

/// The puzzle's three example passcodes.
pub const EXAMPLES: [&str; 3] = ["ihgpwlah", "kglvqrro", "ulqzkmiv"];
