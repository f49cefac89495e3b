//! `draw`.

use aoc_common::cli::commands::Draw;
use aoc_common::cli::{OneInput, Outcome, Progress};
use day20_donut::{Part, Picture};

use crate::input::{Day20, one_maze};

pub(crate) fn draw(input: OneInput<Day20>, part: Part, options: Draw) -> Outcome {
    let (maze, source) = one_maze(input)?;
    let picture = Progress::during("solving", || Picture::new(&maze, part));
    let picture = picture.map_err(|error| source.failure(error))?;
    options.run(|| picture.to_text(), || picture.to_canvas())
}
