//! From the command line's inputs to mazes.

use aoc_common::cli::{Failure, OneInput, Progress, Puzzle, Source, output};
use day20_donut::{EXAMPLES, InputError, InputErrorKind, Maze};

#[derive(Clone)]
pub(crate) struct Day20;

impl Puzzle for Day20 {
    const OWN_INPUT: &str = "inputs/day20.txt";
    const SAMPLE: &str = include_str!("../../../inputs/sample.txt");
    const EXAMPLES: &[&str] = &EXAMPLES;
    const PICK_OPTION: Option<&str> = Some("maze");
    const OPTION_HINTS: &[(InputErrorKind, &str)] = &[
        (InputErrorKind::OnlyPartOne, "or ask only for part 1 with -p 1"),
        (InputErrorKind::Several, "or pick one with --maze N"),
    ];
}

/// The maze of `source`, which has been loaded as `bytes`.
pub(crate) fn maze(source: &Source, bytes: &[u8]) -> Result<Maze, InputError> {
    source.pick().map_or_else(|| Maze::parse(bytes), |index| Maze::parse_nth(bytes, index))
}

/// The maze of a command that reads just one. Says what reading it had to ignore or repair.
pub(crate) fn one_maze(input: OneInput<Day20>) -> Result<(Maze, Source), Failure> {
    let source = input.source();
    let maze =
        source.load().and_then(|bytes| Progress::during("reading", || maze(&source, &bytes)));
    let maze = maze.map_err(|error| source.failure(error))?;
    maze.notes().iter().for_each(|note| output::note(note));
    Ok((maze, source))
}
