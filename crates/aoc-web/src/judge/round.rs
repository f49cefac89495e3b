//! The judge's report, in the page's words.

use aoc_common::answer::Part;
use aoc_common::text::excerpt;
use aoc_diagnose::{
    Cause, Choice, Delivery, Finding, Grounds, InputMethod, NotRun, Pattern, Report, Stage, Verdict,
};
use serde::Serialize;
use ts_rs::TS;

use super::search::SearchView;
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
    search: Option<SearchView>,
    /// The line to mark in the editor.
    mark: Option<Mark>,
    /// The file to ask the user for.
    lacking: Option<String>,
}

#[derive(Serialize, TS)]
struct Mark {
    file: String,
    line: usize,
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
    /// Where its answer stands, if the user was asked that.
    pattern: Option<String>,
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
            search: None,
            mark: None,
            lacking: None,
        }
    }

    pub(super) fn finished(
        report: &Report,
        search: Option<SearchView>,
        lacking: Option<String>,
    ) -> Self {
        let of_the_failure = report.smallest.as_ref().and_then(|failure| failure.output.as_ref());
        let ended_at = report
            .not_run
            .as_ref()
            .and_then(NotRun::output)
            .or(of_the_failure)
            .and_then(|output| output.whereabouts.as_ref());
        let whereabouts =
            ended_at.or(search.as_ref().and_then(|search| search.whereabouts.as_ref()));
        Self {
            mark: whereabouts.map(|place| Mark { file: place.file.clone(), line: place.line }),
            lacking: lacking.filter(|_| report.first_blocked().is_some()),
            search,
            ..Self::new(None, report)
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
    VerdictView {
        part,
        name: finding.verdict(),
        sentence: finding.sentence(),
        remedy,
        pattern: finding.chosen.as_ref().map(Pattern::to_string),
    }
}

fn place(method: &InputMethod) -> String {
    match method {
        InputMethod::Direct => "standard input".into(),
        InputMethod::PathArgument | InputMethod::TextArgument => "its first argument".into(),
        InputMethod::File(name) => format!("`{}`", excerpt(name)),
        InputMethod::Replace(text) => format!("in place of `{}`", excerpt(text)),
        InputMethod::Embedded { file, .. } => format!("the one in `{}`", excerpt(file)),
    }
}
