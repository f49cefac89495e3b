//! Finding cases in a folder.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::answer::{Answer, Part};
use crate::cli::Failure;
use crate::cli::commands::generate::{INPUT_FILE, answer_file};
use crate::input::{self, InputError};

/// Cases may lie in the folder itself, in `SEED/`, or in `KIND/SEED/`.
const MOST_LEVELS: usize = 2;

pub(super) struct StoredCase {
    /// The name of the folder above its own.
    pub(super) kind: String,
    pub(super) name: String,
    pub(super) expected: Vec<(Part, Answer)>,
    input: PathBuf,
    size: u64,
}

impl StoredCase {
    pub(super) fn load(&self) -> Result<Vec<u8>, Failure> {
        load(&self.input)
    }

    fn read(folder: &Path, parts: &[Part]) -> Result<Self, Failure> {
        let full = std::path::absolute(folder).unwrap_or_else(|_| folder.into());
        let mut names = full.iter().rev().map(|name| name.to_string_lossy());
        let (own, kind) = (names.next().unwrap_or_default(), names.next().unwrap_or_default());
        let read_part = |&part| Ok((part, read_answer(&folder.join(answer_file(part)))?));
        let expected = parts.iter().map(read_part).collect::<Result<_, Failure>>()?;
        let input = folder.join(INPUT_FILE);
        let size = fs::metadata(&input).map_or(0, |file| file.len());
        Ok(Self { name: format!("{kind}/{own}"), kind: kind.into(), expected, input, size })
    }
}

/// The cases in `folder`, smallest first.
pub(super) fn find(folder: &Path, parts: &[Part]) -> Result<Vec<StoredCase>, Failure> {
    let folders = case_folders(folder, MOST_LEVELS);
    if folders.is_empty() {
        let cause = format!("there are no cases in {}", folder.display());
        return Err(Failure::new(cause, "make some with `generate --seed 1 --count 10 -o DIR`"));
    }
    let mut cases: Vec<_> =
        folders.iter().map(|folder| StoredCase::read(folder, parts)).try_collect()?;
    cases.sort_by_key(|case| case.size);
    Ok(cases)
}

fn case_folders(folder: &Path, levels: usize) -> Vec<PathBuf> {
    if folder.join(INPUT_FILE).is_file() {
        return vec![folder.into()];
    }
    let Some(levels) = levels.checked_sub(1) else { return Vec::new() };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .map(|entry| entry.path())
        .sorted()
        .flat_map(|path| case_folders(&path, levels))
        .collect()
}

fn read_answer(path: &Path) -> Result<Answer, Failure> {
    let bytes = load(path)?;
    let text = input::decode(&bytes);
    if input::lines(text.trim()).count() != 1 {
        let error =
            InputError::new("this is not one answer", "write the bare answer, or `no path`");
        return Err(Failure::Input(path.display().to_string(), error));
    }
    let Ok(answer) = text.parse();
    Ok(answer)
}

fn load(path: &Path) -> Result<Vec<u8>, Failure> {
    input::load(path).map_err(|error| Failure::Input(path.display().to_string(), error))
}
