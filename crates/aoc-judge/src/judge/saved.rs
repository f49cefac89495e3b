//! The failing input that is saved for the user, and tried first the next time.

use std::path::{Path, PathBuf};

use aoc_common::cli::output;
use aoc_diagnose::{Case, Origin, PuzzleInput};

use super::options::DEFAULT_SAVE;
use super::{Judge, load_text};
use crate::Day;

/// The name that the user asked for, and then the same with 2, 3 and so on.
fn names(options: &Judge) -> impl Iterator<Item = PathBuf> {
    let stem = options.save.file_stem().unwrap_or_default().to_string_lossy();
    let numbered =
        (2..).map(move |number: u32| options.save.with_file_name(format!("{stem}-{number}.txt")));
    [options.save.clone()].into_iter().chain(numbered)
}

/// Whether `file` has a name that failures are saved under.
pub(super) fn is_one_of_ours(options: &Judge, file: &Path) -> bool {
    names(options).take_while(|name| name.is_file()).any(|name| name == file)
}

/// The last failure that an earlier run saved. Under a name of the user's own choice, a large input
/// is not taken for one: it may be their own.
pub(super) fn last<D: Day>(day: &D, options: &Judge) -> Option<Case<D::Input>> {
    let path = names(options).take_while(|name| name.is_file()).last()?;
    let text = load_text(&path).ok()?;
    let input = day.read(text.as_bytes()).ok()?;
    if options.save != Path::new(DEFAULT_SAVE) && !input.size().is_tiny() {
        return None;
    }
    Some(Case::new(path.to_string_lossy(), Origin::Probe, input))
}

/// Writes `input` under the first name that holds it already, or holds nothing, and says where.
/// If that fails it is only reported, since the verdict is still worth having.
pub(super) fn save(options: &Judge, input: &str) -> Option<PathBuf> {
    let is_free = |path: &PathBuf| {
        !path.is_file() || load_text(path).is_ok_and(|old| old.is_empty() || old == input)
    };
    let path = names(options).find(is_free)?;
    match output::write_file(&path, input.as_bytes()) {
        Ok(()) => Some(path),
        Err(failure) => {
            failure.print();
            None
        }
    }
}
