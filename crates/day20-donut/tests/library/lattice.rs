//! Mazes on the site's lattice, and mazes that are one tile away from such a maze.

use day20_donut::generate::{Kind, Recipe};
use day20_donut::{Maze, Part, ReadOptions, Solver, reference};
use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{answers, seeded};

/// A row of rooms takes one, two or three words. The last size is too wide for that.
const SIDES: &[usize] = &[21, 23, 31, 67, 69, 71, 133, 135, 197, 199];

fn on_the_lattice() -> impl Strategy<Value = String> {
    let kinds = select(&[Kind::Standard, Kind::NoPath, Kind::Loops]);
    (kinds, select(SIDES), any::<bool>(), 2..5_usize, any::<u64>()).prop_map(
        |(kind, long, is_wide, pairs, seed)| {
            let size = if is_wide { (long, 21) } else { (21, long) };
            Recipe::new(kind, Some(size), Some(pairs)).unwrap().generate(seed).unwrap().to_string()
        },
    )
}

fn assert_agrees_with_the_plain_solver(maze: &Maze) {
    let cap = maze.pairs().pow(2);
    let expected = Part::BOTH.map(|part| reference::steps(maze, part, cap));
    assert_eq!(answers(maze), expected, "\n{maze}");
    for (part, steps) in Part::BOTH.into_iter().zip(expected) {
        let route = Solver::new(maze).route(part).unwrap();
        assert_eq!(route.map(|route| route.tiles().count() as u64 - 1), steps, "\n{maze}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_maze_on_the_lattice(text in on_the_lattice()) {
        assert_agrees_with_the_plain_solver(&text.parse().unwrap());
    }

    /// That may close a door, make a loop, open a labelled tile's side, or leave the lattice.
    #[test]
    fn one_tile_changed(text in on_the_lattice(), tile: Index) {
        let mut text = text.into_bytes();
        let tiles = text.iter().positions(|byte| b"#.".contains(byte)).collect_vec();
        let changed = *tile.get(&tiles);
        text[changed] = if text[changed] == b'#' { b'.' } else { b'#' };
        let maze = Maze::parse_with(&text, ReadOptions { as_is: true, pick: None });
        prop_assume!(maze.is_ok());
        assert_agrees_with_the_plain_solver(&maze.unwrap());
    }
}
