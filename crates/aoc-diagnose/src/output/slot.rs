//! A place in the output where the solver prints a value, followed across several runs.

use aoc_common::answer::{Answer, Part, PerPart};
use itertools::Itertools;

use super::printout::{Company, Key, Printout, Value};
use crate::case::is_placeholder;

/// More values than this in the same words are a log, even if they are as many in every run.
const MAX_FIXED: usize = 12;
/// A value is near the right answer if neither is more than this many times the other.
const NEAR: f64 = 2.5;
/// The same for a value that is close to it.
const CLOSE: f64 = 1.25;

/// One run's output, with the right answers to its input.
#[derive(Clone, Copy)]
pub(crate) struct Sample<'a> {
    pub(crate) printout: &'a Printout,
    /// The output of a second run on the same input, if there was one.
    pub(crate) again: Option<&'a Printout>,
    pub(crate) expected: &'a PerPart<Vec<Answer>>,
    pub(crate) is_tiny: bool,
    /// Whether what it printed is final, and no mere progress.
    pub(crate) has_finished: bool,
    /// Whether it ended before it had printed all that it would.
    pub(crate) is_cut_off: bool,
}

/// How to find a slot's value in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Address {
    pub(super) key: Key,
    pub(super) sort: Sort,
    pub(super) position: Position,
}

/// Which values are counted. "No path" may stand in for a word or for a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sort {
    /// On a day that has only numbers.
    Any,
    Words,
    Numbers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Position {
    /// Number `index` of a fixed `count`.
    Fixed {
        index: usize,
        count: usize,
    },
    StartOfLog,
    /// So many before the end of a log.
    InLog {
        from_end: usize,
    },
}

impl Address {
    pub(super) fn read<'a>(&self, printout: &'a Printout, has_finished: bool) -> Option<&'a Value> {
        let alike = alike(printout, self.key, self.sort);
        match self.position {
            // Further values are a log before these, unless the run broke off in it.
            Position::Fixed { index, count } if has_finished || alike.len() <= count => {
                alike.get(index + alike.len().saturating_sub(count)).copied()
            }
            Position::Fixed { index, .. } => alike.get(index).copied(),
            Position::StartOfLog => alike.first().copied(),
            Position::InLog { from_end } if has_finished => alike.into_iter().nth_back(from_end),
            // Where the run broke off, the end of a log is only progress.
            Position::InLog { .. } => None,
        }
    }

    /// Whether `printout` has as many values in these words as the runs that this was made from.
    pub(super) fn is_as_usual(&self, printout: &Printout) -> bool {
        let found = alike(printout, self.key, self.sort).len();
        match self.position {
            Position::Fixed { count, .. } => found == count,
            Position::StartOfLog | Position::InLog { .. } => found > 0,
        }
    }
}

fn alike(printout: &Printout, key: Key, sort: Sort) -> Vec<&Value> {
    let all =
        || printout.by_key.get(&key).into_iter().flatten().map(|&index| &printout.values[index]);
    let is_of_the_sort = |value: &&Value| match value.answer {
        Answer::Text(_) => sort != Sort::Numbers,
        Answer::Number(_) => sort != Sort::Words,
        Answer::NoPath => sort == Sort::Any,
    };
    let values = all().filter(is_of_the_sort).collect_vec();
    if values.is_empty() {
        all().filter(|value| value.answer == Answer::NoPath).collect()
    } else {
        values
    }
}

/// How a slot's values compare with the right answers to one part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    Right,
    Near,
    /// They say that nothing was found.
    Nothing,
    Far,
}

/// An address, and what stood there in each run that had it.
pub(super) struct Slot<'a> {
    pub(super) address: Address,
    pub(super) seen: Vec<(&'a Value, Sample<'a>)>,
    /// Whether it is the same in two runs on one input.
    pub(super) is_steady: bool,
    /// Whether it is steady, and changes with the input. With one input, that is assumed.
    pub(super) is_live: bool,
    /// How many live values stand in the same words. For a log, that is many.
    pub(super) live_alike: usize,
}

/// All slots of `samples`, in the order that they are printed.
pub(super) fn slots<'a>(samples: &[Sample<'a>], sorts: &[Sort]) -> Vec<Slot<'a>> {
    let keys = samples.iter().flat_map(|sample| sample.printout.by_key.keys()).unique();
    let mut slots = Vec::new();
    for (&key, &sort) in keys.cartesian_product(sorts) {
        let positions = positions(samples, key, sort);
        let is_log = positions.contains(&Position::StartOfLog);
        let addresses = positions.into_iter().map(|position| Address { key, sort, position });
        let mut alike = addresses.filter_map(|address| Slot::new(address, samples)).collect_vec();
        let live =
            if is_log { usize::MAX } else { alike.iter().filter(|slot| slot.is_live).count() };
        for slot in &mut alike {
            slot.live_alike = live;
        }
        slots.append(&mut alike);
    }
    slots.sort_by_cached_key(Slot::order);
    slots
}

/// Values in the same words are a log if their number changes from run to run. Two with no label may
/// be both answers, of which one is sometimes left out.
fn positions(samples: &[Sample<'_>], key: Key, sort: Sort) -> Vec<Position> {
    let printed = samples.iter().map(|sample| (sample, alike(sample.printout, key, sort)));
    let printed = printed.filter(|(_, values)| !values.is_empty()).collect_vec();
    let whole = printed.iter().max_set_by_key(|(sample, _)| sample.has_finished);
    let Some(count) = whole.iter().map(|(_, values)| values.len()).max() else { return Vec::new() };
    let is_constant = whole.iter().all(|(_, values)| values.len() == count);
    let may_be_both_answers = count <= 2 && whole[0].1[0].label.is_none();
    if (is_constant && count <= MAX_FIXED) || may_be_both_answers {
        return (0..count).map(|index| Position::Fixed { index, count }).collect();
    }
    vec![Position::StartOfLog, Position::InLog { from_end: 1 }, Position::InLog { from_end: 0 }]
}

impl<'a> Slot<'a> {
    /// `None` if it has no label, and most runs lack it.
    fn new(address: Address, samples: &[Sample<'a>]) -> Option<Self> {
        let value_in = |&sample: &Sample<'a>| {
            Some((address.read(sample.printout, sample.has_finished)?, sample))
        };
        let seen = samples.iter().filter_map(value_in).collect_vec();
        // A run that was cut off may not have got so far.
        let broke_off =
            samples.iter().filter(|sample| sample.is_cut_off && value_in(sample).is_none());
        let runs = samples.len() - broke_off.count();
        if seen.first()?.0.label.is_none() && 3 * seen.len() < runs {
            return None;
        }
        let is_steady = seen.iter().all(|(value, sample)| {
            let again = sample.again.and_then(|again| address.read(again, sample.has_finished));
            again.is_none_or(|again| again.answer == value.answer)
        });
        let changes = runs == 1 || !seen.iter().map(|(value, _)| &value.answer).all_equal();
        Some(Self { address, seen, is_steady, is_live: is_steady && changes, live_alike: 0 })
    }

    pub(super) fn value(&self) -> &'a Value {
        self.seen[0].0
    }

    /// Where it stands in the output. Runs differ in length, so this counts from the end of the last.
    pub(super) fn order(&self) -> isize {
        let (value, sample) = self.seen[self.seen.len() - 1];
        let values = &sample.printout.values;
        values.partition_point(|other| other.span.start < value.span.start) as isize
            - values.len() as isize
    }

    pub(super) fn is_in_log(&self) -> bool {
        !matches!(self.address.position, Position::Fixed { .. })
    }

    pub(super) fn is_bare(&self) -> bool {
        self.value().company == Company::Nothing
    }

    /// Whether it is printed once, right after its part's label.
    pub(super) fn is_plain(&self) -> bool {
        self.value().follows_its_label && self.live_alike <= 1
    }

    pub(super) fn is_always_a_placeholder(&self) -> bool {
        self.seen.iter().all(|(value, _)| is_placeholder(&value.answer))
    }

    /// Its value and the `other`'s, in each run that has both.
    pub(super) fn beside<'s>(
        &'s self,
        other: &'s Self,
    ) -> impl Iterator<Item = (&'a Value, &'a Value)> {
        self.seen.iter().filter_map(|&(value, sample)| {
            Some((value, other.address.read(sample.printout, sample.has_finished)?))
        })
    }

    /// Whether it was exactly right on some input so large that this is no chance.
    pub(super) fn was_right_once(&self, part: Part) -> bool {
        self.seen
            .iter()
            .any(|(value, sample)| !sample.is_tiny && sample.expected[part].contains(&value.answer))
    }

    /// Whether it is close to the right answer in most runs.
    pub(super) fn is_close(&self, part: Part) -> bool {
        let close = self.seen.iter().filter(|(value, sample)| {
            ratio(&value.answer, &sample.expected[part]).is_some_and(|ratio| ratio <= CLOSE)
        });
        2 * close.count() > self.seen.len()
    }

    /// On tiny inputs all numbers are near each other, so those count only if there are no others.
    pub(super) fn fit(&self, part: Part) -> Fit {
        let seen = self.seen.iter().min_set_by_key(|(_, sample)| sample.is_tiny);
        let fits = seen.iter().map(|(value, sample)| fit(&value.answer, &sample.expected[part]));
        let share_up_to = |worst: Fit| {
            fits.clone().filter(|&fit| fit <= worst).count() as f64 / seen.len() as f64
        };
        if share_up_to(Fit::Right) == 1.0 {
            return Fit::Right;
        }
        [Fit::Near, Fit::Nothing]
            .into_iter()
            .find(|&fit| share_up_to(fit) >= 0.5)
            .unwrap_or(Fit::Far)
    }
}

/// How one `answer` compares with those `expected`.
pub(super) fn fit(answer: &Answer, expected: &[Answer]) -> Fit {
    match ratio(answer, expected) {
        _ if expected.contains(answer) => Fit::Right,
        _ if is_placeholder(answer) => Fit::Nothing,
        Some(ratio) if ratio <= NEAR => Fit::Near,
        _ => Fit::Far,
    }
}

/// The larger of `answer` and the right one, divided by the smaller. A word is as large as it is long.
fn ratio(answer: &Answer, expected: &[Answer]) -> Option<f64> {
    let size = |answer: &Answer| match answer {
        Answer::Text(word) => Some(word.len() as f64),
        Answer::Number(steps) if !is_placeholder(answer) => Some(*steps as f64),
        _ => None,
    };
    let (given, right) = (size(answer)?, size(expected.first()?)?);
    Some(given.max(right) / given.min(right))
}
