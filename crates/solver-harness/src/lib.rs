//! Runs someone's program on texts, as it runs at home, and marks the two answers that it prints.
//!
//! A `Solver` is a command and the `Delivery` by which it gets its input. `Output` finds the
//! values in what it printed, and `Layout` says which of them are the answers. A `Session` does all
//! that for many cases. Parts are counted from 0.
//!
//! It serves the `judge` command of this workspace, and its API may change with that.

mod copy;
mod delivery;
mod layout;
mod output;
mod session;
mod signals;
mod solver;
mod trial;
mod words;

#[doc(hidden)]
pub use {
    delivery::{Delivery, Form},
    layout::{Layout, Sample},
    output::{Output, Value},
    session::{Session, Settings},
    signals::SignalGuard,
    solver::{Exit, OUTPUT_LIMIT, Run, Solver},
    trial::{Case, Mark, Tier, Trial},
    words::{NO_PATH, Vocabulary},
};
