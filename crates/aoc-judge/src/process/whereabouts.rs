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
    let text = String::from_utf8_lossy(&project::read_text(&project.in_copy(file))?).into_owned();
    let function =
        frame.name("function").map(|name| name.as_str()).filter(|name| !name.contains('<'));
    // Some versions of Python know no line for the jump back to a loop's start.
    let start_of_function = || {
        Some(
            1 + text.lines().position(|line| {
                function.is_some_and(|name| line.contains(&format!("def {name}(")))
            })?,
        )
    };
    let exact_line = frame["line"].parse::<usize>().ok();
    let served_line = exact_line.or_else(start_of_function)?;
    let source = text.lines().nth(served_line.checked_sub(1)?)?;
    // A maze that was put into this file may have moved its lines.
    let original =
        String::from_utf8_lossy(&project::read_text(file).unwrap_or_default()).into_owned();
    let moved = (served_line + original.lines().count()).saturating_sub(text.lines().count());
    let stands_at = |line: &usize| original.lines().nth(line.saturating_sub(1)) == Some(source);
    let line = [served_line, moved].into_iter().find(stands_at).unwrap_or(served_line);
    Some(Whereabouts {
        file: project.name_of(file),
        line,
        is_exact: exact_line.is_some(),
        function: function.map(String::from),
        source: source.into(),
        variables: Vec::new(),
    })
}
