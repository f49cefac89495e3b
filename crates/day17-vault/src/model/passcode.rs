//! The text that every hash starts with.

use std::fmt;
use std::str::FromStr;

use aoc_common::input::{InputError, InputErrorKind};
use aoc_common::text::{excerpt, printable};

/// Any text of at most [`MAX_BYTES`](Self::MAX_BYTES). It is hashed as UTF-8, exactly as given,
/// and displayed with its control characters spelled out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Passcode(String);

impl Passcode {
    /// The length of the longest passcode.
    pub const MAX_BYTES: usize = 4096;

    /// The puzzle's own example of a passcode with no path.
    pub(crate) const LOCKED_IN: &str = "hijkl";

    /// Takes `text` exactly as given. [`Passcodes`](crate::Passcodes) reads a file.
    ///
    /// # Errors
    /// If it is longer than [`MAX_BYTES`](Self::MAX_BYTES).
    pub fn new(text: &str) -> Result<Self, InputError> {
        if text.len() > Self::MAX_BYTES {
            let cause = format!("a passcode of {} bytes is past the limit of 4,096", text.len());
            let help =
                "check that this is the right input: the site's passcodes have eight letters";
            return Err(InputErrorKind::TooLarge.error(cause, help));
        }
        Ok(Self(text.to_owned()))
    }

    /// The text that is hashed.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Its first character.
    pub fn first_letter(&self) -> Option<char> {
        self.0.chars().next()
    }

    /// Its last character.
    pub fn last_letter(&self) -> Option<char> {
        self.0.chars().next_back()
    }

    /// Whether it is eight lower-case letters, as the site's passcodes are.
    pub fn is_typical(&self) -> bool {
        Self::looks_typical(&self.0)
    }

    /// Whether it is also one of the few whose longest path is long, as the site's passcodes are.
    pub fn is_like_the_sites(&self) -> bool {
        const LONG_PATH: usize = 300;
        self.is_typical() && crate::Vault::new(self).longest() >= Some(LONG_PATH)
    }

    /// Checks that the site could have given this out. Do that before calling someone's answer to it wrong.
    ///
    /// # Errors
    /// If it is not eight lower-case letters, or has no path. The puzzle's own `hijkl` passes.
    pub fn check_copy(&self) -> Result<(), InputError> {
        if self.0 == Self::LOCKED_IN {
            return Ok(());
        }
        let flaw = if !self.is_typical() {
            "is not eight lower-case letters, as the site's passcodes are"
        } else if crate::Vault::new(self).shortest().is_none() {
            "has no path, but the site's passcodes always have one"
        } else {
            return Ok(());
        };
        let cause = format!("`{}` {flaw}, so it is most likely a damaged copy", excerpt(&self.0));
        Err(InputErrorKind::LostLine.error(cause, "copy it afresh from the puzzle's page"))
    }

    pub(crate) fn like_the_sites(word: &str) -> Option<Self> {
        Self::new(word).ok().filter(Self::is_like_the_sites)
    }

    pub(crate) fn looks_typical(text: &str) -> bool {
        text.len() == 8 && text.bytes().all(|byte| byte.is_ascii_lowercase())
    }

    /// If it has no path: how it may have been copied badly, where anything points to that.
    pub fn no_path_hint(&self) -> Option<&'static str> {
        let is_stray = |symbol: char| symbol.is_uppercase() || !symbol.is_alphanumeric();
        self.0.contains(is_stray).then_some(
            "this passcode is not eight lower-case letters, as the site's are: case, quotes and a full stop all change the hash",
        )
    }
}

impl FromStr for Passcode {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::new(text)
    }
}

impl fmt::Display for Passcode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.0))
    }
}
