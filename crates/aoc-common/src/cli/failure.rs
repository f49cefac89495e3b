//! How a command ends.

use std::io;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::input::InputError;
use crate::text::printable;

/// What a command returns.
pub type CommandResult = Result<Status, Failure>;

/// The exit code of a command that ran to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// It answered. "No path" is an answer.
    Success = 0,
    /// What the user asked to have checked is wrong.
    Wrong = 1,
    /// An input was refused, or could not be checked, and that has been said.
    Refused = 2,
}

/// What stops a command.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// An input, by its name, cannot be used.
    #[error("{name}: {1}", name = printable(.0))]
    Input(String, InputError),
    /// The request cannot be carried out.
    #[error("{0}")]
    Request(InputError),
    /// Nobody reads the output any more, which ends the run quietly.
    #[error("the output is closed")]
    ClosedPipe,
}

impl Failure {
    /// A request that cannot be carried out: why not, and what to do.
    pub fn new(cause: impl AsRef<str>, help: impl AsRef<str>) -> Self {
        Self::Request(InputError::new(cause, help))
    }

    /// The failure of a command that stopped for Ctrl-C.
    pub fn interrupted() -> Self {
        Self::new("the run was interrupted", "nothing is left running or half written")
    }

    /// Writes the message to standard error.
    pub fn print(&self) {
        super::output::to_stderr(&self.render());
    }

    /// The message in colour, with a caret under the fault where it has a place.
    pub(super) fn render(&self) -> String {
        let (Self::Input(_, error) | Self::Request(error)) = self else { return String::new() };
        let snippet = error.place().map(|place| {
            Snippet::source(&place.excerpt)
                .line_start(place.line)
                .annotation(AnnotationKind::Primary.span(place.caret.clone()))
        });
        let group = Group::with_title(Level::ERROR.primary_title(self.to_string()))
            .elements(snippet)
            .element(Level::HELP.message(error.help()));
        Renderer::styled().render(&[group]) + "\n"
    }
}

/// For errors in writing to standard output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            return Self::ClosedPipe;
        }
        Self::new(format!("the output cannot be written: {error}"), "check where it is going")
    }
}
