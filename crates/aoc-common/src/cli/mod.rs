//! What runs a day: naming its inputs, solving them, and printing.
//!
//! A binary describes itself with a [`Puzzle`], builds its arguments from the option types here,
//! and hands [`main`] a function that carries them out. [`commands::solve`] does all of that for a
//! day that only solves.

pub mod case_folder;
pub mod commands;
mod failure;
mod inputs;
pub mod interrupt;
pub mod output;
mod progress;
mod slips;

use std::path::Path;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
pub use failure::{CommandResult, Failure, Status};
pub use inputs::{Inputs, Naming, OneInput, Puzzle, Source};
pub use progress::Progress;

use crate::answer::Part;
use crate::text::{is_unprintable, printable};

/// Parses the arguments, calls `run`, and turns its result into messages and an exit code.
pub fn main<A: clap::Parser>(run: impl FnOnce(A) -> CommandResult) -> ExitCode {
    // With a handler in place, a write past `ulimit -f` fails like any other.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
    let mut command = A::command();
    let parsed = command.try_get_matches_from_mut(std::env::args_os()).and_then(|matches| {
        let slip = slips::misplaced_subcommand(&command, &matches);
        Ok((A::from_arg_matches(&matches)?, slip))
    });
    let result = match parsed {
        Ok((_, Some(slip))) => Err(slip),
        Ok((arguments, None)) => run(arguments),
        Err(error) => return refuse_arguments(&error),
    };
    match result {
        Ok(status) => ExitCode::from(status as u8),
        Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(failure) => {
            failure.print();
            ExitCode::from(Status::Refused as u8)
        }
    }
}

/// Whether every argument is a file, and none of the subcommands `C`. Such a run can do without their
/// options, which take longer to build than a puzzle takes to solve.
pub fn names_only_files<C: clap::Subcommand>() -> bool {
    std::env::args_os().skip(1).all(|word| {
        let name = word.to_string_lossy();
        Path::new(&word).is_file() && !name.starts_with('-') && !C::has_subcommand(&name)
    })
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

/// `words` as they are typed at a shell.
pub fn shell_command(words: impl IntoIterator<Item: AsRef<str>>) -> String {
    let quote = |word: &str| match shlex::try_quote(word) {
        Ok(quoted) => printable(&quoted),
        Err(_) => printable(word),
    };
    itertools::join(words.into_iter().map(|word| quote(word.as_ref())), " ")
}

/// `--part`, for commands that work on one part.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct PartOption {
    /// The part
    #[arg(short, long, default_value = "1", value_parser = part_parser())]
    pub part: Part,
}

/// `--part`, for commands that work on both parts unless they are told otherwise.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct PartsOption {
    /// Only this part
    #[arg(short, long, value_parser = part_parser())]
    pub part: Option<Part>,
}

impl PartsOption {
    /// The part that was asked for, or else both.
    pub fn parts(self) -> &'static [Part] {
        match self.part {
            Some(Part::One) => &[Part::One],
            Some(Part::Two) => &[Part::Two],
            None => &Part::BOTH,
        }
    }
}

/// `--json`.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct JsonOption {
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

impl JsonOption {
    /// How a command with this option can name an input that the user did not.
    pub fn naming(self) -> Naming {
        if self.json { Naming::Impossible } else { Naming::Heading }
    }
}

fn part_parser() -> impl TypedValueParser<Value = Part> {
    PossibleValuesParser::new(["1", "2"])
        .map(|part| if part == "1" { Part::One } else { Part::Two })
}
