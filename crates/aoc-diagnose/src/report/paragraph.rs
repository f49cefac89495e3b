//! Our words, with the solver's own lines kept apart from them.

use std::fmt;

/// Our words, and the solver's own lines that go with them. It displays with a bar before each of those.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Paragraph {
    /// A sentence or two.
    pub text: String,
    /// The solver's lines.
    pub quote: Vec<String>,
}

impl<T: Into<String>> From<T> for Paragraph {
    fn from(text: T) -> Self {
        Self { text: text.into(), quote: Vec::new() }
    }
}

impl Paragraph {
    pub(super) fn quoting(text: impl Into<String>, printed: &str) -> Self {
        Self { text: text.into(), quote: printed.lines().map(String::from).collect() }
    }

    pub(super) fn after(self, opening: &str) -> Self {
        Self { text: format!("{opening} {}", self.text), ..self }
    }
}

impl fmt::Display for Paragraph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)?;
        self.quote.iter().try_for_each(|line| write!(f, "\n  | {line}"))
    }
}
