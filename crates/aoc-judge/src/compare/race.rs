//! A solver's speed. Starting a process can take far longer than solving, so only the work is compared.

use std::hint::black_box;
use std::time::{Duration, Instant};

use aoc_diagnose::{Case, Origin, PuzzleInput, Report};
use itertools::Itertools;

use crate::Day;

const TINY_CASES: usize = 7;
const OUR_ROUNDS: usize = 5;
/// Work counts only if it is this many times the spread of the times on tiny inputs.
const MIN_SIGNAL: u32 = 3;

/// Inputs on which a solver does next to nothing but start. They do not count.
pub(super) fn tiny_cases<I: PuzzleInput>() -> impl Iterator<Item = Case<I>> {
    let smallest = Case::probes()
        .filter(|case| case.size.is_tiny())
        .k_smallest_by_key(TINY_CASES, |case| case.size);
    smallest.zip(1..).map(|(case, number): (_, usize)| Case {
        name: format!("tiny/{number}"),
        origin: Origin::Beyond,
        ..case
    })
}

/// Our median time in memory on the `cases` that are like the site's.
pub(super) fn our_work<D: Day>(cases: &[Case<D::Input>]) -> Duration {
    let site_cases = cases.iter().filter(|case| case.origin == Origin::Site);
    let time = |case: &Case<D::Input>| {
        let started = Instant::now();
        black_box(D::solve(case.text.as_bytes()));
        started.elapsed()
    };
    let times = (0..OUR_ROUNDS).flat_map(|_| site_cases.clone().map(time)).sorted().collect_vec();
    times.get(times.len() / 2).copied().unwrap_or_default()
}

/// A solver's median time on inputs like the site's, less that on tiny ones. `None` if that is within the noise.
pub(super) fn work(report: &Report) -> Option<Duration> {
    let times = |origin: Origin| {
        let cases = report.cases.iter().filter(|case| case.origin == origin && case.has_finished);
        cases.map(|case| case.elapsed).sorted().collect_vec()
    };
    let tiny = times(Origin::Beyond);
    // The quickest and the slowest may be chance.
    let [_, low, .., high, _] = tiny[..] else { return None };
    let work = report.median_time()?.checked_sub(tiny[tiny.len() / 2])?;
    let are_apart = *times(Origin::Site).first()? > high;
    (are_apart && work > MIN_SIGNAL * (high - low)).then_some(work)
}
