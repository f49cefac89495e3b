//! A report for scripts, with the documented keys.

use std::collections::BTreeMap;
use std::path::PathBuf;

use aoc_common::answer::{Answer, Part, PerPart};
use aoc_diagnose::{CaseResult, Choice, Fault, Origin, PuzzleInput, Report, Verdict, WrongAnswer};
use itertools::Itertools;
use serde::Serialize;

use super::{kind_of, method_flags, pattern_flags};
use crate::Day;
use crate::why::DiagnosisJson;

#[derive(Serialize)]
pub(crate) struct ReportJson {
    verdicts: BTreeMap<Part, Verdict>,
    delivery: Vec<String>,
    read: PerPart<Option<String>>,
    choices: BTreeMap<Part, Vec<ChoiceJson>>,
    passed: usize,
    failed: usize,
    skipped: usize,
    parts: Vec<Part>,
    causes: Vec<&'static str>,
    cases: Vec<CaseJson>,
    failures: Vec<FailureJson>,
    smallest: Option<SmallestJson>,
    saved: Option<PathBuf>,
    report: String,
}

#[derive(Serialize)]
struct ChoiceJson {
    line: String,
    flags: [String; 2],
}

#[derive(Serialize)]
struct CaseJson {
    case: String,
    kind: String,
    tier: Tier,
    passed: bool,
    elapsed_ns: u64,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Tier {
    Site,
    Example,
    Beyond,
}

#[derive(Serialize)]
struct FailureJson {
    case: String,
    kind: String,
    reason: &'static str,
    message: String,
    #[serde(flatten)]
    wrong_answer: Option<WrongAnswerJson>,
}

#[derive(Serialize)]
struct WrongAnswerJson {
    part: Part,
    given: Answer,
    #[serde(skip_serializing_if = "Option::is_none")]
    expected: Option<Answer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    diagnosis: Option<DiagnosisJson>,
}

#[derive(Serialize)]
struct SmallestJson {
    input: String,
    part: Part,
    given: Option<Answer>,
    expected: Answer,
    matters: Vec<String>,
}

impl ReportJson {
    /// `text` is the same report in words.
    pub(crate) fn new<D: Day>(report: &Report, text: String, saved: Option<PathBuf>) -> Self {
        let is_judged = |&part: &Part| {
            report.finding(part).is_some_and(|finding| {
                finding.quotation.is_some() || finding.verdict() == Verdict::Wrong
            })
        };
        let mut choices = BTreeMap::new();
        for finding in report.findings.iter().filter(|finding| !finding.choices.is_empty()) {
            choices.insert(
                finding.part,
                finding.choices.iter().map(|offered| choice(finding.part, offered)).collect(),
            );
        }
        let failures = failures::<D::Input>(report);
        Self {
            verdicts: report
                .findings
                .iter()
                .map(|finding| (finding.part, finding.verdict()))
                .collect(),
            delivery: report
                .delivery
                .iter()
                .flat_map(|delivery| method_flags::<D>(&delivery.method))
                .collect(),
            read: PerPart::from_fn(|part| Some(report.finding(part)?.quotation.clone()?.line)),
            choices,
            passed: report.cases.len() - failures.len(),
            failed: failures.len(),
            skipped: report.skipped,
            parts: Part::BOTH.into_iter().filter(is_judged).collect(),
            causes: report.causes.iter().map(|cause| cause.name).unique().collect(),
            cases: report.cases.iter().map(case).collect(),
            failures,
            smallest: report.smallest.clone().map(|failure| SmallestJson {
                given: failure.outcome.answer(),
                input: failure.input,
                part: failure.part,
                expected: failure.expected,
                matters: failure.matters,
            }),
            saved,
            report: text,
        }
    }
}

fn choice(part: Part, choice: &Choice) -> ChoiceJson {
    let line = choice.line.as_ref().map(|pieces| pieces.concat()).unwrap_or_default();
    ChoiceJson { line, flags: pattern_flags(part, &choice.pattern) }
}

fn case(case: &CaseResult) -> CaseJson {
    CaseJson {
        case: case.name.clone(),
        kind: kind_of(case).into(),
        tier: match case.origin {
            Origin::Own | Origin::Site => Tier::Site,
            Origin::Example => Tier::Example,
            Origin::Beyond | Origin::Given | Origin::Probe | Origin::Twin => Tier::Beyond,
        },
        passed: case.fault.is_none(),
        elapsed_ns: case.elapsed.as_nanos() as u64,
    }
}

/// The smallest first. Of the wrong answers, only that one gets a diagnosis.
fn failures<I: PuzzleInput>(report: &Report) -> Vec<FailureJson> {
    let mut failures: Vec<FailureJson> = Vec::new();
    for case in report.cases.iter().sorted_by_key(|case| case.text.len()) {
        let Some(fault) = &case.fault else { continue };
        let wrong_answer =
            if let Fault::WrongAnswer(wrong) = fault { Some(wrong.clone()) } else { None };
        let is_smallest = failures.iter().all(|failure| failure.wrong_answer.is_none());
        let wrong_answer = wrong_answer.map(|WrongAnswer { part, given, expected, .. }| {
            let input = is_smallest.then(|| I::read(case.text.as_bytes(), true).ok()).flatten();
            let diagnosis = input.and_then(|input| aoc_diagnose::why(&input, part, given.clone()));
            let diagnosis =
                diagnosis.map(|diagnosis| DiagnosisJson::new(&diagnosis, expected.is_some()));
            WrongAnswerJson { part, given, expected, diagnosis }
        });
        failures.push(FailureJson {
            case: case.name.clone(),
            kind: kind_of(case).into(),
            reason: fault.reason().name(),
            message: super::text::without_folders(&fault.message().to_string()),
            wrong_answer,
        });
    }
    failures
}
