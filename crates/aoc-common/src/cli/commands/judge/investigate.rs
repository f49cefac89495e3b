//! Driving an [`Investigation`] with the solver, within a budget of time and runs.

use std::iter::once;
use std::time::{Duration, Instant};

use itertools::Itertools;
use solver_harness::{Case, Exit, Mark, Session, SignalGuard, Tier, Trial};

use super::{Examiner, cases};
use crate::answer::{Answer, Mistake, Part};
use crate::cli::Progress;
use crate::diagnose::{Findings, Inquiry, Investigation, Printed, Purpose, Question};

/// The time and the runs after which an investigation stops shrinking, and stops altogether.
const SHRINK_BUDGET: (Duration, usize) = (Duration::from_secs(8), 240);
const WHOLE_BUDGET: (Duration, usize) = (Duration::from_secs(10), 300);
/// A solver that never gets going has only this to show that it is a known mistake after all.
const STUCK_BUDGET: (Duration, usize) = (Duration::from_millis(400), 20);
/// A small input that takes this much longer than the cases did will not end.
const LEAST_PATIENCE: Duration = Duration::from_millis(400);
const IGNORED: &str = "It prints the same for every input, even an empty one. If it opens a file, give that path to --reads. If it takes a path, add {}. If its input is in the source, use --replace TEXT or --embedded FILE.";

/// What can be learnt of the first failure down to `tier`, and the runs that it took.
pub(super) fn investigate(
    session: &mut Session,
    tier: Tier,
    day: Examiner,
) -> Option<(Findings, Vec<Trial>)> {
    let first = session.first_failure(tier).filter(|_| !session.layout.is_in_doubt());
    // To hang or crash where there is no path is a habit, and nothing to trace.
    let first = first.filter(|trial| trial.case.has_path() || trial.wrong_part().is_some())?;
    let others = session.trials.iter().filter(|it| !std::ptr::eq(*it, first) && !it.case.is_own());
    let evidence = |trial: &Trial| Some(((day.read)(&trial.case.input).ok()?, printed(trial)));
    let inquiry =
        Inquiry::new(once(first).chain(others).filter_map(evidence).collect(), (day.probes)());
    let mut investigation = Investigation::new(inquiry, first.case.is_own());

    let times = session.trials.iter().filter(|it| !it.has_hung()).map(|it| it.run.elapsed);
    let (quickest, slowest) = times.minmax().into_option().unwrap_or_default();
    let progress = Progress::counter("shrinking", None);
    let started = Instant::now();
    let mut probes = vec![];
    while let Some(Question { input, is_tiny, purpose }) = investigation.question() {
        let (time, runs) = match purpose {
            Purpose::Cause if session.ignores_input => STUCK_BUDGET,
            _ if session.ignores_input => (Duration::ZERO, 0),
            Purpose::Shrink => SHRINK_BUDGET,
            _ => WHOLE_BUDGET,
        };
        if started.elapsed() > time || probes.len() >= runs || SignalGuard::is_interrupted() {
            investigation.answer(None);
            continue;
        }
        // A twin may be a text that only the solver can read.
        let case =
            cases::solved("probe", input.as_bytes(), day).unwrap_or(Case::unsolved(input.into()));
        let patience = LEAST_PATIENCE + if is_tiny { 3 * quickest } else { 2 * slowest };
        let trial = session.try_case(case, patience).ok();
        investigation.answer(trial.as_ref().map(printed));
        probes.extend(trial);
        progress.add(1);
    }
    let mut findings = investigation.findings();
    if session.ignores_input {
        let parts = session.parts.iter().filter(|_| session.trials[0].run.exit == Exit::Finished);
        let cause = Mistake { name: "input-ignored", advice: IGNORED.into() };
        findings.causes.extend(parts.map(|&part| (Part::BOTH[part], cause.clone())));
        findings.smallest = None;
    }
    Some((findings, probes))
}

fn printed(trial: &Trial) -> Printed {
    let parts = Part::BOTH.into_iter().filter(|part| trial.marks[part.index()] != Mark::None);
    let answers = parts.map(|part| (part, trial.given(part.index()).map(Answer::read)));
    Printed { answers: answers.collect(), timed_out: trial.has_hung() }
}
