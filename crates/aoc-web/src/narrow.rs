//! Narrowing a wrong answer down, with a person in the place of `judge`'s processes.

use aoc_common::answer::{Answer, Part};
use aoc_common::diagnose::{Inquiry, Investigation, Printed};
use itertools::{Itertools, chain};
use serde_json::{Value, json};

use crate::{Input, Reply};

/// What someone says that their solver did.
fn printed(part: Part, report: &str) -> Printed {
    let mut printed = Printed::default();
    let word = report.trim().to_lowercase();
    printed.timed_out = word == "hang";
    let has_answer = !printed.timed_out && word != "crash";
    printed.answers.push((part, has_answer.then(|| Answer::from_report(report))));
    printed
}

/// Goes through the `replies` so far, which map inputs to reports. Gives the next input, and what
/// is known if the person stops here.
pub(crate) fn narrow(input: Input, part: Part, report: &str, replies: &Value) -> Reply {
    for reply in replies.as_object().into_iter().flat_map(|replies| replies.values()) {
        input.understand(reply.as_str().unwrap_or_default())?;
    }
    let (own, probes) = match input {
        Input::Maze(maze) => (day20_donut::subject(maze), day20_donut::probes()),
        Input::Passcode(passcode, _) => (day17_vault::subject(passcode), day17_vault::probes()),
    };
    let inquiry = Inquiry::new(vec![(own, printed(part, report))], probes);
    let mut investigation = Investigation::new(inquiry, true);
    let mut next = None;
    while let Some(question) = investigation.question() {
        let reply = replies[&question.input].as_str().filter(|_| next.is_none());
        investigation.answer(reply.map(|reply| printed(part, reply)));
        next = next.or(reply.is_none().then_some(question.input));
    }
    let findings = investigation.findings();
    let causes =
        findings.causes.iter().map(|(_, cause)| format!("Cause: {}. {}", cause.name, cause.advice));
    let smallest = findings.smallest.map(|smallest| {
        let remarks =
            chain!(&smallest.working.remark, &smallest.matters, &smallest.does_not_matter);
        json!({
            "input": smallest.input,
            "summary": smallest.summary(),
            "remarks": remarks.collect_vec(),
            "working": smallest.working.lines.join("\n"),
        })
    });
    Ok(json!({ "next": next, "causes": causes.collect_vec(), "smallest": smallest }))
}
