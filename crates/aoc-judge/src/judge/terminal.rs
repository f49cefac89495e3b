//! The user at the terminal: they see each verdict as soon as it is known, and answer questions.

use std::io::{IsTerminal, stdin, stdout};

use aoc_common::answer::Part;
use aoc_common::cli::{CommandResult, Progress, Status, output};
use aoc_diagnose::{Audience, Choice, Report, Stage};
use console::{Key, Term};

use super::Judge;
use crate::view::text::{self, Reader};

pub(super) struct Terminal {
    reader: Reader<'static>,
    /// The paragraphs so far. With `--json` they are only kept, for the key `report`.
    pub(super) said: Vec<String>,
    /// How printing has gone, or `None` if nothing is to be printed.
    pub(super) printed: Option<CommandResult>,
    progress: Option<(Stage, Progress)>,
}

impl Terminal {
    pub(super) fn new(options: &Judge) -> Self {
        Self {
            reader: options.reader(&[]),
            said: Vec::new(),
            printed: (!options.format.json).then_some(Ok(Status::Success)),
            progress: None,
        }
    }

    pub(super) fn say(&mut self, paragraph: String) {
        if let Some(Ok(_)) = self.printed {
            let print = || output::print(|out| writeln!(out, "{paragraph}"));
            self.printed = Some(match &self.progress {
                Some((_, progress)) => progress.suspend(print),
                None => print(),
            });
        }
        self.said.push(paragraph);
    }

    fn say_what_is_new(&mut self, report: &Report) {
        for paragraph in text::news(report, self.reader) {
            if !self.said.contains(&paragraph) {
                self.say(paragraph);
            }
        }
    }

    /// The judge is done.
    pub(super) fn catch_up(&mut self, report: &Report) {
        self.progress = None;
        self.say_what_is_new(report);
    }
}

impl Audience for Terminal {
    fn update(&mut self, stage: Stage, report: &Report) {
        self.say_what_is_new(report);
        if self.progress.as_ref().is_none_or(|(shown, _)| *shown != stage) {
            self.progress = Some((stage, Progress::spinner(stage.description())));
        }
    }

    async fn ask(&mut self, part: Part, choices: &[Choice]) -> Option<usize> {
        self.printed.as_ref()?.as_ref().ok()?;
        self.progress = None;
        choose(&format!("Which is your solver's answer to part {part}?"), choices)
    }
}

/// Puts the `question` to the user, if they are at a terminal, and gives the index of their choice.
pub(crate) fn choose(question: &str, choices: &[Choice]) -> Option<usize> {
    if !stdin().is_terminal() || !stdout().is_terminal() {
        return None;
    }
    let terminal = Term::stdout();
    terminal.write_line(question).ok()?;
    for (choice, key) in choices.iter().zip(1..) {
        terminal.write_line(&format!("  {key}  {}", text::marked(choice))).ok()?;
    }
    terminal.write_line("Press its number, or Enter to leave it open.").ok()?;
    loop {
        match terminal.read_key().ok()? {
            Key::Enter | Key::Escape | Key::Char('q' | '\u{4}') => return None,
            Key::Char(key @ '1'..='9') if key as usize - ('1' as usize) < choices.len() => {
                return Some(key as usize - '1' as usize);
            }
            _ => {}
        }
    }
}
