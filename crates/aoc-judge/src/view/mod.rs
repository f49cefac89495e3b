//! A report as [`text`] and as [`json`].

pub(crate) mod json;
pub(crate) mod text;

use aoc_common::answer::Part;
use aoc_diagnose::{CaseResult, InputMethod, Pattern};

use crate::Day;

/// The flags of `judge` that select `method`.
pub(crate) fn method_flags<D: Day>(method: &InputMethod) -> Vec<String> {
    match method {
        InputMethod::Direct | InputMethod::PathArgument | InputMethod::TextArgument => Vec::new(),
        InputMethod::File(file) => vec!["--reads".into(), file.clone()],
        InputMethod::Replace(word) => vec!["--replace".into(), word.clone()],
        InputMethod::Embedded { file, number, .. } => {
            let pick =
                D::PICK_FLAG.zip(*number).map(|(flag, number)| [flag.into(), number.to_string()]);
            ["--embedded".into(), file.clone()]
                .into_iter()
                .chain(pick.into_iter().flatten())
                .collect()
        }
    }
}

/// The flags of `judge` that say where the answer to `part` stands.
pub(crate) fn pattern_flags(part: Part, pattern: &Pattern) -> [String; 2] {
    [format!("--part{part}"), pattern.to_string()]
}

/// The folder in the name of a case.
fn kind_of(case: &CaseResult) -> &str {
    case.name.split_once('/').map_or(&case.name, |(kind, _)| kind)
}
