//! The judge's report, in the page's words.

use aoc_common::answer::Part;
use aoc_common::text::excerpt;
use aoc_diagnose::{Choice, Finding, InputMethod, NotRun, Remedy, Report, Stage, Verdict};
use itertools::Itertools;
use serde::Serialize;
use ts_rs::TS;

use crate::check::Mistake;
use crate::failure::FailureView;

/// In a paragraph, any line after the first quotes the solver.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Round {
    /// What the judge is doing, until it is done.
    stage: Option<&'static str>,
    /// Whether the last failure is gone, once that is known.
    is_fixed: Option<bool>,
    not_run: Option<String>,
    /// Whether the command line can do what the page could not.
    needs_command_line: bool,
    verdicts: Vec<VerdictView>,
    causes: Vec<Mistake>,
    failure: Option<FailureView>,
    last_word: Option<String>,
    evidence: Vec<String>,
}

#[derive(Serialize, TS)]
#[ts(rename = "Verdict")]
struct VerdictView {
    #[ts(type = "Part")]
    part: Part,
    #[ts(type = r#""right" | "wrong" | "missing" | "undecided" | "not-run""#)]
    name: Verdict,
    sentence: String,
    remedy: Option<String>,
}

/// Which value in the solver's output is its answer.
#[derive(Serialize, TS)]
pub(crate) struct Question {
    #[ts(type = "Part")]
    part: Part,
    /// Each is a line in three pieces, with the value in the middle. `null` says that none is the answer.
    choices: Vec<Option<[String; 3]>>,
}

impl Round {
    pub(super) fn new(stage: Option<Stage>, report: &Report) -> Self {
        let causes = report.causes.iter().unique_by(|cause| (cause.name, &cause.advice));
        let is_done = stage.is_none();
        let method =
            report.method.iter().map(|method| where_it_reads(method, report.has_an_example));
        let needs_time = report.findings.iter().any(|finding| finding.remedy == Some(Remedy::Wait));
        Self {
            stage: stage.map(Stage::description),
            is_fixed: report.earlier.as_ref().map(|earlier| earlier.failing.is_empty()),
            not_run: report.not_run.as_ref().map(NotRun::explanation),
            needs_command_line: needs_time || report.not_run.is_some(),
            verdicts: Part::BOTH
                .into_iter()
                .filter_map(|part| report.finding(part))
                .map(verdict)
                .collect(),
            causes: causes
                .map(|cause| Mistake { name: cause.name, advice: cause.advice.clone() })
                .collect(),
            failure: report.smallest.clone().map(FailureView::from),
            last_word: report.last_word().filter(|_| is_done && !report.cases.is_empty()),
            evidence: method
                .chain(report.evidence())
                .filter(|_| is_done && report.not_run.is_none())
                .collect(),
        }
    }
}

impl Question {
    pub(super) fn new(part: Part, choices: &[Choice]) -> Self {
        Self { part, choices: choices.iter().map(|choice| choice.line.clone()).collect() }
    }
}

fn verdict(finding: &Finding) -> VerdictView {
    let part = finding.part;
    let remedy = match finding.remedy {
        Some(Remedy::Choose(_) | Remedy::SayWhere) => Some(format!(
            "To have it judged, print its answer on a line that starts with `Part {part}:`."
        )),
        Some(Remedy::Wait) => {
            Some("A browser is slower than the command line, which can also wait longer.".into())
        }
        Some(Remedy::SkipPart) | None => None,
    };
    VerdictView { part, name: finding.verdict, sentence: finding.sentence.clone(), remedy }
}

fn where_it_reads(method: &InputMethod, is_an_example: bool) -> String {
    let place = match method {
        InputMethod::Direct => "through the file that it opens, or standard input".into(),
        InputMethod::PathArgument | InputMethod::TextArgument => {
            "through its first argument".into()
        }
        InputMethod::File(file) => format!("in place of `{}`", excerpt(file)),
        InputMethod::Replace(word) => format!("in place of `{}`", excerpt(word)),
        InputMethod::Embedded { file, .. } => format!("in place of the one in `{}`", excerpt(file)),
    };
    let remark = if is_an_example {
        " That is one of the puzzle's examples, and not your own input."
    } else {
        ""
    };
    format!("It was given each input {place}.{remark}")
}
