//! Saving a failing input without losing a file of the user's.

use std::fs;
use std::path::{Path, PathBuf};

use super::marking::Marked;
use crate::cli::output;

/// Writes `input` to `path`, or beside it under a number if something is there that `judge` could
/// not write again. Says where. A failure is reported, since the verdict is still worth having.
pub(super) fn save(path: &Path, input: &[u8], marked: &[Marked]) -> Option<PathBuf> {
    let is_ours = |old: &[u8]| {
        old.is_empty()
            || old == input
            || marked.iter().any(|marked| !marked.case.is_own() && marked.case.input == old)
    };
    let is_free = |path: &PathBuf| {
        !fs::metadata(path).is_ok_and(|old| old.is_file())
            || crate::input::load(path).is_ok_and(|old| is_ours(&old))
    };
    let numbered = (2..).map(|number: u32| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}.txt"));
        path.with_file_name(name)
    });
    let target = std::iter::once(path.into()).chain(numbered).find(is_free)?;
    if target != path {
        output::note(&format!("{} holds something else, and is left as it is", path.display()));
    }
    output::write_file(&target, input)
        .map_err(|failure| output::to_stderr(&failure.render()))
        .ok()?;
    Some(target)
}
