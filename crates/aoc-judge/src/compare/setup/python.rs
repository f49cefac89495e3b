//! Python. A file that imports from a package that it lies in is run as a module of that.

use std::path::Path;

use itertools::Itertools;

use super::{Job, Setup, word_from, words};
use crate::compare::sources::Source;

pub(super) const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

pub(super) fn setup(job: &Job<'_>) -> Setup {
    // Both parts run in one folder, so they are started alike.
    let package = job.starts.iter().find_map(|start| package_of(start, job));
    let Some(above) = package.and_then(Path::parent) else { return job.script(PYTHON) };

    let file = job.start.path.with_extension("");
    let names = file.strip_prefix(above).unwrap_or(&file).iter();
    let module = names.map(|name| name.to_string_lossy()).join(".");
    let root = job.submission.root;
    let search_path = format!("PYTHONPATH={}", word_from(root, above).to_string_lossy());
    Setup::new(root, Vec::new(), words(&["env", &search_path, PYTHON, "-m", &module], []))
}

/// The outermost folder above `start` that it imports from, by name or with a dot.
fn package_of<'a>(start: &'a Source, job: &'a Job<'_>) -> Option<&'a Path> {
    let submission = job.submission;
    let is_handed_in =
        |folder: &&Path| !submission.files.is_empty() && folder.starts_with(submission.root);
    let imported = start.imports().flatten().collect_vec();
    let is_imported = |folder: &&Path| imported.iter().any(|word| folder.ends_with(word));
    let by_name = start.folder().ancestors().take_while(is_handed_in).filter(is_imported).last();

    let has_a_dot = start.text.lines().any(|line| line.trim_start().starts_with("from ."));
    let outermost = job.folders_with(&["__init__.py"]).pop().unwrap_or(start.folder());
    by_name.or(has_a_dot.then_some(outermost))
}
