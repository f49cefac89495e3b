//! Explaining paths and wrong answers.
//!
//! [`mistakes`] lists each mistake as a change to a [`faulty`] solver. [`trace`] follows one path,
//! [`tree`] lists them all, and [`probes`] finds passcodes whose tree is small enough to read. A solver is
//! judged on the [`cases`], and its output is read by this day's [`words`].

mod cases;
mod faulty;
mod hints;
mod mistakes;
mod probes;
mod trace;
mod tree;
mod words;
mod working;

use aoc_common::answer::{Answer, Part};
use aoc_common::input::InputError;
use aoc_diagnose::{
    Case, Diagnosis, Embedding, Hints, Mistake, PuzzleInput, Size, Study, Vocabulary, Working,
};
pub use trace::{Ending, Move, Trace};

use crate::{Passcode, Passcodes, Vault};

/// Tries each known mistake, and reports those that give exactly `given`.
///
/// ```
/// use day17_vault::{Answer, Part, Passcode};
///
/// let diagnosis = day17_vault::why(&Passcode::new("ihgpwlah")?, Part::Two, Answer::Number(378));
/// assert!(diagnosis.matches.iter().any(|mistake| mistake.name == "passcode-counted"));
/// # Ok::<(), day17_vault::InputError>(())
/// ```
pub fn why(passcode: &Passcode, part: Part, given: Answer) -> Diagnosis {
    aoc_diagnose::why(passcode, part, given).expect("both parts have a meaning for any passcode")
}

impl PuzzleInput for Passcode {
    type Study = Self;

    const VOCABULARY: Vocabulary = words::VOCABULARY;
    const EXAMPLES: &'static [&'static str] = &crate::EXAMPLES;
    const MISTAKES: &'static [Mistake<Self>] = mistakes::ALL;

    fn read(bytes: &[u8], _as_is: bool) -> Result<Self, InputError> {
        Passcodes::read(bytes)?.only()
    }

    fn find_in(text: &str) -> Vec<Embedding> {
        words::passcodes_in(text)
    }

    fn is_like_the_sites(&self) -> bool {
        Passcode::is_like_the_sites(self)
    }

    fn site_cases() -> Vec<Case<Self>> {
        cases::site_cases()
    }

    fn other_cases() -> Vec<Case<Self>> {
        cases::other_cases()
    }

    fn site_case_like(&self) -> Option<Case<Self>> {
        cases::site_case_like(self)
    }

    fn probes() -> &'static [Self] {
        &probes::PROBES
    }

    fn text(&self) -> String {
        format!("{}\n", self.as_str())
    }

    fn right_answers(&self, part: Part) -> Vec<Answer> {
        let vault = Vault::new(self);
        if part == Part::Two {
            return vault.answers(&[part]);
        }
        match &vault.all_shortest()[..] {
            [] => vec![Answer::NoPath],
            paths => paths.iter().map(|path| Answer::Text(path.to_string())).collect(),
        }
    }

    fn size(&self) -> Size {
        match Vault::new(self).hashes() {
            hashes @ ..=tree::TINY => Size::Tiny(hashes),
            hashes => Size::Large(hashes),
        }
    }

    fn study(&self) -> Self {
        self.clone()
    }

    fn smaller(&self) -> Vec<Self> {
        [probes::lookalikes(self), probes::smaller_than(self)].concat()
    }

    fn lookalikes(&self) -> Vec<Self> {
        probes::lookalikes(self)
    }

    fn working(&self, part: Part, given: Option<&Answer>) -> Working {
        working::working(self, part, given)
    }
}

impl Study for Passcode {
    fn answers(&self, part: Part) -> Vec<Answer> {
        self.right_answers(part)
    }

    fn hints(&self, part: Part, given: &Answer) -> Hints {
        Hints { traps: hints::traps(self, part, given), checkpoints: hints::checkpoints(self) }
    }
}
