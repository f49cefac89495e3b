//! What the binaries share: naming inputs, the commands that every day has, and output.
//!
//! A binary describes itself with a [`Puzzle`], builds its arguments from the option types here,
//! and hands [`main`] a function that carries them out.

mod batch;
pub mod commands;
mod failure;
mod inputs;
pub mod output;
mod progress;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
pub use failure::{Failure, Outcome, Verdict};
pub use inputs::{Inputs, OneInput, Puzzle, Source};
pub use progress::Progress;

use crate::answer::Part;
pub use crate::picture;
use crate::text::{is_unprintable, printable};

/// Parses the arguments, calls `run`, and turns its outcome into messages and an exit code.
pub fn main<A: clap::Parser>(run: impl FnOnce(A) -> Outcome) -> ExitCode {
    // With a handler in place, a write past `ulimit -f` fails like any other.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
    let outcome = match A::try_parse() {
        Ok(arguments) => misplaced_subcommand(A::command()).map_or_else(|| run(arguments), Err),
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

/// A subcommand that is misplaced or misspelt passes for a file. Solving the other files would then
/// give the answers away to someone who asked for a hint.
fn misplaced_subcommand(command: clap::Command) -> Option<Failure> {
    let matches = command.clone().try_get_matches().ok()?;
    let files = matches.try_get_many::<PathBuf>(inputs::FILE).ok()??;
    let (word, meant) = files.filter(|file| !file.exists()).find_map(|file| {
        let word = file.to_str()?;
        let slips = |name: &&str| strsim::osa_distance(&word.to_lowercase(), name);
        let nearest = command.get_subcommands().map(clap::Command::get_name).min_by_key(slips)?;
        (slips(&nearest) <= 1 + nearest.len() / 5).then_some((word, nearest))
    })?;
    let words = Vec::from_iter(std::env::args_os().map(|word| word.to_string_lossy().into_owned()));
    let (before, after) = words.split_at(words.iter().position(|other| other == word)?);
    let (after, solver) = after.split_at(after.iter().take_while(|&word| word != "--").count());
    let rest = [after.get(1..)?, before.get(1..)?, solver].concat();
    let rest = String::from_iter(rest.iter().map(|word| format!(" {}", shell_word(word))));
    let help = format!("did you mean: {} {meant}{rest}", command.get_name());
    let cause =
        format!("there is no file `{word}`, and a subcommand must come first, spelt in full");
    Some(Failure::new(cause, help))
}

/// `word` as it is typed at a shell.
fn shell_word(word: &str) -> String {
    let is_plain = |symbol: char| symbol.is_alphanumeric() || "-_./=:,+@".contains(symbol);
    if word.chars().all(is_plain) && !word.is_empty() {
        return word.into();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}

/// `--part`, for commands that work on one part.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct PartOption {
    /// The part
    #[arg(short, long, default_value = "1", value_parser = part_parser())]
    pub part: Part,
}

/// `--json`.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct JsonOption {
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

fn part_parser() -> impl TypedValueParser<Value = Part> {
    PossibleValuesParser::new(["1", "2"]).try_map(|part| part.parse())
}

/// The part that was asked for, or else both.
fn parts(only: &Option<Part>) -> &[Part] {
    if only.is_some() { only.as_slice() } else { &Part::BOTH }
}
