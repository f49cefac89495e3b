//! What to say about a passcode beside the mistakes that fit.

use aoc_common::answer::{Answer, Checkpoint, Part};

use super::visits::visits;
use crate::{Passcode, Path, Trace, Vault};

/// The longest message that fits one MD5 block with its padding.
const ONE_BLOCK: usize = 55;
/// A passcode whose whole tree has seven rooms, and which most mistakes get wrong.
const TINY_TREE: &str = "emcnbpjw";

/// What is worth checking when no known mistake gives the answer.
pub(super) fn traps(passcode: &Passcode, part: Part, given: &Answer) -> Vec<String> {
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

pub(super) fn checkpoints(passcode: &Passcode) -> Vec<Checkpoint> {
    let hashed = format!("\"{passcode}\", {} bytes with no line end", passcode.as_str().len());
    let digits = visits(passcode).take(1).map(|start| Checkpoint::new("its digits", start.doors()));
    let tiny = Passcode::new(TINY_TREE);
    let tiny = tiny.iter().flat_map(visits).map(|visit| {
        Checkpoint::new(format!("tiny tree: {TINY_TREE}{}", visit.moves), visit.doors())
    });
    [Checkpoint::new("first text hashed", hashed)].into_iter().chain(digits).chain(tiny).collect()
}
