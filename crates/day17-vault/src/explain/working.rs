//! A passcode, solved for a reader, and what a wrong answer is for it.

use aoc_common::answer::{Answer, Part};
use aoc_common::text::{counted, listed};
use aoc_diagnose::Working;
use itertools::Itertools;

use super::tree::{TINY, Visit, visits};
use crate::{Passcode, Trace, Vault};

/// Of a larger tree, only the path that matters is shown.
const MAX_VISITS: usize = 2 * TINY;
/// A longer path is shown as its letters alone.
const MAX_MOVES: usize = 40;
const MAX_LENGTHS: usize = 12;

pub(super) fn working(passcode: &Passcode, part: Part, given: Option<&Answer>) -> Working {
    let tree = visits(passcode).collect_vec();
    let mut lines = vec![format!("The passcode is {passcode}.")];
    if tree.len() <= MAX_VISITS {
        lines.extend(whole_tree(passcode, &tree));
    } else {
        lines.extend(right_path(passcode, part));
    }
    let remark = match (part, given) {
        (Part::One, Some(Answer::Text(text))) => about_a_path(passcode, text),
        (Part::Two, Some(&Answer::Number(length @ 1..))) => {
            Some(about_a_length(&tree, length).into())
        }
        _ => None,
    };
    Working { lines, remark }
}

/// Each path under its parent.
fn whole_tree(passcode: &Passcode, tree: &[Visit]) -> Vec<String> {
    let line = |visit: &Visit| {
        let message = format!("{passcode}{}", visit.moves);
        format!("{message:24} {}: {}", visit.room, visit.doors())
    };
    tree.iter().sorted_by_key(|visit| &visit.moves).map(line).collect()
}

fn right_path(passcode: &Passcode, part: Part) -> Vec<String> {
    let vault = Vault::new(passcode);
    let (which, path) = match part {
        Part::One => ("shortest", vault.shortest()),
        Part::Two => ("longest", vault.longest_path()),
    };
    let Some(path) = path else { return vec!["No path reaches the vault.".into()] };
    let mut lines =
        vec![format!("The {which} path has {}: {path}", counted(path.moves().len(), "move"))];
    if path.moves().len() <= MAX_MOVES {
        lines.extend(Trace::new(passcode, &path).table().lines().map(String::from));
    }
    if part == Part::Two {
        let lengths = vault.path_lengths().into_iter().rev().dedup();
        lines.push(format!("Paths reach the vault in {} moves.", listed(lengths, MAX_LENGTHS)));
    }
    lines
}

fn about_a_path(passcode: &Passcode, text: &str) -> Option<String> {
    let trace = Trace::new(passcode, &text.parse().ok()?);
    if trace.is_valid() {
        return Some("That path reaches the vault, but a shorter one does too.".into());
    }
    Some(trace.to_string())
}

fn about_a_length(tree: &[Visit], length: u64) -> &'static str {
    let as_long = tree.iter().filter(|visit| visit.moves.len() as u64 == length).collect_vec();
    if as_long.is_empty() {
        "No path has that many moves, to the vault or anywhere else."
    } else if as_long.iter().any(|visit| visit.is_in_vault()) {
        "That is the length of a path to the vault, but not of the longest."
    } else if as_long.iter().any(|visit| visit.is_dead_end()) {
        "That is the length of a dead end, and of no path to the vault."
    } else {
        "No path to the vault has that length."
    }
}
