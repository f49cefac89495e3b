//! Narrowing a wrong answer down by hand: a person runs their solver on a few small inputs.

use aoc_common::answer::Part;
use aoc_common::input::InputError;
use aoc_diagnose::{Case, Failure, Outcomes, PuzzleInput, Run, probes_for};
use itertools::Itertools;
use serde::Serialize;
use ts_rs::TS;

use crate::check::{is_other_part, understand};
use crate::failure::FailureView;

/// A person has time for no more.
const MAX_INPUTS: usize = 5;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Narrowing {
    failure: Option<FailureView>,
    right_replies: usize,
    /// The input to try next. There is none after a failure, or after the last.
    next: Option<String>,
}

/// Whether `typed` is the right answer to the other part of `input`, so that the person may have taken
/// the wrong line. Fails if it is no answer to `part` at all.
pub(crate) fn is_mixed_up(
    input: &impl PuzzleInput,
    part: Part,
    typed: &str,
) -> Result<bool, InputError> {
    Ok(is_other_part(input, part, &understand(input, part, typed)?.answer()))
}

/// `replies` are small inputs, each with what the person typed for it.
pub(crate) fn narrow<I: PuzzleInput>(
    own: &I,
    part: Part,
    replies: &[(String, String)],
) -> Narrowing {
    // A stored reply that is no answer counts as none, so its input is asked again.
    let run_of = |(text, typed): &(String, String)| {
        let input = I::read(text.as_bytes(), true).ok().filter(|input| input.text() == *text)?;
        let mut outcomes = Outcomes::default();
        outcomes[part] = Some(understand(&input, part, typed).ok()?.outcome);
        Some(Run { case: Case::probe(input), outcomes })
    };
    let runs = replies.iter().filter_map(run_of).collect_vec();
    let smallest = runs.iter().filter(|run| run.fails(part)).min_by_key(|run| run.case.size);
    let is_new = |text: &String| runs.iter().all(|run| run.case.text != *text);
    let mut unasked = probes_for(own).map(|case| case.text).filter(is_new);
    Narrowing {
        failure: smallest.and_then(|run| Failure::of(run, part)).map(FailureView::from),
        right_replies: runs.iter().filter(|run| run.passes(part)).count(),
        next: if smallest.is_none() && runs.len() < MAX_INPUTS { unasked.next() } else { None },
    }
}
