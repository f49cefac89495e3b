//! The command line of Donut Maze.

mod arguments;
mod commands;
mod input;
mod judge;
mod portals;
mod route;

use std::process::ExitCode;

use arguments::{Arguments, Command};

fn main() -> ExitCode {
    aoc_common::cli::main(|arguments: Arguments| match arguments.command {
        None => commands::solve(arguments.inputs, &arguments.solve),
        Some(Command::Route { input, part, format }) => route::route(input, part.part, format),
        Some(Command::Portals { input, dot, format }) => portals::portals(input, dot, format),
        Some(Command::Draw { input, part, options }) => commands::draw(input, part.part, options),
        Some(Command::Why { options, input }) => commands::why(input, options),
        Some(Command::Generate { options, kind, size, portals }) => {
            commands::generate(&options, kind, size, portals)
        }
        Some(Command::Judge(options)) => judge::judge(options),
        Some(Command::Completions(completions)) => completions.run::<Arguments>(),
    })
}
