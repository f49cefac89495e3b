//! A place in the output where the solver prints a value, followed across several runs.

use std::num::NonZeroIsize;
use std::ptr;

use aoc_common::answer::{Answer, Part};
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::pattern::{Frame, Pattern};
use super::printout::{Printout, Value};
use crate::case::is_placeholder;

/// More values than this in the same words are a log, even if they are as many in every run.
const MAX_FIXED: usize = 12;

/// One run's output. No two samples are on the same input.
#[derive(Clone, Copy)]
pub(crate) struct Sample<'a> {
    pub(crate) printout: &'a Printout,
    /// The output of a second run on the same input, if there was one.
    pub(crate) again: Option<&'a Printout>,
    /// Whether what it printed is final, and no mere progress.
    pub(crate) has_finished: bool,
}

impl<'a> Sample<'a> {
    /// The value that `pattern` selects.
    pub(crate) fn read(self, pattern: &Pattern) -> Option<&'a Value> {
        pattern.read(self.printout, self.has_finished)
    }
}

/// The values that one `print` gives in different runs.
pub(super) struct Slot<'a> {
    pub(super) frame: Frame<'a>,
    /// Its value in each sample that has one.
    pub(super) values: Vec<Option<&'a Value>>,
    /// Whether it is the same in two runs on one input.
    pub(super) is_steady: bool,
    /// Whether it is steady, and either changes with the input or says that nothing was found.
    pub(super) is_live: bool,
}

/// The values of one printout, by the words around them and by their label.
type Groups<'a> = FxHashMap<(Frame<'a>, Option<Part>), Vec<&'a Value>>;

fn groups(printout: &Printout) -> Groups<'_> {
    let mut groups = Groups::default();
    for value in &printout.values {
        groups.entry((Frame::around(value, printout), value.label)).or_default().push(value);
    }
    groups
}

/// All slots of `samples`, in the order that they are printed.
pub(super) fn slots<'a>(samples: &[Sample<'a>]) -> Vec<Slot<'a>> {
    let first_runs = samples.iter().map(|sample| groups(sample.printout)).collect_vec();
    let second_runs = samples.iter().map(|sample| sample.again.map(groups)).collect_vec();
    let inputs_with_values = first_runs.iter().filter(|groups| !groups.is_empty()).count();
    let mut slots = Vec::new();
    for (key, inputs) in first_runs.iter().flat_map(Groups::keys).counts() {
        let (frame, label) = *key;
        // Words that differ for each input are a dump of it.
        if inputs == 1 && inputs_with_values > 1 && label.is_none() {
            continue;
        }
        let alike = |groups: &'_ Groups<'a>| groups.get(key).cloned().unwrap_or_default();
        let printed = first_runs.iter().map(alike).collect_vec();
        for position in positions(&printed, samples) {
            let mut values = Vec::new();
            let mut is_steady = true;
            for ((sample, printed), again) in samples.iter().zip(&printed).zip(&second_runs) {
                let value = position.pick(printed, sample.has_finished);
                let second = again
                    .as_ref()
                    .and_then(|all| position.pick(all.get(key)?, sample.has_finished));
                if let (Some(value), Some(second)) = (value, second) {
                    is_steady &= value.answer == second.answer;
                }
                values.push(value);
            }
            slots.extend(Slot::new(frame, values, is_steady));
        }
    }
    // "No path" is often worded unlike the answer that it stands in for.
    let is_a_stand_in = |slot: &Slot<'a>| {
        let is_replaced = |other: &Slot<'a>| {
            other.is_live
                && other.real_answer().is_some()
                && other.value().label == slot.value().label
                && other.beside(slot).next().is_none()
        };
        slot.real_answer().is_none() && slots.iter().any(is_replaced)
    };
    let mut are_stand_ins = slots.iter().map(is_a_stand_in).collect_vec().into_iter();
    slots.retain(|_| are_stand_ins.next() == Some(false));
    slots.sort_by_key(|slot| slot.rank(samples));
    slots
}

#[derive(Clone, Copy)]
enum Position {
    Nth(usize),
    EndOfLog,
}

impl Position {
    fn pick<'a>(self, alike: &[&'a Value], has_finished: bool) -> Option<&'a Value> {
        match self {
            Self::Nth(index) => alike.get(index).copied(),
            Self::EndOfLog if has_finished => alike.last().copied(),
            Self::EndOfLog => None,
        }
    }
}

/// Values in the same words are a log if their number changes from run to run. Two may be both answers,
/// of which one is sometimes left out.
fn positions(printed: &[Vec<&Value>], samples: &[Sample<'_>]) -> Vec<Position> {
    let seen = printed.iter().zip(samples).filter(|(values, _)| !values.is_empty());
    let whole = seen.max_set_by_key(|(_, sample)| sample.has_finished);
    let mut counts = whole.iter().map(|(values, _)| values.len());
    let most = counts.clone().max().unwrap_or(0);
    if most <= 2 || (most <= MAX_FIXED && counts.all_equal()) {
        (0..most).map(Position::Nth).collect()
    } else {
        vec![Position::EndOfLog]
    }
}

impl<'a> Slot<'a> {
    fn new(frame: Frame<'a>, values: Vec<Option<&'a Value>>, is_steady: bool) -> Option<Self> {
        let seen = values.iter().flatten().collect_vec();
        let first = seen.first()?;
        let changes = seen.len() == 1 || seen.iter().any(|value| value.answer != first.answer);
        // A zero among words is more often a level or a count.
        let found_nothing =
            is_placeholder(&first.answer) && (first.answer != Answer::Number(0) || first.is_bare);
        Some(Self { frame, is_steady, is_live: is_steady && (changes || found_nothing), values })
    }

    /// Its first value, which stands for all of them in how it is printed.
    pub(super) fn value(&self) -> &'a Value {
        self.values.iter().flatten().next().expect("a slot has a value")
    }

    /// Its first value that is no placeholder.
    pub(super) fn real_answer(&self) -> Option<&'a Answer> {
        let mut answers = self.values.iter().flatten().map(|value| &value.answer);
        answers.find(|answer| !is_placeholder(answer))
    }

    /// Its value and the `other`'s, in each run that has both.
    pub(super) fn beside(&self, other: &Self) -> impl Iterator<Item = (&'a Value, &'a Value)> {
        self.values.iter().zip(&other.values).filter_map(|(&own, &other)| own.zip(other))
    }

    /// Whether it is printed after the `other`, in a run that has both.
    pub(super) fn follows(&self, other: &Self) -> bool {
        self.beside(other).any(|(own, other)| own.span.start > other.span.start)
    }

    pub(super) fn shares_a_line_with(&self, other: &Self) -> bool {
        self.beside(other).any(|(own, other)| own.line == other.line)
    }

    pub(super) fn is(&self, other: &Self) -> bool {
        ptr::eq(self, other)
    }

    /// Runs differ in length, so this counts from the end of the first that has it.
    fn rank(&self, samples: &[Sample<'_>]) -> (isize, usize) {
        let sample = self.values.iter().position(Option::is_some).unwrap_or(0);
        let all = &samples[sample].printout.values;
        let before = all.partition_point(|other| other.span.start < self.value().span.start);
        (before as isize - all.len() as isize, sample)
    }

    /// The simplest pattern that reads its value in each sample that has one.
    pub(super) fn pattern(&self, samples: &[Sample<'_>]) -> Option<Pattern> {
        let matches =
            samples.iter().map(|sample| self.frame.matches(sample.printout)).collect_vec();
        let is_the_only = matches.iter().all(|matches| matches.len() <= 1);
        // Counting from the start holds even in a run that breaks off.
        let is_fixed =
            matches.iter().map(Vec::len).all_equal() || matches.iter().all(|all| all.len() <= 2);
        let most = MAX_FIXED as isize;
        let forwards = (1..=most).map(NonZeroIsize::new);
        let backwards = [None].into_iter().chain((2..=most).map(|nth| NonZeroIsize::new(-nth)));
        let mut positions = if is_fixed && !is_the_only {
            forwards.chain(backwards).collect_vec().into_iter()
        } else {
            backwards.chain(forwards).collect_vec().into_iter()
        };
        let reads_it = |&position: &Option<NonZeroIsize>| {
            itertools::izip!(&self.values, &matches, samples).all(|(value, matches, sample)| {
                let read = Pattern::pick(matches, position, sample.has_finished);
                value.is_none_or(|value| read.is_some_and(|read| ptr::eq(read, value)))
            })
        };
        Some(self.frame.pattern(positions.find(reads_it)?))
    }
}

/// Whether some value is the same in the `first` run on one input and `again`, but not in a run on an
/// `other`. Words that only the `other` has count too.
pub(crate) fn follows_the_input(first: &Printout, again: &Printout, other: &Printout) -> bool {
    let all = [first, again, other].map(groups);
    all[0].keys().chain(all[2].keys()).any(|key| {
        let [first, again, other] = all.each_ref().map(|groups| {
            groups.get(key).into_iter().flatten().map(|value| &value.answer).collect_vec()
        });
        // A clock may stand in the same words as the answers.
        let differs_at = |index: usize| {
            first.get(index) == again.get(index) && first.get(index) != other.get(index)
        };
        first.len() == again.len() && (0..first.len().max(other.len())).any(differs_at)
    })
}
