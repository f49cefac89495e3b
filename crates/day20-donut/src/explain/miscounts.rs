//! Errors that grow with a route: so many steps for each walk, each warp or each level.

use aoc_common::answer::{Answer, Part};
use aoc_common::text::counted;
use aoc_diagnose::{Prediction, Variant};

use super::rewiring;
use super::rules::Rules;
use super::study::Study;

/// What each such error gives, after the words that describe it.
pub(super) fn all(study: &Study, part: Part) -> Vec<Variant> {
    let mut variants = Vec::new();
    let Some((route, walks)) = study.shortest(part).zip(study.walks(part)) else { return variants };
    for error in [1_i64, -1, 2] {
        // At another cost, another route may be the shortest.
        let rules = Rules { warp_steps: 1_u64.saturating_add_signed(error), ..Rules::of(part) };
        let by_warps = rewiring::steps(&study.maze, walks, &rules, part);
        let mut totals = vec![
            ("warp", by_warps),
            (
                "walk from one portal to the next",
                by_warps.and_then(|steps| steps.checked_add_signed(error)),
            ),
        ];
        if part == Part::Two {
            let rules = Rules { extra_inwards: error, ..Rules::of(part) };
            totals.push((
                "warp down, or else for each warp up",
                rewiring::steps(&study.maze, walks, &rules, part),
            ));
            let for_the_depth = error * route.arrival.deepest_level as i64;
            totals.push((
                "level that the route goes down",
                route.arrival.steps.checked_add_signed(for_the_depth),
            ));
        }
        let amount = counted(error.unsigned_abs(), "step");
        let way = if error > 0 { "high" } else { "low" };
        for (thing, total) in totals {
            let words = format!("its answer is {amount} too {way} for each {thing}.");
            variants.push(Variant::new(words, Prediction::from(Answer::from(total))));
        }
    }
    variants
}
