//! Small mazes to try a solver on. All have the site's form, since many right solvers rely on it.

use std::cmp::Reverse;
use std::sync::LazyLock;

use aoc_common::random::Random;
use itertools::{Itertools, chain, iproduct};

use super::carve::carve;
use super::layout::Layout;
use super::wiring::Region;
use super::{Kind, Recipe};
use crate::{Label, Maze, Part, Solver};

const TRIES: usize = 2400;
/// How many of the most telling come first. A person has time for no more.
const TELLING: usize = 6;
const SHAPES: usize = 70;
/// Labels that are reversed, doubled, or share a letter with each other or with an end; and plain ones.
const LABELS: [[&str; 3]; 4] =
    [["BC", "CB", "DD"], ["BC", "BD", "BE"], ["AZ", "KK", "ZB"], ["BC", "CD", "DE"]];

/// The most telling first, then tiny mazes of different shapes, and then deeper and larger ones.
pub(crate) static PROBES: LazyLock<Vec<Maze>> = LazyLock::new(|| {
    let mut random = Random::new(20);
    let tiny = (0..TRIES).filter_map(|number| tiny(LABELS[number % 4], &mut random));
    let tiny = tiny.filter(Maze::has_site_form);
    let tiny = tiny.filter_map(|maze| Some((shape(&maze)?, maze))).collect_vec();
    let shapes = tiny.iter().unique_by(|(shape, maze)| (shape, maze.pairs()));
    let by_worth = tiny.iter().sorted_by_key(|(shape, _)| Reverse(shape.iter().sum::<usize>()));
    let labels = |maze: &Maze| maze.portals.iter().map(|end| end.label).sorted().collect_vec();
    let varied = by_worth.clone().unique_by(|(_, maze)| labels(maze)).take(4);
    let telling = varied.chain(by_worth).take(TELLING + 4);
    let shapes =
        shapes.sorted_by_key(|(_, maze)| (maze.pairs(), maze.width() * maze.height())).take(SHAPES);

    let deeper = iproduct!([4, 5, 6, 8, 10, 14], 1..=4)
        .map(|(pairs, seed)| (Kind::Standard, (21 + seed / 3 * 4, 21), pairs, seed));
    let larger = [(45, 21), (21, 45), (41, 41), (135, 21), (21, 135), (135, 135)]
        .map(|size| (Kind::Standard, size, 3, 1));
    let loops = (1..=8).map(|seed| (Kind::Loops, (21, 21), 3, seed));
    let deepest = [(Kind::Site, 29, 27), (Kind::Deep, 27, 24), (Kind::Deep, 35, 40)];
    let deepest = deepest.map(|(kind, side, pairs)| (kind, (side, side), pairs, 1));
    let others = chain!(deeper, larger, deepest, loops).flat_map(|(kind, size, pairs, seed)| {
        Recipe::new(kind, Some(size), Some(pairs))?.generate(seed as u64)
    });
    let tiny = telling.chain(shapes).map(|(_, maze)| maze.clone());
    tiny.chain(others).unique_by(Maze::to_string).collect()
});

/// A maze of up to 21×21 and three pairs, wired at random.
fn tiny(labels: [&str; 3], random: &mut Random) -> Option<Maze> {
    let [width, height] = [(); 2].map(|()| 15 + 2 * random.below(4));
    let layout = Layout { width, height, band: 1 + random.below(2) };
    let pairs = 1 + random.below(5).min(2);
    let labels: Vec<Label> =
        labels[..pairs].iter().map(|label| label.parse()).try_collect().ok()?;
    let mut regions = vec![Region::default(); 1 + random.below(pairs + 1)];
    let count = regions.len();
    for &label in labels.iter().chain(&[Label::START, Label::END]) {
        regions[random.below(count)].outer.push(label);
        regions[random.below(count)].inner.extend(label.warps().then_some(label));
    }
    let fits = |region: &Region| region.outer.len() >= region.inner.len().max(1);
    let text = (layout.holds(pairs) && regions.iter().all(fits))
        .then(|| carve(layout, &regions, false, random))?;
    Maze::parse(&text).ok()
}

/// How much it has of each thing that some way of searching gets wrong, if both parts have a path.
fn shape(maze: &Maze) -> Option<[usize; 5]> {
    let mut solver = Solver::new(maze);
    let [flat, nested] = Part::BOTH.map(|part| solver.route(part).ok()?);
    let flat = flat?;
    let nested = nested?;
    let differ = usize::from(flat.steps() != nested.steps());
    let choices = solver.walks().len() / 4;
    Some([flat.warps(), nested.max_level(), nested.warps() / 2, 2 * differ, choices.min(2)])
}
