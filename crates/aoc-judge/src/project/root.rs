//! Where the solver's project begins.

use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};
use std::sync::LazyLock;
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

/// These may name other folders or files that a build needs, as `path = "../common"` does.
const BUILD_FILES: [&str; 8] = [
    "Cargo.toml",
    "src/main.rs",
    "src/lib.rs",
    "go.mod",
    "package.json",
    "pyproject.toml",
    "CMakeLists.txt",
    "Makefile",
];

/// The root of the project, and the paths in it that a command with these `words` needs. It is the
/// outermost folder above `current` that is marked as a project, widened to hold those paths.
pub(super) fn find(current: &Path, words: &[OsString]) -> (PathBuf, Vec<PathBuf>) {
    let is_marked = |folder: &&Path| MARKERS.iter().any(|marker| folder.join(marker).exists());
    let may_be_projects = current.ancestors().take_while(|folder| !holds_everything(folder));
    let marked: Vec<&Path> = may_be_projects.filter(is_marked).collect();

    let (relative, absolute): (Vec<&Path>, Vec<&Path>) =
        words.iter().map(Path::new).partition(|word| word.is_relative());
    let named = relative.iter().map(|word| resolve(current, word)).filter(|path| path.is_file());
    let folders = marked.iter().chain([&current]).map(|&folder| folder.to_owned());
    let mut needed = with_all_they_mention(named.chain(folders).collect(), current);

    let mut root = current;
    for path in &needed {
        root = root.ancestors().find(|above| path.starts_with(above)).unwrap_or(root);
    }
    needed.extend(absolute.into_iter().filter(|path| path.starts_with(root)).map(PathBuf::from));
    (root.to_owned(), needed)
}

/// Whether `folder` is the home folder, the temporary one or above either. None is ever a project.
pub(super) fn holds_everything(folder: &Path) -> bool {
    let shared = env::home_dir().into_iter().chain([env::temp_dir()]);
    shared.map(|path| fs::canonicalize(&path).unwrap_or(path)).any(|path| path.starts_with(folder))
}

/// `paths`, and what their files name with `../`, and what the build files there name in turn.
fn with_all_they_mention(mut paths: Vec<PathBuf>, current: &Path) -> Vec<PathBuf> {
    static CLIMBING_PATH: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(\.\./)+[\w./-]+").expect("the pattern is valid"));
    let mut unread = paths.clone();
    while let Some(path) = unread.pop() {
        let files =
            if path.is_dir() { BUILD_FILES.map(|name| path.join(name)).into() } else { vec![path] };
        for file in files {
            let source = super::read_text(&file).unwrap_or_default();
            for mention in CLIMBING_PATH.find_iter(&String::from_utf8_lossy(&source)) {
                let starts = [file.parent().unwrap_or(current), current];
                let meant = starts.map(|start| resolve(start, Path::new(mention.as_str())));
                let meant = meant.into_iter().find(|path| path.exists() && !holds_everything(path));
                if let Some(meant) = meant.filter(|meant| !paths.contains(meant)) {
                    unread.extend(meant.is_dir().then(|| meant.clone()));
                    paths.push(meant);
                }
            }
        }
    }
    paths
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
