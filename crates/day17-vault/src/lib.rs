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
//! # Ok::<(), aoc_common::input::InputError>(())
//! ```
//!
//! [`Passcodes`] reads a file, [`Trace`] checks a path move by move, [`why`] finds the mistake
//! behind a wrong answer, and [`generate`] finds fresh passcodes.

mod explain;
mod generate;
mod md5;
mod model;
mod read;
pub mod reference;
mod search;

pub use crate::md5::{Backend, BackendError};
pub use explain::{Ending, Move, Trace, why};
pub use generate::{MAX_TRIES, generate};
pub use model::{Digits, Passcode, Path, Room};
pub use read::Passcodes;
pub use search::{Answers, Vault};

/// The puzzle's three example passcodes.
pub const EXAMPLES: [&str; 3] = ["ihgpwlah", "kglvqrro", "ulqzkmiv"];
