//! The mistakes that solvers make, each as a small change to a right one.

use aoc_common::answer::{Answer, Part};
use aoc_common::grid::Direction;
use aoc_diagnose::{Mistake, OTHER_PART, Prediction, Variant};
use itertools::{Itertools, iproduct};

use super::garbling;
use super::habits::{Habits, Visited};
use super::hints::edge_name;
use super::predictions::{self, right_answer};
use super::rules::{EdgeTest, Rules};
use super::study::Study;

const BOTH: &[Part] = &Part::BOTH;
const PART_1: &[Part] = &[Part::One];
const PART_2: &[Part] = &[Part::Two];

/// The highest depth cap that is tried. People choose round numbers up to about this.
const MAX_CAP: usize = 200;

pub(super) const ALL: &[Mistake<Study>] = &[
    Mistake {
        name: OTHER_PART,
        advice: "That is the other part's answer. Check which part your solver runs and prints.",
        parts: BOTH,
        predict: |study, part| vec![Variant::new("", right_answer(study, part.other()).into())],
    },
    Mistake {
        name: "off-by-one",
        advice: "The count is one off, once. Start at 0 on the open tile beside AA, end on the one beside ZZ, and count the step onto that.",
        parts: BOTH,
        predict: |study, part| {
            let steps = right_answer(study, part).number();
            let off_by =
                |extra| Answer::from(steps.and_then(|steps| steps.checked_add_signed(extra)));
            vec![Variant::new("", off_by(1).into()), Variant::new("", off_by(-1).into())]
        },
    },
    Mistake {
        name: "free-warps",
        advice: "One step is lost for each warp. A warp is a step of its own, and no walk may lose its first or its last.",
        parts: BOTH,
        predict: |study, part| with(study, part, |rules| rules.warp_steps = 0),
    },
    Mistake {
        name: "warp-cost",
        advice: "Each warp costs {} steps. It is one step, from open tile to open tile: no walk goes onto the letters, and the step is not added twice.",
        parts: BOTH,
        predict: |study, part| {
            with_each(study, part, [("2", 2), ("3", 3)], |rules, steps| rules.warp_steps = steps)
        },
    },
    Mistake {
        name: "portals-unused",
        advice: "No route that has a warp ever gets to ZZ. If part 1 warps rightly, the fault is in the levels: a warp never leads down, or never back up. If it does not, check that labels are paired, and looked up by their open tile.",
        parts: BOTH,
        predict: |study, part| {
            with(study, part, |rules| {
                rules.inwards = None;
                rules.outwards = None;
            })
        },
    },
    Mistake {
        name: "closed-in-part-1",
        advice: "Outer portals are closed in part 1. That rule belongs to part 2 alone.",
        parts: PART_1,
        predict: |study, part| with(study, part, |rules| rules.outwards = None),
    },
    Mistake {
        name: "sides-swapped",
        advice: "Outer portals go deeper and inner ones come back. It is the other way round.",
        parts: PART_2,
        predict: |study, part| {
            with(study, part, |rules| {
                rules.inwards = Some(-1);
                rules.outwards = Some(1);
            })
        },
    },
    Mistake {
        name: "negative-levels",
        advice: "The level goes below 0. On level 0 the outer portals are walls, so refuse that warp.",
        parts: PART_2,
        predict: |study, part| with(study, part, |rules| rules.has_negative_levels = true),
    },
    Mistake {
        name: "zz-on-any-level",
        advice: "Reaching ZZ ends the search on any level. It counts only on level 0.",
        parts: PART_2,
        predict: |study, part| with(study, part, |rules| rules.ends_on_any_level = true),
    },
    Mistake {
        name: "edge-taken-as-inner",
        advice: "Outer portals count as inner at the {}. Check the test that tells outer from inner: the ring begins two tiles in from each edge of the text, and a line end is no column.",
        parts: PART_2,
        predict: edges_taken_as_inner,
    },
    Mistake {
        name: "labels-read-outward",
        advice: "Labels are read from their tile outward. Read them left to right or top to bottom, whichever side they are on.",
        parts: BOTH,
        predict: |study, part| with(study, part, |rules| rules.reads_outward = true),
    },
    Mistake {
        name: "labels-merged",
        advice: "A label's letters are sorted or summed, so that AB and BA are one. Keep them in reading order.",
        parts: BOTH,
        predict: |study, part| garbled(study, part, garbling::twins_for_merged_labels(&study.maze)),
    },
    Mistake {
        name: "input-trimmed",
        advice: "The input or its lines are trimmed, which shifts the labels. Remove only the line ends.",
        parts: BOTH,
        predict: |study, part| {
            garbled(study, part, garbling::twins_for_trimming(&study.maze).map(Some))
        },
    },
    Mistake {
        name: "level-not-in-visited",
        advice: "A place that was seen on one level counts as seen on all. Put both place and level in the visited set, and start each part with an empty one.",
        parts: PART_2,
        predict: |study, _| {
            let ways = [
                (Visited::Place, true),
                (Visited::PlaceButEnd, true),
                (Visited::PlaceButEnd, false),
            ];
            let habits =
                |(visited, goes_by_tiles)| Habits { visited, goes_by_tiles, ..Habits::RIGHT };
            predictions::with_habits(study, &ways.map(habits))
        },
    },
    Mistake {
        name: "shallowest-first",
        advice: "A shallow route wins over a shorter one. Order the queue by steps alone, and do not stop at the first depth that has a route.",
        parts: PART_2,
        predict: |study, _| {
            let habits =
                |goes_by_tiles| Habits { goes_by_tiles, shallowest_first: true, ..Habits::RIGHT };
            let mut variants = predictions::with_habits(study, &[false, true].map(habits));
            variants.push(Variant::new("", predictions::at_the_first_depth_with_a_route(study)));
            variants
        },
    },
    Mistake {
        name: "fewest-portals",
        advice: "The route has the fewest warps, not the fewest steps. Walks differ in length, so search them with a priority queue, not a plain one.",
        parts: BOTH,
        predict: |study, part| vec![Variant::new("", predictions::with_a_plain_queue(study, part))],
    },
    Mistake {
        name: "depth-cap",
        advice: "The search stops at level {}, and the shortest route goes deeper. Remove the cap: the number of portals does not limit the depth.",
        parts: PART_2,
        predict: |study, _| depth_caps(study),
    },
];

/// What a solver prints that makes one `change` to the rules.
fn with(study: &Study, part: Part, change: fn(&mut Rules)) -> Vec<Variant> {
    with_each(study, part, [("", ())], |rules, ()| change(rules))
}

/// The same for each of some `ways`, which are a detail and a value for `change`.
fn with_each<T>(
    study: &Study,
    part: Part,
    ways: impl IntoIterator<Item = (impl ToString, T)>,
    change: impl Fn(&mut Rules, T),
) -> Vec<Variant> {
    let mut changed = Vec::new();
    for (detail, value) in ways {
        let mut rules = Rules::of(part);
        change(&mut rules, value);
        changed.push((detail.to_string(), rules));
    }
    predictions::under_rules(study, part, changed)
}

/// A way to garble the input does no harm where it needs no twin.
fn garbled(study: &Study, part: Part, twins: [Option<String>; 2]) -> Vec<Variant> {
    let predict = |twin: Option<String>| match twin {
        Some(twin) => Prediction::Garbled { twin },
        None => right_answer(study, part).into(),
    };
    twins.into_iter().map(|twin| Variant::new("", predict(twin))).collect()
}

fn edges_taken_as_inner(study: &Study, part: Part) -> Vec<Variant> {
    let change = |rules: &mut Rules, (test, may_warp_back)| {
        rules.edge_test = test;
        rules.may_warp_back = may_warp_back;
    };
    let ways = iproduct!(wrong_edge_tests(), [false, true]);
    let ways = ways.map(|((edges, test), warps_back)| (edges, (test, warps_back)));
    let mut variants = with_each(study, part, ways, change);

    // With all four edges wrong, no warp leads up. A slip in the levels loses the same answers, and hangs
    // round the same loops. Only this mistake also hangs with no loop, by warping to and fro.
    let all_four =
        |warps_back| ("four edges", (EdgeTest::Misses(Direction::ALL.into()), warps_back));
    let both = with_each(study, part, [true, false].map(all_four), change);
    if let Some((mut to_and_fro, only_onward)) = both.into_iter().collect_tuple() {
        if to_and_fro.prediction == Prediction::Endless {
            let is_telling = only_onward.prediction == Prediction::NoPath;
            to_and_fro.prediction = Prediction::Hangs { is_telling };
        }
        variants.push(to_and_fro);
    }
    variants
}

/// Each wrong test that leaves an edge right, after the edges that it misses.
fn wrong_edge_tests() -> Vec<(String, EdgeTest)> {
    let mut tests = Vec::new();
    for ways in Direction::ALL.into_iter().powerset().filter(|ways| (1..=3).contains(&ways.len())) {
        let names = ways.iter().map(|&way| edge_name(way)).join(", ");
        let edges = match names.rsplit_once(", ") {
            Some((others, last)) => format!("{others} and {last}"),
            None => names,
        };
        tests.push((edges, EdgeTest::Misses(ways)));
    }
    let mix_ups =
        [("right", true, false), ("bottom", false, true), ("bottom and right", true, true)];
    for ((edges, right, bottom), or_beyond) in iproduct!(mix_ups, [false, true]) {
        let edges = format!("{edges} where width and height differ");
        tests.push((edges, EdgeTest::MixedUp { right, bottom, or_beyond }));
    }
    tests
}

/// Caps at a fixed level, and caps that follow the number of pairs.
fn depth_caps(study: &Study) -> Vec<Variant> {
    let fixed = (0..=MAX_CAP).map(|cap| (cap.to_string(), cap));
    let by_pairs = iproduct!(1..=2, -1..=3).map(|(times, more): (usize, isize)| {
        (
            format!("{times} × pairs {more:+}"),
            (times * study.maze.pairs()).saturating_add_signed(more),
        )
    });
    let predict = |caps: Vec<(String, usize)>| {
        let (details, caps): (Vec<String>, Vec<usize>) = caps.into_iter().unzip();
        let predictions = predictions::with_caps(study, &caps);
        details.into_iter().zip(predictions).map(|(detail, outcome)| Variant::new(detail, outcome))
    };
    // Each sort has a budget of its own, since the second may go far deeper.
    predict(fixed.collect()).chain(predict(by_pairs.collect())).collect()
}
