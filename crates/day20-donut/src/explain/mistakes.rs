//! The mistakes that solvers make, each as a small change to a right one.

use std::sync::LazyLock;

use aoc_common::answer::Part;
use aoc_common::diagnose::{Catalogue, Role};
use aoc_common::grid::Direction;
use itertools::{Itertools, iproduct};

use super::flawed::{Cap, Edges, Flawed, Garbling, Order, Visited};
use super::hints::edge_name;

const BOTH: &[Part] = &Part::BOTH;
const PART_2: &[Part] = &[Part::Two];

pub(super) static MISTAKES: LazyLock<Catalogue<Flawed>> = LazyLock::new(|| {
    let swap = |solver: &mut Flawed| *solver = Flawed::new(solver.part.other());
    let mut all = Catalogue::new(swap, |solver, extra| solver.extra += extra, "tiles");
    in_warping(&mut all);
    in_reading(&mut all);
    in_searching(&mut all);
    all
});

fn in_warping(all: &mut Catalogue<Flawed>) {
    all.mistake("free-warps", BOTH, "A warp is counted as no step. Add one step for each.")
        .way("", |solver| solver.rules.warp_steps = 0);
    all.mistake("warp-cost", BOTH, "A warp costs {} steps, as the walk goes onto the letters. It is one step, from open tile to open tile.")
        .way(2, |solver| solver.rules.warp_steps = 2)
        .way(3, |solver| solver.rules.warp_steps = 3);
    all.mistake("portals-unused", BOTH, "No warp is ever taken. Check that labels are paired, and that the search looks them up by their open tile.")
        .common().way("", |solver| (solver.rules.inwards, solver.rules.outwards) = (-1, -1));
    all.mistake(
        "closed-in-part-1",
        &[Part::One],
        "Outer portals are closed in part 1. That rule belongs to part 2 alone.",
    )
    .common()
    .way("", |solver| solver.rules.outwards = -1);
    all.mistake(
        "sides-swapped",
        PART_2,
        "Outer portals go deeper and inner ones come back. It is the other way round.",
    )
    .common()
    .way("", |solver| std::mem::swap(&mut solver.rules.inwards, &mut solver.rules.outwards));
    all.mistake(
        "negative-levels",
        PART_2,
        "The outer portals stay open on level 0. There they are walls.",
    )
    .common()
    .way("", |solver| {
        solver.rules.levels =
            if solver.rules.inwards == solver.rules.outwards { 0 } else { isize::MIN }..=isize::MAX;
    });
    all.mistake(
        "zz-on-any-level",
        PART_2,
        "Reaching ZZ ends the search on any level. It counts only on level 0.",
    )
    .common()
    .way("", |solver| solver.rules.ends_on_any_level = true);
}

fn in_reading(all: &mut Catalogue<Flawed>) {
    all.mistake("edge-taken-as-inner", PART_2, "Outer portals count as inner {}. Check the width and height that you test against, and that no line end is counted.").common();
    let missing = Direction::ALL.into_iter().powerset().skip(1);
    let missing = missing
        .map(|ways| (ways.iter().map(|&way| edge_name(way)).join(" and "), Edges::Missing(ways)));
    let mix_ups =
        [("right", true, false), ("bottom", false, true), ("bottom and right", true, true)];
    let mix_ups = iproduct!(mix_ups, [false, true]).map(|((names, right, bottom), or_beyond)| {
        (
            format!("{names} where width and height differ"),
            Edges::MixedUp { right, bottom, or_beyond },
        )
    });
    for ((names, edges), by_tiles) in iproduct!(missing.chain(mix_ups), [false, true]) {
        all.way(format!("at the {names}"), move |solver| {
            (solver.edges, solver.goes_by_tiles) = (edges.clone(), by_tiles);
        });
    }
    all.mistake("labels-read-outward", BOTH, "Labels are read from their tile outward. Read them left to right or top to bottom, whichever side they are on.")
        .common().way("", |solver| solver.reads_outward = true);
    all.mistake("labels-merged", BOTH, "A label's letters are sorted or summed, so that AB and BA are one. Keep them in reading order.")
        .role(Role::Vague)
        .way("", |solver| solver.garbles = Some(Garbling::SortsLetters))
        .way("", |solver| solver.garbles = Some(Garbling::SumsLetters));
    all.mistake(
        "input-trimmed",
        BOTH,
        "The input or its lines are trimmed, which shifts the labels. Remove only the line ends.",
    )
    .role(Role::Vague)
    .way("", |solver| solver.garbles = Some(Garbling::TrimsText))
    .way("", |solver| solver.garbles = Some(Garbling::TrimsLines));
}

fn in_searching(all: &mut Catalogue<Flawed>) {
    all.mistake(
        "level-not-in-visited",
        PART_2,
        "The visited set holds the place but not the level. Put both in.",
    )
    .common()
    .way("", |solver| (solver.visited, solver.goes_by_tiles) = (Visited::Place, true))
    .way("", |solver| (solver.visited, solver.goes_by_tiles) = (Visited::PlaceButEnd, true))
    .way("", |solver| solver.visited = Visited::PlaceButEnd);
    all.mistake(
        "shallowest-first",
        PART_2,
        "A shallow route wins over a shorter one. Order the queue by steps alone, and do not stop at the first depth that has a route.")
    .common().way("", |solver| solver.cap = Some(Cap::Least))
    .way("", |solver| solver.order = Order::Shallowest)
    .way("", |solver| (solver.order, solver.goes_by_tiles) = (Order::Shallowest, true));
    all.mistake("fewest-portals", BOTH, "The route has the fewest warps, not the fewest steps. Walks differ in length, so search them with a priority queue, not a plain one.")
        .role(Role::Loose)
        .way("", |solver| solver.order = Order::FewestWarps);
    all.mistake("depth-cap", PART_2, "The search stops at level {}, and the shortest route goes deeper. Remove the cap: the number of portals does not limit the depth.")
        .role(Role::Fitted)
        .way("", |solver| solver.cap = Some(Cap::Fitted))
        .role(Role::Setting);
    for level in 0..=130 {
        all.way(level, move |solver| solver.cap = Some(Cap::At(level)));
    }
    for (times, more) in iproduct!(1..=2, -1..=3) {
        all.way(format!("{times} × pairs {more:+}"), move |solver| {
            solver.cap = Some(Cap::ByPairs(times, more));
        });
    }
}
