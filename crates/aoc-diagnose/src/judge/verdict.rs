//! From the runs that count to the grounds of a verdict on each part.

use aoc_common::answer::Part;
use itertools::Itertools;

use super::calibrate::Layout;
use super::examine::Trial;
use super::plan::Plan;
use crate::case::{Origin, Outcome, Run};
use crate::input::PuzzleInput;
use crate::output::Reading;
use crate::report::{Grounds, Inputs};

pub(super) fn grounds<I: PuzzleInput>(
    part: Part,
    plan: &Plan<I>,
    layout: &Layout,
    trials: &[Trial<I>],
) -> Grounds {
    let counted = trials
        .iter()
        .filter(|trial| plan.counts(trial.case()) && trial.case().answer(part).is_some());
    let (passed, others): (Vec<_>, Vec<_>) = counted.partition(|trial| trial.run.passes(part));
    let (wrong, open): (Vec<_>, Vec<_>) =
        others.into_iter().partition(|trial| is_to_blame(trial, part, trials));
    let late = open.iter().copied().filter(|trial| trial.run.outcome(part).is_some()).collect_vec();
    match &layout.readings[part] {
        None => return Grounds::NotPrinted,
        Some(Reading::Ask(_)) if late.is_empty() => return Grounds::Unclear,
        Some(Reading::Absent) if is_unwritten(part, trials) && late.is_empty() => {
            return Grounds::NotPrinted;
        }
        Some(_) if is_unwritten(part, trials) && late.is_empty() => return Grounds::NeverFinds,
        Some(_) => {}
    }
    let is_tried = |text: &str| {
        trials.iter().any(|trial| trial.case().text == text && plan.counts(trial.case()))
    };
    let has_untried = plan.cases.iter().any(|case| plan.counts(case) && !is_tried(&case.text));
    let right = inputs(&passed);
    if !wrong.is_empty() && works_only_on_its_own(part, trials) {
        Grounds::OnlyItsOwn
    } else if !wrong.is_empty() {
        Grounds::Wrong { on: inputs(&wrong[..1]), is_right_on_own: right.has_own }
    } else if !late.is_empty() {
        Grounds::Stopped { right, on: inputs(&late) }
    } else if open.iter().any(|trial| !trial.output.has_finished())
        || (open.is_empty() && has_untried)
    {
        Grounds::HeldUp { right }
    } else if !open.is_empty() || passed.is_empty() {
        Grounds::Unreadable { right }
    } else {
        Grounds::Right(right)
    }
}

/// Whether the solver failed `part` by its own fault. Running into a limit on output or memory is
/// its fault only if it has given that answer within the limit, on an input that is no smaller.
fn is_to_blame<I>(trial: &Trial<I>, part: Part, trials: &[Trial<I>]) -> bool {
    let has_managed = |other: &Trial<I>| {
        other.answers(part) && (trial.case().size.is_tiny() || !other.case().size.is_tiny())
    };
    trial.run.surely_fails(part)
        || (trial.run.outcome(part) == Some(&Outcome::OverLimit) && trials.iter().any(has_managed))
}

/// Whether `part` is `0`, `None` or not there wherever the solver gets to it, even on tiny inputs.
pub(super) fn is_unwritten<I>(part: Part, trials: &[Trial<I>]) -> bool {
    let has_ended = |trial: &&Trial<I>| {
        trial.run.outcome(part).is_some_and(|outcome| outcome.answer().is_some())
    };
    let ended = trials.iter().filter(has_ended).filter(|trial| trial.case().has_path(part));
    ended.map(|trial| trial.looks_unwritten[part]).dedup().eq([true])
}

/// Whether it passes the user's input, and breaks off before `part` on every other. So does a right
/// solver with `assert answer == 618`.
pub(super) fn works_only_on_its_own<I>(part: Part, trials: &[Trial<I>]) -> bool {
    let (own, others): (Vec<_>, Vec<_>) =
        trials.iter().partition(|trial| trial.case().origin == Origin::Own);
    own.iter().any(|trial| trial.run.passes(part))
        && others.iter().all(|trial| trial.run.outcome(part) == Some(&Outcome::Crashed))
}

/// The failure to look into: by preference one on an input with a path, and no mere timeout. A part that
/// seems unwritten counts only if no other fails. A solver that hangs is taken to do so in its last part.
pub(super) fn first_failure<I: PuzzleInput>(
    plan: &Plan<I>,
    trials: &[Trial<I>],
) -> Option<(Run<I>, Part)> {
    let counted =
        trials.iter().filter(|trial| plan.counts(trial.case())).cartesian_product(Part::BOTH);
    let failures = counted
        .filter(|&(trial, part)| trial.run.fails(part) && !works_only_on_its_own(part, trials));
    let (trial, part) = failures.min_by_key(|&(trial, part)| {
        let was_stopped = !trial.run.surely_fails(part);
        let is_unwritten = is_unwritten(part, trials) && !was_stopped;
        (
            is_unwritten,
            !trial.case().has_path(part),
            was_stopped,
            if was_stopped { part.other() } else { part },
        )
    })?;
    Some((trial.run.clone(), part))
}

fn inputs<I>(trials: &[&Trial<I>]) -> Inputs {
    let origins = trials.iter().map(|trial| trial.case().origin).collect_vec();
    Inputs {
        has_own: origins.contains(&Origin::Own),
        others: origins.iter().filter(|&&origin| origin != Origin::Own).count(),
        are_like_the_sites: origins.iter().all(|&origin| origin <= Origin::Site),
    }
}
