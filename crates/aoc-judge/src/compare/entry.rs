//! From a file or folder that was handed in to the commands that run it.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use aoc_common::answer::Part;
use aoc_common::cli::Failure;
use aoc_common::text::{listed, printable};
use itertools::Itertools;
use tempfile::TempDir;

use super::language::Language;
use super::setup::{Setup, Submission};
use super::sources::{self, Source};
use super::unpack;
use crate::solver::Recipe;
use crate::{pattern, process, project};

const ARCHIVES: [&str; 7] = ["tar", "gz", "tgz", "xz", "bz2", "7z", "rar"];
const NO_PROGRAMS: [&str; 7] = ["zip", "ipynb", "class", "jar", "pdf", "png", "docx"];

/// How one solver is run.
pub(super) struct Entry {
    /// The file or folder that is copied.
    pub(super) path: PathBuf,
    /// The folder that it runs in.
    pub(super) folder: PathBuf,
    pub(super) recipe: Recipe,
    /// See [`Settings::additions`](crate::solver::Settings::additions).
    pub(super) additions: Vec<(PathBuf, String)>,
    /// The folder that a zip was unpacked into, which lasts as long as this.
    _unpacked: Option<TempDir>,
}

/// Why there is no entry.
pub(super) struct Unfit {
    pub(super) reason: String,
    /// For whoever runs `compare`.
    pub(super) advice: &'static str,
}

impl From<String> for Unfit {
    fn from(reason: String) -> Self {
        Self { reason, advice: "" }
    }
}

impl Entry {
    /// With the user's `command`, if there is one. The outer error is our own failure.
    pub(super) fn find(
        typed: &Path,
        command: &[OsString],
        date: (u32, u32),
    ) -> Result<Result<Self, Unfit>, Failure> {
        let path = match fs::canonicalize(typed) {
            Ok(path) => path,
            Err(error) => {
                return Ok(Err(Unfit {
                    reason: format!("It cannot be read: {error}."),
                    advice: "Check its name.",
                }));
            }
        };
        let files = sources::files_in(&path);
        match lone_zip(&files) {
            Some(zip) => Ok(unpack::zip(zip)?
                .map_err(Unfit::from)
                .and_then(|unpacked| Self::in_unpacked(unpacked, command, date))),
            None => Ok(Self::among(path, &files, command, date)),
        }
    }

    fn in_unpacked(
        unpacked: TempDir,
        command: &[OsString],
        date: (u32, u32),
    ) -> Result<Self, Unfit> {
        let top = fs::canonicalize(&unpacked).unwrap_or_else(|_| unpacked.path().into());
        let files = sources::files_in(&top);
        // Most zips hold one folder.
        let mut entries =
            files.iter().filter_map(|file| file.strip_prefix(&top).ok()?.iter().next());
        let only = entries.all_equal_value().ok().map(|name| top.join(name));
        let path = only.filter(|only| only.is_dir()).unwrap_or(top);
        Ok(Self { _unpacked: Some(unpacked), ..Self::among(path, &files, command, date)? })
    }

    /// The entry of `path`, which holds these `files`.
    fn among(
        path: PathBuf,
        files: &[PathBuf],
        command: &[OsString],
        date: (u32, u32),
    ) -> Result<Self, Unfit> {
        let root = if path.is_dir() { path.as_path() } else { path.parent().unwrap_or(&path) };
        if !command.is_empty() {
            let recipe = Recipe::Typed(command.into());
            return Ok(Self {
                folder: root.into(),
                recipe,
                additions: Vec::new(),
                path,
                _unpacked: None,
            });
        }
        let Setup { folder, programs, additions } = setup(root, files, path.is_dir(), date)?;
        Ok(Self { folder, recipe: Recipe::Found(programs), additions, path, _unpacked: None })
    }
}

/// The one zip among the `files`, unless there is code beside it.
fn lone_zip(files: &[PathBuf]) -> Option<&PathBuf> {
    if files.iter().any(|file| Language::of(file).is_some() || has_ending(file, &["ipynb"])) {
        return None;
    }
    files.iter().filter(|file| has_ending(file, &["zip"])).exactly_one().ok()
}

fn setup(
    root: &Path,
    files: &[PathBuf],
    is_a_folder: bool,
    date: (u32, u32),
) -> Result<Setup, Unfit> {
    let mut sources = files.iter().filter_map(|file| Source::read(file)).collect_vec();
    sources.retain(|source| !is_a_folder || !source.is_a_test());
    let mut starts =
        if is_a_folder { sources::entry_points(&sources) } else { sources.iter().collect() };
    let notebooks = files.iter().filter(|file| has_ending(file, &["ipynb"])).collect_vec();
    if !notebooks.is_empty() && !starts.iter().any(|start| is_for_the_day(&start.path, root, date))
    {
        // A script beside a notebook is its helper, unless it prints.
        starts.retain(|start| !start.language.is_a_script() || start.text.contains("print("));
    }
    let submission =
        Submission { root, files: if is_a_folder { files } else { &[] }, sources: &sources };
    if let Some(pair) = one_for_each_part(&starts, &sources) {
        return Ok(Setup::of(&pair, submission));
    }
    if !starts.is_empty() {
        let start = the_one(&starts, |start| &start.path, root, date)?;
        return Ok(Setup::of(&[start], submission));
    }
    if !notebooks.is_empty() {
        let notebook = the_one(&notebooks, |path| path, root, date)?;
        return Ok(Setup::of_notebook(notebook, unpack::notebook(notebook)?));
    }
    let programs = files.iter().filter(|file| is_a_program(file)).collect_vec();
    if programs.is_empty() {
        return Err(why_there_is_none(files));
    }
    Ok(Setup::of_program(the_one(&programs, |path| path, root, date)?))
}

/// The two files for the two parts, if the solver is those.
fn one_for_each_part<'a>(starts: &[&'a Source], sources: &'a [Source]) -> Option<[&'a Source; 2]> {
    let names = [
        pattern(r"(?i)((part|star|task|^p|[-_]p)[-_ ]?(0?1|one|a)|\d[-_]?a|\d[-_]1)$"),
        pattern(r"(?i)((part|star|task|^p|[-_]p)[-_ ]?(0?2|two|b)|\d[-_]?b|\d[-_]2)$"),
    ];
    let named_for = |part: Part| {
        let named = sources
            .iter()
            .filter(|source| source.has_main && names[part as usize - 1].is_match(source.stem()));
        named.exactly_one().ok()
    };
    let pair = [named_for(Part::One)?, named_for(Part::Two)?];
    let is_among_them = |start: &&Source| pair.iter().any(|source| source.path == start.path);
    (pair[0].folder() == pair[1].folder() && starts.iter().all(is_among_them)).then_some(pair)
}

/// The only one of these `candidates`, or else the only one with the day's number in its path.
fn the_one<T: Copy>(
    candidates: &[T],
    path_of: fn(&T) -> &Path,
    root: &Path,
    date: (u32, u32),
) -> Result<T, Unfit> {
    let named = candidates
        .iter()
        .copied()
        .filter(|one| is_for_the_day(path_of(one), root, date))
        .collect_vec();
    let likeliest = if named.is_empty() { candidates } else { &named };
    if let [only] = likeliest {
        return Ok(*only);
    }
    let names = likeliest.iter().map(|one| printable(&name_below(root, path_of(one))));
    Err(Unfit {
        reason: format!("It has several entry points: {}.", listed(names, 3)),
        advice: "Name one of them, or give a command after `--`.",
    })
}

fn name_below(root: &Path, path: &Path) -> String {
    path.strip_prefix(root).unwrap_or(path).to_string_lossy().into_owned()
}

fn is_for_the_day(path: &Path, root: &Path, (year, day): (u32, u32)) -> bool {
    let name = name_below(root, path);
    let numbers: Vec<u32> =
        name.split(|symbol: char| !symbol.is_ascii_digit()).flat_map(str::parse).collect();
    let is_of_another_year =
        !numbers.contains(&year) && numbers.iter().any(|number| (2015..2050).contains(number));
    numbers.contains(&day) && !is_of_another_year
}

/// Files from a memory stick are all marked as programs, so the first bytes must say so too.
fn is_a_program(file: &Path) -> bool {
    let is_text_without_interpreter =
        project::read_text(file).is_some_and(|text| !text.starts_with(b"#!"));
    fs::metadata(file).is_ok_and(|metadata| process::is_program(file, &metadata))
        && !is_text_without_interpreter
        && !has_ending(file, &ARCHIVES)
        && !has_ending(file, &NO_PROGRAMS)
}

fn has_ending(file: &Path, endings: &[&str]) -> bool {
    file.extension()
        .is_some_and(|ending| endings.iter().any(|other| ending.eq_ignore_ascii_case(other)))
}

fn why_there_is_none(files: &[PathBuf]) -> Unfit {
    let (reason, advice) = if files.is_empty() {
        ("It is empty.", "")
    } else if files.iter().any(|file| has_ending(file, &ARCHIVES) || has_ending(file, &["zip"])) {
        ("It is an archive that is not one zip.", "Unpack it first.")
    } else {
        (
            "It has no program, and no entry point in Python, JavaScript, C, C++, Rust, Go or Java.",
            "Give its command after `--`.",
        )
    };
    Unfit { reason: reason.into(), advice }
}
