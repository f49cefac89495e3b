//! What the page asks of the libraries. Requests and replies are JSON, and `www/replies.d.ts` has
//! their shapes. Every request carries the whole input, so a worker can be thrown away at any time.

// The `bind` program needs none of this, and builds far sooner without it.
#![cfg(feature = "page")]

mod check;
mod fault;
mod input;
mod maze;
mod narrow;
mod vault;

use aoc_common::answer::Part;
use aoc_common::input::InputError;
use fault::Fault;
use input::{Input, Puzzle, Source};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Request {
    /// The text of one of the puzzle's examples, counted from 0.
    Example {
        puzzle: Puzzle,
        index: usize,
    },
    /// The text of a new input like the site's.
    Generate {
        puzzle: Puzzle,
        seed: u32,
    },
    /// The inputs that a text holds.
    Choices {
        text: String,
    },
    Read {
        source: Source,
    },
    Solve {
        source: Source,
        part: Part,
    },
    Check {
        source: Source,
        part: Part,
        answer: String,
    },
    /// Whether `reply` can be taken as what a solver gave for the small input `text`.
    Vet {
        puzzle: Puzzle,
        text: String,
        part: Part,
        reply: String,
    },
    Narrow {
        source: Source,
        part: Part,
        answer: String,
        replies: Vec<(String, String)>,
    },
    /// A maze's shortest route.
    Route {
        source: Source,
        part: Part,
    },
    /// The letters of a passcode's shortest or longest path.
    Path {
        source: Source,
        part: Part,
    },
    /// The rooms along some moves.
    Walk {
        source: Source,
        moves: String,
    },
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
enum Reply<T> {
    Value(T),
    Fault(Fault),
}

/// Answers one request.
///
/// # Panics
/// If `request` has none of the shapes in `www/replies.d.ts`.
#[wasm_bindgen]
pub fn ask(request: &str) -> String {
    let request = serde_json::from_str(request).expect("the page sends only valid requests");
    answer(request).unwrap_or_else(|error| to_json(&Reply::<()>::Fault(Fault::from(error))))
}

fn answer(request: Request) -> Result<String, InputError> {
    Ok(match request {
        Request::Example { puzzle, index } => value(puzzle.examples()[index]),
        Request::Generate { puzzle, seed } => value(puzzle.generate(seed.into())?),
        Request::Choices { text } => value(input::choices(&text)),
        Request::Read { source } => match source.read()? {
            Input::Maze(maze) => value(maze::describe(&maze)),
            Input::Passcode(passcode, notes) => value(vault::describe(&passcode, notes)),
        },
        Request::Solve { source, part } => value(source.read()?.solve(part)?.to_string()),
        Request::Check { source, part, answer } => {
            value(check::check(&source.read()?, part, &answer)?)
        }
        Request::Vet { puzzle, text, part, reply } => {
            value(narrow::vet(puzzle, &text, part, &reply)?)
        }
        Request::Narrow { source, part, answer, replies } => value(match source.read()? {
            Input::Maze(maze) => narrow::narrow(maze, part, &answer, &replies)?,
            Input::Passcode(passcode, _) => narrow::narrow(passcode, part, &answer, &replies)?,
        }),
        Request::Route { source, part } => value(maze::route(&source.maze()?, part)?),
        Request::Path { source, part } => value(vault::path(&source.passcode()?.0, part)),
        Request::Walk { source, moves } => value(vault::walk(&source.passcode()?.0, &moves)?),
    })
}

fn value(value: impl Serialize) -> String {
    to_json(&Reply::Value(value))
}

fn to_json(reply: &impl Serialize) -> String {
    serde_json::to_string(reply).expect("replies hold only text, numbers and lists")
}
