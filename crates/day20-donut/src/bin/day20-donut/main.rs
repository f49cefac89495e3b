//! The command line of Donut Maze.

mod commands;
mod listings;

use std::process::ExitCode;

use aoc_common::cli::commands::{Completions, Draw, Generate, Judge, Solve, Why};
use aoc_common::cli::{
    Failure, Inputs, JsonOption, OneInput, PartOption, Progress, Puzzle, Source, output,
};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use day20_donut::generate::Kind;
use day20_donut::{InputError, InputErrorKind, Maze};

const EXAMPLES: &str = "\
Stuck on a wrong answer? Start here, with the file that your solver opens:
  day20-donut judge --reads input.txt -- python3 solver.py

Examples:
  day20-donut input.txt                       Both answers
  day20-donut why 5904 input.txt              Find the mistake behind one wrong answer
  day20-donut route --example 3 -p 2          List the route, leg by leg
  day20-donut draw input.txt -o maze.svg      Draw the route
  day20-donut generate --seed 7 --kind site   Make a fresh maze";

const JUDGE_EXAMPLES: &str = "\
Run it in your solver's folder. Your solver needs no edit, and your files do not change.
  day20-donut judge --reads input.txt -- python3 solver.py     It opens a file
  day20-donut judge --reads src/input.txt -- cargo run -r      It is compiled with one
  day20-donut judge input.txt -- ./solver {}                   It takes a path
  day20-donut judge input.txt -- node solver.js                It reads standard input";

/// Solves and explains Donut Maze (Advent of Code 2019, day 20)
#[derive(clap::Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    inputs: Inputs<Day20>,
    #[command(flatten)]
    solve: Solve,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the shortest route, leg by leg
    Route {
        #[command(flatten)]
        input: OneInput<Day20>,
        #[command(flatten)]
        part: PartOption,
        #[command(flatten)]
        format: JsonOption,
    },
    /// List the portals' positions and the walking distances between them
    Portals {
        #[command(flatten)]
        input: OneInput<Day20>,
        /// Print a graph for Graphviz
        #[arg(long, conflicts_with = "json")]
        dot: bool,
        #[command(flatten)]
        format: JsonOption,
    },
    /// Draw the maze and its route, in the terminal or as SVG
    Draw {
        #[command(flatten)]
        input: OneInput<Day20>,
        #[command(flatten)]
        part: PartOption,
        #[command(flatten)]
        options: Draw,
    },
    /// Find the common mistakes that give a wrong answer
    Why {
        #[command(flatten)]
        options: Why,
        #[command(flatten)]
        input: OneInput<Day20>,
    },
    /// Make a fresh maze
    Generate {
        #[command(flatten)]
        options: Generate,
        /// What the maze is to put to the test
        #[arg(long, default_value = "standard", value_parser = kind_parser())]
        kind: Kind,
        /// Columns and lines [default: 121x121, or as the portals need]
        #[arg(long, value_name = "WxH", value_parser = size)]
        size: Option<(usize, usize)>,
        /// Portal pairs, up to 674 [default: 27, or as the size allows]
        #[arg(long, value_name = "N")]
        portals: Option<usize>,
    },
    /// Run your own solver as it is, and find its mistake
    #[command(after_help = JUDGE_EXAMPLES, mut_arg("replace", |option| option.hide(true)))]
    Judge(Box<Judge>),
    Completions(Completions),
}

fn kind_parser() -> impl TypedValueParser<Value = Kind> {
    PossibleValuesParser::new(Kind::ALL.iter().map(|kind| kind.name())).try_map(|name| name.parse())
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let numbers = |(width, height): (&str, &str)| width.parse().ok().zip(height.parse().ok());
    let size = text.split_once(['x', 'X', '×']).and_then(numbers);
    size.ok_or("give columns and lines, such as 121x95")
}

fn main() -> ExitCode {
    aoc_common::cli::main(|arguments: Arguments| match arguments.command {
        None => commands::solve(arguments.inputs, &arguments.solve),
        Some(Command::Route { input, part, format }) => listings::route(input, part.part, format),
        Some(Command::Portals { input, dot, format }) => listings::portals(input, dot, format),
        Some(Command::Draw { input, part, options }) => commands::draw(input, part.part, options),
        Some(Command::Why { options, input }) => commands::why(input, options),
        Some(Command::Generate { options, kind, size, portals }) => {
            commands::generate(&options, kind, size, portals)
        }
        Some(Command::Judge(options)) => commands::judge(*options),
        Some(Command::Completions(completions)) => completions.run::<Arguments>(),
    })
}

#[derive(Clone)]
struct Day20;

impl Puzzle for Day20 {
    const OWN_INPUT: &str = "inputs/day20.txt";
    const SAMPLE: &str = include_str!("../../../inputs/sample.txt");
    const EXAMPLES: &[&str] = &day20_donut::EXAMPLES;
    const PICK_OPTION: Option<&str> = Some("maze");
    const OPTION_HINTS: &[(InputErrorKind, &str)] = &[
        (InputErrorKind::OnlyPartOne, "or ask only for part 1 with -p 1"),
        (InputErrorKind::Several, "or pick one with --maze N"),
    ];
}

/// The maze of `source`, which has been loaded as `bytes`.
fn maze(source: &Source, bytes: &[u8]) -> Result<Maze, InputError> {
    source.pick().map_or_else(|| Maze::parse(bytes), |index| Maze::parse_nth(bytes, index))
}

/// The maze of a command that reads just one. Says what reading it had to ignore or repair.
fn one_maze(input: OneInput<Day20>) -> Result<(Maze, Source), Failure> {
    let source = input.source();
    let maze =
        source.load().and_then(|bytes| Progress::during("reading", || maze(&source, &bytes)));
    let maze = maze.map_err(|error| source.failure(error))?;
    maze.notes().iter().for_each(|note| output::note(note));
    Ok((maze, source))
}
