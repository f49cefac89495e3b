//! Which known mistake a solver's runs show. Each part is looked at by itself.
//!
//! One or two matching answers are often chance: an unlisted slip gives just what a listed mistake
//! would. So a mistake is named as the cause only if
//!
//! 1. it predicts everything that the solver did, on at least [`MIN_RUNS`] inputs;
//! 2. that includes three failures which it explains (see [`suspect::Tally::is_proof`]); and
//! 3. no other mistake that predicts everything explains a failure as well.
//!
//! [`testing`] chooses the inputs that settle this soonest.

mod suspect;
pub(crate) mod testing;

use aoc_common::answer::Part;
use suspect::Suspect;

use crate::{PuzzleInput, Run};

/// On fewer inputs, unlisted slips were seen to pass for listed mistakes.
const MIN_RUNS: usize = 15;

/// A known mistake that fits a solver's runs in one part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause {
    /// The part.
    pub part: Part,
    /// The mistake's stable name.
    pub name: &'static str,
    /// What goes wrong, and how to fix it.
    pub advice: String,
}

/// The mistake that `runs` show in each part, where they show one.
pub(crate) fn causes<I: PuzzleInput>(runs: &[Run<I>]) -> Vec<Cause> {
    let mut causes = Vec::new();
    for part in Part::BOTH {
        if let [only] = &leads(runs, part)[..]
            && only.is_proved()
            && only.runs() >= MIN_RUNS
        {
            causes.push(only.to_cause());
        }
    }
    causes
}

/// The mistakes that explain a failure among `runs`, and that no run rules out. They may be chance.
fn leads<I: PuzzleInput>(runs: &[Run<I>], part: Part) -> Vec<Suspect<I>> {
    let mut suspects = Suspect::all_that_fit(runs, part);
    if suspects.iter().any(Suspect::explains_a_failure_exactly) {
        suspects.retain(Suspect::explains_a_failure_exactly);
    } else {
        suspects.retain(Suspect::explains_a_failure);
    }
    suspects
}
