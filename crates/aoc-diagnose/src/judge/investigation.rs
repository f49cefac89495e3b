//! Looking into a failure: the smallest input that shows it, what it depends on, and its cause.

use std::time::Duration;

use aoc_common::answer::Part;

use super::plan::{Audience, Stage};
use super::session::{Halt, Session};
use crate::case::{Case, Outcome, Run};
use crate::causes::causes;
use crate::causes::testing::test_suspects;
use crate::failure::Failure;
use crate::input::PuzzleInput;
use crate::output::Location;
use crate::prober::Prober;
use crate::report::Verdict;
use crate::runner::{Ending, Runner};
use crate::shrink::{fails_alike, find_a_small_failure, shrink};

/// The time and the runs for all of it.
const MAX_TIME: Duration = Duration::from_secs(10);
const MAX_RUNS: usize = 300;

/// A session, with what is left of that budget.
struct Investigation<'s, 'a, I, R, A> {
    session: &'s mut Session<'a, I, R, A>,
    part: Part,
    runs: Vec<Run<I>>,
    runs_left: usize,
    deadline: Duration,
    was_stopped: bool,
}

impl<I: PuzzleInput, R: Runner, A: Audience> Session<'_, I, R, A> {
    /// If the runner stops it, the report has the best that was found by then.
    pub(super) async fn investigate(&mut self) {
        let Some((first, part)) = self.first_failure() else { return };
        self.stage = Stage::Shrinking;
        self.report.has_failed = true;
        let runs = self.trials.iter().map(|trial| trial.run.clone()).collect();
        let deadline = self.spent + MAX_TIME;
        let mut investigation = Investigation {
            session: self,
            part,
            runs,
            runs_left: MAX_RUNS,
            deadline,
            was_stopped: false,
        };

        find_a_small_failure(&first, part, &mut investigation).await;
        let is_in_question =
            |part: &Part| investigation.session.report.verdict(*part) != Some(Verdict::Right);
        let parts: Vec<Part> = [part, part.other()].into_iter().filter(is_in_question).collect();
        for &part in &parts {
            test_suspects(part, &mut investigation).await;
        }
        let smallest = investigation.smallest_failure(&first).await;
        let mut causes = causes(&investigation.runs);
        causes.retain(|cause| parts.contains(&cause.part));
        self.report.causes = causes;
        self.report.smallest = smallest;
    }
}

impl<I: PuzzleInput, R: Runner, A: Audience> Prober<I> for Investigation<'_, '_, I, R, A> {
    fn runs(&self) -> &[Run<I>] {
        &self.runs
    }

    async fn run(&mut self, case: Case<I>) -> Option<Run<I>> {
        if let Some(known) = self.runs.iter().find(|run| run.case.text == case.text) {
            return Some(Run { case, outcomes: known.outcomes.clone() });
        }
        if self.was_stopped || self.runs_left == 0 || self.session.spent > self.deadline {
            return None;
        }
        self.runs_left -= 1;
        let session = &mut *self.session;
        let trial = if session.parts_before_a_hang().contains(&self.part) {
            session.attempt_briefly(&case).await
        } else {
            session.attempt(&case, session.limit_for(&case)).await
        };
        self.was_stopped = trial.is_err();
        self.runs.push(session.keep(trial.ok()?).run.clone());
        self.runs.last().cloned()
    }
}

impl<I: PuzzleInput, R: Runner, A: Audience> Investigation<'_, '_, I, R, A> {
    async fn smallest_failure(&mut self, first: &Run<I>) -> Option<Failure> {
        let mut run = shrink(first, self.part, self).await?;
        let mut failure = match self.confirm(&run).await {
            Some(failure) => failure,
            // It only needed more time than a probe gets, and so may any other probe that was stopped.
            None => {
                let part = self.part;
                let plan = &self.session.plan;
                self.runs.retain(|run| {
                    run.outcome(part) != Some(&Outcome::TimedOut) || plan.counts(&run.case)
                });
                self.runs_left = 0;
                run = shrink(first, part, self).await?;
                self.confirm(&run).await?
            }
        };
        if !fails_alike(first, &run, self.part) {
            failure.caveats.push("It does not fail here as it does on the large input, so this may be another fault.");
        }
        self.experiment(&run, &mut failure).await;
        Some(failure)
    }

    /// Runs the input of `failed` again, as the user will. `None` if it had only run out of time.
    async fn confirm(&mut self, failed: &Run<I>) -> Option<Failure> {
        let (session, part, case) = (&mut *self.session, self.part, &failed.case);
        let has_timed_out = failed.outcome(part) == Some(&Outcome::TimedOut);
        let again = if self.was_stopped || (has_timed_out && session.plan.counts(case)) {
            Err(Halt::Stopped)
        } else if has_timed_out {
            session.attempt(case, session.limits.for_case()).await
        } else {
            session.attempt_briefly(case).await
        };
        let again = again.ok();
        let passes_now = again.as_ref().is_some_and(|again| again.run.passes(part));
        if has_timed_out && passes_now {
            return None;
        }
        let trial = again.as_ref().filter(|again| again.run.fails(part)).or(session.find(case))?;
        let mut failure = Failure::of(&trial.run, part)?;
        failure.input = session.served(case);
        failure.mishap = trial.output.mishap().filter(|_| failure.outcome.answer().is_none());
        if let (Outcome::TimedOut, Ending::TimedOut(limit)) =
            (&failure.outcome, &trial.output.ending)
        {
            failure.time_limit = Some(*limit);
        }
        if passes_now {
            failure
                .caveats
                .push("In a second run it was right, so it does not do the same every time.");
        }
        let location = session.location(part)?;
        let needs_a_pattern = matches!(location, Location::Picked { .. })
            && (!location.is_plain() || failure.outcome == Outcome::Silent);
        if needs_a_pattern {
            let mut samples = session.samples();
            samples.extend(trial.sample());
            failure.pattern = location.as_pattern(&samples);
        }
        Some(failure)
    }

    /// Varies one thing of the input at a time, and records only what was seen.
    async fn experiment(&mut self, failed: &Run<I>, failure: &mut Failure) {
        for experiment in failed.case.input.experiments() {
            let mut cures = Vec::new();
            let mut all_fail = true;
            for (change, input) in experiment.variants {
                let case = Case::probe(input);
                if Part::BOTH.iter().any(|&part| case.has_path(part) != failed.case.has_path(part))
                {
                    all_fail = false;
                    continue;
                }
                let Some(run) = self.run(case).await else { return };
                all_fail &= run.fails(self.part);
                if run.passes(self.part) {
                    cures.push(change);
                }
            }
            if !cures.is_empty() {
                let subject = experiment.subject;
                failure
                    .matters
                    .push(format!("It is right once {subject} is {}.", cures.join(", or ")));
            } else if all_fail && let Some(sentence) = experiment.if_all_fail {
                failure.does_not_matter.push(sentence.into());
            }
        }
    }
}
