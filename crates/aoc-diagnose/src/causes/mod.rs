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
use suspect::{Suspect, tells_anything};

use crate::{Failure, Origin, PuzzleInput, Run};

/// On fewer inputs, unlisted slips were seen to pass for listed mistakes.
const MIN_RUNS: usize = 15;

/// A known mistake that fits a solver's runs in one part.
#[derive(Clone, Debug)]
pub struct Cause {
    /// The part.
    pub part: Part,
    /// The mistake's stable name.
    pub name: &'static str,
    /// What goes wrong, and how to fix it.
    pub advice: String,
    /// The smallest failure that bears it out.
    pub example: Failure,
}

/// The mistake that `runs` show in `part`, if they show one.
pub(crate) fn cause<I: PuzzleInput>(runs: &[Run<I>], part: Part) -> Option<Cause> {
    let [only] = &leads(runs, part)[..] else { return None };
    if !only.is_proved() || only.runs() < MIN_RUNS {
        return None;
    }
    let may_be_shown = |run: &&Run<I>| {
        run.case.origin != Origin::Own
            && (run.surely_fails(part) || (run.fails(part) && run.case.size.is_tiny()))
            && tells_anything(run, part)
    };
    let example = runs.iter().filter(may_be_shown).min_by_key(|run| run.case.size)?;
    Some(only.to_cause(Failure::of(example, part)?))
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
