//! Which case is run next, and when there is no point in more.

use std::time::Duration;

use aoc_common::answer::Part;

use super::calibrate::Layout;
use super::examine::Trial;
use super::plan::Plan;
use super::verdict;
use crate::case::{Case, Origin, Outcome};
use crate::input::PuzzleInput;
use crate::output::Reading;

/// Once runs that gave no answer in time have cost this much, the built-in cases that are left are not run.
const MAX_TIME_LOST: Duration = Duration::from_secs(6);
/// The time for all the cases that do not count.
const TIME_FOR_EXTRAS: Duration = Duration::from_millis(2500);

/// The next case that is worth a run, after these `trials`.
pub(super) fn next<I: PuzzleInput>(
    plan: &Plan<I>,
    layout: &Layout,
    trials: &[Trial<I>],
) -> Option<Case<I>> {
    let is_new = |case: &&Case<I>| {
        !trials
            .iter()
            .any(|trial| trial.case().text == case.text && trial.case().origin <= case.origin)
    };
    let mut untried =
        plan.cases.iter().filter(is_new).filter(|case| !would_search_for_ever(case, plan, trials));
    let is_worth_it = |case: &&Case<I>| {
        plan.runs_all
            || case.origin == Origin::Own
            || (plan.counts(case) && has_an_open_part(plan, layout, trials))
    };
    if let Some(case) = untried.clone().find(is_worth_it) {
        return Some(case.clone());
    }

    // If a case that does not count fails, one like the site's may fail for the same reason.
    let is_extra =
        |trial: &&Trial<I>| trial.case().origin < Origin::Given && !plan.counts(trial.case());
    if let Some(Trial { run, .. }) = trials.last().filter(is_extra)
        && Part::BOTH.into_iter().any(|part| run.case.has_path(part) && run.surely_fails(part))
        && let Some(twin) = run.case.input.site_case_like().filter(|twin| is_new(&twin))
    {
        return Some(twin);
    }
    let time_on_extras: Duration =
        trials.iter().filter(is_extra).map(|trial| trial.output.elapsed).sum();
    if time_on_extras < TIME_FOR_EXTRAS && is_all_well(plan, layout, trials) {
        untried.next().cloned()
    } else {
        None
    }
}

/// Whether more cases could change a verdict, or give a better failure to look into.
fn has_an_open_part<I: PuzzleInput>(plan: &Plan<I>, layout: &Layout, trials: &[Trial<I>]) -> bool {
    let counted =
        || trials.iter().filter(|trial| plan.counts(trial.case()) && trial.case().has_both_paths());
    let is_open = |part: Part| {
        let is_readable = matches!(layout.readings[part], Some(Reading::At(_) | Reading::Absent));
        let has_failed = counted().any(|trial| trial.run.surely_fails(part));
        is_readable && (!has_failed || verdict::works_only_on_its_own(part, trials))
    };
    let is_lost = |trial: &&Trial<I>| {
        trial.output.was_stopped() && !Part::BOTH.iter().any(|&part| trial.answers(part))
    };
    let time_lost: Duration = counted().filter(is_lost).map(|trial| trial.output.elapsed).sum();
    Part::BOTH.into_iter().any(is_open) && time_lost < MAX_TIME_LOST
}

/// Whether `case` has no path, and the solver has already run out of time on such an input.
fn would_search_for_ever<I: PuzzleInput>(
    case: &Case<I>,
    plan: &Plan<I>,
    trials: &[Trial<I>],
) -> bool {
    let is_endless = |trial: &Trial<I>| {
        let has_timed_out = |part: Part| trial.run.outcome(part) == Some(&Outcome::TimedOut);
        // An answer to part 1 is still worth the wait.
        let needs_part_1 = trial.answers(Part::One) && plan.counts(case);
        !trial.case().has_both_paths() && Part::BOTH.into_iter().any(has_timed_out) && !needs_part_1
    };
    !case.has_both_paths() && trials.iter().any(is_endless)
}

/// Whether the solver has passed all that counts, in each part that it prints.
fn is_all_well<I: PuzzleInput>(plan: &Plan<I>, layout: &Layout, trials: &[Trial<I>]) -> bool {
    let judged =
        Vec::from_iter(Part::BOTH.into_iter().filter(|&part| layout.readings[part].is_some()));
    let mut counted = trials.iter().filter(|trial| plan.counts(trial.case()));
    !judged.is_empty() && counted.all(|trial| judged.iter().all(|&part| trial.run.passes(part)))
}
