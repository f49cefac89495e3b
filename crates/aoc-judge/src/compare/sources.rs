//! The files of a submission, and which of them start a program.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use itertools::{Itertools, iproduct};
use walkdir::WalkDir;

use super::language::Language;
use crate::project;

/// No solver's own source lies in these.
const SKIPPED_FOLDERS: [&str; 7] =
    ["target", "node_modules", "__MACOSX", "__pycache__", "site-packages", "tests", "benches"];
/// A folder with one of these in it is a virtual environment, whatever its name.
const SIGNS_OF_AN_ENVIRONMENT: [&str; 2] = ["pyvenv.cfg", "conda-meta"];
const NO_SOLVERS: [&str; 4] = ["build.rs", "setup.py", "__init__.py", "conftest.py"];
const MAX_FILES: usize = 20_000;
/// The words of an import that are looked at.
const MAX_WORDS: usize = 12;

pub(super) struct Source {
    pub(super) path: PathBuf,
    pub(super) language: Language,
    pub(super) text: String,
    /// In a script, anything is.
    pub(super) has_main: bool,
}

pub(super) fn files_in(path: &Path) -> Vec<PathBuf> {
    let is_wanted = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_an_environment = || {
            entry.file_type().is_dir()
                && SIGNS_OF_AN_ENVIRONMENT.iter().any(|sign| entry.path().join(sign).exists())
        };
        entry.depth() == 0
            || !(name.starts_with('.') || SKIPPED_FOLDERS.contains(&&*name) || is_an_environment())
    };
    let entries =
        WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_wanted).flatten();
    entries
        .take(MAX_FILES)
        .map(walkdir::DirEntry::into_path)
        .filter(|path| path.is_file())
        .collect()
}

impl Source {
    /// `None` for a file in no language that we know.
    pub(super) fn read(path: &Path) -> Option<Self> {
        let language = Language::of(path)?;
        let text = aoc_common::input::decode(&project::read_text(path)?).into_owned();
        Some(Self { path: path.into(), language, has_main: language.has_main(&text), text })
    }

    pub(super) fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    pub(super) fn stem(&self) -> &str {
        self.path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }

    pub(super) fn is_a_test(&self) -> bool {
        let stem = self.stem();
        stem.starts_with("test_")
            || stem.ends_with("_test")
            || stem.ends_with(".test")
            || (self.language == Language::Java && stem.ends_with("Test"))
    }

    /// The words of each line that imports something.
    pub(super) fn imports(&self) -> impl Iterator<Item = Vec<&str>> {
        let lines =
            self.text.lines().filter(|line| line.contains("import") || line.contains("require"));
        let words = lines.map(|line| {
            let words =
                line.split(|symbol: char| !symbol.is_alphanumeric() && !"_-".contains(symbol));
            words.filter(|word| !word.is_empty()).take(MAX_WORDS).collect_vec()
        });
        words.filter(|words| words.contains(&"import") || words.contains(&"require"))
    }
}

/// Those that have a `main`, and the scripts that no other one imports.
pub(super) fn entry_points(sources: &[Source]) -> Vec<&Source> {
    // Many folders have a `main.py`, so one is imported only from its own folder or below, or by its folder's name.
    let mut by_folder: HashSet<(&Path, &str)> = HashSet::new();
    let mut by_package: HashSet<(&str, &str)> = HashSet::new();
    for source in sources.iter().filter(|source| source.language.is_a_script()) {
        for mut words in source.imports() {
            words.retain(|&word| word != source.stem());
            by_folder.extend(iproduct!(source.folder().ancestors(), words.iter().copied()));
            by_package.extend(iproduct!(words.iter().copied(), words.iter().copied()));
        }
    }
    let is_imported = |source: &Source| {
        let package =
            source.folder().file_name().and_then(|name| name.to_str()).unwrap_or_default();
        by_folder.contains(&(source.folder(), source.stem()))
            || by_package.contains(&(package, source.stem()))
    };
    let starts_a_program = |source: &&Source| {
        let is_no_solver = NO_SOLVERS.iter().any(|name| source.path.ends_with(name));
        source.has_main && !is_no_solver && !(source.language.is_a_script() && is_imported(source))
    };
    sources.iter().filter(starts_a_program).collect()
}
