//! Small mazes to try a solver on. All have the site's form, since many right solvers rely on it.

use std::cmp::Reverse;
use std::sync::LazyLock;

use aoc_common::random::Random;
use itertools::{Itertools, chain, iproduct};

use super::carve::carve;
use super::wiring::Region;
use super::{Kind, Recipe};
use crate::model::layout::Layout;
use crate::{Label, Maze, Part, Solver};

/// How many tiny mazes are made, to choose among.
const TRIES: usize = 2400;
const MAX_SHAPES: usize = 70;
/// Labels that are reversed, doubled, or share a letter with each other or with an end; and plain ones.
const LABELS: [[&str; 3]; 4] =
    [["BC", "CB", "DD"], ["BC", "BD", "BE"], ["AZ", "KK", "ZB"], ["BC", "CD", "DE"]];

/// A person has time for five, so the first five cover the most: a demanding tiny maze for each set
/// of labels, and one as deep as the site's. More tiny shapes follow, and then larger mazes.
pub(crate) static PROBES: LazyLock<Vec<Maze>> = LazyLock::new(|| {
    let mut tiny = tiny_mazes();
    tiny.sort_by_key(|tiny| Reverse(tiny.shape.demands()));
    let for_each_labels =
        tiny.iter().filter(|tiny| tiny.maze.pairs() == 3).unique_by(|tiny| tiny.labels);
    let demanding = tiny.iter().take(10);
    let shapes = tiny.iter().unique_by(|tiny| (tiny.shape, tiny.maze.pairs()));
    let shapes =
        shapes.sorted_by_key(|tiny| (tiny.maze.pairs(), tiny.maze.width() * tiny.maze.height()));

    let maze_of = |tiny: &Tiny| tiny.maze.clone();
    let probes = chain!(
        for_each_labels.map(maze_of),
        generated(Kind::Site, (29, 29), 27, 1),
        demanding.chain(shapes.take(MAX_SHAPES)).map(maze_of),
        larger_mazes(),
    );
    probes.unique_by(Maze::to_string).collect()
});

/// A maze of up to 21×21 and three pairs, in which both parts have a path.
struct Tiny {
    maze: Maze,
    labels: [&'static str; 3],
    shape: Shape,
}

/// How much a maze has of each thing that some way of searching gets wrong.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Shape {
    warps_in_part_1: usize,
    depth: usize,
    dives: usize,
    parts_differ: bool,
    choices: usize,
}

impl Shape {
    fn of(maze: &Maze) -> Option<Self> {
        let mut solver = Solver::new(maze);
        let flat = solver.route(Part::One).ok()??;
        let nested = solver.route(Part::Two).ok()??;
        Some(Self {
            warps_in_part_1: flat.warps(),
            depth: nested.max_level(),
            dives: nested.warps() / 2,
            parts_differ: flat.steps() != nested.steps(),
            choices: (solver.walks().len() / 4).min(2),
        })
    }

    fn demands(self) -> usize {
        self.warps_in_part_1
            + self.depth
            + self.dives
            + 2 * usize::from(self.parts_differ)
            + self.choices
    }
}

fn tiny_mazes() -> Vec<Tiny> {
    let mut random = Random::new(20);
    let mut mazes = Vec::new();
    for labels in LABELS.into_iter().cycle().take(TRIES) {
        if let Some(maze) = wired_at_random(labels, &mut random)
            && maze.has_site_form()
            && let Some(shape) = Shape::of(&maze)
        {
            mazes.push(Tiny { maze, labels, shape });
        }
    }
    mazes
}

fn wired_at_random(labels: [&str; 3], random: &mut Random) -> Option<Maze> {
    let width = 15 + 2 * random.below(4);
    let height = 15 + 2 * random.below(4);
    let layout = Layout { width, height, band: 1 + random.below(2) };
    let pairs = 1 + random.below(5).min(2);
    let labels: Vec<Label> =
        labels[..pairs].iter().map(|label| label.parse()).try_collect().ok()?;

    let count = 1 + random.below(pairs + 1);
    let mut regions = vec![Region::default(); count];
    for &label in labels.iter().chain(&[Label::START, Label::END]) {
        regions[random.below(count)].outer.push(label);
        let inner = &mut regions[random.below(count)].inner;
        if label.warps() {
            inner.push(label);
        }
    }
    let has_room = |region: &Region| region.outer.len() >= region.inner.len().max(1);
    if !layout.holds(pairs) || !regions.iter().all(has_room) {
        return None;
    }
    Maze::parse(&carve(layout, &regions, false, random)).ok()
}

/// Mazes for the mistakes that need more pairs, a long side, great depth or loops.
fn larger_mazes() -> Vec<Maze> {
    let mut mazes = Vec::new();
    for (pairs, seed) in iproduct!([4, 5, 6, 8, 10, 14], 1..=4) {
        let width = if seed < 3 { 21 } else { 25 };
        mazes.extend(generated(Kind::Standard, (width, 21), pairs, seed));
    }
    for size in [(45, 21), (21, 45), (41, 41), (135, 21), (21, 135), (135, 135)] {
        mazes.extend(generated(Kind::Standard, size, 3, 1));
    }
    mazes.extend(generated(Kind::Deep, (27, 27), 24, 1));
    mazes.extend(generated(Kind::Deep, (35, 35), 40, 1));
    mazes.extend((1..=8).flat_map(|seed| generated(Kind::Loops, (21, 21), 3, seed)));
    mazes
}

fn generated(kind: Kind, size: (usize, usize), pairs: usize, seed: u64) -> Option<Maze> {
    Recipe::new(kind, Some(size), Some(pairs)).ok()?.generate(seed).ok()
}
