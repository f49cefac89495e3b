//! Checking the user's answer to their own input. The reply never holds the right one.

use std::slice;

use aoc_common::answer::{Answer, Part};
use aoc_common::input::InputError;
use aoc_diagnose::{Diagnosis, Hints, Match, PuzzleInput, Reply, read_reply, verdict_on};
use serde::Serialize;

use crate::input::Input;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Checked {
    is_right: bool,
    /// Whether it is the right answer to the other part, so that the user may have mixed them up.
    is_other_part: bool,
    verdict: String,
    matches: Vec<Match>,
    undecided: Vec<&'static str>,
    hints: Hints,
    /// The answer, if it is a path that can be played.
    path: Option<String>,
    /// The binary that can judge a solver of this puzzle.
    program: &'static str,
}

pub(crate) fn check(input: &Input, part: Part, typed: &str) -> Result<Checked, InputError> {
    match input {
        Input::Maze(maze) => {
            let reply = understand(maze, part, typed)?;
            let diagnosis = day20_donut::why(maze, part, reply.answer())?;
            Ok(Checked::new(maze, &reply, diagnosis, "day20-donut"))
        }
        Input::Passcode(passcode, _) => {
            let reply = understand(passcode, part, typed)?;
            let diagnosis = day17_vault::why(passcode, part, reply.answer());
            Ok(Checked::new(passcode, &reply, diagnosis, "day17-vault"))
        }
    }
}

impl Checked {
    fn new(
        input: &impl PuzzleInput,
        reply: &Reply,
        diagnosis: Diagnosis,
        program: &'static str,
    ) -> Self {
        Self {
            is_right: diagnosis.is_correct,
            is_other_part: is_other_part(input, diagnosis.part, &diagnosis.given),
            verdict: verdict_on(reply, slice::from_ref(&diagnosis)),
            path: crate::vault::as_path(&diagnosis.given),
            matches: diagnosis.matches,
            undecided: diagnosis.undecided,
            hints: diagnosis.hints,
            program,
        }
    }
}

/// Reads an answer to `part`. What is no answer to that is refused, unless it is right for the other.
pub(crate) fn understand<I: PuzzleInput>(
    input: &I,
    part: Part,
    typed: &str,
) -> Result<Reply, InputError> {
    let reply = read_reply(typed, I::ANSWER_KINDS[part]);
    if reply.is_err()
        && let Ok(other) = read_reply(typed, I::ANSWER_KINDS[part.other()])
        && is_other_part(input, part, &other.answer())
    {
        return Ok(other);
    }
    reply
}

pub(crate) fn is_other_part(input: &impl PuzzleInput, part: Part, given: &Answer) -> bool {
    *given != Answer::NoPath
        && !input.right_answers(part).contains(given)
        && input.right_answers(part.other()).contains(given)
}
