//! Explaining paths and wrong answers.
//!
//! [`mistakes`] lists each mistake as a change to a [`flawed`] solver, which grows a [`tree`] of
//! paths and reports on it.

mod flawed;
mod mistakes;
mod probes;
mod trace;
mod tree;
mod visits;

use std::collections::HashMap;

use aoc_common::answer::{Answer, Checkpoint, Diagnosis, Part};
use aoc_common::diagnose::{self, Flaw, Prediction, Subject, Working};
use flawed::Flawed;
use mistakes::MISTAKES;
use probes::PROBES;
pub use trace::{Ending, Move, Trace};
use tree::{MAX_HASHES, Search, Tree};
use visits::visits;

use crate::{Passcode, Path, Vault};

/// The longest message that fits one MD5 block with its padding.
const ONE_BLOCK: usize = 55;
/// A passcode whose whole tree has seven rooms, and which most mistakes get wrong.
const TINY_TREE: &str = "emcnbpjw";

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
    let right = Vault::new(&passcode).answers(&Part::BOTH);
    let hashes = probes::hashes(&passcode);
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
            let budget = if self.is_probe { 1000 + 2 * self.hashes as u64 } else { MAX_HASHES };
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
        let passcode = &self.passcode;
        let mut traps = Vec::from_iter(match (part, given) {
            (Part::One, Answer::Text(text)) => Some(match text.parse::<Path>() {
                Ok(path) => Trace::new(passcode, &path).to_string(),
                Err(_) => "A path is written with the capital letters U, D, L and R alone.".into(),
            }),
            (Part::One, Answer::Number(_)) => Some("Part 1 asks for a path's letters.".into()),
            (Part::Two, Answer::Text(_)) => Some("Part 2 asks for a number of steps.".into()),
            (Part::Two, Answer::Number(steps)) if steps % 2 == 1 => {
                Some("Every path to the vault has an even length.".into())
            }
            _ => None,
        });
        if !passcode.is_typical() {
            traps.push("The passcode is not eight lower-case letters. Case, quotes and a full stop all change the hash.".into());
        }
        let is_long = |steps: usize| steps + passcode.as_str().len() > ONE_BLOCK;
        if part == Part::Two && Vault::new(passcode).longest().is_some_and(is_long) {
            traps.push(format!("Messages grow past {ONE_BLOCK} bytes, so an MD5 of your own must handle several blocks."));
        }
        traps
    }

    fn checkpoints(&mut self, _: Part) -> Vec<Checkpoint> {
        let passcode = &self.passcode;
        let hashed = format!("\"{passcode}\", {} bytes with no line end", passcode.as_str().len());
        let mut facts = vec![Checkpoint::new("first text hashed", hashed)];
        facts.extend(visits(passcode).next().map(|it| Checkpoint::new("its digits", it.doors())));
        for visit in Passcode::new(TINY_TREE).iter().flat_map(visits) {
            let name = format!("tiny tree: {TINY_TREE}{}", visit.moves);
            facts.push(Checkpoint::new(name, visit.doors()));
        }
        facts
    }

    fn size(&self) -> (bool, usize) {
        (self.hashes > visits::TINY, self.hashes)
    }

    fn working(&self, part: Part, given: Option<&Answer>) -> Working {
        visits::working(&self.passcode, part, given)
    }
}
