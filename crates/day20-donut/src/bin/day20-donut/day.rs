//! What the shared command line and `judge` need to know about this day.

use aoc_common::cli::{Failure, Naming, OneInput, Progress, Puzzle, Source, output};
use aoc_judge::Day;
use day20_donut::{Answer, EXAMPLES, InputError, InputErrorKind, Maze, Part, ReadOptions, Solver};

/// The options for reading a maze.
#[derive(Clone, Copy, clap::Args)]
pub(crate) struct Day20 {
    /// The Nth maze of a file that holds several
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    maze: Option<u32>,
    /// Take a maze that seems to be a damaged copy, as it stands
    #[arg(long)]
    as_is: bool,
}

impl Day20 {
    pub(crate) fn options(self) -> ReadOptions {
        ReadOptions { pick: self.maze.map(|number| number as usize - 1), as_is: self.as_is }
    }

    /// Fails if the user's own `maze` seems damaged, unless they have said to take it as it is.
    pub(crate) fn check_copy(self, maze: &Maze) -> Result<(), InputError> {
        if self.as_is { Ok(()) } else { maze.check_copy() }
    }
}

/// The input of a command that reads just one maze.
#[derive(clap::Args)]
pub(crate) struct OneMaze {
    #[command(flatten)]
    input: OneInput<Day20>,
    #[command(flatten)]
    pub(crate) day: Day20,
}

impl OneMaze {
    /// Reads the maze, and says what that had to repair.
    pub(crate) fn read(self, naming: Naming) -> Result<(Maze, Source), Failure> {
        let source = self.input.source(naming)?;
        let bytes = source.load().map_err(|error| source.failure(error))?;
        let maze = Progress::during("reading", || Maze::parse_with(&bytes, self.day.options()));
        let maze = maze.map_err(|error| source.failure(error))?;
        for note in maze.notes() {
            output::note(note);
        }
        Ok((maze, source))
    }
}

impl Puzzle for Day20 {
    const OWN_INPUT: &str = "inputs/day20.txt";
    const SAMPLE: &str = include_str!("../../../inputs/sample.txt");
    const EXAMPLES: &[&str] = &EXAMPLES;
    const OPTION_HINTS: &[(InputErrorKind, &str)] = &[
        (InputErrorKind::OnlyPartOne, "or ask only for part 1 with -p 1"),
        (InputErrorKind::Several, "or pick one with --maze N"),
        (InputErrorKind::LostLine, "or, if the maze is meant to be so, add --as-is"),
    ];
}

impl Day for Day20 {
    type Input = Maze;

    const PROGRAM: &str = "day20-donut";
    const DATE: (u32, u32) = (2019, 20);
    const PICK_FLAG: Option<&str> = Some("--maze");

    fn solve(bytes: &[u8]) -> Option<[Vec<Answer>; 2]> {
        let maze = Maze::parse(bytes).ok()?;
        let mut solver = Solver::new(&maze);
        Some(Part::BOTH.map(|part| solver.steps(part).into_iter().map(Answer::from).collect()))
    }

    fn pick(&self) -> Option<usize> {
        self.maze.map(|number| number as usize)
    }

    fn as_is(&self) -> bool {
        self.as_is
    }
}
