//! What the judge found, for scripts.

use std::path::Path;

use itertools::Itertools;
use serde_json::{Value, json};

use super::Diagnose;
use super::session::Session;
use super::trial::Trial;
use crate::answer::Part;
use crate::cli::commands::why;
use crate::cli::output::answer_json;
use crate::diagnose::Behaviour;

pub(super) fn of(session: &Session<'_>, saved: Option<&Path>, diagnose: Diagnose<'_>) -> Value {
    let (trials, mut is_diagnosed) = (&session.trials, false);
    let failed = trials.iter().filter(|trial| trial.reason().is_some());
    let failures = failed.sorted_by_key(|trial| trial.case.input.len()).map(|trial| {
        let (case, reason) = (&trial.case, trial.reason());
        let mut failure = json!({ "case": case.name, "kind": case.kind(), "reason": reason, "message": trial.message(true) });
        if let (Some((part, given, expected)), Some("wrong-answer")) = (trial.wrong_answer(), reason) {
            (failure["part"], failure["given"]) = (json!(part as u8), answer_json(&given));
            failure["expected"] = answer_json(expected);
            if !std::mem::replace(&mut is_diagnosed, true) {
                failure["diagnosis"] = json!(diagnose(&case.input, part, given).as_ref().map(why::as_json));
            }
        }
        failure
    });
    let failures = failures.collect_vec();
    let smallest = session.findings.smallest.as_ref().zip(session.smallest_failure()).map(|(smallest, trial)| {
        json!({
            "input": String::from_utf8_lossy(&trial.case.input),
            "part": smallest.part as u8,
            "given": if let Behaviour::Answered(given) = &smallest.behaviour { answer_json(given) } else { Value::Null },
            "expected": answer_json(&smallest.expected),
            "matters": smallest.matters,
        })
    });
    let [one, two] = Part::BOTH.map(|part| trials[0].read(part).map(|value| &value.line));
    json!({
        "verdicts": { "1": session.verdict(Part::One), "2": session.verdict(Part::Two) },
        "read": { "1": one, "2": two },
        "passed": trials.len() - failures.len(),
        "failed": failures.len(),
        "skipped": session.skipped,
        "parts": Value::from_iter(session.parts.iter().map(|&part| part as u8)),
        "causes": Value::from_iter(session.findings.causes.iter().map(|(_, cause)| cause.name).unique()),
        "cases": Value::from_iter(trials.iter().map(case)),
        "failures": failures,
        "smallest": smallest,
        "saved": saved.map(Path::to_string_lossy),
    })
}

fn case(trial: &Trial) -> Value {
    let (tier, elapsed) = (
        ["site", "example", "beyond"][trial.case.tier as usize],
        trial.run.elapsed.as_nanos() as u64,
    );
    json!({ "case": trial.case.name, "kind": trial.case.kind(), "tier": tier, "passed": trial.reason().is_none(), "elapsed_ns": elapsed })
}
