//! Finding the mistakes that give a wrong answer.

use std::ops::RangeInclusive;

use aoc_common::answer::{Answer, Diagnosis, Part};
use aoc_common::input::InputError;

use super::plain::{Rules, Undecided};
use super::traps::traps;
use crate::fast::Floors;
use crate::{Maze, Route, Solver};

/// Tries each known mistake, and reports those that give exactly `given`.
///
/// # Errors
/// In part 2, if a pair has both ends on the same edge.
///
/// ```
/// use aoc_common::answer::{Answer, Part};
///
/// let maze = day20_donut::EXAMPLES[0].parse()?;
/// let diagnosis = day20_donut::why(&maze, Part::One, Answer::Number(20))?;
/// assert_eq!(diagnosis.matches[0].name, "free-warps");
/// # Ok::<(), aoc_common::input::InputError>(())
/// ```
pub fn why(maze: &Maze, part: Part, given: Answer) -> Result<Diagnosis, InputError> {
    let mut solver = Solver::new(maze);
    let route = solver.route(part)?;
    let expected = Answer::from(route.as_ref().map(Route::steps));
    let other_part = solver.steps(part.other()).ok().map(Answer::from);
    let mut diagnosis = Diagnosis::new(given, expected, other_part, "tiles");
    if diagnosis.is_correct() {
        return Ok(diagnosis);
    }
    if !matches!(diagnosis.given, Answer::Text(_)) {
        try_wrong_rules(&mut Floors::new(maze), part, route.as_ref(), &mut diagnosis);
    }
    if diagnosis.matches.is_empty() {
        diagnosis.traps = traps(maze, part, route.as_ref());
    }
    Ok(diagnosis)
}

fn try_wrong_rules(
    graph: &mut Floors,
    part: Part,
    route: Option<&Route<'_>>,
    diagnosis: &mut Diagnosis,
) {
    let (right, given) = (Rules::right(part), diagnosis.given.number());
    let mut record = |name, outcome: Result<bool, Undecided>, advice: &str| match outcome {
        Ok(true) => diagnosis.add_match(name, advice),
        Ok(false) => {}
        Err(Undecided) => diagnosis.undecided.push(name),
    };
    // These two change which route is found, but not whether one is.
    if let (Some(_), Some(steps)) = (route, given) {
        record(
            "free-warps",
            Rules { warp_cost: 0, ..right }.by_weight(graph).map(|answer| answer == given),
            "A warp is counted as no step. Add one step for each.",
        );
        record(
            "fewest-portals",
            right.by_queue_gives(graph, steps),
            "That route has the fewest warps, not the fewest steps. Walks differ in length, so search them with a priority queue, not a plain one.",
        );
    }
    if part == Part::One {
        return;
    }
    if let Some(depth) = route.map(Route::max_level) {
        let caps = caps_that_give(graph, given, depth);
        let advice = caps.clone().ok().flatten().map(|caps| depth_cap_advice(caps, depth));
        record("depth-cap", caps.map(|caps| caps.is_some()), &advice.unwrap_or_default());
    }
    record(
        "negative-levels",
        Rules { negative_levels: true, ..right }.by_weight(graph).map(|answer| answer == given),
        "The outer portals stay open on level 0. There they are walls.",
    );
}

/// The caps below `depth` under which the search gives `given`. A higher cap never gives a longer
/// route, so they are consecutive and can be found by bisection.
fn caps_that_give(
    graph: &mut Floors,
    given: Option<u64>,
    depth: usize,
) -> Result<Option<RangeInclusive<usize>>, Undecided> {
    let rank = |steps: Option<u64>| steps.map_or(u128::MAX, u128::from);
    let mut compare = |cap| {
        let capped = Rules { max_level: Some(cap), ..Rules::right(Part::Two) }.by_weight(graph)?;
        Ok(rank(capped).cmp(&rank(given)))
    };
    let caps: Vec<usize> = (0..depth).collect();
    let lowest = caps.partition_point(|&cap| compare(cap).is_ok_and(|order| order.is_gt()));
    if lowest == depth || compare(lowest)?.is_ne() {
        return Ok(None);
    }
    let more =
        caps[lowest + 1..].partition_point(|&cap| compare(cap).is_ok_and(|order| order.is_eq()));
    Ok(Some(lowest..=lowest + more))
}

fn depth_cap_advice(caps: RangeInclusive<usize>, depth: usize) -> String {
    let level = match caps.into_inner() {
        (lowest, highest) if lowest == highest => format!("level {lowest}"),
        (lowest, highest) => format!("some level from {lowest} to {highest}"),
    };
    format!(
        "The search stops at {level}, but the shortest route reaches level {depth}. Remove the cap: the number of portals does not limit the depth."
    )
}
