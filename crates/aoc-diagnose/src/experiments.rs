//! What a failure depends on. Only what every run bears out is said.

use aoc_common::answer::Part;
use itertools::Itertools;

use crate::prober::Prober;
use crate::{Case, Failure, PuzzleInput, Run};

/// A miscount is tried on at least this many tiny inputs.
const MIN_RUNS: usize = 12;
/// It must account for errors of so many sizes.
const MIN_ERRORS: usize = 2;

/// Changes one thing of the input of `failed` at a time, and adds what that shows to the `failure`.
pub(crate) async fn vary<I: PuzzleInput>(
    failed: &Run<I>,
    failure: &mut Failure,
    prober: &mut impl Prober<I>,
) {
    for experiment in failed.case.input.experiments() {
        let mut runs = vec![failed.clone()];
        for input in &experiment.variants {
            let case = Case::probe(input.clone());
            if Part::BOTH.iter().all(|&part| case.has_path(part) == failed.case.has_path(part)) {
                let Some(run) = prober.run(case).await else { return };
                runs.push(run);
            }
        }
        let part = failure.part;
        let is_complete = runs.len() > experiment.variants.len();
        let (passing, failing): (Vec<_>, Vec<_>) = runs.iter().partition(|run| run.passes(part));
        if !is_complete || !failing.iter().all(|run| run.fails(part)) {
            continue;
        }
        if passing.is_empty() {
            failure.does_not_matter.extend(experiment.if_all_fail.map(String::from));
            continue;
        }
        let features = |run: &&Run<I>| (experiment.features)(&run.case.input);
        let mut telling = features(&failing[0]).into_iter().filter(|feature| {
            failing.iter().all(|run| features(run).contains(feature))
                && !passing.iter().any(|run| features(run).contains(feature))
        });
        failure.matters.push(telling.next().unwrap_or(experiment.if_one_passes));
    }
}

/// The day's sentence for a steady error, such as one step for each warp, if that gives every answer of the
/// solver on tiny inputs.
pub(crate) async fn miscount<I: PuzzleInput>(
    failed: &Run<I>,
    part: Part,
    prober: &mut impl Prober<I>,
) -> Option<String> {
    let mut sentences = miscounts_that_fit(failed, part);
    let mut probes = Case::probes().filter(|case| case.size.is_tiny()).take(MIN_RUNS);
    while !sentences.is_empty()
        && let Some(probe) = probes.next()
    {
        let fitting = miscounts_that_fit(&prober.run(probe).await?, part);
        sentences.retain(|sentence| fitting.contains(sentence));
    }
    let runs = prober
        .runs()
        .iter()
        .filter(|run| run.case.size.is_tiny() && run.case.has_path(part))
        .collect_vec();
    let error = |run: &&Run<I>| {
        Some(run.outcome(part)?.answer()?.number()?.abs_diff(run.case.answer(part)?.number()?))
    };
    if runs.iter().filter_map(error).filter(|&error| error > 0).unique().count() < MIN_ERRORS {
        return None;
    }
    let sentence = sentences
        .into_iter()
        .find(|sentence| runs.iter().all(|run| miscounts_that_fit(run, part).contains(sentence)))?;
    Some(format!("On all {} tiny inputs that were tried, {sentence}", runs.len()))
}

fn miscounts_that_fit<I: PuzzleInput>(run: &Run<I>, part: Part) -> Vec<String> {
    let Some(given) = run.outcome(part).and_then(|outcome| outcome.answer()) else {
        return Vec::new();
    };
    let variants = run.case.input.miscounts(part).into_iter();
    variants
        .filter(|variant| variant.prediction.gives(&given))
        .map(|variant| variant.detail)
        .collect()
}
