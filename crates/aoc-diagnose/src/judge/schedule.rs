//! Which cases are run, and when there is no point in more.

use std::time::Duration;

use aoc_common::answer::Part;

use super::plan::{Audience, Stage};
use super::session::{Halt, Session};
use super::trial::Trial;
use crate::case::{Case, Origin, Outcome};
use crate::input::PuzzleInput;
use crate::output::Location;
use crate::report::Verdict;
use crate::runner::Runner;

/// Once runs that gave no answer in time have cost this much, the built-in cases that are left are not run.
const MAX_TIME_LOST: Duration = Duration::from_secs(6);
/// The time for all the cases that do not count.
const TIME_FOR_EXTRAS: Duration = Duration::from_millis(2500);

impl<I: PuzzleInput, R: Runner, A: Audience> Session<'_, I, R, A> {
    /// Runs the cases that are worth it, and gives each verdict of "wrong" as soon as it is known.
    pub(super) async fn run_cases(&mut self) -> Result<(), Halt> {
        self.stage = Stage::Judging;
        let (counted, extras): (Vec<_>, Vec<_>) = self
            .plan
            .cases
            .iter()
            .cloned()
            .partition(|case| self.plan.counts(case) || self.plan.runs_all);
        for case in &counted {
            if !self.plan.runs_all {
                self.announce(|session, part| session.verdict(part) == Verdict::Wrong);
            }
            if self.is_worth_running(case) {
                self.run(case).await?;
            }
        }
        let deadline = self.spent + TIME_FOR_EXTRAS;
        for case in &extras {
            if self.spent < deadline && self.all_is_well() && !self.would_search_for_ever(case) {
                self.run_extra(case).await?;
            }
        }
        Ok(())
    }

    fn is_worth_running(&self, case: &Case<I>) -> bool {
        if self.would_search_for_ever(case) {
            return false;
        }
        let is_open = |part: Part| {
            let is_readable = self
                .location(part)
                .is_some_and(|location| !matches!(location, Location::Unclear(_)));
            is_readable && self.report.verdict(part).is_none()
        };
        let is_lost = |trial: &&Trial<I>| {
            let answers_nothing = !Part::BOTH.iter().any(|&part| trial.answers(part));
            trial.output.has_timed_out()
                && answers_nothing
                && self.plan.counts(trial.case())
                && trial.case().has_both_paths()
        };
        let time_lost: Duration =
            self.trials.iter().filter(is_lost).map(|trial| trial.output.elapsed).sum();
        self.plan.runs_all
            || case.origin == Origin::Own
            || (Part::BOTH.into_iter().any(is_open) && time_lost < MAX_TIME_LOST)
    }

    /// Whether `case` has no path, and the solver has already run out of time on such an input.
    fn would_search_for_ever(&self, case: &Case<I>) -> bool {
        let is_endless = |trial: &Trial<I>| {
            let has_timed_out = |part: Part| trial.run.outcome(part) == Some(&Outcome::TimedOut);
            // An answer to part 1 is still worth the wait if that is all that can yet be right.
            let needs_part_1 = trial.answers(Part::One)
                && self.plan.counts(case)
                && self.report.verdict(Part::One).is_none();
            !trial.case().has_both_paths()
                && Part::BOTH.into_iter().any(has_timed_out)
                && !needs_part_1
        };
        !case.has_both_paths() && self.trials.iter().any(is_endless)
    }

    fn all_is_well(&self) -> bool {
        let is_well =
            |&part: &Part| matches!(self.verdict(part), Verdict::Right | Verdict::Missing);
        let parts = self.plan.parts();
        parts.iter().all(is_well)
            && parts.iter().any(|&part| self.location(part).is_some())
            && self.first_failure().is_none()
    }

    /// Runs a case that does not count. If it fails, one like the site's may fail for the same reason.
    async fn run_extra(&mut self, case: &Case<I>) -> Result<(), Halt> {
        let run = &self.run(case).await?.run;
        let is_wrong =
            Part::BOTH.into_iter().any(|part| case.has_path(part) && run.surely_fails(part));
        if is_wrong && let Some(site_case) = case.input.site_case_like() {
            self.run(&site_case).await?;
        }
        Ok(())
    }
}
