//! Choosing the inputs that prove a suspected mistake, or rule it out.

use aoc_common::answer::Part;
use itertools::Itertools;

use super::suspect::Suspect;
use super::{MIN_RUNS, leads};
use crate::prober::Prober;
use crate::{Case, Origin, Outcome, Prediction, PuzzleInput, Run};

/// The most inputs that each stage runs.
const MAX_RUNS: usize = 20;

/// Runs the solver until the evidence on `part` is as good as the day's probes can make it.
pub(crate) async fn test_suspects<I: PuzzleInput>(part: Part, prober: &mut impl Prober<I>) {
    let mut suspects = leads(prober.runs(), part);
    // Almost any mistake can make a search endless, so where it ends is the real test. That is quick, too.
    let would_end = |suspects: &[Suspect<I>], probe: &Case<I>| {
        let mut predictions = suspects.iter().flat_map(|suspect| suspect.predictions(probe));
        predictions.any(|prediction| matches!(prediction, Prediction::OneOf(_)))
    };
    if has_hung(prober.runs()) {
        run_probes(&mut suspects, prober, would_end).await;
    }
    run_probes(&mut suspects, prober, is_telling).await;
    if !suspects.iter().any(Suspect::explains_a_failure_exactly) {
        for suspect in Suspect::all_that_fit(prober.runs(), part) {
            run_twins(suspect, part, prober).await;
        }
        suspects = leads(prober.runs(), part);
    }
    // These inputs were not chosen with any suspect in mind.
    run_probes(&mut suspects, prober, |suspects, _| suspects[0].runs() < MIN_RUNS).await;
}

/// Runs the probes that are `wanted`, and drops the `suspects` that they rule out.
async fn run_probes<I: PuzzleInput>(
    suspects: &mut Vec<Suspect<I>>,
    prober: &mut impl Prober<I>,
    wanted: impl Fn(&[Suspect<I>], &Case<I>) -> bool,
) {
    let mut runs_left = MAX_RUNS;
    // A solver that has hung would only cost time on a large one.
    let has_hung = has_hung(prober.runs());
    for probe in Case::probes().filter(|probe| probe.size.is_tiny() || !has_hung) {
        if suspects.is_empty() || runs_left == 0 {
            return;
        }
        if !prober.has_run(&probe) && wanted(suspects, &probe) {
            let Some(run) = prober.run(probe).await else { return };
            suspects.retain_mut(|suspect| suspect.weigh(&run, prober.runs()));
            runs_left -= 1;
        }
    }
}

fn has_hung<I>(runs: &[Run<I>]) -> bool {
    runs.iter().any(|run| run.outcomes.values().flatten().any(Outcome::was_stopped))
}

/// Whether `probe` could prove a suspect, or tell two of them apart.
fn is_telling<I: PuzzleInput>(suspects: &[Suspect<I>], probe: &Case<I>) -> bool {
    if let [only] = suspects
        && only.is_proved()
    {
        return false;
    }
    let predictions = suspects.iter().map(|suspect| suspect.predictions(probe)).collect_vec();
    let are_told_apart = suspects.len() > 1 && !predictions.iter().flatten().all_equal();
    are_told_apart
        || suspects
            .iter()
            .zip(&predictions)
            .any(|(suspect, own)| suspect.could_gain_from(probe, own))
}

/// A mistake that garbles the input predicts no answer. It is shown by pairs of inputs that differ
/// in that one thing, of which the solver gets only the twin right.
async fn run_twins<I: PuzzleInput>(
    mut suspect: Suspect<I>,
    part: Part,
    prober: &mut impl Prober<I>,
) {
    let failed =
        prober.runs().iter().filter(|run| run.case.origin == Origin::Probe && run.fails(part));
    let failed = failed.map(|run| run.case.clone()).collect_vec();
    let mut runs_left = MAX_RUNS;
    for case in failed.into_iter().chain(Case::probes()).unique_by(|case| case.text.clone()) {
        let twins = twins(&suspect, &case);
        if twins.is_empty() {
            continue;
        }
        let Some(run) = prober.run(case.clone()).await else { return };
        if run.fails(part) {
            for text in twins {
                prober.run(Case { origin: Origin::Twin, text, ..case.clone() }).await;
            }
        }
        runs_left -= 1;
        if !suspect.weigh(&run, prober.runs()) || suspect.is_proved() || runs_left == 0 {
            return;
        }
    }
}

/// The twins of `case` for the variants of `suspect` that would garble it.
fn twins<I: PuzzleInput>(suspect: &Suspect<I>, case: &Case<I>) -> Vec<String> {
    let mut twins = Vec::new();
    for prediction in suspect.predictions(case) {
        if let Prediction::Garbled { twin } = prediction {
            twins.push(twin);
        }
    }
    twins
}
