//! Day 20 on 16 mazes with the size and wiring of the site's.
//!
//! The baseline is breadth-first search over tile and level.

mod rotation;

use std::fs;

use aoc_common::answer::Part;
use criterion::Criterion;
use day20_donut::{Maze, Solver, reference};
use rotation::Rotation;

/// The baseline needs a cap to be sure to end. This is deep enough for these mazes.
const BASELINE_CAP: usize = 100;
/// The baseline is slow, so it gets only some of them.
const BASELINE_MAZES: usize = 8;

fn whole(file: &[u8]) -> [Option<u64>; 2] {
    let maze = Maze::parse(file).unwrap();
    let mut solver = Solver::new(&maze);
    Part::BOTH.map(|part| solver.steps(part).unwrap())
}

fn baseline(file: &[u8]) -> [Option<u64>; 2] {
    let maze = Maze::parse(file).unwrap();
    Part::BOTH.map(|part| reference::steps(&maze, part, BASELINE_CAP))
}

fn main() {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/data/mazes")).unwrap();
    let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let files: Vec<_> = paths.iter().map(|path| fs::read(path).unwrap()).collect();
    let mazes: Vec<_> = files.iter().map(|file| Maze::parse(file).unwrap()).collect();
    for file in &files[..BASELINE_MAZES] {
        assert_eq!(whole(file), baseline(file));
    }

    let mut criterion = Criterion::default().configure_from_args();
    let mut day = Rotation::new(&mut criterion, "day20");
    day.bench("parse", &files, |file| Maze::parse(file));
    day.bench("part1", &mazes, |maze| Solver::new(maze).steps(Part::One));
    day.bench("part2", &mazes, |maze| Solver::new(maze).steps(Part::Two));
    day.bench("whole", &files, |file| whole(file));
    day.bench("baseline", &files[..BASELINE_MAZES], |file| baseline(file));
}
