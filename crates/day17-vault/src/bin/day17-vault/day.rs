//! What the shared command line and `judge` need to know about this day.

use aoc_common::cli::Puzzle;
use aoc_common::input::{InputError, InputErrorKind};
use aoc_common::random::Random;
use aoc_diagnose::{Case, Origin, PuzzleInput};
use aoc_judge::{Day, Placement};
use day17_vault::{EXAMPLES, Part, Passcode, Passcodes, TYPICAL_LONGEST};
use itertools::Itertools;

/// The puzzle's own example of a passcode with no path.
const LOCKED_IN: &str = "hijkl";
const SITE_CASES: usize = 6;
/// How many tiny passcodes of different shapes are cases too.
const TINY_CASES: usize = 16;
/// A file with one word of up to this many small letters is taken for an input.
const MAX_WORD: usize = 32;
/// Enough random passcodes to find one with a long path, many times over.
const TRIES_FOR_A_TWIN: usize = 20_000;

#[derive(Clone)]
pub(crate) struct Day17;

impl Puzzle for Day17 {
    const OWN_INPUT: &str = "inputs/day17.txt";
    const SAMPLE: &str = include_str!("../../../inputs/sample.txt");
    const EXAMPLES: &[&str] = &EXAMPLES;
    const LITERAL_OPTION: Option<&str> = Some("passcode");
    const OPTION_HINTS: &[(InputErrorKind, &str)] = &[
        (
            InputErrorKind::NotFound,
            "a bare word is a file name; for a passcode, use --passcode TEXT",
        ),
        (InputErrorKind::Malformed, "to hash a text exactly as it is, use --passcode TEXT"),
        (InputErrorKind::Several, "or use --passcode TEXT or --example N"),
    ];
}

impl Day for Day17 {
    type Input = Passcode;

    const PROGRAM: &str = "day17-vault";
    const DATE: (u32, u32) = (2016, 17);

    fn read(&self, bytes: &[u8]) -> Result<Passcode, InputError> {
        Passcodes::read(bytes)?.only()
    }

    fn inputs_in(&self, text: &str) -> Vec<Placement> {
        let word = text.trim();
        if (1..=MAX_WORD).contains(&word.len()) && word.bytes().all(|it| it.is_ascii_lowercase()) {
            return vec![Placement::Word(word.into())];
        }
        // An ordinary word may pass by chance, but it will hardly stand in quotes.
        let is_quoted =
            |word: &String| ['"', '\'', '`'].iter().any(|it| text.contains(&format!("{it}{word}")));
        let words = Passcode::all_in(text).into_iter().map(|passcode| passcode.as_str().to_owned());
        words.sorted_by_key(|word| !is_quoted(word)).map(Placement::Word).collect()
    }

    fn is_like_the_sites(passcode: &Passcode) -> bool {
        passcode.is_like_the_sites()
    }

    /// As on the site, none has a tie. No two end in the same letter.
    fn site_cases() -> Vec<Case<Passcode>> {
        let fresh = (1..)
            .filter_map(|seed| Some((seed, day17_vault::generate(seed, TYPICAL_LONGEST, |_| {})?)));
        fresh
            .filter(|(_, passcode)| has_no_tie(passcode))
            .unique_by(|(_, passcode)| passcode.last_letter())
            .take(SITE_CASES)
            .map(|(seed, passcode)| Case::new(format!("site/{seed}"), Origin::Site, passcode))
            .collect()
    }

    /// A solver that strips too much from its input fails on some first or last letter, so the
    /// short passcodes have every letter at each end.
    fn other_cases() -> Vec<Case<Passcode>> {
        let probes = Passcode::probes().iter();
        let by_last_letter = probes.clone().unique_by(|passcode| passcode.last_letter());
        let by_first_letter = probes.clone().unique_by(|passcode| passcode.first_letter());
        let short = by_last_letter.chain(by_first_letter).chain(probes.take(TINY_CASES)).unique();
        let mut cases = short
            .map(|it| Case::new(format!("short/{it}"), Origin::Beyond, it.clone()))
            .collect_vec();
        for example in [LOCKED_IN].into_iter().chain(EXAMPLES).flat_map(Passcode::new) {
            cases.push(Case::new(format!("example/{example}"), Origin::Example, example));
        }
        cases
    }

    /// It has the same first and last letters.
    fn site_case_like(passcode: &Passcode) -> Option<Case<Passcode>> {
        let first = passcode.first_letter()?;
        let last = passcode.last_letter()?;
        let mut random = Random::new(17);
        let mut middle =
            || (0..6).map(|_| char::from(b'a' + random.below(26) as u8)).collect::<String>();
        let mut alike = (0..TRIES_FOR_A_TWIN)
            .flat_map(|_| Passcode::new(&format!("{first}{}{last}", middle())));
        let found = alike.find(|passcode| passcode.is_like_the_sites() && has_no_tie(passcode))?;
        Some(Case::new(format!("site/{found}"), Origin::Site, found))
    }
}

fn has_no_tie(passcode: &Passcode) -> bool {
    passcode.right_answers(Part::One).len() == 1
}
