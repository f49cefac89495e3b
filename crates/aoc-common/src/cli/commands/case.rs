//! A case, and the folder that stores one.

use std::path::Path;
use std::{fs, io};

use solver_harness::SignalGuard;

use crate::answer::{Answer, Part};

pub(super) const INPUT_FILE: &str = "input.txt";

pub(super) fn answer_file(part: Part) -> String {
    format!("part{part}.txt")
}

/// An input with both its answers.
#[derive(Clone, Debug)]
pub struct Case {
    /// The text of the input file.
    pub input: String,
    /// Part 1 and part 2.
    pub answers: Vec<Answer>,
}

impl Case {
    fn files(&self) -> impl Iterator<Item = (String, String)> {
        let answers = Part::BOTH.into_iter().zip(&self.answers);
        let answers = answers.map(|(part, answer)| (answer_file(part), format!("{answer}\n")));
        [(INPUT_FILE.into(), self.input.clone())].into_iter().chain(answers)
    }

    /// Whether `folder` holds this case, and nothing else.
    pub(super) fn is_all_of(&self, folder: &Path) -> bool {
        let is_there = |(name, text): (String, String)| {
            fs::read(folder.join(name)).is_ok_and(|bytes| bytes == text.as_bytes())
        };
        self.files().all(is_there)
            && fs::read_dir(folder).is_ok_and(|all| all.count() == self.files().count())
    }

    /// Writes the case to `folder`, where it appears whole or not at all. Other files there stay.
    pub(super) fn write_to(&self, folder: &Path, parent: &Path) -> io::Result<()> {
        fs::create_dir_all(parent)?;
        let (_guard, drafts) = (SignalGuard::hold(), tempfile::tempdir_in(parent)?);
        let draft = drafts.path().join("case");
        fs::create_dir(&draft)?;
        self.files().try_for_each(|(name, text)| fs::write(draft.join(name), text))?;
        if !folder.exists() {
            return fs::rename(&draft, folder);
        }
        // The input goes first and comes last, so that even `SIGKILL` leaves no mixed case.
        if folder.join(INPUT_FILE).exists() {
            fs::remove_file(folder.join(INPUT_FILE))?;
        }
        let names: Vec<String> = self.files().map(|(name, _)| name).collect();
        names.iter().rev().try_for_each(|name| fs::rename(draft.join(name), folder.join(name)))
    }
}
