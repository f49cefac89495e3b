//! What the binaries share: naming inputs, the commands that every day has, and output.
//!
//! A binary describes itself with a [`Puzzle`], builds its arguments from the option types here,
//! and hands [`main`] a function that carries them out.

mod batch;
pub mod commands;
mod failure;
mod inputs;
mod interrupt;
mod options;
pub mod output;
mod progress;

use std::process::ExitCode;

pub use failure::{Failure, Outcome, Verdict};
pub use inputs::{Inputs, OneInput, Puzzle, Source};
pub use options::{JsonOption, PartOption};
pub use progress::Progress;

pub use crate::picture;
use crate::text::{is_unprintable, printable};

/// Parses the arguments, calls `run`, and turns its outcome into messages and an exit code.
pub fn main<A: clap::Parser>(run: impl FnOnce(A) -> Outcome) -> ExitCode {
    interrupt::survive_file_size_limit();
    let outcome = match A::try_parse() {
        Ok(arguments) => run(arguments),
        Err(error) => return refuse_arguments(&error),
    };
    match outcome {
        Ok(verdict) => ExitCode::from(verdict as u8),
        Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(failure) => {
            output::to_stderr(&failure.render());
            ExitCode::from(Verdict::BadInput as u8)
        }
    }
}

fn refuse_arguments(error: &clap::Error) -> ExitCode {
    // clap quotes a bad argument as it is, control characters and all.
    if !std::env::args_os().any(|argument| argument.to_string_lossy().contains(is_unprintable)) {
        error.exit();
    }
    for line in error.to_string().split_terminator('\n') {
        output::to_stderr(&(printable(line) + "\n"));
    }
    ExitCode::from(error.exit_code() as u8)
}
