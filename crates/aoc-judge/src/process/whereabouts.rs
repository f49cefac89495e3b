//! Where a solver is at work. Some runtimes print that on a signal.

use std::path::Path;
use std::sync::LazyLock;

use aoc_diagnose::Whereabouts;
use itertools::Itertools;
use regex_lite::{Captures, Regex};

use crate::pattern;
use crate::project::{self, Project};

static PYTHON_FRAME: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"File "(?<file>[^"]+)", line (?<line>[^,]+), in (?<function>\S+)"#));
/// Those of the JVM, Node, Ruby and Go, which put the innermost frame first.
static OTHER_FRAMES: LazyLock<[Regex; 4]> = LazyLock::new(|| {
    [
        r"at [\w.$/]*\.(?<function>[\w$<>]+)\((?<file>[\w.$-]+):(?<line>\d+)\)",
        r"at (?:(?<function>[^(\n]+) \()?(?:file://)?(?<file>[^():\n]+):(?<line>\d+):\d+",
        r"(?<file>\S+\.rb):(?<line>\d+):in [`'](?<function>[^']+)",
        r"(?<function>[\w.]+)\(.*\)\n\s+(?<file>\S+\.go):(?<line>\d+)",
    ]
    .map(pattern)
});

/// The innermost frame of the `trace` that is in one of the solver's own files.
pub(super) fn in_trace(trace: &str, project: &Project) -> Option<Whereabouts> {
    let python = PYTHON_FRAME.captures_iter(trace).collect_vec().into_iter().rev();
    let others = OTHER_FRAMES.iter().flat_map(|frame| frame.captures_iter(trace));
    python.chain(others).find_map(|frame| in_project(&frame, project))
}

fn in_project(frame: &Captures<'_>, project: &Project) -> Option<Whereabouts> {
    let named = Path::new(&frame["file"]);
    let exact = project.resolve(named);
    // The JVM gives no folder.
    let mut files = project.text_files().iter();
    let file = files
        .clone()
        .find(|&file| *file == exact)
        .or_else(|| files.find(|file| file.ends_with(named)))?;
    let served = text_of(&project.in_copy(file));
    let function =
        frame.name("function").map(|name| name.as_str()).filter(|name| !name.contains('<'));
    let exact_line = frame["line"].parse().ok();
    // Some versions of Python know no line for the jump back to a loop's start.
    let line = exact_line.or_else(|| line_of_definition(function?, &served))?;
    Some(Whereabouts {
        is_exact: exact_line.is_some(),
        function: function.map(String::from),
        ..Whereabouts::at(project.name_of(file), line, &served, &text_of(file))?
    })
}

fn text_of(file: &Path) -> String {
    String::from_utf8_lossy(&project::read_text(file).unwrap_or_default()).into_owned()
}

fn line_of_definition(function: &str, python: &str) -> Option<usize> {
    let definition = format!("def {function}(");
    Some(1 + python.lines().position(|line| line.contains(&definition))?)
}
