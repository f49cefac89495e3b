//! What is worth checking when no known mistake gives the answer.

use aoc_common::answer::{Answer, Diagnosis, Part};

use crate::{Digits, Passcode, Path, Trace, Vault};

/// The longest message that fits one MD5 block with its padding.
const ONE_BLOCK: usize = 55;

pub(super) fn traps(passcode: &Passcode, part: Part, diagnosis: &Diagnosis) -> Vec<String> {
    let mut traps = Vec::new();
    match (part, &diagnosis.given) {
        (Part::One, Answer::Text(text)) => traps.push(about_path(passcode, text, diagnosis)),
        (Part::One, Answer::Number(_)) => traps.push("Part 1 asks for a path's letters.".into()),
        (Part::Two, Answer::Text(_)) => traps.push("Part 2 asks for a number of steps.".into()),
        (Part::Two, &Answer::Number(length)) => traps.push(about_length(passcode, length)),
        (_, Answer::NoPath) => {}
    }
    if !passcode.is_typical() {
        traps.push("The passcode is not eight lower-case letters. Case, quotes and a full stop all change the hash.".into());
    }
    let message = diagnosis.expected.number().map(|steps| steps as usize + passcode.as_str().len());
    if message.is_some_and(|bytes| bytes > ONE_BLOCK) {
        traps.push(format!("Messages grow past {ONE_BLOCK} bytes, so an MD5 of your own must handle several blocks."));
    }
    traps.push(
        "A room's doors depend on the whole path to it, so no room may be marked as visited."
            .into(),
    );
    let digits = Digits::of(passcode.as_str().as_bytes());
    traps.push(format!(
        "The passcode's own hash starts with {digits}. `trace` shows the digits along any path."
    ));
    traps
}

fn about_path(passcode: &Passcode, text: &str, diagnosis: &Diagnosis) -> String {
    match text.parse::<Path>().map(|path| Trace::new(passcode, &path)) {
        Ok(trace) if trace.is_valid() => {
            "That path is valid and as short as any. Among equals, the first in UDLR order counts."
                .into()
        }
        Ok(trace) => trace.to_string(),
        Err(_) if text.eq_ignore_ascii_case(&diagnosis.expected.to_string()) => {
            "The moves are right, but they must be written in capitals.".into()
        }
        Err(_) => "A path is written with the capital letters U, D, L and R alone.".into(),
    }
}

fn about_length(passcode: &Passcode, length: u64) -> String {
    if length % 2 == 1 {
        "Every path to the vault has an even length.".into()
    } else if Vault::new(passcode).paths().iter().any(|path| path.moves().len() as u64 == length) {
        "A path of that length exists, but so does a longer one. Search until no path is left."
            .into()
    } else {
        "No path of that length reaches the vault.".into()
    }
}
