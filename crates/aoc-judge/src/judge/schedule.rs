//! Which cases are run, and when there is no point in more.

use std::time::{Duration, Instant};

use aoc_common::answer::Part;
use aoc_common::cli::{Failure, Progress, interrupt};
use aoc_diagnose::{Case, Origin, PuzzleInput, Report, Run, Runner, Verdict, investigate};
use itertools::Itertools;

use super::Judge;
use super::session::Session;
use super::text::Console;
use crate::Day;

/// Once timeouts have cost this much, the built-in cases that are left are not run.
const MAX_TIME_LOST: Duration = Duration::from_secs(6);
/// The time for all the cases that do not count.
const TIME_FOR_EXTRAS: Duration = Duration::from_millis(2500);
/// The time and the runs for looking into a failure.
const TIME_TO_INVESTIGATE: Duration = Duration::from_secs(10);
const RUNS_TO_INVESTIGATE: usize = 300;

/// Runs the `cases` that are worth it, and gives each verdict of "wrong" as soon as it is known.
/// Returns how many were left out.
pub(super) fn run_cases<D: Day>(
    session: &mut Session<D::Input>,
    cases: &[Case<D::Input>],
    options: &Judge,
    console: &mut Console,
) -> Result<usize, Failure> {
    let progress = Progress::counter("judging", Some(cases.len() as u64));
    let mut extras_started = None;
    for case in cases {
        progress.suspend(|| announce_wrong_parts(session, options, console));
        if !case_is_worth_running(session, case, options) {
            continue;
        }
        if session.counts(case) || options.cases.is_some() {
            session.run(case, session.limits.for_case())?;
        } else if extras_started.get_or_insert_with(Instant::now).elapsed() < TIME_FOR_EXTRAS {
            run_extra::<D>(session, case)?;
        }
        progress.add(1);
    }
    Ok(cases.iter().filter(|case| session.find(case).is_none()).count())
}

fn announce_wrong_parts<I: PuzzleInput>(
    session: &mut Session<I>,
    options: &Judge,
    console: &mut Console,
) {
    for &part in options.parts.parts() {
        if options.cases.is_none() && !session.is_settled[part] && session.is_surely_wrong(part) {
            console.verdict(session, part);
            session.is_settled[part] = true;
        }
    }
}

fn case_is_worth_running<I: PuzzleInput>(
    session: &Session<I>,
    case: &Case<I>,
    options: &Judge,
) -> bool {
    let timeouts = session.attempts.iter().filter(|attempt| attempt.has_timed_out()).collect_vec();
    let searches_for_ever = timeouts.iter().any(|attempt| !attempt.case.has_both_paths());
    if searches_for_ever && !case.has_both_paths() {
        return false;
    }
    if options.cases.is_some() || case.origin == Origin::Own {
        return true;
    }
    let slow = timeouts.iter().filter(|it| session.counts(&it.case) && it.case.has_both_paths());
    if slow.map(|attempt| attempt.execution.wall_time).sum::<Duration>() >= MAX_TIME_LOST {
        return false;
    }
    if case.origin == Origin::Site {
        let is_decided = |&part: &Part| {
            session.is_settled[part]
                || (session.is_settled[part.other()] && session.verdict(part) == Verdict::Missing)
        };
        return !options.parts.parts().iter().all(is_decided);
    }
    let is_fine = |&part: &Part| matches!(session.verdict(part), Verdict::Right | Verdict::Missing);
    let has_failed = session.first_failure().is_some_and(|(run, part)| run.case.has_path(part));
    !has_failed && (options.strict || Part::BOTH.iter().all(is_fine))
}

/// Runs a case that does not count. If it fails, one like the site's may fail for the same reason.
fn run_extra<D: Day>(
    session: &mut Session<D::Input>,
    case: &Case<D::Input>,
) -> Result<(), Failure> {
    let run = session.run(case, session.limits.for_probe(case))?;
    let is_wrong = Part::BOTH.into_iter().any(|part| case.has_path(part) && run.surely_fails(part));
    if is_wrong && let Some(site_case) = D::site_case_like(&case.input) {
        session.run(&site_case, session.limits.for_case())?;
    }
    Ok(())
}

/// Shrinks the failure of `first` in `part`, and looks for its cause. Ctrl-C ends that early.
pub(super) fn look_into<I: PuzzleInput>(
    session: &mut Session<I>,
    report: Report,
    first: &Run<I>,
    part: Part,
) -> Report {
    let progress = Progress::counter("shrinking", None);
    let known = session.attempts.iter().map(|attempt| session.mark(attempt)).collect();
    let started = Instant::now();
    let mut runs = 0;
    let mut run_solver = |case: &Case<I>| {
        runs += 1;
        if started.elapsed() > TIME_TO_INVESTIGATE
            || runs > RUNS_TO_INVESTIGATE
            || interrupt::is_pending()
        {
            return None;
        }
        progress.add(1);
        let run = session.run(case, session.limits.for_probe(case)).ok()?;
        Some(run.outcomes)
    };
    investigate(report.verdicts, first, part, &mut Runner::new(known, &mut run_solver))
}
