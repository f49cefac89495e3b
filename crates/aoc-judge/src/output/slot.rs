//! A place in the output where the solver prints a value, followed across several runs.

use aoc_common::answer::{Answer, Part, PerPart};
use aoc_diagnose::is_placeholder;
use itertools::Itertools;

use super::values::{Claim, Key, Prominence, Value};

/// One run's values, with the right answers.
#[derive(Clone, Copy)]
pub(crate) struct Sample<'a> {
    pub(crate) values: &'a [Value],
    pub(crate) expected: &'a PerPart<Vec<Answer>>,
    /// Whether the solver ended by itself, and well.
    pub(crate) has_finished: bool,
}

impl<'a> Sample<'a> {
    pub(super) fn has_a_real_value(self) -> bool {
        self.values.iter().any(|value| !is_placeholder(&value.answer))
    }

    fn with_key(self, key: &Key) -> Vec<&'a Value> {
        self.values.iter().filter(|value| value.key == *key).collect()
    }
}

/// How to find a slot's value in a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub(super) key: Key,
    position: Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Position {
    /// Number `index` of a fixed `count` of lines.
    Fixed { index: usize, count: usize },
    /// So many lines before the end of a log.
    InLog { from_end: usize },
}

impl Place {
    pub(super) fn read<'a>(&self, sample: Sample<'a>) -> Option<&'a Value> {
        let alike = sample.with_key(&self.key);
        match self.position {
            Position::Fixed { index, count } => {
                alike.get(index + alike.len().saturating_sub(count)).copied()
            }
            // In a run that broke off, the last line of a log is only progress.
            Position::InLog { .. } if !sample.has_finished && self.key.claim == Claim::None => None,
            Position::InLog { from_end } => alike.into_iter().nth_back(from_end),
        }
    }
}

/// A place, and what stood there in each run that had it.
pub(super) struct Slot<'a> {
    pub(super) place: Place,
    seen: Vec<(&'a Value, Sample<'a>)>,
    /// Whether it changes with the input. With one run, that is assumed.
    pub(super) varies: bool,
}

/// All slots of `samples`, in the order that they are printed.
pub(super) fn slots<'a>(samples: &[Sample<'a>]) -> Vec<Slot<'a>> {
    let keys = samples.iter().flat_map(|sample| sample.values).map(|value| &value.key).unique();
    let mut slots = keys.flat_map(|key| slots_with_key(key, samples)).collect_vec();
    slots.retain(|slot| !slot.seen.is_empty());
    slots.sort_by_key(Slot::order);
    slots
}

/// Lines with the same words are a log if their number changes, or if more than two of them do.
fn slots_with_key<'a>(key: &Key, samples: &[Sample<'a>]) -> Vec<Slot<'a>> {
    let slot = |position: Position| Slot::new(Place { key: key.clone(), position }, samples);
    let count_in = |sample: &Sample<'_>| sample.with_key(key).len();
    let count = samples.iter().map(count_in).max().unwrap_or(0);
    let finished_counts = samples.iter().filter(|it| it.has_finished).map(count_in);
    if count <= 2 || finished_counts.filter(|&count| count > 0).all_equal() {
        let fixed = (0..count).map(|index| slot(Position::Fixed { index, count })).collect_vec();
        if fixed.iter().filter(|slot| slot.varies).count() <= 2 {
            return fixed;
        }
    }
    vec![slot(Position::InLog { from_end: 1 }), slot(Position::InLog { from_end: 0 })]
}

impl<'a> Slot<'a> {
    fn new(place: Place, samples: &[Sample<'a>]) -> Self {
        let seen =
            samples.iter().filter_map(|&sample| Some((place.read(sample)?, sample))).collect_vec();
        let has_changed = !seen.iter().map(|(value, _)| &value.answer).all_equal();
        Self { place, varies: has_changed || seen.len() == 1, seen }
    }

    pub(super) fn key(&self) -> &Key {
        &self.place.key
    }

    pub(super) fn first_value(&self) -> &'a Value {
        self.seen[0].0
    }

    /// Where it stands in the output. Runs differ in length, so this counts from the end.
    pub(super) fn order(&self) -> isize {
        let (value, sample) = self.seen[0];
        value.order as isize - sample.values.len() as isize
    }

    pub(super) fn prominence(&self) -> Prominence {
        self.first_value().prominence
    }

    /// In how many runs it has a value.
    pub(super) fn runs(&self) -> usize {
        self.seen.len()
    }

    pub(super) fn is_in_log(&self) -> bool {
        matches!(self.place.position, Position::InLog { .. })
    }

    pub(super) fn ends_a_log(&self) -> bool {
        self.place.position == Position::InLog { from_end: 0 }
    }

    pub(super) fn is_always_a_placeholder(&self) -> bool {
        self.seen.iter().all(|(value, _)| is_placeholder(&value.answer))
    }

    pub(super) fn is_always_right(&self, part: Part) -> bool {
        self.seen.iter().all(|(value, sample)| sample.expected[part].contains(&value.answer))
    }

    /// Whether it is within a quarter of the right answer in most runs.
    pub(super) fn is_close_to(&self, part: Part) -> bool {
        self.distance(part) < 1.25_f64.log2()
    }

    /// Whether it is within a factor of three of the right answer, and nearer than to the other part's.
    pub(super) fn resembles(&self, part: Part) -> bool {
        self.distance(part) < 3_f64.log2() && self.distance(part) <= self.distance(part.other())
    }

    /// Whether it only gives the length of part 1's path.
    pub(super) fn is_length_of_path(&self) -> bool {
        let asks_for_a_path = matches!(self.seen[0].1.expected.one.first(), Some(Answer::Text(_)));
        asks_for_a_path && !self.key().is_path && self.distance(Part::One) == 0.0
    }

    /// By how many doublings it misses the right answer, in the median run.
    fn distance(&self, part: Part) -> f64 {
        let distance = |&(value, sample): &(&Value, Sample<'_>)| {
            let ratio = magnitude(&value.answer)? / magnitude(sample.expected[part].first()?)?;
            Some(ratio.log2().abs())
        };
        let distances =
            self.seen.iter().filter_map(distance).sorted_by(f64::total_cmp).collect_vec();
        distances.get(distances.len().saturating_sub(1) / 2).copied().unwrap_or(f64::INFINITY)
    }
}

fn magnitude(answer: &Answer) -> Option<f64> {
    match answer {
        Answer::Text(path) => Some(path.len() as f64),
        Answer::Number(steps) if !is_placeholder(answer) => Some(*steps as f64),
        _ => None,
    }
}
