//! Twins for the mistakes that garble a maze while reading it.
//!
//! What such a solver then prints depends on its details. But it gets the *twin* right: the same
//! maze, changed only so that the mistake does it no harm.

use rustc_hash::FxHashSet;

use crate::{Label, Maze};

/// For a solver that sorts a label's letters, and for one that sums them. `None` where no two
/// labels would be merged.
pub(super) fn twins_for_merged_labels(maze: &Maze) -> [Option<String>; 2] {
    let sorted = |label: Label| label.min(label.reversed()).index();
    let summed = |label: Label| label.letters().into_iter().map(|letter| letter as usize).sum();
    [renamed_apart(maze, sorted), renamed_apart(maze, summed)]
}

/// The maze with a new label for each pair whose `key` is taken, if there is such a pair.
fn renamed_apart(maze: &Maze, key: fn(Label) -> usize) -> Option<String> {
    let in_use: FxHashSet<usize> = maze.portals.iter().map(|portal| key(portal.label)).collect();
    let mut taken = FxHashSet::from_iter([key(Label::START), key(Label::END)]);
    let mut twin = maze.clone();
    let mut is_harmed = false;
    for pair in twin.portals[2..].chunks_mut(2) {
        if taken.insert(key(pair[0].label)) {
            continue;
        }
        is_harmed = true;
        let is_free = |label: &Label| !in_use.contains(&key(*label)) && taken.insert(key(*label));
        if let Some(label) = Label::all().filter(|&label| label != label.reversed()).find(is_free) {
            pair[0].label = label;
            pair[1].label = label;
        }
    }
    is_harmed.then(|| twin.to_string())
}

/// For a solver that trims the whole text, and for one that trims each line. A wall in the margin
/// keeps the spaces behind it from being trimmed.
pub(super) fn twins_for_trimming(maze: &Maze) -> [String; 2] {
    let text = maze.to_string();
    let first_line_guarded = text.replacen(' ', "#", 1);
    let all_guarded = first_line_guarded.replace("\n ", "\n#");
    [first_line_guarded, all_guarded]
}
