//! The library, against examples and plain oracles.

mod damage;
mod embedded;
mod generating;
mod lattice;
mod oracle;
mod random_maze;
mod reading;
mod refusing;
mod routes;
mod saved_forms;
mod solving;
mod why;

use aoc_common::answer::Part;
use day20_donut::{Maze, Solver};
use proptest::prelude::ProptestConfig;
use proptest::test_runner::RngSeed;

const DEEP: &str = include_str!("../fixtures/deep-11.txt");

fn maze(text: &str) -> Maze {
    text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn answers(maze: &Maze) -> [Option<u64>; 2] {
    let mut solver = Solver::new(maze);
    Part::BOTH.map(|part| solver.steps(part).unwrap())
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(20),
        failure_persistence: None,
        ..Default::default()
    }
}
