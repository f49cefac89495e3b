//! The failing input that is saved for the user, and tried first the next time.

use std::env;
use std::path::{Path, PathBuf};

use aoc_common::answer::{Part, PerPart};
use aoc_common::cli::{output, shell_command};
use aoc_diagnose::{Case, Origin, PuzzleInput, Report};

use super::options::DEFAULT_SAVE;
use super::{Judge, load_text};
use crate::Day;
use crate::view::{method_flags, pattern_flags};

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

/// The last failure that an earlier run saved. Under a name of the user's own choice, a large input
/// is not taken for one: it may be their own.
pub(super) fn last<D: Day>(day: &D, options: &Judge) -> Option<Case<D::Input>> {
    let path = files(options).last()?;
    let text = load_text(&path).ok()?;
    let input = D::Input::read(text.as_bytes(), day.as_is()).ok()?;
    if options.save != Path::new(DEFAULT_SAVE) && !input.size().is_tiny() {
        return None;
    }
    Some(Case::new(path.to_string_lossy(), Origin::Probe, input))
}

/// The command that runs the solver on the failure at `path`. It has all the flags that the user gave,
/// and those that this run has found.
pub(super) fn command<D: Day>(day: &D, options: &Judge, report: &Report, path: &Path) -> String {
    let typed = env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let typed = typed.take_while(|word| word != "--").filter(|word| word != "--json");
    let mut words: Vec<String> = [D::PROGRAM.to_owned()].into_iter().chain(typed).collect();
    if let Some(method) = report.method.as_ref().filter(|_| !options.names_the_method()) {
        let count = if day.pick().is_some() { 2 } else { usize::MAX };
        words.extend(method_flags::<D>(method).into_iter().take(count));
    }
    let mut patterns = PerPart::from_fn(|part| report.finding(part)?.chosen.as_ref());
    if let Some(failure) = &report.smallest {
        if let Some(pattern) = &failure.pattern {
            patterns[failure.part] = Some(pattern);
            if options.parts.part.is_none() {
                words.extend(["-p".into(), failure.part.to_string()]);
            }
        }
        if let Some(limit) = failure.time_limit.filter(|_| options.limits.timeout.is_none()) {
            words.extend(["--timeout".into(), format!("{:.1}", limit.as_secs_f64())]);
        }
    }
    for part in Part::BOTH {
        words.extend(patterns[part].iter().flat_map(|pattern| pattern_flags(part, pattern)));
    }
    words.extend(["--once".into(), path.to_string_lossy().into(), "--".into()]);
    words.extend(options.command.iter().map(|word| word.to_string_lossy().into_owned()));
    shell_command(words)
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
