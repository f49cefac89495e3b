//! Day 17: the solver's own search, from the texts that it hashed, beside the true tree of a small passcode.

use std::time::Duration;

use aoc_common::answer::Part;
use aoc_common::text::excerpt;
use aoc_diagnose::{Job, Report, Whereabouts};
use day17_vault::{Digits, Direction, Ending, Passcode, Path, Room, Trace, Vault};
use serde::Serialize;
use ts_rs::TS;

use super::runner::{End, Outcome, Sandbox};
use crate::failure::Passage;

/// A larger tree cannot be taken in at a glance.
const MAX_ROOMS: usize = 200;
const MAX_HASHED: usize = 20_000;
const LIMIT: Duration = Duration::from_secs(2);

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "Search")]
pub(crate) struct SearchView {
    /// Each comes straight after its parent, or after all that is below its elder sibling.
    nodes: Vec<Node>,
    finding: Passage,
    /// Where the first wrong text was hashed.
    #[serde(skip)]
    pub(super) whereabouts: Option<Whereabouts>,
}

#[derive(Serialize, TS)]
#[ts(rename = "SearchNode")]
struct Node {
    moves: String,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "NodeKind")]
enum Kind {
    Hashed,
    Unhashed,
    /// It does no harm to hash its text, and there is no need.
    Vault,
    /// The first that had to be hashed, and was not.
    Missing,
    /// The first that was hashed, and is not in the tree.
    Wrong,
}

/// Runs the solver once more on its smallest failure. `None` if it hashes that passcode with no MD5 of ours.
pub(super) async fn watch(report: &Report, sandbox: &Sandbox<'_>) -> Option<SearchView> {
    let failure = report.smallest.as_ref()?;
    let passcode = Passcode::new(failure.input.trim()).ok()?;
    let mut nodes = true_tree(&passcode)?;
    let method = &report.delivery.as_ref()?.method;
    let mut task = sandbox.task(Job {
        input: &failure.input,
        method,
        limit: LIMIT,
        counts_own_time: false,
        is_at_home: false,
    });
    task.max_hashed = MAX_HASHED;
    let outcome = sandbox.perform(&task).await?;

    // Any other text may belong to a self-test.
    let hashed = outcome
        .hashed
        .iter()
        .filter_map(|hashed| Some((hashed.text.strip_prefix(passcode.as_str())?, &hashed.frame)));
    let (tried, frames): (Vec<&str>, Vec<_>) = hashed.unzip();
    if tried.is_empty() {
        return None;
    }
    for node in
        nodes.iter_mut().filter(|node| node.kind != Kind::Vault && tried.contains(&&*node.moves))
    {
        node.kind = Kind::Hashed;
    }
    if let Some(first) =
        tried.iter().position(|moves| nodes.iter().all(|node| node.moves != *moves))
    {
        let whereabouts = frames[first].clone().and_then(|frame| sandbox.whereabouts(frame, &task));
        let finding = mark_wrong(&mut nodes, &passcode, tried[first], whereabouts.as_ref());
        return Some(SearchView { nodes, finding, whereabouts });
    }
    let text = mark_missing(&mut nodes, &passcode, failure.part, &tried, &outcome);
    Some(SearchView { nodes, finding: Passage { text, quote: Vec::new() }, whereabouts: None })
}

/// All that was `tried` is in the tree. Marks the first room that `part` needs besides, and says so.
fn mark_missing(
    nodes: &mut [Node],
    passcode: &Passcode,
    part: Part,
    tried: &[&str],
    outcome: &Outcome,
) -> String {
    let has_ended = matches!(outcome.end, End::Finished | End::Crashed(_));
    let has_told_all = has_ended && outcome.hashed.len() < MAX_HASHED;
    let needed = needed_for(part, passcode, nodes);
    let missing =
        nodes.iter_mut().filter(|node| node.kind == Kind::Unhashed && needed.contains(&node.moves));
    match missing.min_by_key(|node| node.moves.len()) {
        Some(node) if has_told_all => {
            node.kind = Kind::Missing;
            let text = format!("{}{}", passcode.as_str(), node.moves);
            format!("It never hashed `{text}`, though open doors lead to that room.")
        }
        None if outcome.end == End::Finished && is_sound(part, &needed, tried) => {
            "It hashed the right texts, so its search is sound. The fault lies in choosing or \
             measuring the answer."
                .into()
        }
        _ => "Each text that it was seen to hash is right.".into(),
    }
}

fn true_tree(passcode: &Passcode) -> Option<Vec<Node>> {
    let mut nodes = Vec::new();
    let mut pending = vec![(String::new(), Room::START)];
    while let Some((moves, room)) = pending.pop() {
        if room != Room::VAULT {
            let digits = Digits::of(format!("{}{moves}", passcode.as_str()).as_bytes());
            let doors = Direction::ALL.into_iter().filter(|&door| digits.opens(door));
            pending.extend(
                doors.rev().filter_map(|door| {
                    Some((format!("{moves}{}", door.letter()), room.next(door)?))
                }),
            );
        }
        nodes.push(Node {
            moves,
            kind: if room == Room::VAULT { Kind::Vault } else { Kind::Unhashed },
        });
        if nodes.len() > MAX_ROOMS {
            return None;
        }
    }
    Some(nodes)
}

/// Adds the first bad move of `moves` to the tree, and says what is wrong with it.
fn mark_wrong(
    nodes: &mut Vec<Node>,
    passcode: &Passcode,
    moves: &str,
    whereabouts: Option<&Whereabouts>,
) -> Passage {
    let path = moves.parse::<Path>().ok().filter(|path| path.to_string() == moves);
    let fault = match path.map(|path| Trace::new(passcode, &path).ending) {
        Some(Ending::Wall) => "through the outer wall",
        Some(Ending::LockedDoor) => "through a locked door",
        Some(Ending::PastTheVault) => "on a path that goes on after the vault",
        _ => "which is not the passcode with moves after it",
    };
    if let Some(parent) = nodes.iter().rposition(|node| moves.starts_with(&node.moves)) {
        let moves = moves.chars().take(nodes[parent].moves.len() + 1).collect();
        nodes.insert(parent + 1, Node { moves, kind: Kind::Wrong });
    }
    let text = format!(
        "It hashed `{}{}`, {fault}",
        passcode.as_str(),
        excerpt(&moves.escape_debug().to_string())
    );
    match whereabouts {
        Some(Whereabouts { file, line, source, .. }) => Passage {
            text: format!("{text}, at line {line} of {file}:"),
            quote: vec![source.trim().into()],
        },
        None => Passage { text: text + ".", quote: Vec::new() },
    }
}

/// The moves to each room that `part` cannot be solved without.
fn needed_for(part: Part, passcode: &Passcode, nodes: &[Node]) -> Vec<String> {
    let shortest = Vault::new(passcode).shortest().map(|path| path.to_string()).unwrap_or_default();
    let rooms = nodes.iter().filter(|node| node.kind != Kind::Vault).map(|node| &node.moves);
    rooms.filter(|moves| part == Part::Two || shortest.starts_with(*moves)).cloned().collect()
}

/// A solver may search once for each part, so the one for `part` must have all the `needed` rooms by itself.
/// Each search begins with the bare passcode.
fn is_sound(part: Part, needed: &[String], tried: &[&str]) -> bool {
    let mut searches = tried.split(|moves| moves.is_empty()).filter(|search| !search.is_empty());
    let search = if part == Part::One { searches.next() } else { searches.next_back() };
    needed
        .iter()
        .all(|moves| moves.is_empty() || search.is_some_and(|search| search.contains(&&**moves)))
}
