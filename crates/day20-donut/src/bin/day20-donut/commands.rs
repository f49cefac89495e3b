//! The commands that both days have.

use aoc_common::answer::PerPart;
use aoc_common::cli::case_folder::CaseFiles;
use aoc_common::cli::commands::{Draw, Generate, Solve};
use aoc_common::cli::{CommandResult, Failure, Inputs, Naming, Progress};
use aoc_judge::Why;
use day20_donut::generate::{Kind, Recipe};
use day20_donut::{InputError, Maze, Part, Picture, Solver};
use itertools::iproduct;

use crate::day::{Day20, OneMaze};

/// Part 1 is kept even if part 2 is an error.
pub(crate) fn solve(inputs: Inputs<Day20>, day: Day20, options: &Solve) -> CommandResult {
    options.run_each_input(inputs, |bytes, parts, solution| {
        let maze = Maze::parse_with(bytes, day.options())?;
        solution.notes = maze.notes().to_vec();
        let mut solver = Solver::new(&maze);
        for &part in parts {
            solution.answers.push(solver.steps(part)?.into());
        }
        Ok(())
    })
}

pub(crate) fn draw(input: OneMaze, part: Part, options: Draw) -> CommandResult {
    let (maze, source) = input.read(Naming::Heading)?;
    let picture = Progress::during("solving", || Picture::new(&maze, part));
    let picture = picture.map_err(|error| source.failure(error))?;
    options.run(|| picture.to_text(), || picture.to_canvas())
}

pub(crate) fn why(input: OneMaze, options: &Why) -> CommandResult {
    let day = input.day;
    let read = || {
        let (maze, source) = input.read(options.naming())?;
        day.check_copy(&maze).map_err(|error| source.failure(error))?;
        Ok(maze)
    };
    options.run::<Day20>(read)
}

pub(crate) fn generate(options: &Generate, recipe: Result<Recipe, InputError>) -> CommandResult {
    let recipe = recipe.map_err(Failure::Request)?;
    if options.prints_several() {
        let cause = "several mazes cannot share standard output";
        return Err(Failure::new(cause, "name a folder with -o DIR"));
    }
    let make = |seed: u64| case_files(&recipe.generate(seed)?);
    options.run(|seed, _| make(seed).map_err(Failure::Request), remake)
}

/// The case whose input is `text`, if any options give that for `seed`.
fn remake(seed: u64, text: &str) -> Option<CaseFiles> {
    let old: Maze = text.parse().ok()?;
    let sizes = [Some((old.width(), old.height())), None];
    let recipes = iproduct!(Kind::ALL, sizes)
        .flat_map(|(&kind, size)| Recipe::new(kind, size, Some(old.pairs())));
    let mut mazes = recipes.flat_map(|recipe| recipe.generate(seed));
    case_files(&mazes.find(|maze| maze.to_string() == text)?).ok()
}

fn case_files(maze: &Maze) -> Result<CaseFiles, InputError> {
    let mut solver = Solver::new(maze);
    let answers =
        PerPart { one: solver.steps(Part::One)?.into(), two: solver.steps(Part::Two)?.into() };
    Ok(CaseFiles { input: maze.to_string(), answers })
}
