//! The judge, in stages. Each is a function from what it needs to what it found.
//!
//! 1. [`connect`](mod@connect) finds how the solver gets its input, and [`calibrate`](mod@calibrate) where it
//!    prints its answers.
//! 2. The failure that was saved before is [examined](mod@examine), and then each case of the [`schedule`].
//! 3. Each part gets its [`verdict`].
//! 4. [`investigate`](mod@investigate) shrinks the first failure, and looks for its cause.
//!
//! All runs are made by the [`lab`], within their [`limits`].

mod calibrate;
mod connect;
mod effect;
mod examine;
mod form;
mod investigate;
mod lab;
mod limits;
mod once;
mod plan;
mod results;
mod schedule;
mod verdict;

use aoc_common::answer::Part;
use calibrate::{Layout, calibrate};
use connect::{Connection, connect};
use effect::Effect;
use examine::{BeforeAHang, Trial, examine};
use investigate::investigate;
use itertools::Itertools;
use lab::{Halt, Lab};
pub use once::{NoVerdict, SingleRun, run_once};
pub use plan::{Audience, Earlier, Plan, Stage};

use crate::case::Origin;
use crate::input::PuzzleInput;
use crate::output::Reading;
use crate::report::{Delivery, Finding, Grounds, Quotation, Recheck, Report, Verdict};
use crate::runner::Runner;

/// Judges the solver behind `runner`. If the runner stops it, the report has what was known by then.
pub async fn judge<I: PuzzleInput>(
    plan: Plan<I>,
    runner: &mut impl Runner,
    audience: &mut impl Audience,
) -> Report {
    let mut lab = Lab::new(runner, I::VOCABULARY, plan.timeout);
    let parts = plan.parts();
    let mut report = Report::default();
    match go_through_the_stages(&mut lab, plan, audience, &mut report).await {
        Err(Halt::NotRun(reason)) => Report::of(*reason, &parts),
        Ok(()) | Err(Halt::Stopped) => report,
    }
}

async fn go_through_the_stages<I: PuzzleInput>(
    lab: &mut Lab<'_, impl Runner>,
    mut plan: Plan<I>,
    audience: &mut impl Audience,
    report: &mut Report,
) -> Result<(), Halt> {
    audience.update(Stage::Connecting, report);
    let connection = connect(lab, &plan).await?;
    if let Effect::None(reason) = connection.effect {
        return Err(reason.into());
    }
    let (layout, specimens) = calibrate(lab, &plan, &connection, audience).await?;
    let mut trials = specimens
        .iter()
        .map(|specimen| Trial::new(&specimen.case, &specimen.run, &layout))
        .collect_vec();
    plan.cases.splice(..0, connection.own.clone());
    report.delivery = Some(delivery(&plan, &connection));

    if let Some(Earlier { case, part }) = &plan.earlier {
        let limit =
            if case.size.is_tiny() { lab.limits.for_proof() } else { lab.limits.for_case() };
        let trial = examine(lab, &connection, &layout, case, limit, None).await?;
        report.earlier = Some(Recheck::of(&trial.run, *part));
        trials.push(trial);
    }
    while let Some(case) = schedule::next(&plan, &layout, &trials) {
        if !plan.runs_all {
            announce(report, &plan, &layout, &trials, |grounds| {
                grounds.verdict() == Verdict::Wrong
            });
        }
        audience.update(Stage::Judging, report);
        let is_an_extra = !plan.counts(&case) && !plan.runs_all && !case.size.is_tiny();
        let limit = if is_an_extra {
            lab.limits.for_probe()
        } else {
            connect::usual_limit(&lab.limits, &case)
        };
        let awaited = BeforeAHang::among(&trials);
        trials.push(examine(lab, &connection, &layout, &case, limit, awaited.as_ref()).await?);
    }
    report.cases = results::of_cases(&plan, &layout, &trials);
    let was_run = |text: &str| report.cases.iter().any(|result| result.text == text);
    report.skipped = plan.cases.iter().filter(|case| !was_run(&case.text)).count();
    // A part that has never given a real answer may still give one to a tiny input.
    announce(report, &plan, &layout, &trials, |grounds| grounds.verdict() != Verdict::Missing);

    if let Some((first, part)) = verdict::first_failure(&plan, &trials) {
        report.has_failed = true;
        audience.update(Stage::Shrinking, report);
        let mut parts = vec![part, part.other()];
        parts.retain(|&part| {
            trials.iter().any(|trial| plan.counts(trial.case()) && trial.run.fails(part))
        });
        let found = investigate(lab, &connection, &layout, trials, &first, &parts).await;
        trials = found.trials;
        report.smallest = found.smallest;
        report.causes = found.causes;
    }
    conclude(report, &plan, &layout, &trials);
    Ok(())
}

fn delivery<I: PuzzleInput>(plan: &Plan<I>, connection: &Connection<I>) -> Delivery {
    Delivery {
        method: connection.place.method.clone(),
        has_an_example: plan.judges_own
            && plan.own.is_none()
            && connection.place.holds_an_example::<I>(),
        has_an_effect: matches!(connection.effect, Effect::Seen),
        condition: connection.condition,
    }
}

/// Adds each finding that `is_final`. While a solver may turn out never to end, all wait for that news.
fn announce<I: PuzzleInput>(
    report: &mut Report,
    plan: &Plan<I>,
    layout: &Layout,
    trials: &[Trial<I>],
    is_final: fn(&Grounds) -> bool,
) {
    if trials.iter().any(|trial| plan.counts(trial.case()) && trial.output.was_stopped()) {
        return;
    }
    for part in plan.parts() {
        let finding = finding(part, plan, layout, trials);
        if report.finding(part).is_none() && is_final(&finding.grounds) {
            report.findings.push(finding);
        }
    }
}

/// Adds the findings that are left. That the solver had to be stopped comes first.
fn conclude<I: PuzzleInput>(
    report: &mut Report,
    plan: &Plan<I>,
    layout: &Layout,
    trials: &[Trial<I>],
) {
    let announced = report.findings.len();
    let hang = report
        .smallest
        .as_ref()
        .filter(|failure| failure.outcome.was_stopped() && !failure.is_another_matter);
    for part in plan.parts() {
        if report.finding(part).is_some() {
            continue;
        }
        let mut finding = finding(part, plan, layout, trials);
        if let (Grounds::Stopped { right, .. }, Some(hang)) = (&finding.grounds, hang) {
            finding.grounds = match &hang.output {
                Some(output) if hang.part == part => Grounds::Endless(Box::new(output.clone())),
                _ => Grounds::HeldUp { right: *right },
            };
        }
        report.findings.push(finding);
    }
    report.findings[announced..].sort_by_key(|finding| {
        !matches!(finding.grounds, Grounds::Endless(_) | Grounds::Stopped { .. })
    });
    if let Some(delivery) = &mut report.delivery {
        delivery.has_an_effect |= !trials
            .iter()
            .filter(|trial| !trial.was_cut_short)
            .map(|trial| &trial.run.outcomes)
            .all_equal();
    }
}

fn finding<I: PuzzleInput>(
    part: Part,
    plan: &Plan<I>,
    layout: &Layout,
    trials: &[Trial<I>],
) -> Finding {
    let quotation = |trial: &Trial<I>| {
        Some(Quotation { line: trial.lines[part].clone()?, origin: trial.case().origin })
    };
    let quotations = trials.iter().filter_map(quotation);
    Finding {
        part,
        grounds: verdict::grounds(part, plan, layout, trials),
        choices: match &layout.readings[part] {
            Some(Reading::Ask(choices)) => choices.clone(),
            _ => Vec::new(),
        },
        quotation: quotations.min_by_key(|quotation| quotation.origin.min(Origin::Probe)),
        chosen: layout.chosen[part].clone(),
    }
}
