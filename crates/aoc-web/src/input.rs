//! From the text in the page's box to a maze or a passcode.

use aoc_common::answer::{Answer, Part};
use aoc_common::input::{InputError, InputErrorKind};
use aoc_common::text::counted;
use aoc_diagnose::PuzzleInput;
use day17_vault::{Passcode, Passcodes, TYPICAL_LONGEST, Vault};
use day20_donut::generate::{Kind, Recipe};
use day20_donut::{Maze, ReadOptions, Solver};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The most inputs of one text that the page offers.
const MAX_CHOICES: usize = 50;

#[derive(Clone, Copy, Deserialize, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Puzzle {
    Maze,
    Vault,
}

impl Puzzle {
    /// A text with corridors is meant as a maze, even if it is a broken one. But day 17's own page has a
    /// diagram of walls too, so a passcode beats a maze that cannot be read.
    fn of(text: &str) -> Self {
        let corridors = text.as_bytes().windows(2).filter(|pair| matches!(*pair, b"#." | b".#"));
        let mazes = Maze::count_in(text).min(MAX_CHOICES);
        let has_a_passcode = || {
            Passcodes::read(text.as_bytes())
                .is_ok_and(|mut found| found.next().is_some_and(|first| first.is_ok()))
        };
        let is_sound = |pick: usize| {
            Maze::parse_with(text.as_bytes(), ReadOptions { pick: Some(pick), as_is: true }).is_ok()
        };
        let has_walls = corridors.count() > 3 || mazes > 0;
        if has_walls && (!has_a_passcode() || (0..mazes).any(is_sound)) {
            Self::Maze
        } else {
            Self::Vault
        }
    }

    pub(crate) fn examples(self) -> [&'static str; 3] {
        match self {
            Self::Maze => day20_donut::EXAMPLES,
            Self::Vault => day17_vault::EXAMPLES,
        }
    }

    pub(crate) fn generate(self, seed: u64) -> Result<String, InputError> {
        match self {
            Self::Maze => Ok(Recipe::new(Kind::Site, None, None)?.generate(seed)?.to_string()),
            Self::Vault => match day17_vault::generate(seed, TYPICAL_LONGEST, |_| {}) {
                Some(passcode) => Ok(format!("{passcode}\n")),
                None => Err(InputError::new("no passcode was found", "try again")),
            },
        }
    }
}

/// A text, and how the user wants it read.
#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Source {
    pub(crate) text: String,
    /// Which of its inputs, counted from 0.
    pick: usize,
    as_is: bool,
}

pub(crate) enum Input {
    Maze(Maze),
    /// With the notes on how it was read.
    Passcode(Passcode, Vec<String>),
}

impl Source {
    pub(crate) fn read(&self) -> Result<Input, InputError> {
        match Puzzle::of(&self.text) {
            Puzzle::Maze => self.maze().map(Input::Maze),
            Puzzle::Vault => {
                let (passcode, notes) = self.passcode()?;
                Ok(Input::Passcode(passcode, notes))
            }
        }
    }

    pub(crate) fn maze(&self) -> Result<Maze, InputError> {
        let options = ReadOptions { pick: Some(self.pick), as_is: self.as_is };
        let maze = Maze::parse_with(self.text.as_bytes(), options)?;
        if !self.as_is {
            maze.check_copy()?;
        }
        Ok(maze)
    }

    pub(crate) fn passcode(&self) -> Result<(Passcode, Vec<String>), InputError> {
        let mut passcodes = Passcodes::read(self.text.as_bytes())?;
        let Some(passcode) = passcodes.nth(self.pick) else {
            let cause = "there is no such passcode";
            return Err(InputErrorKind::WrongFile.error(cause, "pick another"));
        };
        let passcode = passcode?;
        if !self.as_is {
            passcode.check_copy()?;
        }
        Ok((passcode, passcodes.notes().into()))
    }
}

impl Input {
    pub(crate) fn text(&self) -> String {
        match self {
            Self::Maze(maze) => maze.text(),
            Self::Passcode(passcode, _) => passcode.text(),
        }
    }

    pub(crate) fn solve(&self, part: Part) -> Result<Answer, InputError> {
        match self {
            Self::Maze(maze) => Ok(Solver::new(maze).steps(part)?.into()),
            Self::Passcode(passcode, _) => Ok(Vault::new(passcode).answers(&[part]).remove(0)),
        }
    }
}

/// A few words on each input in `text`, with those that are broken.
pub(crate) fn choices(text: &str) -> Vec<String> {
    match Puzzle::of(text) {
        Puzzle::Maze => {
            let count = Maze::count_in(text).min(MAX_CHOICES);
            (0..count).map(|pick| describe_maze(text, pick)).collect()
        }
        Puzzle::Vault => {
            let passcodes = Passcodes::read(text.as_bytes()).into_iter().flatten();
            let describe = |passcode: Result<Passcode, InputError>| match passcode {
                Ok(passcode) => passcode.to_string(),
                Err(_) => "a line that is no passcode".into(),
            };
            passcodes.take(MAX_CHOICES).map(describe).collect()
        }
    }
}

fn describe_maze(text: &str, pick: usize) -> String {
    match Maze::parse_with(text.as_bytes(), ReadOptions { pick: Some(pick), as_is: true }) {
        Ok(maze) => {
            let pairs = counted(maze.pairs(), "pair");
            format!("a maze of {} × {}, with {pairs}", maze.width(), maze.height())
        }
        Err(_) => "a broken maze".into(),
    }
}
