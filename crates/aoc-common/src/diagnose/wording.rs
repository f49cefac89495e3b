//! A diagnosis in words, for every front end.

use std::cmp::Ordering;

use itertools::Itertools;

use crate::answer::{Answer, Checkpoint, Diagnosis, Part};
use crate::text::{listed, printable};

/// What to tell someone about their answer. It never holds the right one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Finding {
    /// Whether the answer is right for a part.
    pub is_right: bool,
    /// Whether it is right or wrong, in a sentence.
    pub verdict: String,
    /// The causes with their fixes, or why none is named: a paragraph each.
    pub explanation: Vec<String>,
    /// Where no cause is named: what to check.
    pub traps: Vec<String>,
    /// Facts to compare with one's own solver.
    pub checkpoints: Vec<Checkpoint>,
}

impl Finding {
    /// Sums up the diagnoses of one answer, as an answer to each of some parts.
    pub fn new(diagnoses: &[(Part, Diagnosis)]) -> Self {
        Self::of_report("none", diagnoses)
    }

    /// As [`new`](Self::new), in the words that [`Answer::from_report`] was given.
    #[doc(hidden)]
    pub fn of_report(report: &str, diagnoses: &[(Part, Diagnosis)]) -> Self {
        // The part that the answer was most likely meant for.
        let likeliest = diagnoses.iter().min_by_key(|(_, diagnosis)| {
            (!diagnosis.is_correct(), diagnosis.causes.is_empty(), unlikeness(diagnosis))
        });
        let Some((part, diagnosis)) = likeliest else { return Self::default() };
        let report = report.trim().to_lowercase();
        let given = match (&diagnosis.given, report.as_str()) {
            (Answer::NoPath, "none" | "no path") => "\"No path\"".to_owned(),
            (Answer::NoPath, "hang" | "crash") => format!("A {report}, which gives no answer,"),
            (Answer::NoPath, _) => format!("{}, taken to mean no path,", printable(&report)),
            (answer, _) => printable(&answer.to_string()),
        };
        let is_right = diagnosis.is_correct();
        let checkpoints = diagnosis.checkpoints.clone();
        let parts = diagnoses.iter().filter(|(_, other)| other.is_correct() == is_right);
        let parts =
            parts.map(|(part, other)| format!("part {part}{}", how(other))).join(" and for ");
        let verdict =
            format!("{given} is {} for {parts}.", if is_right { "right" } else { "wrong" });
        let scope = if diagnoses.len() > 1 { format!(" in part {part}") } else { String::new() };
        let explanation = if is_right { Vec::new() } else { explain(diagnosis, &scope) };
        Self { is_right, verdict, explanation, traps: diagnosis.traps.clone(), checkpoints }
    }
}

/// By what factor, in hundredths, the answer misses the right one.
fn unlikeness(diagnosis: &Diagnosis) -> u64 {
    match (&diagnosis.given, &diagnosis.expected) {
        (&Answer::Number(one), &Answer::Number(other)) => {
            one.max(other).saturating_mul(100) / one.min(other).max(1)
        }
        (Answer::Text(_), Answer::Text(_)) => 0,
        _ => u64::MAX,
    }
}

fn how(diagnosis: &Diagnosis) -> &'static str {
    match (diagnosis.compare(), &diagnosis.given, &diagnosis.expected) {
        _ if diagnosis.is_correct() => "",
        (Some(Ordering::Greater), ..) => " (too high)",
        (Some(_), ..) => " (too low)",
        (_, Answer::NoPath, _) => " (there is a path)",
        (_, _, Answer::NoPath) => " (there is no path)",
        _ => "",
    }
}

fn explain(diagnosis: &Diagnosis, scope: &str) -> Vec<String> {
    let Diagnosis { given, matches, causes, undecided, .. } = diagnosis;
    if *given == Answer::NoPath {
        return vec![
            "Almost any mistake can lose the answer, so this alone names no cause.".into(),
        ];
    } else if !causes.is_empty() {
        let causes = matches.iter().filter(|mistake| causes.contains(&mistake.name));
        return causes
            .map(|it| format!("Likely cause{scope}: {}. {}", it.name, it.advice))
            .collect();
    }
    let names = listed(matches.iter().map(|mistake| mistake.name), 5);
    let claim = format!("would also give it{scope}, but so might others");
    let mut lines = vec![match &matches[..] {
        [] => "No known mistake gives it, alone or with another.".into(),
        [only] => format!("The mistake {names} {claim}. If that is it: {}", only.advice),
        _ => format!("These mistakes {claim}: {names}."),
    }];
    if !undecided.is_empty() {
        let names = undecided.join(", ");
        lines.push(format!("Left undecided, as the search ran out of its budget: {names}."));
    }
    lines
}
