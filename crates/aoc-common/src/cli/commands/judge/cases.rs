//! The inputs that a solver is given, and how they are found in a folder.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::Examiner;
use crate::answer::{Answer, Part};
use crate::cli::Failure;
use crate::cli::commands::case::{Case, INPUT_FILE, answer_file};
use crate::input::{self, InputError};

/// Cases may lie in the folder itself, in `SEED/`, or in `KIND/SEED/`.
const MOST_LEVELS: usize = 2;
/// The name of the user's own input. No folder can have it.
pub(super) const OWN: &str = "own/your input";

/// How much a failure matters to someone who wants the site's two stars.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Tier {
    Site,
    Example,
    Beyond,
}

pub(super) struct NamedCase {
    /// `KIND/NAME`.
    pub(super) name: String,
    pub(super) tier: Tier,
    pub(super) input: Vec<u8>,
    pub(super) expected: Vec<(Part, Answer)>,
}

impl NamedCase {
    pub(super) fn new(name: &str, case: Case) -> Self {
        Self::with(name, case.input.into(), Part::BOTH.into_iter().zip(case.answers).collect())
    }

    pub(super) fn solved(name: &str, input: &[u8], examiner: Examiner) -> Result<Self, InputError> {
        let mut subject = (examiner.read)(input)?;
        let expected = Part::BOTH.into_iter().filter_map(|part| Some((part, subject.right(part)?)));
        Ok(Self::with(name, input.into(), expected.collect()))
    }

    /// An input of which only the solver's answers matter.
    pub(super) fn unsolved(input: String) -> Self {
        Self::new("", Case { input, answers: vec![Answer::NoPath; 2] })
    }

    fn with(name: &str, input: Vec<u8>, expected: Vec<(Part, Answer)>) -> Self {
        let tier = match name.split('/').next() {
            Some("example") => Tier::Example,
            kind if kind == Some("site") || name == OWN => Tier::Site,
            _ => Tier::Beyond,
        };
        Self { name: name.into(), tier, input, expected }
    }

    pub(super) fn kind(&self) -> &str {
        self.name.split('/').next().unwrap_or_default()
    }

    pub(super) fn is_own(&self) -> bool {
        self.name == OWN
    }

    pub(super) fn answer(&self, part: Part) -> Option<&Answer> {
        self.expected.iter().find(|(other, _)| *other == part).map(|(_, answer)| answer)
    }

    pub(super) fn has_path(&self) -> bool {
        self.expected.iter().all(|(_, answer)| *answer != Answer::NoPath)
    }

    fn read(folder: &Path, parts: &[Part], examiner: Option<Examiner>) -> Result<Self, Failure> {
        let full = fs::canonicalize(folder).unwrap_or_else(|_| folder.into());
        let mut names = full.iter().rev().map(|name| name.to_string_lossy());
        let (own, kind) = (names.next().unwrap_or_default(), names.next().unwrap_or_default());
        let path = folder.join(INPUT_FILE);
        let input = load(&path)?;
        let mut subject = examiner
            .map(|day| (day.read)(&input))
            .transpose()
            .map_err(|error| bad(&path, error))?;
        let read_part = |&part: &Part| {
            let right = subject.as_mut().and_then(|subject| subject.right(part));
            Ok::<_, Failure>((part, read_answer(&folder.join(answer_file(part)), part, right)?))
        };
        Ok(Self::with(&format!("{kind}/{own}"), input, parts.iter().map(read_part).try_collect()?))
    }
}

/// The cases in `folder`.
pub(super) fn find(
    folder: &Path,
    parts: &[Part],
    examiner: Option<Examiner>,
) -> Result<Vec<NamedCase>, Failure> {
    let folders = case_folders(folder, MOST_LEVELS)?;
    if folders.is_empty() {
        let cause = format!("there are no cases in {}", folder.display());
        return Err(Failure::new(cause, "make some with `generate --seed 1 --count 10 -o DIR`"));
    }
    folders.iter().map(|folder| NamedCase::read(folder, parts, examiner)).collect()
}

/// A folder with any file of a case is meant as one, so that none is passed over in silence.
fn case_folders(folder: &Path, levels: usize) -> Result<Vec<PathBuf>, Failure> {
    let entries = fs::read_dir(folder).map_err(|error| {
        Failure::new(
            format!("the folder {} cannot be read: {error}", folder.display()),
            "check its name and permissions",
        )
    })?;
    let name_of =
        |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let entries = entries
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| !name_of(path).starts_with('.'))
        .sorted()
        .collect_vec();
    let is_case_file = |path: &&PathBuf| {
        let name = name_of(path);
        !path.is_dir()
            && (name == "input"
                || name.starts_with(INPUT_FILE)
                || Part::BOTH.map(answer_file).contains(&name))
    };
    if entries.iter().any(|path| path.ends_with(INPUT_FILE)) {
        return Ok(vec![folder.into()]);
    } else if let Some(file) = entries.iter().find(is_case_file) {
        let error = InputError::new(
            format!("this belongs to a case that has no {INPUT_FILE}"),
            "name its input exactly so",
        );
        return Err(bad(file, error));
    }
    let below = entries.iter().filter(|path| levels > 0 && path.is_dir());
    below.map(|path| case_folders(path, levels - 1)).flatten_ok().collect()
}

/// The answer in a file, which must be of the same sort as the `right` one.
fn read_answer(path: &Path, part: Part, right: Option<Answer>) -> Result<Answer, Failure> {
    let text = input::decode(&load(path)?).trim().to_owned();
    let is_label = |(label, _): &(&str, &str)| {
        label.replace(' ', "").eq_ignore_ascii_case(&format!("part{part}"))
    };
    let Ok(answer) =
        text.split_once(':').filter(is_label).map_or(&*text, |(_, answer)| answer).parse();
    let is_sound = match (&answer, right) {
        (Answer::Text(_), Some(Answer::Number(_))) | (Answer::Number(_), Some(Answer::Text(_))) => {
            false
        }
        (Answer::Text(text), None) => text.lines().count() == 1,
        (Answer::Text(text), _) => !text.is_empty() && text.chars().all(char::is_uppercase),
        _ => true,
    };
    let (cause, help) =
        (format!("this is not one answer to part {part}"), "write the bare answer, or `no path`");
    if is_sound { Ok(answer) } else { Err(bad(path, InputError::new(cause, help))) }
}

pub(super) fn load(path: &Path) -> Result<Vec<u8>, Failure> {
    input::load(path).map_err(|error| bad(path, error))
}

pub(super) fn bad(path: &Path, error: InputError) -> Failure {
    Failure::Input(path.display().to_string(), error)
}
