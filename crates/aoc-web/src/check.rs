//! Checking the user's answer to their own input. The reply never holds the right one.

use std::slice;

use aoc_common::answer::{Answer, Part};
use aoc_common::input::InputError;
use aoc_diagnose::{Diagnosis, PuzzleInput, Reply, read_reply, verdict_on};
use serde::Serialize;
use ts_rs::TS;

use crate::input::Input;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Checked {
    is_right: bool,
    /// Whether it is the right answer to the other part, so that the user may have mixed them up.
    is_other_part: bool,
    verdict: String,
    /// What introduces the matches, or says that there are none.
    lead: String,
    matches: Vec<Mistake>,
    traps: Vec<String>,
    /// Each has a name and a value.
    checkpoints: Vec<[String; 2]>,
    /// The answer, if it is a path that can be played.
    path: Option<String>,
}

#[derive(Serialize, TS)]
pub(crate) struct Mistake {
    pub(crate) name: &'static str,
    pub(crate) advice: String,
}

pub(crate) fn check(input: &Input, part: Part, typed: &str) -> Result<Checked, InputError> {
    match input {
        Input::Maze(maze) => {
            let reply = understand(maze, part, typed)?;
            let diagnosis = day20_donut::why(maze, part, reply.answer())?;
            Ok(Checked::new(maze, &reply, diagnosis))
        }
        Input::Passcode(passcode, _) => {
            let reply = understand(passcode, part, typed)?;
            let diagnosis = day17_vault::why(passcode, part, reply.answer());
            Ok(Checked::new(passcode, &reply, diagnosis))
        }
    }
}

impl Checked {
    fn new(input: &impl PuzzleInput, reply: &Reply, diagnosis: Diagnosis) -> Self {
        Self {
            is_right: diagnosis.is_correct,
            is_other_part: is_other_part(input, diagnosis.part, &diagnosis.given),
            verdict: verdict_on(reply, slice::from_ref(&diagnosis)),
            lead: diagnosis.matches_in_words(),
            path: crate::vault::as_path(&diagnosis.given),
            matches: diagnosis
                .matches
                .into_iter()
                .map(|found| Mistake { name: found.name, advice: found.advice })
                .collect(),
            traps: diagnosis.hints.traps,
            checkpoints: diagnosis
                .hints
                .checkpoints
                .into_iter()
                .map(|fact| [fact.name, fact.value])
                .collect(),
        }
    }
}

/// Reads an answer to `part`. What is no answer to that is refused, unless it is right for the other.
pub(crate) fn understand<I: PuzzleInput>(
    input: &I,
    part: Part,
    typed: &str,
) -> Result<Reply, InputError> {
    let for_the_other = || {
        let reply = read_reply(typed, I::VOCABULARY.kinds[part.other()]).ok()?;
        is_other_part(input, part, &reply.answer()).then_some(reply)
    };
    let reply = read_reply(typed, I::VOCABULARY.kinds[part])
        .or_else(|error| for_the_other().ok_or(error))?;
    reply.check_is_for(part)?;
    Ok(reply)
}

pub(crate) fn is_other_part(input: &impl PuzzleInput, part: Part, given: &Answer) -> bool {
    *given != Answer::NoPath
        && !input.right_answers(part).contains(given)
        && input.right_answers(part.other()).contains(given)
}
