//! What the page asks of the libraries. Requests and replies are JSON, and `www/replies.d.ts` has
//! their shapes. Every request carries the whole input, so a worker can be thrown away at any time.

// The `bind` program needs none of this, and builds far sooner without it.
#![cfg(feature = "page")]

mod maze;
mod narrow;
mod vault;

use std::ops::Range;

use aoc_common::answer::{Answer, Part};
use aoc_common::diagnose::Finding;
use aoc_common::input::{InputError, InputErrorKind};
use day17_vault::{Passcode, Passcodes};
use day20_donut::{Canvas, Maze};
use itertools::Itertools;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

/// The most inputs of one text that the page offers.
const MAX_CHOICES: usize = 50;

type Reply = Result<Value, InputError>;

enum Input {
    Maze(Maze),
    Passcode(Passcode, Vec<String>),
}

impl Input {
    /// What someone says that their solver gave, unless that cannot be an answer to this puzzle.
    fn understand(&self, report: &str) -> Result<Answer, InputError> {
        match (self, Answer::from_report(report)) {
            (Self::Maze(_), Answer::Text(text)) => {
                let help = "give digits alone, or none, hang or crash";
                Err(InputError::new(format!("`{text}` is not a number of steps"), help))
            }
            (_, answer) => Ok(answer),
        }
    }
}

/// Answers `request` about `input`.
#[wasm_bindgen]
pub fn ask(request: &str, input: &str) -> String {
    let request: Value = serde_json::from_str(request).unwrap_or_default();
    let reply = answer(&request, input.as_bytes()).unwrap_or_else(|error| {
        let place = error.place().map(|place| {
            let text = &place.excerpt;
            let Range { start, end } = place.caret.clone();
            let pieces = [&text[..start], &text[start..end], &text[end..]];
            json!({ "line": place.line, "column": place.column, "excerpt": pieces })
        });
        json!({ "error": { "cause": error.cause(), "help": error.help(), "place": place } })
    });
    reply.to_string()
}

fn answer(request: &Value, bytes: &[u8]) -> Reply {
    let text = |key: &str| request[key].as_str().unwrap_or_default();
    let number = |key: &str| request[key].as_u64().unwrap_or_default();
    let part = if number("part") == 2 { Part::Two } else { Part::One };
    let is_maze = text("puzzle") == "maze";
    let examples = if is_maze { day20_donut::EXAMPLES } else { day17_vault::EXAMPLES };
    match text("do") {
        "example" => return Ok(json!({ "text": examples.get(number("number") as usize) })),
        "generate" if is_maze => return maze::generate(number("number")),
        "generate" => return Ok(vault::generate(number("number"))),
        "count" => return Ok(json!({ "count": count(bytes) })),
        _ => {}
    }
    let svg = |canvas: Canvas| Ok(json!({ "text": canvas.into_svg() }));
    match (text("do"), read(bytes, number("pick") as usize)?) {
        ("check", input) => check(&input, part, text("answer")),
        ("narrow", input) => narrow::narrow(input, part, text("answer"), &request["replies"]),
        ("solve", Input::Maze(maze)) => maze::solve(&maze, part),
        ("route", Input::Maze(maze)) => maze::route(&maze, part),
        ("svg", Input::Maze(maze)) => svg(day20_donut::Picture::new(&maze, part)?.to_canvas()),
        (_, Input::Maze(maze)) => Ok(maze::describe(&maze)),
        ("solve", Input::Passcode(passcode, _)) => Ok(vault::solve(&passcode, part)),
        ("path", Input::Passcode(passcode, _)) => Ok(vault::path(&passcode, part)),
        ("walk", Input::Passcode(passcode, _)) => vault::walk(&passcode, text("moves")),
        ("svg", Input::Passcode(code, _)) => {
            svg(day17_vault::Picture::new(&code, part).to_canvas())
        }
        (_, Input::Passcode(passcode, notes)) => Ok(vault::describe(&passcode, &notes)),
    }
}

/// A text with corridors is meant as a maze, even if it is a broken one.
fn has_corridors(bytes: &[u8]) -> bool {
    bytes.windows(2).filter(|pair| matches!(*pair, b"#." | b".#")).nth(3).is_some()
}

fn read(bytes: &[u8], pick: usize) -> Result<Input, InputError> {
    match Maze::parse_nth(bytes, pick) {
        Err(_) if !has_corridors(bytes) => {
            let mut file = Passcodes::read(bytes)?;
            let missing =
                || InputErrorKind::WrongFile.error("there is no such passcode", "pick another");
            Ok(Input::Passcode(file.nth(pick).ok_or_else(missing)??, file.notes().into()))
        }
        maze => maze.map(Input::Maze),
    }
}

/// How many inputs there are to pick from, with those that are broken.
fn count(bytes: &[u8]) -> usize {
    let exists = |&pick: &usize| {
        !read(bytes, pick).is_err_and(|error| error.kind() == InputErrorKind::WrongFile)
    };
    if has_corridors(bytes) {
        return (0..MAX_CHOICES).take_while(exists).count();
    }
    Passcodes::read(bytes).map_or(1, |file| file.take(MAX_CHOICES).count())
}

fn check(input: &Input, part: Part, report: &str) -> Reply {
    let given = input.understand(report)?;
    let diagnosis = match input {
        Input::Maze(maze) => day20_donut::why(maze, part, given)?,
        Input::Passcode(passcode, _) => day17_vault::why(passcode, part, given),
    };
    let finding = Finding::of_report(report, &[(part, diagnosis)]);
    Ok(json!({
        "isRight": finding.is_right,
        "verdict": finding.verdict,
        "explanation": finding.explanation,
        "traps": finding.traps,
        "checkpoints": finding.checkpoints.iter().map(|fact| [&fact.name, &fact.value]).collect_vec(),
        "judge": match input {
            Input::Maze(_) => "day20-donut judge --reads input.txt -- python3 solver.py".into(),
            Input::Passcode(passcode, _) if passcode.is_typical() => format!("day17-vault judge --replace {passcode} -- python3 solver.py"),
            Input::Passcode(..) => "day17-vault judge --reads input.txt -- python3 solver.py".into(),
        },
    }))
}
