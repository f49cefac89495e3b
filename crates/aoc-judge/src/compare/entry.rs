//! From a file or folder that was handed in to the command that runs it.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use aoc_common::text::{listed, printable};
use itertools::Itertools;
use regex_lite::Regex;
use walkdir::WalkDir;

use super::language::{self, Language, Source};
use crate::solver::Recipe;
use crate::{process, project};

/// No solver's own source lies in these.
const SKIPPED_FOLDERS: [&str; 7] =
    ["target", "node_modules", "__MACOSX", "__pycache__", "venv", "tests", "benches"];
const NO_SOLVERS: [&str; 4] = ["build.rs", "setup.py", "__init__.py", "conftest.py"];
const ARCHIVES: [&str; 8] = ["zip", "tar", "gz", "tgz", "xz", "bz2", "7z", "rar"];
const MAX_FILES: usize = 20_000;

/// How one solver is run.
pub(super) struct Entry {
    /// The file or folder that was handed in.
    pub(super) path: PathBuf,
    /// The folder that it runs in.
    pub(super) folder: PathBuf,
    pub(super) recipe: Recipe,
}

impl Entry {
    /// With the user's `command`, if there is one. The error says why there is no entry, and what to do.
    pub(super) fn find(
        typed: &Path,
        command: &[OsString],
        date: (u32, u32),
    ) -> Result<Self, String> {
        let path = fs::canonicalize(typed)
            .map_err(|error| format!("It cannot be read: {error}. Check its name."))?;
        let root = if path.is_dir() { path.as_path() } else { path.parent().unwrap_or(&path) };
        if !command.is_empty() {
            return Ok(Self { folder: root.into(), recipe: Recipe::Typed(command.into()), path });
        }
        let files = files_in(&path);
        let sources = files.iter().filter_map(|file| SourceFile::read(file)).collect_vec();
        let mut starts = sources
            .iter()
            .filter(|source| source.starts_a_program(&sources))
            .map(|source| source.path)
            .collect_vec();
        if starts.is_empty() && !path.is_dir() {
            starts = sources.iter().map(|source| source.path).collect();
        }
        if starts.is_empty() {
            starts = files.iter().map(PathBuf::as_path).filter(|file| is_a_program(file)).collect();
        }
        let start = match starts[..] {
            [] => return Err(why_there_is_none(&files)),
            [only] => only,
            _ => named_for_the_day(&starts, root, date)?,
        };

        let mut folder = start.parent().unwrap_or(root);
        let packages =
            folder.ancestors().take_while(|above| path.is_dir() && above.starts_with(root));
        let packages = packages.filter(|above| above.join("Cargo.toml").is_file()).collect_vec();
        let in_package = packages
            .first()
            .zip(packages.last())
            .and_then(|(package, workspace)| language::cargo(start, package, workspace));
        let recipe = if let Some(recipe) = in_package {
            folder = packages[0];
            recipe
        } else if let Some(source) = sources.iter().find(|source| source.path == start) {
            source.recipe(&sources)
        } else {
            Recipe::Found {
                build: None,
                run: vec![Path::new(".").join(start.file_name().unwrap_or_default()).into()],
            }
        };
        Ok(Self { folder: folder.into(), recipe, path })
    }
}

struct SourceFile<'a> {
    path: &'a Path,
    language: &'static Language,
    text: String,
    has_main: bool,
}

impl<'a> SourceFile<'a> {
    fn read(path: &'a Path) -> Option<Self> {
        let language = Language::of(path)?;
        let text = aoc_common::input::decode(&project::read_text(path)?).into_owned();
        let is_in_it = |main: &str| Regex::new(main).is_ok_and(|main| main.is_match(&text));
        Some(Self { path, language, has_main: language.main.is_none_or(is_in_it), text })
    }

    fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    fn is_a_test(&self) -> bool {
        let name = self.name();
        name.starts_with("test_") || name.contains("_test.") || name.contains(".test.")
    }

    /// A script does, unless another one imports it.
    fn starts_a_program(&self, all: &[Self]) -> bool {
        let is_imported = || all.iter().any(|other| !other.is_a_test() && other.imports(self.path));
        self.has_main
            && !self.is_a_test()
            && !NO_SOLVERS.contains(&self.name().as_str())
            && (self.language.main.is_some() || !is_imported())
    }

    /// Many folders have a `main.py`, so one that lies elsewhere must be named with its folder.
    fn imports(&self, file: &Path) -> bool {
        let folder = file.parent().unwrap_or(file);
        let [module, package] = [file.file_stem(), folder.file_name()]
            .map(|name| name.unwrap_or_default().to_string_lossy());
        let is_import_of_it = |line: &str| {
            let words = line
                .split(|symbol: char| !symbol.is_alphanumeric() && !"_-".contains(symbol))
                .collect_vec();
            (words.contains(&"import") || words.contains(&"require"))
                && words.contains(&&*module)
                && (self.path.starts_with(folder) || words.contains(&&*package))
        };
        self.path != file
            && self.text.lines().filter(|line| line.contains(&*module)).any(is_import_of_it)
    }

    fn recipe(&self, all: &[Self]) -> Recipe {
        let is_a_helper = |other: &&Self| {
            let is_beside_it = other.path != self.path && other.path.parent() == self.path.parent();
            is_beside_it
                && self.language.is_that_of(other.path)
                && !other.has_main
                && !other.is_a_test()
        };
        let helpers =
            all.iter().filter(is_a_helper).map(|helper| helper.path.to_owned()).collect_vec();
        self.language.recipe(&Source { path: self.path, text: &self.text, helpers: &helpers })
    }
}

fn files_in(path: &Path) -> Vec<PathBuf> {
    let is_wanted = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || SKIPPED_FOLDERS.contains(&&*name))
    };
    let entries =
        WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_wanted).flatten();
    entries
        .take(MAX_FILES)
        .map(walkdir::DirEntry::into_path)
        .filter(|path| path.is_file())
        .collect()
}

/// Files from a memory stick are all marked as programs, so the first bytes must say so too.
fn is_a_program(file: &Path) -> bool {
    let is_text_without_interpreter =
        project::read_text(file).is_some_and(|text| !text.starts_with(b"#!"));
    fs::metadata(file).is_ok_and(|metadata| process::is_program(file, &metadata))
        && !is_text_without_interpreter
        && !has_ending(file, &ARCHIVES)
        && !has_ending(file, &["class", "jar", "pdf", "png", "docx"])
}

fn has_ending(file: &Path, endings: &[&str]) -> bool {
    file.extension()
        .is_some_and(|ending| endings.iter().any(|other| ending.eq_ignore_ascii_case(other)))
}

fn named_for_the_day<'a>(
    starts: &[&'a Path],
    root: &Path,
    (year, day): (u32, u32),
) -> Result<&'a Path, String> {
    let name =
        |start: &Path| start.strip_prefix(root).unwrap_or(start).to_string_lossy().into_owned();
    let is_for_the_day = |start: &&Path| {
        let name = name(start);
        let numbers: Vec<u32> =
            name.split(|symbol: char| !symbol.is_ascii_digit()).flat_map(str::parse).collect();
        let is_of_another_year =
            !numbers.contains(&year) && numbers.iter().any(|number| (2015..2050).contains(number));
        numbers.contains(&day) && !is_of_another_year
    };
    let named = starts.iter().copied().filter(is_for_the_day).collect_vec();
    if let [only] = named[..] {
        return Ok(only);
    }
    let names = (if named.is_empty() { starts } else { &named })
        .iter()
        .map(|start| printable(&name(start)));
    Err(format!(
        "It has several entry points: {}. Name one of them, or give a command after `--`.",
        listed(names, 3)
    ))
}

fn why_there_is_none(files: &[PathBuf]) -> String {
    let has = |endings: &[&str]| files.iter().any(|file| has_ending(file, endings));
    if files.is_empty() {
        "The folder is empty. Put the solver in it."
    } else if has(&["ipynb"]) {
        "It is a notebook. Export that as a script, as `jupyter nbconvert --to script` does."
    } else if has(&ARCHIVES) {
        "It is an archive. Unpack that first."
    } else {
        "It has no program, and no entry point in Python, JavaScript, C, C++, Rust, Go or Java. Give its command after `--`."
    }
    .into()
}
