//! A passcode as the subject of a diagnosis.

use std::collections::HashMap;

use aoc_common::answer::{Answer, Checkpoint, Diagnosis, Part};
use aoc_common::diagnose::{self, Flaw, Prediction, Subject, Working};

use super::flawed::Flawed;
use super::mistakes::MISTAKES;
use super::probes::{self, PROBES};
use super::tree::{MOST_HASHES, Search, Tree};
use super::{hints, visits};
use crate::{Passcode, Trace, Vault};

/// Tries each known mistake and each pair of them, and reports those that give exactly `given`.
///
/// ```
/// use day17_vault::{Answer, Part, Passcode};
///
/// let diagnosis = day17_vault::why(&Passcode::new("ihgpwlah")?, Part::Two, Answer::Number(378));
/// assert_eq!(diagnosis.causes, ["passcode-counted"]);
/// # Ok::<(), day17_vault::InputError>(())
/// ```
pub fn why(passcode: &Passcode, part: Part, given: Answer) -> Diagnosis {
    diagnose::why(&mut *subject(passcode.clone()), part, given).expect("both parts have a meaning")
}

/// `passcode`, ready to be solved with mistakes.
pub fn subject(passcode: Passcode) -> Box<dyn Subject> {
    examined(passcode, false)
}

/// Small passcodes to try a solver on, the most telling first.
pub fn probes() -> Vec<Box<dyn Subject>> {
    PROBES.iter().map(|passcode| examined(passcode.clone(), true)).collect()
}

fn examined(passcode: Passcode, is_probe: bool) -> Box<dyn Subject> {
    let (right, hashes) = (Vault::new(&passcode).answers(&Part::BOTH), probes::hashes(&passcode));
    Box::new(Examined { passcode, right, hashes, is_probe, trees: HashMap::new(), work: 0 })
}

struct Examined {
    passcode: Passcode,
    right: Vec<Answer>,
    hashes: usize,
    /// There are many probes, so each gets a small budget.
    is_probe: bool,
    /// Many mistakes differ only in what they print.
    trees: HashMap<Search, Tree>,
    work: u64,
}

impl Subject for Examined {
    fn text(&self) -> String {
        format!("{}\n", self.passcode.as_str())
    }

    fn flaws(&self) -> &'static [Flaw] {
        MISTAKES.flaws()
    }

    fn right(&mut self, part: Part) -> Option<Answer> {
        self.right.get(part as usize - 1).cloned()
    }

    fn is_right(&mut self, part: Part, given: &Answer) -> bool {
        match (given, &self.right[part as usize - 1]) {
            // Any shortest path will do.
            (Answer::Text(given), Answer::Text(first)) if given.len() == first.len() => {
                given.parse().is_ok_and(|path| Trace::new(&self.passcode, &path).is_valid())
            }
            (given, right) => given == right,
        }
    }

    fn predict(&mut self, flaws: &[usize], part: Part, given: Option<&Answer>) -> Prediction {
        let solver = MISTAKES.apply(flaws, Flawed::new(&self.passcode, part));
        let tree = self.trees.entry(solver.search.clone()).or_insert_with(|| {
            let budget = if self.is_probe { 1000 + 2 * self.hashes as u64 } else { MOST_HASHES };
            let tree = solver.search.grow(budget);
            self.work += 3 * tree.hashes;
            tree
        });
        match solver.report(tree, given) {
            Prediction::Undecided if self.is_probe => Prediction::Anything,
            prediction => prediction,
        }
    }

    fn work(&self) -> u64 {
        self.work
    }

    fn traps(&mut self, part: Part, given: &Answer) -> Vec<String> {
        hints::traps(&self.passcode, part, given)
    }

    fn checkpoints(&mut self, _: Part) -> Vec<Checkpoint> {
        hints::checkpoints(&self.passcode)
    }

    fn size(&self) -> (bool, usize) {
        (self.hashes > visits::TINY, self.hashes)
    }

    fn working(&self, part: Part, given: Option<&Answer>) -> Working {
        visits::working(&self.passcode, part, given)
    }
}
