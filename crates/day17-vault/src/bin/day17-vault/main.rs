//! The command line of Two Steps Forward.

mod commands;
mod day;
mod input;

use std::process::ExitCode;

use aoc_common::cli::commands::{Completions, Draw, Generate, Solve};
use aoc_common::cli::{self, Inputs, JsonOption, Naming, OneInput, PartOption};
use aoc_judge::{Compare, Judge, Why};
use day::Day17;
use day17_vault::{Backend, MAX_TRIES, Picture, TYPICAL_LONGEST};

const EXAMPLES: &str = "\
Stuck on a wrong answer? Start here, in your solver's folder:
  day17-vault judge -- python3 solver.py

Examples:
  day17-vault --passcode ihgpwlah             Both answers
  day17-vault passcodes.txt --json            One passcode a line
  day17-vault why 378 --example 1             Which known mistakes give this answer?
  day17-vault trace DDRRRD --example 1        Check a path move by move
  day17-vault draw -p 2 -o rooms.svg          Draw the longest path
  day17-vault generate --seed 7               Make a fresh passcode";

const JUDGE_EXAMPLES: &str = "\
Run it in your solver's folder. Your solver needs no edit, and runs in a copy of its project.
  day17-vault judge -- python3 solver.py          It opens a file, or has the passcode in its source
  day17-vault judge -- cargo run --release        It is compiled with its passcode
  day17-vault judge -- ./solver ihgpwlah          It takes the passcode as an argument
  day17-vault judge input.txt -- node solver.js   It reads standard input";

/// Solves and explains Two Steps Forward (Advent of Code 2016, day 17)
#[derive(clap::Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solving: Solving,
}

#[derive(clap::Parser)]
#[group(skip)]
struct Solving {
    #[command(flatten)]
    inputs: Inputs<Day17>,
    #[command(flatten)]
    solve: Solve,
    /// How to compute MD5: auto, avx512 (Ice Lake or Zen 4 on), avx2, sse2, neon or scalar
    #[arg(long, value_name = "NAME", default_value = "auto")]
    backend: Backend,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Check a path: the room, digits and open doors for each move
    Trace {
        /// The moves, such as DDRRRD
        path: String,
        #[command(flatten)]
        input: OneInput<Day17>,
        #[command(flatten)]
        format: JsonOption,
    },
    /// List every path to the vault, shortest first
    Paths {
        #[command(flatten)]
        input: OneInput<Day17>,
        /// Only the first of the longest
        #[arg(long)]
        longest: bool,
        #[command(flatten)]
        format: JsonOption,
    },
    /// Draw the shortest or the longest path, in the terminal or as SVG
    Draw {
        #[command(flatten)]
        input: OneInput<Day17>,
        #[command(flatten)]
        part: PartOption,
        #[command(flatten)]
        options: Draw,
    },
    /// List the known mistakes that give a wrong answer
    Why {
        #[command(flatten)]
        options: Why,
        #[command(flatten)]
        input: OneInput<Day17>,
        /// Take a passcode that cannot be the site's, as it stands
        #[arg(long)]
        as_is: bool,
    },
    /// Find a fresh eight-letter passcode
    #[command(after_help = format!("At most {MAX_TRIES} passcodes are tried for each seed."))]
    Generate {
        #[command(flatten)]
        options: Generate,
        /// The fewest steps that its longest path may have
        #[arg(long, value_name = "N", default_value_t = TYPICAL_LONGEST)]
        min_longest: usize,
    },
    /// Run your own solver as it is, and find its mistake
    #[command(after_help = JUDGE_EXAMPLES, mut_arg("embedded", |option| option.hide(true)))]
    Judge(Box<Judge>),
    /// Judge and time many solvers, and put them in one table
    Compare(Compare),
    Completions(Completions),
}

fn main() -> ExitCode {
    let solve = |Solving { inputs, solve, backend }| commands::solve(inputs, &solve, backend);
    if cli::names_only_files::<Command>() {
        return cli::main(solve);
    }
    cli::main(|arguments: Arguments| match arguments.command {
        None => solve(arguments.solving),
        Some(Command::Trace { path, input, format }) => commands::trace(&path, input, format),
        Some(Command::Paths { input, longest, format }) => commands::paths(input, longest, format),
        Some(Command::Draw { input, part, options }) => {
            let picture = Picture::new(&input::one_passcode(input, Naming::Heading)?, part.part);
            options.run(|| picture.to_text(), || picture.to_canvas())
        }
        Some(Command::Why { options, input, as_is }) => commands::why(input, as_is, &options),
        Some(Command::Generate { options, min_longest }) => {
            commands::generate(&options, min_longest)
        }
        Some(Command::Judge(options)) => options.run(&Day17),
        Some(Command::Compare(options)) => options.run::<Day17>(),
        Some(Command::Completions(completions)) => completions.run::<Arguments>(),
    })
}
