//! One input, from its name to its bytes.

use std::io::stdin;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::Puzzle;
use crate::cli::Failure;
use crate::input::{self, InputError, InputErrorKind};

/// An input that has been named, and perhaps not yet read.
#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    content: Content,
    hints: &'static [(InputErrorKind, &'static str)],
}

#[derive(Clone, Debug)]
enum Content {
    File(PathBuf),
    Stdin,
    Loaded(Result<Vec<u8>, InputError>),
    Literal(String),
}

impl Source {
    /// The file at `path`, or standard input for `-`.
    pub fn path<P: Puzzle>(path: &Path) -> Self {
        let content =
            if path == Path::new("-") { Content::Stdin } else { Content::File(path.into()) };
        Self { name: path.to_string_lossy().into(), content, hints: P::OPTION_HINTS }
    }

    pub(super) fn built_in<P: Puzzle>(name: String, text: &str) -> Self {
        Self { name, content: Content::Loaded(Ok(text.into())), hints: P::OPTION_HINTS }
    }

    pub(super) fn from_option<P: Puzzle>(option: &str, text: String) -> Self {
        Self {
            name: format!("--{option}"),
            content: Content::Literal(text),
            hints: P::OPTION_HINTS,
        }
    }

    /// What to call it in messages.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its text, if that was given on the command line and so is to be taken exactly.
    pub fn literal(&self) -> Option<&str> {
        if let Content::Literal(text) = &self.content { Some(text) } else { None }
    }

    /// Its bytes.
    ///
    /// # Errors
    /// If they cannot be read, or are too many.
    pub fn load(&self) -> Result<Vec<u8>, InputError> {
        match &self.content {
            Content::File(path) => input::load(path),
            Content::Stdin => input::read(stdin().lock()),
            Content::Loaded(bytes) => bytes.clone(),
            Content::Literal(text) => Ok(text.clone().into()),
        }
    }

    /// Reads standard input now, so that no progress is shown over someone who is typing.
    pub(super) fn load_if_stdin(&mut self) {
        if let Content::Stdin = self.content {
            self.content = Content::Loaded(self.load());
        }
    }

    /// `error` as a fault of this input, with the options that would help.
    pub fn failure(&self, error: InputError) -> Failure {
        let hints = self.hints.iter().filter(|(kind, _)| *kind == error.kind());
        let help = [error.help()].into_iter().chain(hints.map(|&(_, hint)| hint)).join("; ");
        Failure::Input(self.name.clone(), error.with_help(help))
    }
}
