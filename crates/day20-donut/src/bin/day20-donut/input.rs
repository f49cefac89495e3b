//! From the command line's inputs to mazes.

use aoc_common::cli::{Failure, OneInput, Progress, Puzzle, Source, output};
use day20_donut::{EXAMPLES, InputErrorKind, Maze};

#[derive(Clone)]
pub(crate) struct Day20;

impl Puzzle for Day20 {
    const OWN_INPUT: &str = "inputs/day20.txt";
    const SAMPLE: &str = include_str!("../../../inputs/sample.txt");
    const EXAMPLES: &[&str] = &EXAMPLES;
    const OPTION_HINTS: &[(InputErrorKind, &str)] =
        &[(InputErrorKind::OnlyPartOne, "or ask only for part 1 with -p 1")];
}

/// The maze of a command that reads just one. Says what reading it had to ignore or repair.
pub(crate) fn one_maze(input: OneInput<Day20>) -> Result<(Maze, Source), Failure> {
    let source = input.source();
    let maze = source.load().and_then(|bytes| Progress::during("reading", || Maze::parse(&bytes)));
    let maze = maze.map_err(|error| source.failure(error))?;
    maze.notes().iter().for_each(|note| output::note(note));
    Ok((maze, source))
}
