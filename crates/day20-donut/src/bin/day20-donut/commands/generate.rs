//! `generate`.

use aoc_common::answer::{Answer, Part};
use aoc_common::cli::commands::{Case, Generate};
use aoc_common::cli::{Failure, Outcome};
use aoc_common::input::InputError;
use day20_donut::generate::{Kind, Recipe};
use day20_donut::{Maze, Solver};
use itertools::iproduct;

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
    options.run_replacing(
        |seed, _| recipe.generate(seed).and_then(|maze| case(&maze)).map_err(Failure::Request),
        remake,
    )
}

/// The case whose input is `text`, if any options give that for `seed`.
fn remake(seed: u64, text: &str) -> Option<Case> {
    let old: Maze = text.parse().ok()?;
    let (size, pairs) = ((old.width(), old.height()), old.portals().len() / 2 - 1);
    let recipes = iproduct!(Kind::ALL, [Some(size), None])
        .flat_map(|(&kind, size)| Recipe::new(kind, size, Some(pairs)));
    case(&recipes.flat_map(|recipe| recipe.generate(seed)).find(|maze| maze.to_string() == text)?)
        .ok()
}

pub(super) fn case(maze: &Maze) -> Result<Case, InputError> {
    let mut solver = Solver::new(maze);
    let answers = Part::BOTH.into_iter().map(|part| solver.steps(part).map(Answer::from));
    Ok(Case { input: maze.to_string(), answers: answers.collect::<Result<_, _>>()? })
}
