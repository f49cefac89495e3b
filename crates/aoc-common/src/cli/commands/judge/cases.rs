//! The inputs that a solver is given, and how they are found in a folder.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use solver_harness::{Case, Tier};

use super::options::OwnInput;
use super::{BuiltIn, Examiner, Judge};
use crate::answer::{Answer, Part};
use crate::cli::commands::generate::{INPUT_FILE, answer_file};
use crate::cli::parts;
use crate::cli::{Failure, Progress, output};
use crate::input::{self, InputError};

/// Cases may lie in the folder itself, in `SEED/`, or in `KIND/SEED/`.
const MAX_LEVELS: usize = 2;

impl Judge {
    /// The user's `own` input, and then the others, those that matter most first.
    pub(super) fn gather(
        &self,
        built_in: impl FnOnce() -> BuiltIn,
        own: Option<&OwnInput>,
        day: Option<Examiner>,
    ) -> Result<Vec<Case>, Failure> {
        let named = |(name, case): (String, crate::cli::commands::Case)| {
            let expected = [0, 1].map(|part| case.answers.get(part).map(Answer::to_string));
            Case { name, input: case.input.into(), expected }
        };
        let mut cases = match &self.cases {
            Some(path) => {
                find(path, &Part::BOTH, day).or_else(|_| find(path, parts(&self.part), day))?
            }
            None => Progress::during("making cases", built_in)?.into_iter().map(named).collect(),
        };
        cases.sort_by_key(|case| (case.tier(), case.input.len()));
        if let Some(((name, own), day)) = own.zip(day) {
            (day.read)(own).iter().flat_map(|it| it.notes()).for_each(|note| output::note(note));
            cases.insert(0, solved(Case::OWN, own, day).map_err(|error| bad(name, error))?);
        }
        if self.site && cases.iter().all(|case| case.tier() != Tier::Site) {
            let cause = "with --site, none of these cases would count";
            return Err(Failure::new(cause, "put them in a folder named `site`"));
        }
        Ok(cases)
    }
}

pub(super) fn solved(name: &str, input: &[u8], day: Examiner) -> Result<Case, InputError> {
    let mut subject = (day.read)(input)?;
    let expected = Part::BOTH.map(|part| Some(subject.right(part)?.to_string()));
    Ok(Case { name: name.into(), input: input.into(), expected })
}

/// The cases in `folder`.
fn find(folder: &Path, parts: &[Part], day: Option<Examiner>) -> Result<Vec<Case>, Failure> {
    let folders = case_folders(folder, MAX_LEVELS)?;
    if folders.is_empty() {
        let cause = format!("there are no cases in {}", folder.display());
        return Err(Failure::new(cause, "make some with `generate --seed 1 --count 10 -o DIR`"));
    }
    folders.iter().map(|folder| read_case(folder, parts, day)).collect()
}

/// A folder with any file of a case is meant as one, so that none is passed over in silence.
fn case_folders(folder: &Path, levels: usize) -> Result<Vec<PathBuf>, Failure> {
    let cause = |error| format!("the folder {} cannot be read: {error}", folder.display());
    let entries = fs::read_dir(folder)
        .map_err(|error| Failure::new(cause(error), "check its name and permissions"))?;
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let paths = entries.flatten().map(|entry| entry.path()).sorted();
    let (below, files): (Vec<_>, Vec<_>) =
        paths.filter(|path| !name(path).starts_with('.')).partition(|path| path.is_dir());
    let is_of_case = |name: String| {
        name == "input"
            || name.starts_with(INPUT_FILE)
            || Part::BOTH.map(answer_file).contains(&name)
    };
    if files.iter().chain(&below).any(|path| path.ends_with(INPUT_FILE)) {
        return Ok(vec![folder.into()]);
    } else if let Some(file) = files.iter().find(|path| is_of_case(name(path))) {
        let cause = format!("this belongs to a case that has no {INPUT_FILE}");
        return Err(bad(file, InputError::new(cause, "name its input exactly so")));
    }
    let below = below.iter().filter(|_| levels > 0);
    below.map(|path| case_folders(path, levels - 1)).flatten_ok().collect()
}

fn read_case(folder: &Path, parts: &[Part], day: Option<Examiner>) -> Result<Case, Failure> {
    let full = fs::canonicalize(folder).unwrap_or_else(|_| folder.into());
    let name = full.iter().tail(2).map(|name| name.to_string_lossy()).join("/");
    let path = folder.join(INPUT_FILE);
    let input = load(&path)?;
    let mut expected = [None, None];
    let mut subject = day.map(|day| (day.read)(&input)).transpose().map_err(|it| bad(&path, it))?;
    for &part in parts {
        let right = subject.as_mut().and_then(|subject| subject.right(part));
        expected[part.index()] = Some(read_answer(&folder.join(answer_file(part)), part, right)?);
    }
    Ok(Case { name, input, expected })
}

/// The answer in a file, which must be of the same sort as the `right` one.
fn read_answer(path: &Path, part: Part, right: Option<Answer>) -> Result<String, Failure> {
    let text = input::decode(&load(path)?).trim().to_owned();
    let is_label =
        |label: &str| label.replace(' ', "").eq_ignore_ascii_case(&format!("part{part}"));
    let labelled = text.split_once(':').filter(|(label, _)| is_label(label));
    let answer = Answer::read(labelled.map_or(&text, |(_, answer)| answer));
    let is_sound = match (&answer, right) {
        (Answer::Text(_), Some(Answer::Number(_))) => false,
        (Answer::Number(_), Some(Answer::Text(_))) => false,
        (Answer::Text(text), None) => text.lines().count() == 1,
        (Answer::Text(text), _) => !text.is_empty() && text.chars().all(char::is_uppercase),
        _ => true,
    };
    let cause = format!("this is not one answer to part {part}");
    let error = InputError::new(cause, "write the bare answer, or `no path`");
    if is_sound { Ok(answer.to_string()) } else { Err(bad(path, error)) }
}

pub(super) fn load(path: &Path) -> Result<Vec<u8>, Failure> {
    input::load(path).map_err(|error| bad(path, error))
}

pub(super) fn bad(path: &Path, error: InputError) -> Failure {
    Failure::Input(path.display().to_string(), error)
}
