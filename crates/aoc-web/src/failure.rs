//! A small input that a solver fails on, ready to be shown.

use aoc_common::answer::Part;
use aoc_diagnose::{Failure, Paragraph};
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
    heading: &'static str,
    /// What is wrong, in a sentence.
    summary: String,
    /// What else is known.
    remarks: Vec<Passage>,
    /// The input with its solution.
    working: Vec<String>,
    /// The solver's answer, if it is a path that can be played.
    path: Option<String>,
}

impl From<Failure> for FailureView {
    fn from(failure: Failure) -> Self {
        let summary = failure.summary();
        let findings =
            chain!(&failure.matters, &failure.does_not_matter).map(|text| text.as_str().into());
        let remarks = failure.remarks().into_iter().chain(findings).map(Passage::from).collect();
        Self {
            heading: failure.heading(),
            input: failure.input,
            part: failure.part,
            summary,
            remarks,
            working: failure.working.lines,
            path: failure.outcome.answer().as_ref().and_then(crate::vault::as_path),
        }
    }
}

/// Our words, and the solver's own lines that go with them.
#[derive(Serialize, TS)]
pub(crate) struct Passage {
    pub(crate) text: String,
    pub(crate) quote: Vec<String>,
}

impl From<Paragraph> for Passage {
    fn from(Paragraph { text, quote }: Paragraph) -> Self {
        Self { text, quote }
    }
}
