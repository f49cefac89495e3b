//! What the page asks of the libraries. Requests and replies are JSON, and `www/replies.d.ts` is
//! made from their types. Every request carries the whole input, so a worker can be thrown away at any time.

// The `bind` program needs none of this, and builds far sooner without it.
#![cfg(feature = "page")]

mod check;
mod failure;
mod fault;
mod input;
mod judge;
mod maze;
mod narrow;
#[cfg(test)]
mod types;
mod vault;

use aoc_common::answer::Part;
use aoc_common::input::InputError;
use fault::Fault;
use input::{Input, Puzzle, Source};
pub use judge::{Host, judge};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Deserialize, TS)]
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
    /// The input alone, as the site would give it.
    Text {
        source: Source,
    },
    Solve {
        source: Source,
        #[ts(type = "Part")]
        part: Part,
    },
    Check {
        source: Source,
        #[ts(type = "Part")]
        part: Part,
        answer: String,
    },
    /// Whether `reply` is the right answer to the other part of a small input.
    Vet {
        source: Source,
        #[ts(type = "Part")]
        part: Part,
        reply: String,
    },
    Narrow {
        source: Source,
        #[ts(type = "Part")]
        part: Part,
        replies: Vec<(String, String)>,
    },
    /// A maze's shortest route.
    Route {
        source: Source,
        #[ts(type = "Part")]
        part: Part,
    },
    /// The letters of a passcode's shortest or longest path.
    Path {
        source: Source,
        #[ts(type = "Part")]
        part: Part,
    },
    /// The rooms along some moves.
    Walk {
        source: Source,
        moves: String,
    },
}

/// What the [`Request`] of the same name gets.
#[derive(Serialize, TS)]
#[serde(rename_all = "kebab-case")]
enum Value {
    Example(&'static str),
    Generate(String),
    Choices(Vec<String>),
    Read(InputView),
    Text(String),
    Solve(String),
    Check(check::Checked),
    Vet(bool),
    Narrow(narrow::Narrowing),
    Route(maze::RouteView),
    Path(Option<String>),
    Walk(vault::WalkView),
}

#[derive(Serialize, TS)]
#[serde(untagged)]
enum InputView {
    Maze(maze::MazeView),
    Vault(vault::VaultView),
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
enum Reply {
    Value(Value),
    Fault(Fault),
}

/// Answers one request.
///
/// # Panics
/// If `request` has none of the shapes in `www/replies.d.ts`.
#[wasm_bindgen]
pub fn ask(request: &str) -> String {
    let request = serde_json::from_str(request).expect("the page sends only valid requests");
    to_json(&answer(request).map_or_else(|error| Reply::Fault(error.into()), Reply::Value))
}

fn answer(request: Request) -> Result<Value, InputError> {
    Ok(match request {
        Request::Example { puzzle, index } => Value::Example(puzzle.examples()[index]),
        Request::Generate { puzzle, seed } => Value::Generate(puzzle.generate(seed.into())?),
        Request::Choices { text } => Value::Choices(input::choices(&text)),
        Request::Read { source } => Value::Read(match source.read()? {
            Input::Maze(maze) => InputView::Maze(maze::describe(&maze)),
            Input::Passcode(passcode, notes) => InputView::Vault(vault::describe(&passcode, notes)),
        }),
        Request::Text { source } => Value::Text(source.read()?.text()),
        Request::Solve { source, part } => Value::Solve(source.read()?.solve(part)?.to_string()),
        Request::Check { source, part, answer } => {
            Value::Check(check::check(&source.read()?, part, &answer)?)
        }
        Request::Vet { source, part, reply } => Value::Vet(match source.read()? {
            Input::Maze(maze) => narrow::is_mixed_up(&maze, part, &reply)?,
            Input::Passcode(passcode, _) => narrow::is_mixed_up(&passcode, part, &reply)?,
        }),
        Request::Narrow { source, part, replies } => Value::Narrow(match source.read()? {
            Input::Maze(maze) => narrow::narrow(&maze, part, &replies),
            Input::Passcode(passcode, _) => narrow::narrow(&passcode, part, &replies),
        }),
        Request::Route { source, part } => Value::Route(maze::route(&source.maze()?, part)?),
        Request::Path { source, part } => Value::Path(vault::path(&source.passcode()?.0, part)),
        Request::Walk { source, moves } => Value::Walk(vault::walk(&source.passcode()?.0, &moves)?),
    })
}

fn to_json(reply: &impl Serialize) -> String {
    serde_json::to_string(reply).expect("replies hold only text, numbers and lists")
}
