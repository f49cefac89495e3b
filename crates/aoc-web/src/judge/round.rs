//! The judge's report, in the page's words.

use aoc_common::answer::Part;
use aoc_common::text::excerpt;
use aoc_diagnose::{
    Cause, Choice, Delivery, Finding, Grounds, InputMethod, NotRun, Report, Stage, Verdict,
};
use serde::Serialize;
use ts_rs::TS;

use crate::check::Mistake;
use crate::failure::{FailureView, Passage};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Round {
    /// What the judge is doing, until it is done.
    stage: Option<&'static str>,
    earlier: Option<RecheckView>,
    not_run: Vec<Passage>,
    /// Whether the command line can do what the page could not.
    needs_command_line: bool,
    verdicts: Vec<VerdictView>,
    condition: Option<&'static str>,
    causes: Vec<CauseView>,
    /// The smallest first.
    failures: Vec<FailureView>,
    last_word: Option<String>,
    evidence: Vec<Passage>,
}

/// How the last failure has fared.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "Recheck")]
struct RecheckView {
    is_fixed: bool,
    is_failing: bool,
    sentence: String,
}

#[derive(Serialize, TS)]
#[ts(rename = "Cause")]
struct CauseView {
    heading: String,
    mistake: Mistake,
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
        let is_done = stage.is_none();
        let is_slow = report
            .findings
            .iter()
            .any(|finding| matches!(finding.grounds, Grounds::Stopped { .. }));
        let cause = |(heading, cause): (String, &Cause)| CauseView {
            heading,
            mistake: Mistake { name: cause.name, advice: cause.advice.clone() },
        };
        let delivery = report
            .delivery
            .iter()
            .map(|delivery| delivery.sentence(&place(&delivery.method)).into());
        let evidence =
            if is_done { delivery.chain(report.evidence()).collect() } else { Vec::new() };
        Self {
            stage: stage.map(Stage::description),
            earlier: report.earlier.as_ref().map(|earlier| RecheckView {
                is_fixed: earlier.is_fixed(),
                is_failing: !earlier.is_fixed() && !earlier.failing.is_empty(),
                sentence: earlier.sentence("The last failure"),
            }),
            not_run: report
                .not_run
                .iter()
                .flat_map(NotRun::explanation)
                .map(Passage::from)
                .collect(),
            needs_command_line: is_slow || report.not_run.is_some(),
            verdicts: report.findings.iter().map(verdict).collect(),
            condition: report.delivery.as_ref().and_then(Delivery::condition_in_words),
            causes: report.causes_in_words().into_iter().map(cause).collect(),
            failures: report.failures().into_iter().cloned().map(FailureView::from).collect(),
            last_word: if is_done && !report.cases.is_empty() { report.last_word() } else { None },
            evidence: evidence.into_iter().map(Passage::from).collect(),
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
    let remedy = match finding.grounds {
        Grounds::Unclear | Grounds::NotPrinted | Grounds::Unreadable { .. } => Some(format!(
            "To have it judged, print its answer on a line that starts with `Part {part}:`."
        )),
        Grounds::Stopped { .. } => {
            Some("A browser is slower than the command line, which can also wait longer.".into())
        }
        _ => None,
    };
    VerdictView { part, name: finding.verdict(), sentence: finding.sentence(), remedy }
}

fn place(method: &InputMethod) -> String {
    match method {
        InputMethod::Direct => "standard input".into(),
        InputMethod::PathArgument | InputMethod::TextArgument => "its first argument".into(),
        InputMethod::File(name) | InputMethod::Replace(name) => format!("`{}`", excerpt(name)),
        InputMethod::Embedded { file, .. } => format!("the one in `{}`", excerpt(file)),
    }
}
