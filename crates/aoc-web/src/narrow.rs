//! Narrowing a wrong answer down, with a person in the place of `judge`'s processes.
//!
//! Each request starts afresh from the replies so far. The first input that the investigation
//! wants, and that has no reply, is the next question.

use std::str::FromStr;

use aoc_common::answer::{Part, PerPart};
use aoc_common::input::InputError;
use aoc_diagnose::{Case, Origin, Outcomes, PuzzleInput, Report, Run, Runner, Verdict};
use aoc_diagnose::{investigate, read_reply};
use day17_vault::Passcode;
use day20_donut::Maze;
use itertools::Itertools;
use serde::Serialize;

use crate::check::{is_other_part, understand};
use crate::input::Puzzle;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Narrowing {
    /// What is known if the person stops here.
    report: Report,
    /// What is wrong in the report's smallest failure, in a sentence.
    summary: Option<String>,
    /// The solver's answer there, if it is a path that can be played.
    path: Option<String>,
    right_replies: usize,
    next: Option<Question>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Question {
    text: String,
    /// Whether it is an earlier input with one thing changed, which may look like damage.
    is_twin: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Vetted {
    is_other_part: bool,
}

pub(crate) fn vet(
    puzzle: Puzzle,
    text: &str,
    part: Part,
    typed: &str,
) -> Result<Vetted, InputError> {
    match puzzle {
        Puzzle::Maze => vet_for::<Maze>(text, part, typed),
        Puzzle::Vault => vet_for::<Passcode>(text, part, typed),
    }
}

fn vet_for<I: PuzzleInput + FromStr>(
    text: &str,
    part: Part,
    typed: &str,
) -> Result<Vetted, InputError> {
    let Some(input) = parse::<I>(text) else {
        read_reply(typed, I::ANSWER_KINDS[part])?;
        return Ok(Vetted { is_other_part: false });
    };
    let reply = understand(&input, part, typed)?;
    Ok(Vetted { is_other_part: is_other_part(&input, part, &reply.answer()) })
}

/// `replies` are small inputs, each with what the person typed for it.
pub(crate) fn narrow<I: PuzzleInput + FromStr>(
    own: I,
    part: Part,
    answer: &str,
    replies: &[(String, String)],
) -> Result<Narrowing, InputError> {
    let outcomes = outcomes_of(&own, part, answer)?;
    let first = Run { case: Case::new("own", Origin::Own, own), outcomes };

    // A stored reply that is no answer counts as none, so its input is asked again.
    let replied_to = |case: &Case<I>| {
        let (_, typed) = replies.iter().rfind(|(text, _)| *text == case.text)?;
        outcomes_of(&case.input, part, typed).ok()
    };
    let mut runs = vec![first.clone()];
    for text in replies.iter().map(|(text, _)| text).unique() {
        if let Some(case) = parse(text).map(Case::probe)
            && let Some(outcomes) = replied_to(&case)
        {
            runs.push(Run { case, outcomes });
        }
    }
    let right_replies = runs.iter().filter(|run| run.passes(part)).count();

    let mut next = None;
    let mut ask = |case: &Case<I>| {
        let outcomes = replied_to(case);
        if outcomes.is_none() && next.is_none() {
            next = Some(Question { text: case.text.clone(), is_twin: case.origin == Origin::Twin });
        }
        outcomes
    };
    let verdicts = PerPart::from_fn(|part| Verdict::of([&first], part));
    let report = investigate(verdicts, &first, part, &mut Runner::new(runs, &mut ask));

    let smallest = report.smallest.as_ref();
    let summary = smallest.map(|failure| failure.summary());
    let path = smallest.and_then(|failure| crate::vault::as_path(&failure.outcome.answer()?));
    Ok(Narrowing { report, summary, path, right_replies, next })
}

/// The input whose clean text is `text`. A twin with a wall in its margin is none.
fn parse<I: PuzzleInput + FromStr>(text: &str) -> Option<I> {
    let input: I = text.trim_end_matches('\n').parse().ok()?;
    (input.text() == text).then_some(input)
}

fn outcomes_of(input: &impl PuzzleInput, part: Part, typed: &str) -> Result<Outcomes, InputError> {
    let mut outcomes = Outcomes::default();
    outcomes[part] = Some(understand(input, part, typed)?.outcome);
    Ok(outcomes)
}
