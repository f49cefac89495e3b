//! `judge`, and its built-in cases.

use aoc_common::cli::commands::{Case, Examiner, Judge};
use aoc_common::cli::{Failure, Outcome};
use day20_donut::generate::{Kind, Recipe};
use day20_donut::{EXAMPLES, InputError, Maze, probes, row_spans, subject};
use itertools::{Itertools, iproduct};

use crate::commands::case;

/// Each other kind comes in these sizes. Small ones are easier to debug.
const SIZES: [(usize, usize); 4] = [(35, 27), (41, 49), (75, 61), (121, 121)];
/// Wider, higher and square, as the site's mazes are. Each comes with and without a reversed pair.
const SITE_SIZES: [(usize, usize); 3] = [(135, 109), (107, 125), (121, 121)];

pub(crate) fn judge(options: Judge) -> Outcome {
    let read = |input: &[u8]| Maze::parse(input).map(subject);
    let built_in = || built_in_cases().map_err(Failure::Request);
    options.with_row_spans(row_spans).examine(built_in, Examiner { read, probes })
}

fn built_in_cases() -> Result<Vec<(String, Case)>, InputError> {
    let (mut cases, mut seeds) = (Vec::new(), 1..);
    for (size, is_reversed) in iproduct!(SITE_SIZES, [true, false]) {
        let recipe = Recipe::new(Kind::Site, Some(size), None)?;
        let mut mazes = seeds.by_ref().filter_map(|seed| Some((seed, recipe.generate(seed).ok()?)));
        if let Some((seed, maze)) = mazes.find(|(_, maze)| has_reversed_pair(maze) == is_reversed) {
            cases.push((format!("site/{seed}"), case(&maze)?));
        }
    }
    for (example, number) in EXAMPLES.into_iter().zip(1..) {
        cases.push((format!("example/{number}"), case(&example.parse()?)?));
    }
    let others = Kind::ALL.iter().filter(|&&kind| kind != Kind::Site);
    for (&kind, (size, seed)) in iproduct!(others, SIZES.into_iter().zip(1..)) {
        let maze = Recipe::new(kind, Some(size), None)?.generate(seed)?;
        cases.push((format!("{kind}/{seed}"), case(&maze)?));
    }
    Ok(cases)
}

fn has_reversed_pair(maze: &Maze) -> bool {
    let labels = maze.portals().iter().map(|portal| portal.label.letters()).unique();
    !labels.map(|[first, second]| (first.min(second), first.max(second))).all_unique()
}
