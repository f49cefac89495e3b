//! `generate`.

use aoc_common::answer::{Answer, Part};
use aoc_common::cli::commands::{Case, Generate};
use aoc_common::cli::{Failure, Outcome};
use aoc_common::input::InputError;
use day20_donut::generate::{Kind, Recipe};
use day20_donut::{Maze, Solver};

pub(crate) fn generate(
    options: &Generate,
    kind: Kind,
    size: Option<(usize, usize)>,
    pairs: Option<usize>,
) -> Outcome {
    let recipe = Recipe::new(kind, size, pairs).map_err(Failure::Request)?;
    if options.prints_several() {
        return Err(Failure::new(
            "several mazes cannot share standard output",
            "name a folder with -o DIR",
        ));
    }
    options
        .run(|seed, _| recipe.generate(seed).and_then(|maze| case(&maze)).map_err(Failure::Request))
}

pub(super) fn case(maze: &Maze) -> Result<Case, InputError> {
    let mut solver = Solver::new(maze);
    let answers = Part::BOTH.into_iter().map(|part| solver.steps(part).map(Answer::from));
    Ok(Case { input: maze.to_string(), answers: answers.collect::<Result<_, _>>()? })
}
