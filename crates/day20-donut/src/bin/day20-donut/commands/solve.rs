//! Solving any number of mazes.

use aoc_common::answer::Part;
use aoc_common::cli::commands::{Report, Solve};
use aoc_common::cli::{Inputs, Outcome};
use aoc_common::input::InputError;
use day20_donut::{Maze, Solver};

use crate::input::{Day20, maze};

pub(crate) fn solve(inputs: Inputs<Day20>, options: &Solve) -> Outcome {
    options.run("input", inputs.sources().into_iter(), |source, task| {
        let mut report = Report::default();
        let outcome = source.load().and_then(|bytes| {
            let (outcome, elapsed) =
                task.time(|| answer(&maze(&source, &bytes)?, task.parts, &mut report));
            report.elapsed = elapsed;
            outcome
        });
        report.subject = source.name().to_owned();
        report.failure = outcome.err().map(|error| source.failure(error));
        report
    })
}

/// Part 1 is kept even if part 2 is an error.
fn answer(maze: &Maze, parts: &[Part], report: &mut Report) -> Result<(), InputError> {
    (report.notes, report.answers) = (maze.notes().to_vec(), Vec::new());
    let mut solver = Solver::new(maze);
    for &part in parts {
        report.answers.push(solver.steps(part)?.into());
    }
    Ok(())
}
