//! The languages that `compare` knows.

use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::pattern;

/// The start of a program, in any compiled language.
pub(super) static MAIN: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?m)(^|\b(fn|func|void|int|auto|signed)\s+)main\s*\("));

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Language {
    Python,
    JavaScript,
    C,
    Cpp,
    Rust,
    Go,
    Java,
}

impl Language {
    pub(super) fn of(file: &Path) -> Option<Self> {
        Some(match file.extension()?.to_str()?.to_lowercase().as_str() {
            "py" => Self::Python,
            "js" | "mjs" | "cjs" => Self::JavaScript,
            "c" => Self::C,
            "cpp" | "cc" | "cxx" => Self::Cpp,
            "rs" => Self::Rust,
            "go" => Self::Go,
            "java" => Self::Java,
            _ => return None,
        })
    }

    pub(super) fn is_a_script(self) -> bool {
        matches!(self, Self::Python | Self::JavaScript)
    }

    pub(super) fn has_main(self, text: &str) -> bool {
        self.is_a_script() || MAIN.is_match(text)
    }
}
