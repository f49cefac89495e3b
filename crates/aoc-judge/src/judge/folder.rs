//! Reading cases from a folder, as `generate -o` writes them.

use std::fs;
use std::path::{Path, PathBuf};

use aoc_common::answer::{Answer, Part};
use aoc_common::cli::Failure;
use aoc_common::cli::case_folder::{INPUT_FILE, answer_file};
use aoc_common::input::{self, InputError};
use aoc_diagnose::{AnswerKind, Case, Origin, Outcome, PuzzleInput, read_reply};
use itertools::Itertools;

use super::{bad_file, load_text};
use crate::Day;

/// Cases may lie in the folder itself, in `SEED/`, or in `KIND/SEED/`.
const MAX_LEVELS: usize = 2;

/// The cases in `folder`, those that matter most first. Each needs an answer file for `parts`.
pub(super) fn read_cases<D: Day>(
    day: &D,
    folder: &Path,
    parts: &[Part],
) -> Result<Vec<Case<D::Input>>, Failure> {
    let folders = case_folders(folder, MAX_LEVELS)?;
    if folders.is_empty() {
        let cause = format!("there are no cases in {}", folder.display());
        return Err(Failure::new(cause, "make some with `generate --seed 1 --count 10 -o DIR`"));
    }
    let mut cases: Vec<_> =
        folders.iter().map(|folder| read_case(day, folder, parts)).try_collect()?;
    cases.sort_by_key(|case| (case.origin, case.text.len()));
    Ok(cases)
}

fn case_folders(folder: &Path, levels_left: usize) -> Result<Vec<PathBuf>, Failure> {
    let entries = fs::read_dir(folder).map_err(|error| {
        let cause = format!("the folder {} cannot be read: {error}", folder.display());
        Failure::new(cause, "check its name and permissions")
    })?;
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let paths =
        entries.flatten().map(|entry| entry.path()).filter(|path| !name(path).starts_with('.'));
    let paths = paths.sorted().collect_vec();
    if paths.iter().any(|path| path.ends_with(INPUT_FILE)) {
        return Ok(vec![folder.into()]);
    }
    // A folder with any file of a case is meant as one, so that none is passed over in silence.
    let is_of_a_case = |name: &str| {
        name == "input"
            || name.starts_with(INPUT_FILE)
            || Part::BOTH.map(answer_file).contains(&name)
    };
    if let Some(file) = paths.iter().find(|path| path.is_file() && is_of_a_case(&name(path))) {
        let cause = format!("this belongs to a case that has no {INPUT_FILE}");
        return Err(bad_file(file, InputError::new(cause, "name its input exactly so")));
    }
    if levels_left == 0 {
        return Ok(Vec::new());
    }
    let below = paths.iter().filter(|path| path.is_dir());
    below.map(|path| case_folders(path, levels_left - 1)).flatten_ok().collect()
}

fn read_case<D: Day>(day: &D, folder: &Path, parts: &[Part]) -> Result<Case<D::Input>, Failure> {
    let path = folder.join(INPUT_FILE);
    let text = load_text(&path)?;
    let input =
        D::Input::read(text.as_bytes(), day.as_is()).map_err(|error| bad_file(&path, error))?;

    let full_path = fs::canonicalize(folder).unwrap_or_else(|_| folder.into());
    let name = full_path.iter().tail(2).map(|name| name.to_string_lossy()).join("/");
    let origin = match name.split('/').next() {
        Some("example") => Origin::Example,
        Some("site") => Origin::Site,
        _ if input.is_like_the_sites() => Origin::Site,
        _ => Origin::Beyond,
    };
    let mut case = Case { text, ..Case::new(name, origin, input) };
    for &part in parts {
        let answer =
            read_answer(&folder.join(answer_file(part)), D::Input::VOCABULARY.kinds[part])?;
        // Where the file agrees with us, an answer that ties with it is right too.
        if !case.expected[part].contains(&answer) {
            case.expected[part] = vec![answer];
        }
    }
    Ok(case)
}

fn read_answer(path: &Path, kind: AnswerKind) -> Result<Answer, Failure> {
    let bytes = input::load(path).map_err(|error| bad_file(path, error))?;
    let outcome = read_reply(&input::decode(&bytes), kind).map(|reply| reply.outcome);
    if let Ok(Outcome::Answered(answer)) = outcome
        && (!kind.is_word() || answer.number().is_none())
    {
        return Ok(answer);
    }
    let error = InputError::new(
        "this is not one answer to its part",
        "write the bare answer, or `no path`",
    );
    Err(bad_file(path, error))
}
