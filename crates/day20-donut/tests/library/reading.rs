//! Mazes as people save and paste them.

use aoc_common::answer::Part;
use day20_donut::{EXAMPLES, Maze, Position, Solver};
use itertools::iproduct;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::random_maze::random_maze;
use crate::saved_forms::{HARMLESS, RESPACED, encodings};
use crate::{DEEP, answers, maze, oracle, seeded};

#[test]
fn the_examples_are_read_exactly_in_every_form() {
    for (clean, (name, form)) in iproduct!(EXAMPLES, HARMLESS.iter().chain(&RESPACED)) {
        assert_eq!(maze(&form(clean)).to_string(), clean, "{name}");
    }
}

#[test]
fn only_repairs_and_ignored_lines_are_noted() {
    for (name, form) in HARMLESS {
        let ignored = ["took the maze from lines 4 to 40"];
        let expected = if name == "title and fence" { &ignored[..] } else { &[] };
        assert_eq!(maze(&form(EXAMPLES[2])).notes(), expected, "{name}");
    }
    for (name, form) in RESPACED {
        assert!(maze(&form(EXAMPLES[2])).notes()[0].contains("spacing"), "{name}");
    }
}

#[test]
fn prose_with_dots_and_hashes_is_no_part_of_the_maze() {
    let lines = [
        "### Input",
        "# Day 20 #",
        "Here is mine...",
        "...",
        "...and help",
        "my maze",
        "~~~",
        "-----",
    ];
    for (line, clean) in iproduct!(lines, [EXAMPLES[2], DEEP]) {
        assert_eq!(maze(&format!("{line}\n{clean}{line}")).to_string(), clean, "{line}");
    }
}

#[test]
fn positions_count_the_lines_and_columns_of_the_file() {
    let maze = maze(&format!("Title\n\n{}", HARMLESS[6].1(EXAMPLES[0])));
    assert_eq!(maze.position(maze.portals()[0].tile), Position { line: 5, column: 14 });
}

#[test]
fn the_hole_may_be_missing_or_uneven() {
    assert_eq!(answers(&maze("  ####\nAA....ZZ\n  ####\n")), [Some(3); 2]);
    let uneven = "  #######\nAA.......ZZ\n  ##   ##\n  ### ###\n  #######\n";
    assert_eq!(answers(&maze(uneven)), [Some(6); 2]);
}

fn transposed(text: &str) -> String {
    let rows: Vec<_> = text.lines().map(str::as_bytes).collect();
    let column = |x: usize| rows.iter().map(move |row| char::from(row[x])).chain(['\n']);
    (0..rows[0].len()).flat_map(column).collect()
}

/// Side labels still read from left to right.
fn mirrored(text: &str) -> String {
    let mut grid = maze(text).to_grid();
    for portal in maze(text).portals() {
        let [first, second] = portal.letter_points();
        if first.y == second.y {
            (grid[first], grid[second]) = (grid[second], grid[first]);
        }
    }
    grid.rows().flat_map(|row| row.iter().rev().chain(&['\n'])).collect()
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_saved_form_gives_the_clean_maze(
        seed: u64,
        respace in proptest::option::of(select(&RESPACED)),
        (name, form) in select(&HARMLESS),
        encoding in 0..4_usize,
    ) {
        let clean = random_maze(seed);
        let saved = form(&respace.map_or(clean.clone(), |(_, respace)| respace(&clean)));
        let read = Maze::parse(&encodings(&saved)[encoding]).map(|maze| maze.to_string());
        prop_assert_eq!(read, Ok(clean), "{}", name);
    }

    #[test]
    fn the_mirror_image_and_the_transpose_have_the_same_answers(seed: u64) {
        let text = random_maze(seed);
        let expected = answers(&maze(&text));
        prop_assert_eq!(answers(&maze(&mirrored(&text))), expected);
        prop_assert_eq!(answers(&maze(&transposed(&text))), expected);
    }

    #[test]
    fn any_bytes_are_refused_with_advice(bytes in prop::collection::vec(any::<u8>(), 0..200)) {
        prop_assert!(!Maze::parse(&bytes).unwrap_err().help().is_empty());
    }

    #[test]
    fn a_damaged_maze_is_refused_with_a_place_or_solved_as_read(
        seed: u64,
        edits in prop::collection::vec((any::<Index>(), 0..3_usize, select(&["", "#", ".", " ", "A", "é", "\n", "\t"])), 1..4),
    ) {
        let mut bytes = random_maze(seed).into_bytes();
        for (place, removed, inserted) in edits {
            let start = place.index(bytes.len() - removed);
            bytes.splice(start..start + removed, inserted.bytes());
        }
        match Maze::parse(&bytes) {
            Ok(maze) => prop_assert_eq!(Solver::new(&maze).steps(Part::One), Ok(oracle::steps(&maze, Part::One, 0))),
            Err(error) => prop_assert!(error.place().is_some(), "{}", error),
        }
    }
}
