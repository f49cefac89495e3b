//! What someone can check in their own solver, without learning the answer.

use aoc_common::answer::{Answer, Part};
use aoc_diagnose::Checkpoint;

use super::tree::visits;
use crate::{Passcode, Path, Trace, Vault};

/// The longest message that fits one MD5 block with its padding.
const ONE_BLOCK: usize = 55;
/// A passcode whose whole tree has seven rooms, and which most mistakes get wrong.
const TINY_TREE: &str = "emcnbpjw";

pub(super) fn traps(passcode: &Passcode, part: Part, given: &Answer) -> Vec<String> {
    let mut traps = Vec::new();
    traps.extend(fault_in(passcode, part, given));
    if !passcode.is_typical() {
        traps.push("The passcode is not eight lower-case letters. Case, quotes and a full stop all change the hash.".into());
    }
    let needs_two_blocks = |steps: usize| steps + passcode.as_str().len() > ONE_BLOCK;
    if part == Part::Two && Vault::new(passcode).longest().is_some_and(needs_two_blocks) {
        traps.push(format!("Messages grow past {ONE_BLOCK} bytes, so an MD5 of your own must handle several blocks."));
    }
    traps
}

/// What can be seen in a wrong answer itself.
fn fault_in(passcode: &Passcode, part: Part, given: &Answer) -> Option<String> {
    let fault = match (part, given) {
        (Part::One, Answer::Text(text)) => match text.parse::<Path>() {
            Ok(path) => return Some(Trace::new(passcode, &path).to_string()),
            Err(_) => "A path is written with the capital letters U, D, L and R alone.",
        },
        (Part::One, Answer::Number(_)) => "Part 1 asks for a path's letters.",
        (Part::Two, Answer::Text(_)) => "Part 2 asks for a number of steps.",
        (Part::Two, Answer::Number(steps)) if steps % 2 == 1 => {
            "Every path to the vault has an even length."
        }
        _ => return None,
    };
    Some(fault.into())
}

pub(super) fn checkpoints(passcode: &Passcode) -> Vec<Checkpoint> {
    let hashed = format!("\"{passcode}\", {} bytes with no line end", passcode.as_str().len());
    let mut facts = vec![Checkpoint::new("first text hashed", hashed)];
    if let Some(start) = visits(passcode).next() {
        facts.push(Checkpoint::new("its digits", start.doors()));
    }
    for visit in Passcode::new(TINY_TREE).iter().flat_map(visits) {
        facts
            .push(Checkpoint::new(format!("tiny tree: {TINY_TREE}{}", visit.moves), visit.doors()));
    }
    facts
}
