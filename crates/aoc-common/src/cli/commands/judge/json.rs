//! What the judge found, for scripts.

use itertools::Itertools;
use serde_json::{Value, json};
use solver_harness::Trial;

use super::report::message;
use super::{Diagnose, Judgement};
use crate::answer::{Answer, Part};
use crate::cli::commands::why;
use crate::cli::output::answer_json;

impl Judgement<'_> {
    pub(super) fn json(&self, diagnose: Diagnose<'_>) -> Value {
        let session = self.session;
        let trials = &self.session.trials;
        let mut diagnose = Some(diagnose);
        let failed = trials.iter().filter(|trial| trial.reason().is_some());
        let failures = failed.sorted_by_key(|trial| trial.case.input.len()).map(|trial| {
            let case = &trial.case;
            let reason = trial.reason();
            let mut failure = json!({ "case": case.name, "kind": case.kind(), "reason": reason, "message": message(trial, true) });
            if let (Some(part), Some("wrong-answer")) = (trial.wrong_part(), reason) {
                failure["part"] = json!(part + 1);
                [failure["given"], failure["expected"]] = answers(trial, part);
                if let Some((diagnose, given)) = diagnose.take().zip(trial.given(part)) {
                    let diagnosis = diagnose(&case.input, Part::BOTH[part], Answer::read(given));
                    failure["diagnosis"] = json!(diagnosis.as_ref().map(why::as_json));
                }
            }
            failure
        });
        let failures = failures.collect_vec();
        let smallest = self.findings.smallest.as_ref().zip(self.failure).map(|(smallest, trial)| {
            let input = String::from_utf8_lossy(&trial.case.input);
            let [given, expected] = answers(trial, smallest.part.index());
            json!({ "input": input, "part": smallest.part as u8, "given": given, "expected": expected, "matters": smallest.matters })
        });
        let [one, two] = trials[0].read.each_ref().map(|value| Some(&value.as_ref()?.line));
        json!({
            "verdicts": { "1": session.verdict(0), "2": session.verdict(1) },
            "read": { "1": one, "2": two },
            "passed": trials.len() - failures.len(),
            "failed": failures.len(),
            "skipped": session.skipped,
            "parts": Value::from_iter(session.parts.iter().map(|part| part + 1)),
            "causes": Value::from_iter(self.findings.causes.iter().map(|(_, cause)| cause.name).unique()),
            "cases": Value::from_iter(trials.iter().map(case)),
            "failures": failures,
            "smallest": smallest,
            "saved": self.saved.as_ref().map(|path| path.to_string_lossy()),
        })
    }
}

/// The solver's answer, and the right one.
fn answers(trial: &Trial, part: usize) -> [Value; 2] {
    let both = [trial.given(part), trial.case.expected[part].as_deref()];
    both.map(|text| text.map_or(Value::Null, |text| answer_json(&Answer::read(text))))
}

fn case(trial @ Trial { case, run, .. }: &Trial) -> Value {
    let tier = ["site", "example", "beyond"][case.tier() as usize];
    json!({ "case": case.name, "kind": case.kind(), "tier": tier, "passed": trial.reason().is_none(), "elapsed_ns": run.elapsed.as_nanos() as u64 })
}
