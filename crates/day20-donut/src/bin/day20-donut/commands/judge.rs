//! `judge`, and its built-in cases.

use aoc_common::cli::commands::{Case, Judge};
use aoc_common::cli::{Failure, Outcome};
use aoc_common::input::InputError;
use day20_donut::generate::{Kind, Recipe};
use day20_donut::{EXAMPLES, Maze};

use super::generate::case;

/// Each kind comes in these sizes. Small ones are easier to debug, and none is square but the last.
const SIZES: [(usize, usize); 4] = [(35, 27), (41, 49), (75, 61), (121, 121)];

pub(crate) fn judge(options: Judge) -> Outcome {
    options.run(
        || built_in_cases().map_err(Failure::Request),
        |input, part, given| day20_donut::why(&Maze::parse(input).ok()?, part, given).ok(),
    )
}

fn built_in_cases() -> Result<Vec<(String, Case)>, InputError> {
    let mut cases = Vec::new();
    for (example, number) in EXAMPLES.into_iter().zip(1..) {
        cases.push((format!("example/{number}"), case(&example.parse()?)?));
    }
    for &kind in Kind::ALL {
        for (size, seed) in SIZES.into_iter().zip(1..) {
            let maze = Recipe::new(kind, Some(size), None)?.generate(seed)?;
            cases.push((format!("{}/{seed}", kind.name()), case(&maze)?));
        }
    }
    Ok(cases)
}
