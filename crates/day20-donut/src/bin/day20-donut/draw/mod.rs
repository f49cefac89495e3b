//! `draw`: the maze with its route, which in part 2 is coloured by level.

mod scene;
mod svg;
mod terminal;

use aoc_common::answer::Part;
use aoc_common::cli::commands::Draw;
use aoc_common::cli::{OneInput, Outcome, Progress};

use crate::input::{Day20, one_maze};
use scene::Scene;

pub(crate) fn draw(input: OneInput<Day20>, part: Part, options: Draw) -> Outcome {
    let (maze, source) = one_maze(input)?;
    let scene = Progress::during("solving", || Scene::new(&maze, part));
    let scene = scene.map_err(|error| source.failure(error))?;
    options.run(|| terminal::text(&scene), || svg::picture(&scene))
}
