//! The report for scripts, with the documented keys.

use std::path::PathBuf;

use aoc_common::answer::{Answer, Part, PerPart};
use aoc_diagnose::{Origin, PuzzleInput, Report, Verdict};
use itertools::Itertools;
use serde::Serialize;

use super::attempt::Attempt;
use super::session::Session;
use super::{Judge, text};
use crate::why::DiagnosisJson;

#[derive(Serialize)]
pub(super) struct ReportJson {
    verdicts: PerPart<Verdict>,
    pub(super) delivery: Vec<String>,
    read: PerPart<Option<String>>,
    passed: usize,
    failed: usize,
    pub(super) skipped: usize,
    parts: Vec<Part>,
    causes: Vec<&'static str>,
    cases: Vec<CaseJson>,
    failures: Vec<FailureJson>,
    smallest: Option<SmallestJson>,
    pub(super) saved: Option<PathBuf>,
    pub(super) report: String,
}

#[derive(Serialize)]
struct CaseJson {
    case: String,
    kind: String,
    tier: &'static str,
    passed: bool,
    elapsed_ns: u64,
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
    /// With no cases yet.
    pub(super) fn new(report: &Report) -> Self {
        let smallest = report.smallest.clone().map(|failure| SmallestJson {
            given: failure.outcome.answer(),
            input: failure.input,
            part: failure.part,
            expected: failure.expected,
            matters: failure.matters,
        });
        Self {
            verdicts: report.verdicts,
            delivery: Vec::new(),
            read: PerPart::default(),
            passed: 0,
            failed: 0,
            skipped: 0,
            parts: Vec::new(),
            causes: report.causes.iter().map(|cause| cause.name).unique().collect(),
            cases: Vec::new(),
            failures: Vec::new(),
            smallest,
            saved: None,
            report: String::new(),
        }
    }

    pub(super) fn add_cases<I: PuzzleInput>(&mut self, session: &Session<I>, options: &Judge) {
        if let Some(first) = session.listed().next() {
            self.read =
                PerPart::from_fn(|part| session.value(first, part).map(|it| it.line.clone()));
            let outcomes = session.mark(first).outcomes;
            self.parts = Part::BOTH.into_iter().filter(|&part| outcomes[part].is_some()).collect();
        }
        self.cases = session.listed().map(|attempt| case(session, attempt)).collect();
        for attempt in session.listed().sorted_by_key(|attempt| attempt.case.text.len()) {
            let Some(reason) = session.reason(attempt) else { continue };
            let is_smallest = self.failures.iter().all(|failure| failure.wrong_answer.is_none());
            self.failures.push(FailureJson {
                case: attempt.case.name.clone(),
                kind: attempt.case.kind().into(),
                reason,
                message: text::fault(session, attempt, options),
                wrong_answer: wrong_answer(session, attempt, options, is_smallest),
            });
        }
        self.failed = self.failures.len();
        self.passed = self.cases.len() - self.failed;
    }
}

fn case<I: PuzzleInput>(session: &Session<I>, attempt: &Attempt<I>) -> CaseJson {
    CaseJson {
        case: attempt.case.name.clone(),
        kind: attempt.case.kind().into(),
        tier: match attempt.case.origin {
            Origin::Own | Origin::Site => "site",
            Origin::Example => "example",
            Origin::Beyond | Origin::Probe | Origin::Twin => "beyond",
        },
        passed: session.reason(attempt).is_none(),
        elapsed_ns: attempt.execution.own_time.as_nanos() as u64,
    }
}

/// Only the smallest wrong answer gets a diagnosis.
fn wrong_answer<I: PuzzleInput>(
    session: &Session<I>,
    attempt: &Attempt<I>,
    options: &Judge,
    is_smallest: bool,
) -> Option<WrongAnswerJson> {
    let run = session.mark(attempt);
    let part = run.failed_part()?;
    let given = run.outcome(part)?.answer()?;
    let may_reveal = options.reveal || run.case.origin != Origin::Own;
    let diagnosis =
        if is_smallest { aoc_diagnose::why(&run.case.input, part, given.clone()) } else { None };
    Some(WrongAnswerJson {
        part,
        given,
        expected: if may_reveal { run.case.answer(part).cloned() } else { None },
        diagnosis: diagnosis.map(|diagnosis| DiagnosisJson::new(&diagnosis, may_reveal)),
    })
}
