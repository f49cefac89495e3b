//! What a solver with wrong [rules](super::rules) or bad [habits](super::habits) would print.

use std::cell::Cell;

use aoc_common::answer::{Answer, Part};
use aoc_diagnose::{Prediction, Variant};
use itertools::Itertools;

use super::habits::{Arrival, Course, GaveUp, Habits};
use super::rules::Rules;
use super::study::{Study, Summary};
use super::{depth, rewiring};

/// A search under wrong rules takes time by the square of the pairs. This allows a mistake two
/// searches with 674 pairs, or a hundred with a hundred.
const MAX_WORK: usize = 1_000_000;

/// The searches of one mistake are given up after this many moves. On the site's mazes, one search makes
/// about 10,000.
const MAX_MOVES: usize = 500_000;

/// A part that has no meaning here has no path either.
pub(super) fn right_answer(study: &Study, part: Part) -> Answer {
    study.shortest(part).map(|route| route.arrival.steps).into()
}

/// What each of these `ways` to get the rules wrong gives. Each comes after its detail.
pub(super) fn under_rules(study: &Study, part: Part, ways: Vec<(String, Rules)>) -> Vec<Variant> {
    let is_quick = ways.len() * study.maze.pairs().pow(2) <= MAX_WORK;
    let shut_as = ways[0].1.shuts_tiles_as();
    let walks = if is_quick { study.walks(shut_as) } else { None };
    let predict = |rules: &Rules| match walks {
        Some(walks) => match rewiring::steps(&study.maze, walks, rules, part) {
            None if depth::is_bottomless(&study.maze, walks, rules) => Prediction::Endless,
            steps => Answer::from(steps).into(),
        },
        None => Prediction::Unknown,
    };
    ways.iter().map(|(detail, rules)| Variant::new(detail, predict(rules))).collect()
}

/// What a part 2 with each of these `habits` gives.
pub(super) fn with_habits(study: &Study, habits: &[Habits]) -> Vec<Variant> {
    let course = course(study, Part::Two);
    let predict = |&habits: &Habits| match &course {
        Ok(course) => prediction(course.with_a_heap(habits)),
        Err(prediction) => prediction.clone(),
    };
    habits.iter().map(|habits| Variant::new("", predict(habits))).collect()
}

/// What a search over the walks with a plain queue gives.
pub(super) fn with_a_plain_queue(study: &Study, part: Part) -> Prediction {
    course(study, part).map_or_else(|prediction| prediction, |course| course.with_a_plain_queue())
}

/// What a part 2 that stops at each of these levels gives.
pub(super) fn with_caps(study: &Study, caps: &[usize]) -> Vec<Prediction> {
    let course = course(study, Part::Two);
    let mut predictions = vec![Prediction::NoPath; caps.len()];
    let Some(&Summary { arrival: mut best, .. }) = study.shortest(Part::Two) else {
        return predictions;
    };
    // From the highest cap down. A route stays the best for as long as the cap allows it.
    for (index, &cap) in caps.iter().enumerate().sorted_by_key(|&(_, cap)| cap).rev() {
        let found = match &course {
            _ if best.deepest_level <= cap => Ok(Some(best)),
            Ok(course) => course.with_a_heap(Habits { max_level: cap, ..Habits::RIGHT }),
            Err(_) => Err(GaveUp),
        };
        match found {
            Ok(Some(arrival)) => best = arrival,
            Ok(None) => break,
            Err(GaveUp) => {}
        }
        predictions[index] = prediction(found);
    }
    predictions
}

/// What a part 2 gives that raises its cap until it finds a route.
pub(super) fn at_the_first_depth_with_a_route(study: &Study) -> Prediction {
    let Some(&Summary { arrival: mut best, .. }) = study.shortest(Part::Two) else {
        return Prediction::NoPath;
    };
    let Ok(course) = course(study, Part::Two) else { return Prediction::Unknown };
    while let Some(max_level) = best.deepest_level.checked_sub(1) {
        match course.with_a_heap(Habits { max_level, ..Habits::RIGHT }) {
            Ok(Some(shallower)) => best = shallower,
            Ok(None) => break,
            Err(GaveUp) => return Prediction::Unknown,
        }
    }
    Answer::Number(best.steps).into()
}

/// The course to search, or else what any search of it gives.
fn course(study: &Study, part: Part) -> Result<Course<'_>, Prediction> {
    let walks = study.walks(part).ok_or(Prediction::Unknown)?;
    // No habit makes a path where there is none, and a search for one might never end.
    if right_answer(study, part) == Answer::NoPath {
        return Err(Prediction::NoPath);
    }
    Ok(Course { maze: &study.maze, part, walks, moves_left: Cell::new(MAX_MOVES) })
}

fn prediction(found: Result<Option<Arrival>, GaveUp>) -> Prediction {
    match found {
        Ok(arrival) => Answer::from(arrival.map(|arrival| arrival.steps)).into(),
        Err(GaveUp) => Prediction::Unknown,
    }
}
