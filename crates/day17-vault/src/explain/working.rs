//! A passcode, solved for a reader, and what a wrong answer is for it.

use aoc_common::answer::{Answer, Part};
use aoc_common::text::{counted, listed};
use aoc_diagnose::Working;
use itertools::Itertools;

use super::tree::{TINY, Visit, visits};
use crate::{Passcode, Path, Trace, Vault};

/// Of a larger tree, only the path that matters is shown.
const MAX_VISITS: usize = 2 * TINY;
/// Of a longer path, this many moves are traced.
const MAX_MOVES: usize = 40;
const MAX_LENGTHS: usize = 12;

pub(super) fn working(passcode: &Passcode, part: Part, given: Option<&Answer>) -> Working {
    let tree = visits(passcode).collect_vec();
    let vault = Vault::new(passcode);
    let (which, right) = match part {
        Part::One => ("shortest", vault.shortest()),
        Part::Two => ("longest", vault.longest_path()),
    };
    let fork =
        right.as_ref().zip(given).and_then(|(right, given)| Fork::find(&tree, part, right, given));

    let mut lines = vec![format!("The passcode is {passcode}.")];
    lines.push(match &right {
        Some(path) => {
            format!("The {which} path has {}: {path}", counted(path.moves().len(), "move"))
        }
        None => "No path reaches the vault.".into(),
    });
    if tree.len() <= MAX_VISITS {
        lines.extend(whole_tree(passcode, &tree, fork.as_ref()));
    } else if let Some(path) = &right {
        lines.extend(traced(passcode, path, fork.as_ref()));
        if part == Part::Two {
            let lengths = vault.path_lengths().into_iter().rev().dedup();
            lines.push(format!("Paths reach the vault in {} moves.", listed(lengths, MAX_LENGTHS)));
        }
    }
    let remark = match (part, given) {
        (Part::One, Some(Answer::Text(text))) => about_a_path(passcode, text),
        (Part::Two, Some(&Answer::Number(length @ 1..))) => {
            Some(about_a_length(&tree, length).into())
        }
        _ => None,
    };
    let remark = remark.map(|remark| match fork {
        Some(fork) => format!(
            "{remark} The {which} path takes another door at move {}, which is marked below. Check that your solver follows that door to its end.",
            fork.shared.len() + 1
        ),
        None => remark,
    });
    Working { lines, remark }
}

/// Where the right path leaves the path to the vault that a wrong answer stands for.
struct Fork {
    /// The moves that both start with.
    shared: String,
    right: char,
    wrong: char,
}

impl Fork {
    /// A length may stand for several paths. Only the earliest fork is then certain.
    fn find(tree: &[Visit], part: Part, right: &Path, given: &Answer) -> Option<Self> {
        let is_meant = |visit: &&Visit| match (part, given) {
            (Part::One, Answer::Text(path)) => visit.moves == *path,
            (Part::Two, &Answer::Number(length)) => visit.moves.len() as u64 == length,
            _ => false,
        };
        let right = right.to_string();
        let fork = |visit: &Visit| {
            let mut moves = right.chars().zip(visit.moves.chars()).enumerate();
            let (count, (next, wrong)) = moves.find(|(_, (right, wrong))| right != wrong)?;
            Some(Self { shared: right[..count].into(), right: next, wrong })
        };
        let meant = tree.iter().filter(|visit| visit.is_in_vault()).filter(is_meant);
        meant.filter_map(fork).min_by_key(|fork| fork.shared.len())
    }

    fn mark(&self) -> String {
        format!("  <- the right path goes {}, and yours {}", self.right, self.wrong)
    }
}

/// Each path under its parent.
fn whole_tree(passcode: &Passcode, tree: &[Visit], fork: Option<&Fork>) -> Vec<String> {
    let line = |visit: &Visit| {
        let message = format!("{passcode}{}", visit.moves);
        let mark = fork.filter(|fork| fork.shared == visit.moves).map(Fork::mark);
        format!("{message:24} {}: {}{}", visit.room, visit.doors(), mark.unwrap_or_default())
    };
    tree.iter().sorted_by_key(|visit| &visit.moves).map(line).collect()
}

/// The moves of `path`: all of a short one, and of a long one those from the `fork` on.
fn traced(passcode: &Passcode, path: &Path, fork: Option<&Fork>) -> Vec<String> {
    let mut lines = Trace::new(passcode, path).table().lines().map(String::from).collect_vec();
    if let Some(fork) = fork {
        lines[1 + fork.shared.len()] += &fork.mark();
    }
    match fork {
        _ if path.moves().len() <= MAX_MOVES => {}
        Some(fork) => {
            lines.drain(1..=fork.shared.len());
            lines.truncate(1 + MAX_MOVES);
        }
        None => lines.clear(),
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
