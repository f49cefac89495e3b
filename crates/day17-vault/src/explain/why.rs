//! Finding the mistakes that give a wrong answer.

use aoc_common::answer::{Answer, Diagnosis, Part};
use aoc_common::grid::Direction;
use aoc_common::text::listed;
use itertools::Itertools;

use super::plain::Rules;
use super::traps::traps;
use crate::{Passcode, Trace, Vault};

/// Tries each known mistake, and reports those that give exactly `given`.
///
/// ```
/// use aoc_common::answer::{Answer, Part};
///
/// let passcode = day17_vault::Passcode::new("ihgpwlah")?;
/// let diagnosis = day17_vault::why(&passcode, Part::Two, Answer::Number(378));
/// assert_eq!(diagnosis.matches[0].name, "passcode-counted");
/// # Ok::<(), aoc_common::input::InputError>(())
/// ```
pub fn why(passcode: &Passcode, part: Part, given: Answer) -> Diagnosis {
    let mut right = Vault::new(passcode).answers(&[part, part.other()]);
    let mut diagnosis = Diagnosis::new(given, right.remove(0), right.pop(), "rooms");
    if diagnosis.is_correct() {
        return diagnosis;
    }
    try_wrong_rules(passcode, part, &mut diagnosis);
    try_door_orders(passcode, part, &mut diagnosis);
    try_wrong_reports(passcode, part, &mut diagnosis);
    if diagnosis.matches.is_empty() {
        diagnosis.traps = traps(passcode, part, &diagnosis);
    }
    diagnosis
}

fn try_wrong_rules(passcode: &Passcode, part: Part, diagnosis: &mut Diagnosis) {
    let mistakes: [(_, &[Rules], _); 4] = [
        (
            "a-is-open",
            &[Rules { lowest_open: 0xa, ..Rules::RIGHT }],
            "Only the digits b to f open a door; a leaves it locked.",
        ),
        (
            "newline-hashed",
            &["\n", "\r\n", "\r"].map(|line_end| Rules { line_end, ..Rules::RIGHT }),
            "The file's line end is hashed with the passcode. Trim the input after reading it.",
        ),
        (
            "lower-case-path",
            &[Rules { lower_case: true, ..Rules::RIGHT }],
            "The moves are hashed as udlr. Hash them as the capitals UDLR.",
        ),
        (
            "through-the-vault",
            &[Rules { ends_in_vault: false, ..Rules::RIGHT }],
            "Paths go on after the vault's room. End each path the first time that it gets there.",
        ),
    ];
    for (name, variants, advice) in mistakes {
        let outcomes = variants.iter().map(|rules| rules.gives(passcode, part, &diagnosis.given));
        let outcomes = outcomes.collect_vec();
        if outcomes.contains(&Some(true)) {
            diagnosis.add_match(name, advice);
        } else if outcomes.contains(&None) {
            diagnosis.undecided.push(name);
        }
    }
}

fn try_door_orders(passcode: &Passcode, part: Part, diagnosis: &mut Diagnosis) {
    let orders =
        Direction::ALL.into_iter().permutations(4).filter_map(|order| order.try_into().ok());
    let outcomes = orders.filter(|&doors| doors != Direction::ALL).map(|doors| {
        (doors, Rules { doors, ..Rules::RIGHT }.gives(passcode, part, &diagnosis.given))
    });
    let outcomes = outcomes.collect_vec();
    let matching = outcomes.iter().filter(|(_, gives)| *gives == Some(true));
    let orders =
        listed(matching.map(|(doors, _)| String::from_iter(doors.map(Direction::letter))), 4);
    if !orders.is_empty() {
        diagnosis.add_match(
            "door-order",
            format!("The four digits go to the wrong doors. Orders that give this answer: {orders}. The right one is UDLR: up, down, left, right."),
        );
    } else if outcomes.iter().any(|(_, gives)| gives.is_none()) {
        diagnosis.undecided.push("door-order");
    }
}

/// Mistakes in what is printed, or in which path is chosen, under the right rules.
fn try_wrong_reports(passcode: &Passcode, part: Part, diagnosis: &mut Diagnosis) {
    const COUNTED: &str =
        "The passcode is taken as part of the path. Keep only the moves after it.";
    let length = match &diagnosis.expected {
        Answer::Number(longest) => *longest,
        Answer::Text(shortest) => shortest.len() as u64,
        Answer::NoPath => return,
    };
    match diagnosis.given.clone() {
        Answer::Number(given) if part == Part::One && given == length => diagnosis.add_match(
            "length-not-path",
            "That is the shortest path's length. Part 1 asks for its letters.",
        ),
        Answer::Number(given) => {
            let lengths = [passcode.as_str().len(), passcode.as_str().chars().count()];
            if lengths.iter().any(|&extra| given == length + extra as u64) {
                diagnosis.add_match("passcode-counted", COUNTED);
            }
        }
        Answer::Text(given) if part == Part::One => {
            if given == format!("{}{}", passcode.as_str(), diagnosis.expected) {
                diagnosis.add_match("passcode-counted", COUNTED);
            }
            let is_valid = given.parse().is_ok_and(|path| Trace::new(passcode, &path).is_valid());
            if is_valid && given.len() as u64 > length {
                diagnosis.add_match(
                    "not-shortest",
                    "That path reaches the vault, but a shorter one does too. Search breadth first, with a queue and not a stack.",
                );
            }
        }
        _ => {}
    }
}
