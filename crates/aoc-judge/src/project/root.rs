//! Where the solver's project begins.

use std::path::{Component, Path, PathBuf};
use std::{env, fs};

use regex_lite::Regex;

/// A folder with one of these in it is a project, or a part of one.
const MARKERS: [&str; 17] = [
    ".git",
    ".hg",
    ".jj",
    "Cargo.toml",
    "package.json",
    "node_modules",
    "deno.json",
    "pyproject.toml",
    "setup.py",
    "go.mod",
    "CMakeLists.txt",
    "pom.xml",
    "build.gradle",
    "build.gradle.kts",
    "build.sbt",
    "stack.yaml",
    "mix.exs",
];

/// The outermost folder above `current` that is marked as a project, or else `current`. It is
/// widened to hold the `needed` paths.
pub(super) fn find(current: &Path, needed: &[PathBuf]) -> PathBuf {
    let is_marked = |folder: &&Path| MARKERS.iter().any(|marker| folder.join(marker).exists());
    let may_be_projects = current.ancestors().take_while(|folder| !holds_everything(folder));
    let mut root = may_be_projects.filter(is_marked).last().unwrap_or(current);
    for path in needed {
        root = root.ancestors().find(|above| path.starts_with(above)).unwrap_or(root);
    }
    root.to_owned()
}

/// Whether `folder` is the home folder, the temporary one or above either. None is ever a project.
pub(super) fn holds_everything(folder: &Path) -> bool {
    let shared = env::home_dir().into_iter().chain([env::temp_dir()]);
    shared.map(|it| fs::canonicalize(&it).unwrap_or(it)).any(|it| it.starts_with(folder))
}

/// The files that a command names by a relative path, and those that they in turn name with `../`.
pub(super) fn named_files<'a>(
    current: &Path,
    words: impl Iterator<Item = &'a Path>,
) -> Vec<PathBuf> {
    let climbing_path = Regex::new(r"(\.\./)+[\w./-]+").expect("the pattern is valid");
    let mut files = Vec::new();
    for word in words.filter(|word| word.is_relative() && current.join(word).is_file()) {
        files.push(resolve(current, word));
        if let Some(source) = super::read_text(&current.join(word)) {
            let source = String::from_utf8_lossy(&source);
            let mentioned =
                climbing_path.find_iter(&source).map(|it| resolve(current, Path::new(it.as_str())));
            files.extend(mentioned.filter(|path| path.exists()));
        }
    }
    files
}

/// `path` from `current`, with `..` taken out and links left as they are.
pub(super) fn resolve(current: &Path, path: &Path) -> PathBuf {
    let mut resolved = current.to_owned();
    for step in path.components() {
        if step == Component::ParentDir {
            resolved.pop();
        } else {
            resolved.push(step);
        }
    }
    resolved.components().collect()
}
