//! How each listed case went, for the report.

use aoc_common::answer::Part;

use super::calibrate::Layout;
use super::examine::Trial;
use super::plan::Plan;
use super::verdict::is_unwritten;
use crate::case::{Origin, Outcome};
use crate::input::PuzzleInput;
use crate::output::Reading;
use crate::report::{CaseResult, Fault, WrongAnswer};

pub(super) fn of_cases<I: PuzzleInput>(
    plan: &Plan<I>,
    layout: &Layout,
    trials: &[Trial<I>],
) -> Vec<CaseResult> {
    let result = |trial: &Trial<I>| CaseResult {
        name: trial.case().name.clone(),
        origin: trial.case().origin,
        text: trial.case().text.clone(),
        counts: plan.counts(trial.case()),
        has_finished: trial.output.is_complete(),
        elapsed: trial.output.solving_time(),
        fault: wrong_answer(trial, plan, trials)
            .map(Fault::WrongAnswer)
            .or_else(|| lack_of_an_answer(trial, layout)),
    };
    trials.iter().filter(|trial| trial.case().origin < Origin::Given).map(result).collect()
}

/// A part that seems unwritten is blamed last, lest it hide a real fault.
fn wrong_answer<I>(trial: &Trial<I>, plan: &Plan<I>, trials: &[Trial<I>]) -> Option<WrongAnswer> {
    let failed = Part::BOTH.into_iter().filter(|&part| trial.run.fails(part));
    let part = failed.min_by_key(|&part| is_unwritten(part, trials))?;
    let given = trial.run.outcome(part).and_then(Outcome::answer)?;
    let may_reveal = plan.reveals || trial.case().origin != Origin::Own;
    let expected = if may_reveal { trial.case().answer(part).cloned() } else { None };
    Some(WrongAnswer { part, given, is_printed: trial.answers(part), expected })
}

fn lack_of_an_answer<I>(trial: &Trial<I>, layout: &Layout) -> Option<Fault> {
    let is_unseen = |part: Part| {
        let is_awaited = matches!(layout.readings[part], Some(Reading::At(_) | Reading::Absent));
        is_awaited && trial.case().answer(part).is_some() && !trial.run.passes(part)
    };
    let passes_any = Part::BOTH.into_iter().any(|part| trial.run.passes(part));
    (!passes_any || Part::BOTH.into_iter().any(is_unseen))
        .then(|| Fault::NoAnswer(Box::new(trial.output.clone())))
}
