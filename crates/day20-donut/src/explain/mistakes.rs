//! The mistakes that solvers make, each as a small change to a right one.

use std::sync::LazyLock;

use aoc_common::answer::Part;
use aoc_common::diagnose::{Catalogue, Role};
use aoc_common::grid::Direction;
use itertools::{Itertools, iproduct};

use super::edge_name;
use super::flawed::{Cap, Edges, Flawed, Garbling, Order, Visited};

const BOTH: &[Part] = &Part::BOTH;
const PART_1: &[Part] = &[Part::One];
const PART_2: &[Part] = &[Part::Two];

pub(super) static MISTAKES: LazyLock<Catalogue<Flawed>> = LazyLock::new(|| {
    let swap = |it: &mut Flawed| *it = Flawed::new(it.part.other());
    let mut all = Catalogue::new(swap, |it, extra| it.extra += extra, "tiles");
    in_warping(&mut all);
    in_reading(&mut all);
    in_searching(&mut all);
    all
});

fn in_warping(all: &mut Catalogue<Flawed>) {
    all.mistake("free-warps", BOTH, "A warp is counted as no step. Add one step for each.")
        .way("", |it| it.rules.warp_steps = 0);
    let advice = "A warp costs {} steps, as the walk goes onto the letters. It is one step, from open tile to open tile.";
    all.mistake("warp-cost", BOTH, advice)
        .way(2, |it| it.rules.warp_steps = 2)
        .way(3, |it| it.rules.warp_steps = 3);
    let advice = "No warp is ever taken. Check that labels are paired, and that the search looks them up by their open tile.";
    all.mistake("portals-unused", BOTH, advice)
        .common()
        .way("", |it| (it.rules.inwards, it.rules.outwards) = (-1, -1));
    let advice = "Outer portals are closed in part 1. That rule belongs to part 2 alone.";
    all.mistake("closed-in-part-1", PART_1, advice).common().way("", |it| it.rules.outwards = -1);
    let advice = "Outer portals go deeper and inner ones come back. It is the other way round.";
    all.mistake("sides-swapped", PART_2, advice)
        .common()
        .way("", |it| std::mem::swap(&mut it.rules.inwards, &mut it.rules.outwards));
    let advice = "The outer portals stay open on level 0. There they are walls.";
    all.mistake("negative-levels", PART_2, advice).common().way("", |it| {
        it.rules.levels =
            if it.rules.inwards == it.rules.outwards { 0 } else { isize::MIN }..=isize::MAX;
    });
    let advice = "Reaching ZZ ends the search on any level. It counts only on level 0.";
    all.mistake("zz-on-any-level", PART_2, advice)
        .common()
        .way("", |it| it.rules.ends_on_any_level = true);
}

fn in_reading(all: &mut Catalogue<Flawed>) {
    let advice = "Outer portals count as inner {}. Check the width and height that you test against, and that no line end is counted.";
    all.mistake("edge-taken-as-inner", PART_2, advice).common();
    let missing = Direction::ALL.into_iter().powerset().skip(1);
    let missing = missing
        .map(|ways| (ways.iter().map(|&way| edge_name(way)).join(" and "), Edges::Missing(ways)));
    let mix_ups =
        [("right", true, false), ("bottom", false, true), ("bottom and right", true, true)];
    let mix_ups = iproduct!(mix_ups, [false, true]).map(|((names, right, bottom), or_beyond)| {
        let edges = Edges::MixedUp { right, bottom, or_beyond };
        (format!("{names} where width and height differ"), edges)
    });
    for ((names, edges), by_tiles) in iproduct!(missing.chain(mix_ups), [false, true]) {
        let detail = format!("at the {names}");
        all.way(detail, move |it| (it.edges, it.goes_by_tiles) = (edges.clone(), by_tiles));
    }
    let advice = "Labels are read from their tile outward. Read them left to right or top to bottom, whichever side they are on.";
    all.mistake("labels-read-outward", BOTH, advice).common().way("", |it| it.reads_outward = true);
    let advice = "A label's letters are sorted or summed, so that AB and BA are one. Keep them in reading order.";
    all.mistake("labels-merged", BOTH, advice)
        .role(Role::Vague)
        .way("", |it| it.garbles = Some(Garbling::SortsLetters))
        .way("", |it| it.garbles = Some(Garbling::SumsLetters));
    let advice =
        "The input or its lines are trimmed, which shifts the labels. Remove only the line ends.";
    all.mistake("input-trimmed", BOTH, advice)
        .role(Role::Vague)
        .way("", |it| it.garbles = Some(Garbling::TrimsText))
        .way("", |it| it.garbles = Some(Garbling::TrimsLines));
}

fn in_searching(all: &mut Catalogue<Flawed>) {
    let advice = "The visited set holds the place but not the level. Put both in.";
    all.mistake("level-not-in-visited", PART_2, advice)
        .common()
        .way("", |it| (it.visited, it.goes_by_tiles) = (Visited::Place, true))
        .way("", |it| (it.visited, it.goes_by_tiles) = (Visited::PlaceButEnd, true))
        .way("", |it| it.visited = Visited::PlaceButEnd);
    let advice = "A shallow route wins over a shorter one. Order the queue by steps alone, and do not stop at the first depth that has a route.";
    all.mistake("shallowest-first", PART_2, advice)
        .common()
        .way("", |it| it.cap = Some(Cap::Least))
        .way("", |it| it.order = Order::Shallowest)
        .way("", |it| (it.order, it.goes_by_tiles) = (Order::Shallowest, true));
    let advice = "The route has the fewest warps, not the fewest steps. Walks differ in length, so search them with a priority queue, not a plain one.";
    all.mistake("fewest-portals", BOTH, advice)
        .role(Role::Loose)
        .way("", |it| it.order = Order::FewestWarps);
    let advice = "The search stops at level {}, and the shortest route goes deeper. Remove the cap: the number of portals does not limit the depth.";
    all.mistake("depth-cap", PART_2, advice)
        .role(Role::Fitted)
        .way("", |it| it.cap = Some(Cap::Fitted))
        .role(Role::Setting);
    for level in 0..=130 {
        all.way(level, move |it| it.cap = Some(Cap::At(level)));
    }
    for (times, more) in iproduct!(1..=2, -1..=3) {
        let cap = Some(Cap::ByPairs(times, more));
        all.way(format!("{times} × pairs {more:+}"), move |it| it.cap = cap);
    }
}
