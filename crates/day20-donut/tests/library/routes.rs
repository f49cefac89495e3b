//! Routes, replayed on the input's own text.

use aoc_common::answer::Part;
use day20_donut::generate::{Kind, Recipe};
use day20_donut::{EXAMPLES, Leg, Solver};
use itertools::Itertools;
use proptest::prelude::*;

use crate::random_maze::{open_edges, random_maze};
use crate::{DEEP, maze, seeded};

/// Line and column, from 1.
type Place = (isize, isize);

/// Knows the rules, and nothing of the library.
struct Replayer<'a>(Vec<&'a [u8]>);

impl Replayer<'_> {
    fn at(&self, (line, column): Place) -> u8 {
        let row = self.0.get((line - 1) as usize).copied().unwrap_or_default();
        row.get((column - 1) as usize).copied().unwrap_or(b' ')
    }

    /// The label of a tile, and whether more of the ring lies beyond it.
    fn label(&self, (line, column): Place) -> Option<([u8; 2], bool)> {
        [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().find_map(|(down, across)| {
            let ahead = |steps: isize| self.at((line + steps * down, column + steps * across));
            let letters =
                if down + across > 0 { [ahead(1), ahead(2)] } else { [ahead(2), ahead(1)] };
            let is_inner = || (3..400).any(|steps| b"#.".contains(&ahead(steps)));
            ahead(1).is_ascii_uppercase().then(|| (letters, is_inner()))
        })
    }

    fn is_move(
        &self,
        part: Part,
        (from, level): (Place, isize),
        (to, next_level): (Place, isize),
    ) -> bool {
        let is_step = (from.0 - to.0).abs() + (from.1 - to.1).abs() == 1 && level == next_level;
        let is_warp = || {
            let ends = self.label(from).zip(self.label(to));
            ends.is_some_and(|((label, is_inner), (other, _))| {
                let change = if part == Part::One { 0 } else { 2 * isize::from(is_inner) - 1 };
                from != to && label == other && next_level == level + change
            })
        };
        let is_shut = self.label(to).is_some_and(|(label, is_inner)| match &label {
            b"AA" | b"ZZ" => next_level > 0,
            _ => part == Part::Two && !is_inner && next_level == 0,
        });
        self.at(to) == b'.' && !is_shut && next_level >= 0 && (is_step || is_warp())
    }
}

fn assert_replays(text: &str) {
    let maze = maze(text);
    let replayer = Replayer(text.lines().map(str::as_bytes).collect());
    let mut solver = Solver::new(&maze);
    for part in Part::BOTH {
        let answer = solver.steps(part).unwrap();
        let route = solver.route(part).unwrap();
        assert_eq!(route.as_ref().map(|route| route.legs().map(|leg| leg.steps()).sum()), answer);
        let Some(route) = route else { continue };
        let place = |(tile, level)| {
            let position = maze.position(tile);
            ((position.line as isize, position.column as isize), level as isize)
        };
        let tiles = route.tiles().map(place).collect_vec();
        assert_eq!(Some(tiles.len() as u64 - 1), answer);
        for (&(place, level), label) in [(&tiles[0], b"AA"), (&tiles[tiles.len() - 1], b"ZZ")] {
            assert_eq!((replayer.label(place).map(|found| found.0), level), (Some(*label), 0));
        }
        assert!(tiles.windows(2).all(|step| replayer.is_move(part, step[0], step[1])), "{text}");
        assert_eq!(tiles.iter().map(|tile| tile.1).max(), Some(route.max_level() as isize));
    }
}

#[test]
fn examples_and_generated_mazes_replay() {
    EXAMPLES.into_iter().chain([DEEP]).for_each(assert_replays);
    assert_replays(
        &format!("title\n\n{}", EXAMPLES[2].replace('\n', "\n   ")).replace("\n\n", "\n\n   "),
    );
    for &kind in Kind::ALL {
        assert_replays(&Recipe::new(kind, None, None).unwrap().generate(1).unwrap().to_string());
    }
}

#[test]
fn a_route_thousands_of_levels_deep_needs_no_stack() {
    let maze = Recipe::new(Kind::Deep, Some((701, 15)), Some(300)).unwrap().generate(1).unwrap();
    let find = || Solver::new(&maze).route(Part::Two).unwrap().unwrap();
    let small_stack = std::thread::Builder::new().stack_size(128 << 10);
    let route =
        std::thread::scope(|scope| small_stack.spawn_scoped(scope, find).unwrap().join().unwrap());
    assert!(route.max_level() > 5000);
    assert_eq!(route.tiles().count() as u64, route.steps() + 1);
}

#[test]
fn part_1_warps_and_part_2_recurses() {
    let maze = maze(EXAMPLES[2]);
    let legs = |part| Solver::new(&maze).route(part).unwrap().unwrap().legs().collect_vec();
    assert!(matches!(legs(Part::One)[1], Leg::Warp(_)));
    let nested = legs(Part::Two);
    assert_eq!(nested[1].to_string(), "Recurse into level 1 through XF (1 step)");
    assert_eq!(nested[nested.len() - 2].to_string(), "Return to level 0 through FD (1 step)");
}

#[test]
fn without_a_path_the_portals_within_reach_are_known() {
    let maze = maze("  #########\nAA...BC #..ZZ\n  ###   #.#\n  ###   #..BC\n  #########\n");
    let mut solver = Solver::new(&maze);
    assert_eq!(solver.stranded_at(Part::One), Ok(None));
    assert_eq!(solver.stranded_at(Part::Two).unwrap().unwrap().iter().join(", "), "AA, inner BC");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn random_mazes_replay(seed: u64) {
        assert_replays(&random_maze(seed));
        assert_replays(&open_edges(&random_maze(seed)));
    }
}
