//! The command line of Two Steps Forward.

mod arguments;
mod commands;
mod input;
mod judge;

use std::process::ExitCode;

use arguments::{Arguments, Command};
use day17_vault::Picture;

fn main() -> ExitCode {
    aoc_common::cli::main(|arguments: Arguments| match arguments.command {
        None => commands::solve(arguments.inputs, &arguments.solve, arguments.backend),
        Some(Command::Trace { path, input, format }) => commands::trace(&path, input, format),
        Some(Command::Paths { input, longest, format }) => commands::paths(input, longest, format),
        Some(Command::Draw { input, part, options }) => {
            let picture = Picture::new(&input::one_passcode(input)?, part.part);
            options.run(|| picture.to_text(), || picture.to_canvas())
        }
        Some(Command::Why { options, input }) => commands::why(input, options),
        Some(Command::Generate { options, min_longest }) => {
            commands::generate(&options, min_longest)
        }
        Some(Command::Judge(options)) => judge::judge(options),
        Some(Command::Completions(completions)) => completions.run::<Arguments>(),
    })
}
