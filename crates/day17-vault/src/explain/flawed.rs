//! A solver that can be given mistakes, and what it prints.

use aoc_common::answer::{Answer, Part};
use aoc_common::diagnose::Prediction;

use super::tree::{Rules, Search, Tree};
use crate::{Passcode, Path, Trace};

#[derive(Clone, Debug)]
pub(super) struct Flawed {
    pub(super) part: Part,
    pub(super) search: Search,
    pub(super) cap: Cap,
    pub(super) prints: Prints,
    pub(super) counts_passcode: bool,
    pub(super) loses_last_move: bool,
    /// What is added to a count.
    pub(super) extra: i64,
}

/// The length at which the search stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cap {
    At(usize),
    /// Whichever gives the answer in question.
    Fitted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Prints {
    WhatIsAsked,
    Length,
    Count,
    AnyPath,
}

impl Flawed {
    /// A solver with no mistake yet.
    pub(super) fn new(passcode: &Passcode, part: Part) -> Self {
        let search = Search {
            rules: Rules::PUZZLE,
            passcode: passcode.as_str().into(),
            lower_case: false,
            drops_zeros: false,
            doors_taken: 4,
            turns_back: true,
            visited: None,
            stops_at_first: part == Part::One,
        };
        let cap = Cap::At(usize::MAX);
        let prints = Prints::WhatIsAsked;
        Self { part, search, cap, prints, counts_passcode: false, loses_last_move: false, extra: 0 }
    }

    /// What it prints, once its search has found `tree`.
    pub(super) fn report(&self, tree: &Tree, given: Option<&Answer>) -> Prediction {
        let cap = match self.cap {
            Cap::At(cap) => cap,
            Cap::Fitted => return fit_cap(tree, given),
        };
        let lengths = &tree.lengths[..tree.lengths.partition_point(|&length| length <= cap)];
        if tree.cut_at.is_some_and(|length| length < cap) {
            return Prediction::Undecided;
        }
        let Some(&longest) = lengths.last() else { return Prediction::NoPath };
        let paths = (lengths.len() as u64).saturating_add_signed(self.extra);
        Prediction::OneOf(match (self.prints, self.part) {
            (Prints::AnyPath, _) => {
                given.into_iter().filter(|it| self.is_path(it)).cloned().collect()
            }
            (Prints::Count, _) => vec![Answer::Number(paths)],
            (Prints::Length, _) => self.length(lengths[0]),
            (_, Part::Two) => self.length(longest),
            (_, Part::One) => tree.shortest.iter().flat_map(|path| self.spellings(path)).collect(),
        })
    }

    fn length(&self, steps: usize) -> Vec<Answer> {
        let passcode = if self.counts_passcode { self.search.passcode.as_str() } else { "" };
        let extra = self.extra - i64::from(self.loses_last_move);
        let count =
            |prefix: usize| Answer::Number(((steps + prefix) as u64).saturating_add_signed(extra));
        vec![count(passcode.len()), count(passcode.chars().count())]
    }

    /// A solver that hashes small letters may print those, or capitals.
    fn spellings(&self, path: &Path) -> [Answer; 2] {
        let moves = &path.moves()[..path.moves().len() - usize::from(self.loses_last_move)];
        let hashed: String =
            moves.iter().map(|&door| char::from(self.search.letter(door))).collect();
        let passcode = if self.counts_passcode { self.search.passcode.trim() } else { "" };
        [hashed.to_uppercase(), hashed].map(|moves| Answer::Text(format!("{passcode}{moves}")))
    }

    fn is_path(&self, given: &Answer) -> bool {
        let both = self.search.passcode.parse().ok().zip(given.to_string().parse().ok());
        both.is_some_and(|(passcode, path)| Trace::new(&passcode, &path).is_valid())
    }
}

fn fit_cap(tree: &Tree, given: Option<&Answer>) -> Prediction {
    let given = given.and_then(Answer::number).map_or(usize::MAX, |length| length as usize);
    match tree.lengths.iter().find(|&&length| length > given) {
        Some(next) if tree.lengths.contains(&given) => {
            Prediction::Fitted(format!("{given} to {}", next - 1))
        }
        _ => Prediction::OneOf(Vec::new()),
    }
}
