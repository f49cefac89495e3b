//! Runs someone's program on a text, as it runs at home, and reads two answers from its output.
//!
//! A `Solver` is a command and the `Delivery` by which it gets its input. `Output` finds the
//! values in what it printed, and `Layout` says which of them are the answers.
//!
//! It serves the `judge` command of this workspace, and its API may change with that.

mod copy;
mod delivery;
mod layout;
mod output;
mod signals;
mod solver;

#[doc(hidden)]
pub use {
    delivery::{Delivery, Form},
    layout::{Layout, Sample},
    output::{Output, Value, Vocabulary},
    signals::SignalGuard,
    solver::{Exit, OUTPUT_LIMIT, Run, Solver},
};
