//! The one judge, with a sandbox in the browser as its [`runner`], and the page as its audience.

pub(crate) mod round;
pub(crate) mod runner;
mod search;

use aoc_common::answer::{Part, PerPart};
use aoc_diagnose::{Audience, Choice, Earlier, Instructions, Plan, PuzzleInput, Report, Stage};
use day17_vault::Passcode;
use day20_donut::Maze;
use round::{Question, Round};
use runner::{File, Sandbox};
use serde::Deserialize;
use ts_rs::TS;
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::input::{Input, Puzzle, Source};
use crate::to_json;

#[wasm_bindgen]
extern "C" {
    /// The JavaScript around the judge. All text that passes is JSON.
    pub type Host;

    /// Runs a `Task`, and gives its `Outcome`. After Stop, it gives nothing.
    #[wasm_bindgen(method)]
    async fn run(this: &Host, task: &str) -> JsValue;

    /// Shows a `Round` that is still going on.
    #[wasm_bindgen(method)]
    fn update(this: &Host, round: &str);

    /// Puts a `Question`, and gives the index of the choice, or nothing.
    #[wasm_bindgen(method)]
    async fn ask(this: &Host, question: &str) -> JsValue;
}

/// What is to be judged.
#[derive(Deserialize, TS)]
pub(crate) struct Submission {
    puzzle: Puzzle,
    /// The first one starts the solver.
    files: Vec<File>,
    /// The user's own input, if they have given one.
    own: Option<Source>,
    /// The input that the solver last failed on.
    earlier: Option<String>,
    /// The part that failed on that, if it is known.
    #[ts(type = "Part | null")]
    part: Option<Part>,
    /// Where the user has said that each part's answer stands.
    patterns: [Option<String>; 2],
}

/// Judges a `Submission`, and gives the finished `Round`.
///
/// # Panics
/// If `submission` is no such thing.
#[wasm_bindgen]
pub async fn judge(submission: String, host: Host) -> String {
    let submission: Submission =
        serde_json::from_str(&submission).expect("the page sends only valid submissions");
    let own = submission
        .own
        .as_ref()
        .and_then(|source| Some((source.text.as_str(), source.read().ok()?)));
    let mut sandbox = Sandbox::new(&host, &submission.files);
    let report = match (submission.puzzle, own) {
        (Puzzle::Maze, Some((text, Input::Maze(maze)))) => {
            submission.judge::<Maze>(Some(as_saved(text, &maze)), &mut sandbox, &host).await
        }
        (Puzzle::Maze, _) => submission.judge::<Maze>(None, &mut sandbox, &host).await,
        (Puzzle::Vault, Some((text, Input::Passcode(passcode, _)))) => {
            submission.judge::<Passcode>(Some(as_saved(text, &passcode)), &mut sandbox, &host).await
        }
        (Puzzle::Vault, _) => submission.judge::<Passcode>(None, &mut sandbox, &host).await,
    };
    let search = match submission.puzzle {
        Puzzle::Maze => None,
        Puzzle::Vault => search::watch(&report, &sandbox).await,
    };
    to_json(&Round::finished(&report, search, sandbox.lacking))
}

impl Submission {
    async fn judge<I: PuzzleInput>(
        &self,
        own: Option<String>,
        sandbox: &mut Sandbox<'_>,
        host: &Host,
    ) -> Report {
        let [one, two] = self.patterns.each_ref().map(|pattern| pattern.as_ref()?.parse().ok());
        let plan = Plan {
            // The page has checked it already.
            as_is: own.is_some(),
            own,
            earlier: self
                .earlier
                .as_ref()
                .and_then(|text| Earlier::<I>::new("earlier", text, self.part)),
            instructions: Instructions { only: None, patterns: PerPart { one, two } },
            ..Plan::built_in()
        };
        aoc_diagnose::judge(plan, sandbox, &mut Page(host)).await
    }
}

/// The user's own `text`, unless the `input` had to be cut out of it or repaired.
fn as_saved(text: &str, input: &impl PuzzleInput) -> String {
    let clean = input.text();
    let [own_rows, clean_rows] = [text, &clean].map(|text| text.lines().map(str::trim_end));
    if own_rows.eq(clean_rows) { text.into() } else { clean }
}

struct Page<'a>(&'a Host);

impl Audience for Page<'_> {
    fn update(&mut self, stage: Stage, report: &Report) {
        self.0.update(&to_json(&Round::new(Some(stage), report)));
    }

    async fn ask(&mut self, part: Part, choices: &[Choice]) -> Option<usize> {
        let index = self.0.ask(&to_json(&Question::new(part, choices))).await.as_f64()?;
        Some(index as usize)
    }
}
