//! Looking into a failure: the smallest input that shows it, what it depends on, and its cause.

use std::time::Duration;

use aoc_common::answer::Part;

use super::calibrate::Layout;
use super::connect::Connection;
use super::examine::{BeforeAHang, Trial, examine};
use super::lab::Lab;
use super::limits::MIN_PROOF;
use crate::case::{Case, Origin, Outcome, Run};
use crate::causes::testing::test_suspects;
use crate::causes::{self, Cause};
use crate::experiments;
use crate::input::PuzzleInput;
use crate::output::Reading;
use crate::prober::Prober;
use crate::report::Failure;
use crate::runner::{Ending, Runner};
use crate::shrink::{Likeness, find_a_small_failure, shrink};

/// The time and the runs for all of it.
const MAX_TIME: Duration = Duration::from_secs(10);
const MAX_RUNS: usize = 400;
/// A solver that hangs has had its user waiting already. Its runs end this long after the judge began.
const TIME_IN_ALL_FOR_A_HANG: Duration = Duration::from_secs(17);
/// They get some time in any case, unless it is known to hang on a tiny input.
const MIN_TIME: Duration = Duration::from_secs(2);

/// What was found out about a failure.
pub(super) struct Investigation<I> {
    /// The earlier ones, and its own.
    pub(super) trials: Vec<Trial<I>>,
    pub(super) smallest: Option<Failure>,
    pub(super) causes: Vec<Cause>,
}

/// Looks into the failure `first` in the first of `parts`, and for a cause in each of them. If the runner
/// stops it, it gives the best that was found by then.
pub(super) async fn investigate<I: PuzzleInput>(
    lab: &mut Lab<'_, impl Runner>,
    connection: &Connection<I>,
    layout: &Layout,
    trials: Vec<Trial<I>>,
    first: &Run<I>,
    parts: &[Part],
) -> Investigation<I> {
    let part = parts[0];
    let time_left = TIME_IN_ALL_FOR_A_HANG.saturating_sub(lab.spent);
    if !first.surely_fails(part)
        && time_left.is_zero()
        && let Some(failure) = proven_hang(&trials, part, connection)
    {
        return Investigation { trials, smallest: Some(failure), causes: Vec::new() };
    }
    let (time, time_for_shrinking) = if first.surely_fails(part) {
        (MAX_TIME, MAX_TIME / 4)
    } else {
        // Each run that hangs is dear, and a cause is worth more than a still smaller input.
        (time_left.clamp(MIN_TIME, MAX_TIME), Duration::ZERO)
    };
    let deadline = lab.spent + time;
    let mut bench = Bench {
        awaited: BeforeAHang::among(&trials).filter(|awaited| awaited.parts.contains(&part)),
        runs: trials.iter().map(|trial| trial.run.clone()).collect(),
        trials,
        lab,
        connection,
        layout,
        runs_left: MAX_RUNS,
        deadline: deadline - time_for_shrinking,
    };
    find_a_small_failure(first, part, &mut bench).await;
    for &part in parts {
        test_suspects(part, &mut bench).await;
    }
    bench.deadline = deadline;
    let smallest = bench.smallest_failure(first, part).await;
    let mut causes = Vec::new();
    for &part in parts {
        causes.extend(causes::cause(&bench.runs, part));
    }
    let smallest = match smallest {
        Some((_, failure)) if failure.is_another_matter => Some(failure),
        Some((run, mut failure)) => {
            if causes.iter().all(|cause| cause.part != part) {
                failure.matters.extend(experiments::miscount(&run, part, &mut bench).await);
            }
            experiments::vary(&run, &mut failure, &mut bench).await;
            Some(failure)
        }
        None => None,
    };
    causes.sort_by_key(|cause| cause.part);
    Investigation { trials: bench.trials, smallest, causes }
}

/// A tiny input on which the solver has had the whole time of a proof, and gave no answer to `part`.
fn proven_hang<I: PuzzleInput>(
    trials: &[Trial<I>],
    part: Part,
    connection: &Connection<I>,
) -> Option<Failure> {
    let trial = trials.iter().find(|trial| {
        let has_had_time =
            matches!(trial.output.ending, Ending::TimedOut(time) if time >= MIN_PROOF);
        let case = trial.case();
        has_had_time
            && case.size.is_tiny()
            && case.has_both_paths()
            && case.origin != Origin::Own
            && trial.run.outcome(part) == Some(&Outcome::TimedOut)
    })?;
    Some(Failure {
        input: connection.serving(trial.case()).text,
        output: Some(trial.output.clone()),
        ..Failure::of(&trial.run, part)?
    })
}

/// The lab, with what is left of an investigation's budget.
struct Bench<'a, 'r, I, R> {
    lab: &'a mut Lab<'r, R>,
    connection: &'a Connection<I>,
    layout: &'a Layout,
    awaited: Option<BeforeAHang>,
    trials: Vec<Trial<I>>,
    /// Those of the `trials`.
    runs: Vec<Run<I>>,
    runs_left: usize,
    deadline: Duration,
}

impl<I: PuzzleInput, R: Runner> Prober<I> for Bench<'_, '_, I, R> {
    fn runs(&self) -> &[Run<I>] {
        &self.runs
    }

    async fn run(&mut self, case: Case<I>) -> Option<Run<I>> {
        if let Some(known) = self.runs.iter().find(|run| run.case.text == case.text) {
            return Some(Run { case, outcomes: known.outcomes.clone() });
        }
        if self.runs_left == 0 || self.lab.spent > self.deadline {
            return None;
        }
        let limits = &self.lab.limits;
        let limit = if case.size.is_tiny() { limits.for_tiny() } else { limits.for_probe() };
        let Ok(trial) =
            examine(self.lab, self.connection, self.layout, &case, limit, self.awaited.as_ref())
                .await
        else {
            self.runs_left = 0;
            return None;
        };
        self.runs_left -= 1;
        self.runs.push(trial.run.clone());
        self.trials.push(trial);
        self.runs.last().cloned()
    }
}

impl<I: PuzzleInput, R: Runner> Bench<'_, '_, I, R> {
    async fn smallest_failure(&mut self, first: &Run<I>, part: Part) -> Option<(Run<I>, Failure)> {
        let mut run = shrink(first, part, self).await?;
        let mut again = self.run_again(&run, part).await;
        let has_hung = |run: &Run<I>| run.outcome(part) == Some(&Outcome::TimedOut);
        if has_hung(&run) && again.as_ref().is_some_and(|again| !has_hung(&again.run)) {
            // It only needed more time, and so may any other probe that was stopped.
            self.trials.retain(|trial| {
                !has_hung(&trial.run)
                    || trial.case().origin < Origin::Given && !trial.case().size.is_tiny()
            });
            self.trials.extend(again.take());
            self.runs = self.trials.iter().map(|trial| trial.run.clone()).collect();
            self.runs_left = 0;
            run = shrink(first, part, self).await?;
        }
        let is_unsteady = again.as_ref().is_some_and(|again| again.run.passes(part));
        let known = self.trials.iter().find(|trial| trial.case().text == run.case.text);
        let trial = again.as_ref().filter(|again| again.run.fails(part)).or(known)?;
        let mut failure = Failure::of(&trial.run, part)?;
        failure.input = self.connection.serving(&run.case).text;
        failure.is_unsteady = is_unsteady;
        let is_unread =
            |trial: &Trial<I>| trial.output.has_finished() && trial.run.outcome(part).is_none();
        failure.lacks_a_label = matches!(self.layout.readings[part], Some(Reading::Absent))
            && self.trials.iter().any(is_unread);
        failure.is_another_matter = Likeness::of(first, &run, part) != Likeness::Same;
        if failure.outcome.answer().is_none() {
            failure.output = Some(trial.output.clone());
        }
        Some((run, failure))
    }

    /// Runs the input of `failed` again, as the user will. `None` if the runner has stopped the judge.
    async fn run_again(&mut self, failed: &Run<I>, part: Part) -> Option<Trial<I>> {
        let limits = &self.lab.limits;
        let limit = match failed.case.size.is_tiny() {
            true if failed.surely_fails(part) => limits.for_tiny(),
            true => limits.for_proof(),
            false if self.awaited.is_some() => return None,
            false => limits.for_case(),
        };
        let raw = self.lab.run_afresh(&self.connection.serving(&failed.case), limit).await.ok()?;
        Some(Trial::new(&failed.case, &raw, self.layout))
    }
}
