//! `why`.

use aoc_common::answer::Answer;
use aoc_common::cli::commands::Why;
use aoc_common::cli::{Failure, OneInput, Outcome};

use crate::input::{Day20, one_maze};

pub(crate) fn why(input: OneInput<Day20>, options: Why) -> Outcome {
    if let Answer::Text(text) = options.answer() {
        return Err(Failure::new(
            format!("`{text}` is not a number of steps"),
            "give your answer first, in digits alone or as none, hang or crash, and then the input",
        ));
    }
    let (maze, source) = one_maze(input)?;
    options.run_parts("day20-donut judge --reads YOUR_INPUT_FILE -- YOUR COMMAND", |part, given| {
        day20_donut::why(&maze, part, given).map_err(|error| source.failure(error))
    })
}
