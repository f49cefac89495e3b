//! The failing input that is saved for the user, and tried first the next time.

use std::path::{Path, PathBuf};
use std::{env, fs};

use aoc_common::answer::Part;
use aoc_common::cli::{output, shell_command};
use aoc_diagnose::{Earlier, Failure, PuzzleInput, Report};

use super::options::DEFAULT_SAVE;
use super::{Judge, load_text};
use crate::view::{method_flags, pattern_flags};
use crate::{Day, checksum};

/// The name that the user asked for, and then the same with 2, 3 and so on.
fn names(options: &Judge) -> impl Iterator<Item = PathBuf> {
    let stem = options.save.file_stem().unwrap_or_default().to_string_lossy();
    let numbered =
        (2..).map(move |number: u32| options.save.with_file_name(format!("{stem}-{number}.txt")));
    [options.save.clone()].into_iter().chain(numbered)
}

/// The files that earlier runs have saved.
pub(super) fn files(options: &Judge) -> impl Iterator<Item = PathBuf> {
    names(options).take_while(|name| name.is_file())
}

/// The hidden file beside a saved failure. It says which part failed, and on which bytes.
fn note_on(saved: &Path) -> PathBuf {
    saved.with_file_name(format!(
        ".{}.part",
        saved.file_name().unwrap_or_default().to_string_lossy()
    ))
}

fn note(part: Part, input: &str) -> String {
    format!("{part} {}\n", checksum(input.as_bytes()))
}

/// The last failure that an earlier run saved. Without our note on it, a large input under a name of the
/// user's choice is not taken for one: it may be their own.
pub(super) fn last<I: PuzzleInput>(options: &Judge) -> Option<Earlier<I>> {
    let noted_at =
        |path: &PathBuf| note_on(path).metadata().and_then(|metadata| metadata.modified()).ok();
    let path = files(options).max_by_key(noted_at)?;
    let text = load_text(&path).ok()?;
    let noted = fs::read_to_string(note_on(&path)).unwrap_or_default();
    let part = Part::BOTH.into_iter().find(|&part| note(part, &text) == noted);
    let earlier = Earlier::new(&path.to_string_lossy(), &text, part)?;
    let is_ours =
        part.is_some() || options.save == Path::new(DEFAULT_SAVE) || earlier.case.size.is_tiny();
    is_ours.then_some(earlier)
}

/// The command that runs the solver on the failure at `path`. It has all the flags that the user gave,
/// and those that this run has found.
pub(super) fn command<D: Day>(day: &D, options: &Judge, report: &Report, path: &Path) -> String {
    let typed = env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let typed = typed.take_while(|word| word != "--").filter(|word| word != "--json");
    let mut words: Vec<String> = [D::PROGRAM.to_owned()].into_iter().chain(typed).collect();
    if let Some(delivery) = report.delivery.as_ref().filter(|_| !options.names_the_method()) {
        let count = if day.pick().is_some() { 2 } else { usize::MAX };
        words.extend(method_flags::<D>(&delivery.method).into_iter().take(count));
    }
    for finding in &report.findings {
        words
            .extend(finding.chosen.iter().flat_map(|pattern| pattern_flags(finding.part, pattern)));
    }
    words.extend(["--once".into(), path.to_string_lossy().into(), "--".into()]);
    words.extend(options.command.iter().map(|word| word.to_string_lossy().into_owned()));
    shell_command(words)
}

/// Writes the input of `failure` under the first name that holds it already, or holds nothing, and says where.
/// If that fails it is only reported, since the verdict is still worth having.
pub(super) fn save(options: &Judge, failure: &Failure) -> Option<PathBuf> {
    let input = failure.input.as_str();
    let is_free = |path: &PathBuf| {
        !path.is_file() || load_text(path).is_ok_and(|old| old.is_empty() || old == input)
    };
    let path = names(options).find(is_free)?;
    match output::write_file(&path, input.as_bytes()) {
        Ok(()) => {
            // Without the note, the next run only cannot say that it is fixed.
            if path.is_file() {
                let _ = output::write_file(&note_on(&path), note(failure.part, input).as_bytes());
            }
            Some(path)
        }
        Err(failure) => {
            failure.print();
            None
        }
    }
}
