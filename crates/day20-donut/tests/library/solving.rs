//! Both parts' answers.

use std::collections::HashMap;

use aoc_common::answer::Part;
use aoc_common::random::Random;
use aoc_common::search::bfs_reach;
use day20_donut::generate::{Kind, Recipe};
use day20_donut::{EXAMPLES, Maze, Solver, reference};
use proptest::prelude::*;

use crate::random_maze::{open_edges, random_maze};
use crate::{DEEP, answers, maze, oracle, seeded};

#[test]
fn the_examples() {
    let expected = [[Some(23), Some(26)], [Some(58), None], [Some(77), Some(396)]];
    assert_eq!(EXAMPLES.map(|text| answers(&maze(text))), expected);
}

#[test]
fn cases_answered_by_an_independent_solver() {
    let cases = [
        (include_str!("../../inputs/sample.txt"), [Some(614), Some(6122)]),
        (DEEP, [Some(40), Some(934)]),
        (include_str!("../fixtures/deep-21.txt"), [Some(412), Some(3156)]),
        (include_str!("../fixtures/endless-7.txt"), [None, None]),
        (include_str!("../fixtures/loops-01.txt"), [Some(21), None]),
        (include_str!("../fixtures/loops-02.txt"), [Some(35), Some(108)]),
        (include_str!("../fixtures/tangle-09.txt"), [Some(123), Some(149)]),
        (include_str!("../fixtures/shut-00.txt"), [Some(10), None]),
        (include_str!("../fixtures/shut-04.txt"), [Some(10), Some(70)]),
        (include_str!("../fixtures/shut-07.txt"), [Some(14), Some(18)]),
        (include_str!("../fixtures/shut-08.txt"), [Some(4), Some(6)]),
    ];
    for (text, expected) in cases {
        assert_eq!(answers(&maze(text)), expected);
    }
}

#[test]
fn the_plain_solver_is_not_misled_by_white_space() {
    let text = EXAMPLES[2];
    for saved in [
        format!("{text}\n"),
        format!("\n{text}"),
        text.replace('\n', " \n"),
        text.replace('\n', "\r\n"),
    ] {
        assert_eq!(reference::solve(&saved), [Some(77), Some(396)]);
    }
}

#[test]
fn a_pair_on_one_edge_has_only_part_1() {
    let maze = maze("  #######\nAA..###..ZZ\nBC..###..BC\n  #######\n");
    let mut solver = Solver::new(&maze);
    assert_eq!(solver.steps(Part::One), Ok(Some(3)));
    assert!(solver.steps(Part::Two).unwrap_err().cause().contains("both ends of BC"));
}

#[test]
fn a_tile_may_have_labels_on_two_sides() {
    let thin = "  #######\nAA.BC   #\n  #     #\nBC.DE   .DE\n  #     .ZZ\n  #######\n";
    assert_eq!(answers(&maze(thin)), [Some(3), None]);
    assert_eq!(answers(&maze("  A\n  A\nZZ.##\n  ###\n")), [Some(0), Some(0)]);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn both_solvers_agree_with_the_oracle(seed: u64, has_open_edges: bool) {
        let text = random_maze(seed);
        let maze = maze(&if has_open_edges { open_edges(&text) } else { text });
        // Two levels of one descent with the same way in and out could be cut short, so with P
        // pairs no shortest route goes deeper than P².
        let cap = (maze.portals().len() / 2 - 1).pow(2);
        let expected = Part::BOTH.map(|part| oracle::steps(&maze, part, cap));
        prop_assert_eq!(answers(&maze), expected);
        prop_assert_eq!(Part::BOTH.map(|part| reference::steps(&maze, part, cap)), expected);
        prop_assert_eq!(reference::solve(&maze.to_string()), expected);
    }
}

/// The solver goes tile by tile there.
#[test]
fn an_open_room_has_the_oracles_answers_and_routes() {
    for (kind, seed) in itertools::iproduct!([Kind::Standard, Kind::NoPath], 1..=2) {
        let walled = Recipe::new(kind, Some((201, 201)), Some(120))
            .unwrap()
            .generate(seed)
            .unwrap()
            .to_string()
            .into_bytes();
        let is_tile = |at: usize| b"#.".contains(&walled[at]);
        let is_inside = |at| {
            is_tile(at) && [1, 202].iter().all(|step| is_tile(at - step) && is_tile(at + step))
        };
        let room = maze(&String::from_iter(
            (0..walled.len()).map(|at| if is_inside(at) { '.' } else { walled[at].into() }),
        ));
        let expected = Part::BOTH.map(|part| oracle::steps(&room, part, 4));
        assert_eq!(answers(&room), expected);
        for part in Part::BOTH {
            let route = Solver::new(&room).route(part).unwrap().unwrap();
            assert_eq!(Some(route.tiles().count() as u64 - 1), expected[part as usize - 1]);
        }
    }
}

#[test]
fn walks_in_a_region_with_many_portals_are_the_shortest() {
    let walled =
        Recipe::new(Kind::Standard, Some((201, 121)), Some(90)).unwrap().generate(1).unwrap();
    let mut grid = walled.to_grid();
    let mut random = Random::new(38);
    for cell in 0..grid.cells().len() {
        let is_tile = |cell: usize| matches!(grid[cell], '#' | '.');
        if is_tile(cell) && grid.neighbours(cell).all(is_tile) && random.below(4) == 0 {
            grid[cell] = '.';
        }
    }
    let text = String::from_iter(grid.rows().map(|row| String::from_iter(row) + "\n"));
    let maze = Maze::parse(text.as_bytes()).unwrap();
    let walks = Solver::new(&maze).walks();
    assert!(walks.len() > 10_000);
    for from_one in walks.chunk_by(|one, other| one.from == other.from) {
        let exits = |&cell: &usize| grid.neighbours(cell).filter(|&next| grid[next] == '.');
        let steps: HashMap<_, _> = bfs_reach(grid.index_of(from_one[0].from.tile), exits).collect();
        assert!(from_one.iter().all(|walk| steps[&grid.index_of(walk.to.tile)] == walk.steps));
    }
}
