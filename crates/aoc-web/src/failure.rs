//! A small input that a solver fails on, ready to be shown.

use aoc_common::answer::Part;
use aoc_diagnose::Failure;
use itertools::chain;
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "Failure")]
pub(crate) struct FailureView {
    input: String,
    #[ts(type = "Part")]
    part: Part,
    is_tiny: bool,
    /// What is wrong, in a sentence.
    summary: String,
    /// What else is known, a paragraph each. Any further lines of one quote the solver.
    remarks: Vec<String>,
    /// The input with its solution.
    working: Vec<String>,
    /// The solver's answer, if it is a path that can be played.
    path: Option<String>,
}

impl From<Failure> for FailureView {
    fn from(failure: Failure) -> Self {
        let summary = failure.summary();
        let remarks = chain!(
            failure.mishap.map(|mishap| format!("It {mishap}")),
            failure.caveats.into_iter().map(String::from),
            failure.working.remark,
            failure.matters,
            failure.does_not_matter,
        );
        Self {
            input: failure.input,
            part: failure.part,
            is_tiny: failure.is_tiny,
            summary,
            remarks: remarks.collect(),
            working: failure.working.lines,
            path: failure.outcome.answer().as_ref().and_then(crate::vault::as_path),
        }
    }
}
