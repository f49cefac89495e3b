//! The command line of Donut Maze.

mod commands;
mod day;
mod listings;

use std::process::ExitCode;

use aoc_common::cli::commands::{Completions, Draw, Generate, Solve};
use aoc_common::cli::{self, Inputs, JsonOption, PartOption};
use aoc_judge::{Compare, Judge, Why};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use day::{Day20, OneMaze};
use day20_donut::generate::{Kind, Recipe};

const EXAMPLES: &str = "\
Stuck on a wrong answer? Start here, in your solver's folder:
  day20-donut judge -- python3 solver.py

Examples:
  day20-donut input.txt                       Both answers
  day20-donut why 5904 input.txt              Which known mistakes give this answer?
  day20-donut route --example 3 -p 2          List the route, leg by leg
  day20-donut draw input.txt -o maze.svg      Draw the route
  day20-donut generate --seed 7 --kind site   Make a fresh maze";

const JUDGE_EXAMPLES: &str = "\
Run it in your solver's folder. Your solver needs no edit, and runs in a copy of its project.
  day20-donut judge -- python3 solver.py          It opens a file, or has the maze in its source
  day20-donut judge -- cargo run --release        It is compiled with its input
  day20-donut judge -- ./solver input.txt         It takes a path
  day20-donut judge input.txt -- node solver.js   It reads standard input";

/// Solves and explains Donut Maze (Advent of Code 2019, day 20)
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
    inputs: Inputs<Day20>,
    #[command(flatten)]
    day: Day20,
    #[command(flatten)]
    solve: Solve,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the shortest route, leg by leg
    Route {
        #[command(flatten)]
        input: OneMaze,
        #[command(flatten)]
        part: PartOption,
        #[command(flatten)]
        format: JsonOption,
    },
    /// List the portals' positions and the walking distances between them
    Portals {
        #[command(flatten)]
        input: OneMaze,
        /// Print a graph for Graphviz
        #[arg(long, conflicts_with = "json")]
        dot: bool,
        #[command(flatten)]
        format: JsonOption,
    },
    /// Draw the maze and its route, in the terminal or as SVG
    Draw {
        #[command(flatten)]
        input: OneMaze,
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
        input: OneMaze,
    },
    /// Make a fresh maze
    Generate {
        #[command(flatten)]
        options: Generate,
        /// What the maze is to put to the test
        #[arg(long, default_value = "standard", value_parser = kind_parser())]
        kind: Kind,
        /// Columns and lines [default: 121x121, or as the portals need]
        #[arg(long, value_name = "WxH", value_parser = parse_size)]
        size: Option<(usize, usize)>,
        /// Portal pairs, up to 674 [default: 27, or as the size allows]
        #[arg(long, value_name = "N")]
        portals: Option<usize>,
    },
    /// Run your own solver as it is, and find its mistake
    #[command(after_help = JUDGE_EXAMPLES, mut_arg("replace", |option| option.hide(true)))]
    Judge {
        #[command(flatten)]
        options: Box<Judge>,
        #[command(flatten)]
        day: Day20,
    },
    /// Judge and time many solvers, and put them in one table
    Compare(Compare),
    Completions(Completions),
}

fn kind_parser() -> impl TypedValueParser<Value = Kind> {
    PossibleValuesParser::new(Kind::ALL.iter().map(|kind| kind.name())).try_map(|name| name.parse())
}

fn parse_size(text: &str) -> Result<(usize, usize), &'static str> {
    let numbers = |(width, height): (&str, &str)| width.parse().ok().zip(height.parse().ok());
    let size = text.split_once(['x', 'X', '×']).and_then(numbers);
    size.ok_or("give columns and lines, such as 121x95")
}

fn main() -> ExitCode {
    let solve = |Solving { inputs, day, solve }| commands::solve(inputs, day, &solve);
    if cli::names_only_files::<Command>() {
        return cli::main(solve);
    }
    cli::main(|arguments: Arguments| match arguments.command {
        None => solve(arguments.solving),
        Some(Command::Route { input, part, format }) => listings::route(input, part.part, format),
        Some(Command::Portals { input, dot, format }) => listings::portals(input, dot, format),
        Some(Command::Draw { input, part, options }) => commands::draw(input, part.part, options),
        Some(Command::Why { options, input }) => commands::why(input, &options),
        Some(Command::Generate { options, kind, size, portals }) => {
            commands::generate(&options, Recipe::new(kind, size, portals))
        }
        Some(Command::Judge { options, day }) => options.run(&day),
        Some(Command::Compare(options)) => options.run::<Day20>(),
        Some(Command::Completions(completions)) => completions.run::<Arguments>(),
    })
}
