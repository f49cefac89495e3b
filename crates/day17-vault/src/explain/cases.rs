//! The passcodes that a solver is judged on.

use aoc_common::random::Random;
use aoc_diagnose::{Case, Origin, PuzzleInput};
use itertools::Itertools;

use crate::{EXAMPLES, Part, Passcode, TYPICAL_LONGEST, generate};

const SITE_CASES: usize = 6;
/// How many tiny passcodes of different shapes are cases too.
const TINY_CASES: usize = 16;
/// Enough random passcodes to find one with a long path, many times over.
const TRIES_FOR_A_TWIN: usize = 20_000;

/// As on the site, none has a tie. No two end in the same letter.
pub(super) fn site_cases() -> Vec<Case<Passcode>> {
    let fresh = (1..).filter_map(|seed| Some((seed, generate(seed, TYPICAL_LONGEST, |_| {})?)));
    fresh
        .filter(|(_, passcode)| has_no_tie(passcode))
        .unique_by(|(_, passcode)| passcode.last_letter())
        .take(SITE_CASES)
        .map(|(seed, passcode)| Case::new(format!("site/{seed}"), Origin::Site, passcode))
        .collect()
}

/// A solver that strips too much from its input fails on some first or last letter, so the
/// short passcodes have every letter at each end.
pub(super) fn other_cases() -> Vec<Case<Passcode>> {
    let probes = Passcode::probes().iter();
    let by_last_letter = probes.clone().unique_by(|passcode| passcode.last_letter());
    let by_first_letter = probes.clone().unique_by(|passcode| passcode.first_letter());
    let short = by_last_letter.chain(by_first_letter).chain(probes.take(TINY_CASES)).unique();
    let mut cases = short
        .map(|passcode| Case::new(format!("short/{passcode}"), Origin::Beyond, passcode.clone()))
        .collect_vec();
    for example in [Passcode::LOCKED_IN].into_iter().chain(EXAMPLES).flat_map(Passcode::new) {
        cases.push(Case::new(format!("example/{example}"), Origin::Example, example));
    }
    cases
}

/// It has the same first and last letters.
pub(super) fn site_case_like(passcode: &Passcode) -> Option<Case<Passcode>> {
    let first = passcode.first_letter()?;
    let last = passcode.last_letter()?;
    let mut random = Random::new(17);
    let mut middle =
        || (0..6).map(|_| char::from(b'a' + random.below(26) as u8)).collect::<String>();
    let mut alike =
        (0..TRIES_FOR_A_TWIN).flat_map(|_| Passcode::new(&format!("{first}{}{last}", middle())));
    let found = alike.find(|passcode| passcode.is_like_the_sites() && has_no_tie(passcode))?;
    Some(Case::new(format!("site/{found}"), Origin::Site, found))
}

fn has_no_tie(passcode: &Passcode) -> bool {
    passcode.right_answers(Part::One).len() == 1
}
