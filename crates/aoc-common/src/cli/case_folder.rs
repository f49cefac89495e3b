//! A folder with an input and its two answers, as `generate -o` writes it and `judge` reads it.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use crate::answer::{Answer, Part, PerPart};

/// The name of the input's file.
pub const INPUT_FILE: &str = "input.txt";

/// The name of the file with the answer to `part`.
pub fn answer_file(part: Part) -> &'static str {
    match part {
        Part::One => "part1.txt",
        Part::Two => "part2.txt",
    }
}

/// What such a folder holds.
#[derive(Clone, Debug)]
pub struct CaseFiles {
    /// The text of the input.
    pub input: String,
    /// Its answers.
    pub answers: PerPart<Answer>,
}

impl CaseFiles {
    /// Each file's name and text. The input is last.
    fn files(&self) -> [(&'static str, String); 3] {
        let answer = |part: Part| (answer_file(part), format!("{}\n", self.answers[part]));
        [answer(Part::One), answer(Part::Two), (INPUT_FILE, self.input.clone())]
    }

    /// Whether `folder` holds these files, and nothing else.
    pub(super) fn are_all_of(&self, folder: &Path) -> bool {
        let files = self.files();
        let is_there = |(name, text): &(&str, String)| {
            fs::read(folder.join(name)).is_ok_and(|bytes| bytes == text.as_bytes())
        };
        files.iter().all(is_there)
            && fs::read_dir(folder).is_ok_and(|all| all.count() == files.len())
    }

    /// Writes them to `folder`, where they appear all together or not at all. Other files there stay.
    pub(super) fn write_to(&self, folder: &Path, parent: &Path) -> io::Result<()> {
        let drafts = tempfile::tempdir_in(parent)?;
        let draft = drafts.path().join("case");
        fs::create_dir(&draft)?;
        for (name, text) in self.files() {
            fs::write(draft.join(name), text)?;
        }
        if !folder.exists() {
            return fs::rename(&draft, folder);
        }
        // The input goes first and comes last, so that even `SIGKILL` leaves no mixed case.
        if folder.join(INPUT_FILE).exists() {
            fs::remove_file(folder.join(INPUT_FILE))?;
        }
        for (name, _) in self.files() {
            fs::rename(draft.join(name), folder.join(name))?;
        }
        Ok(())
    }
}

/// Keeps other runs from writing cases into `parent`, until the result is dropped. They would see
/// a case half replaced. Where a folder cannot be locked, this does nothing.
pub(super) fn lock(parent: &Path) -> Option<File> {
    let folder = File::open(parent).ok()?;
    folder.lock().ok()?;
    Some(folder)
}
