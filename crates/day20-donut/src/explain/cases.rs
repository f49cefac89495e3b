//! The mazes that a solver is judged on.

use aoc_diagnose::{Case, Origin};
use itertools::{Itertools, iproduct};

use crate::generate::{Kind, Recipe};
use crate::{EXAMPLES, Maze, Part, Solver};

/// Wider, higher and square, as the site's mazes are. Each comes with and without a reversed pair.
const SITE_SIZES: [(usize, usize); 3] = [(135, 109), (107, 125), (121, 121)];
/// The warps of part 1 and part 2, which are the same in all of the site's mazes.
const SITE_WARPS: [usize; 2] = [10, 120];
/// Each other kind comes in these sizes.
const OTHER_SIZES: [(usize, usize); 3] = [(35, 27), (41, 49), (75, 61)];
/// How many of the tiny mazes are cases too.
const TINY_CASES: usize = 16;

pub(super) fn is_like_the_sites(maze: &Maze) -> bool {
    let warps = |part: Part| Some(Solver::new(maze).route(part).ok()??.warps());
    maze.pairs() == Kind::Site.min_pairs() && Part::BOTH.map(warps) == SITE_WARPS.map(Some)
}

pub(super) fn site_cases() -> Vec<Case<Maze>> {
    let mut cases = Vec::new();
    let mut seeds = 1..;
    for (size, wants_reversed) in iproduct!(SITE_SIZES, [true, false]) {
        let mut mazes = seeds.by_ref().map(|seed| (seed, generated(Kind::Site, size, seed)));
        if let Some((seed, maze)) =
            mazes.find(|(_, maze)| has_reversed_pair(maze) == wants_reversed)
        {
            cases.push(Case::new(format!("site/{seed}"), Origin::Site, maze));
        }
    }
    cases
}

pub(super) fn other_cases() -> Vec<Case<Maze>> {
    let mut cases = Vec::new();
    for (example, number) in EXAMPLES.into_iter().flat_map(str::parse).zip(1..) {
        cases.push(Case::new(format!("example/{number}"), Origin::Example, example));
    }
    let kinds = Kind::ALL.iter().filter(|&&kind| kind != Kind::Site);
    for ((size, seed), &kind) in iproduct!(OTHER_SIZES.into_iter().zip(1..), kinds) {
        cases.push(Case::new(
            format!("{kind}/{seed}"),
            Origin::Beyond,
            generated(kind, size, seed),
        ));
    }
    for (probe, number) in Case::probes().take(TINY_CASES).zip(1..) {
        cases.push(Case { name: format!("tiny/{number}"), origin: Origin::Beyond, ..probe });
    }
    cases
}

fn generated(kind: Kind, size: (usize, usize), seed: u64) -> Maze {
    let maze = Recipe::new(kind, Some(size), None).and_then(|recipe| recipe.generate(seed));
    maze.expect("every kind can be made in the sizes above")
}

fn has_reversed_pair(maze: &Maze) -> bool {
    let labels = maze.portals().iter().map(|portal| portal.label.letters()).unique();
    !labels.map(|[first, second]| (first.min(second), first.max(second))).all_unique()
}
