//! What the judge found, for scripts.

use std::path::Path;

use itertools::Itertools;
use serde_json::{Value, json};

use super::Diagnose;
use super::cases::Tier;
use super::child::Exit;
use super::marking::{Marked, Wrong};
use super::report::Summary;
use crate::cli::commands::why;
use crate::cli::output::answer_json;

pub(super) fn of(summary: &Summary<'_>, diagnose: Diagnose<'_>) -> Value {
    let failed = summary.marked.iter().filter(|marked| marked.fault().is_some());
    let mut is_diagnosed = false;
    let failures = failed.sorted_by_key(|marked| marked.case.input.len()).map(|marked| {
        let mut failure = json!({
            "case": marked.case.name,
            "kind": marked.case.kind(),
            "reason": marked.fault(),
            "message": marked.message(true),
        });
        if let (Some(Wrong { part, given, expected }), Exit::Finished) =
            (&marked.wrong, &marked.run.exit)
        {
            failure["part"] = json!(*part as u8);
            failure["given"] = answer_json(given);
            failure["expected"] = answer_json(expected);
            if !std::mem::replace(&mut is_diagnosed, true) {
                failure["diagnosis"] = json!(
                    diagnose(&marked.case.input, *part, given.clone()).as_ref().map(why::as_json)
                );
            }
        }
        failure
    });
    let failures = failures.collect_vec();
    json!({
        "passed": summary.marked.len() - failures.len(),
        "failed": failures.len(),
        "skipped": summary.skipped,
        "parts": Value::from_iter(summary.parts.iter().map(|&part| part as u8)),
        "causes": Value::from_iter(summary.findings.causes.iter().map(|cause| cause.name)),
        "cases": Value::from_iter(summary.marked.iter().map(case)),
        "failures": failures,
        "saved": summary.saved.as_deref().map(Path::to_string_lossy),
    })
}

fn case(marked: &Marked) -> Value {
    let tier = match marked.case.tier {
        Tier::Site => "site",
        Tier::Example => "example",
        Tier::Beyond => "beyond",
    };
    json!({
        "case": marked.case.name,
        "kind": marked.case.kind(),
        "tier": tier,
        "passed": marked.fault().is_none(),
        "elapsed_ns": marked.run.elapsed.as_nanos() as u64,
    })
}
