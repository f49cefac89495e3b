//! `trace`.

use aoc_common::cli::{Failure, JsonOption, OneInput, Outcome, output};
use aoc_common::grid::Direction;
use day17_vault::{Move, Trace};
use serde_json::{Value, json};

use crate::input::{Day17, one_passcode};

pub(crate) fn trace(path: &str, input: OneInput<Day17>, format: JsonOption) -> Outcome {
    let path = path.trim().parse().map_err(|error| Failure::Input("the path".into(), error))?;
    let trace = Trace::new(&one_passcode(input)?, &path);
    let printed = if format.json {
        output::json_line(&json!({
            "valid": trace.is_valid(),
            "first_bad_move": trace.first_bad_move(),
            "moves": Value::from_iter(trace.moves.iter().map(move_json)),
            "verdict": trace.to_string(),
        }))
    } else {
        output::print(|out| writeln!(out, "{}{trace}", trace.table()))
    };
    output::with_verdict(printed, trace.is_valid())
}

fn move_json(step: &Move) -> Value {
    let room = step.room.point();
    json!({
        "room": [room.y + 1, room.x + 1],
        "digits": step.digits.to_string(),
        "open": String::from_iter(step.open_doors().map(Direction::letter)),
        "move": step.direction.letter(),
    })
}
