//! What to say about a maze beside the mistakes that fit.

use aoc_common::answer::{Checkpoint, Part};
use aoc_common::grid::Direction;
use aoc_common::text::listed;
use itertools::{Itertools, iproduct};

use crate::model::{END, START};
use crate::{Label, Maze, Side, Solver};

const FIRST_LEGS: usize = 3;
const MOST_LABELS: usize = 12;

/// The outer edge whose labels face this way.
pub(super) fn edge_name(facing: Direction) -> &'static str {
    ["top", "bottom", "left", "right"][facing as usize]
}

/// The eight edges by name, each with its labels in reading order.
fn edges(maze: &Maze) -> impl Iterator<Item = (String, Vec<Label>)> {
    iproduct!([Side::Outer, Side::Inner], Direction::ALL).map(|(side, edge)| {
        let facing = if side == Side::Outer { edge } else { edge.opposite() };
        let portals = maze.portals().iter().filter(|end| (end.side, end.facing) == (side, facing));
        let labels = portals.sorted_by_key(|end| (end.tile.y, end.tile.x)).map(|end| end.label);
        (format!("{side} {}", edge_name(edge)), labels.collect())
    })
}

/// What is worth checking when no known mistake gives the answer.
pub(super) fn traps(maze: &Maze) -> Vec<String> {
    let mut traps = Vec::new();
    let labels = maze.portals().iter().map(|portal| portal.label).sorted().dedup().collect_vec();
    let mirrored =
        labels.iter().filter(|&&it| it < it.reversed() && labels.contains(&it.reversed()));
    let pairs = listed(mirrored.map(|label| format!("{label}/{}", label.reversed())), 4);
    if !pairs.is_empty() {
        let fact = "A label and its reverse are different portals";
        traps.push(format!("{fact}: {pairs}. Do not sort their letters."));
    }
    if maze.provenance.is_ragged {
        traps.push("The lines are ragged: they differ in length. Do not take the maze's width from one of them.".into());
    }
    let doubt = "Your solver may not read the file as it was read here";
    traps.extend(maze.notes().iter().map(|note| format!("{doubt}: {note}.")));
    traps.push("Spaces before the first line belong to the maze, so do not trim the input.".into());
    traps
}

pub(super) fn checkpoints(maze: &Maze, part: Part) -> Vec<Checkpoint> {
    let size = format!("{} columns and {} lines, with the labels", maze.width(), maze.height());
    let mut facts = vec![Checkpoint::new("size", size)];
    for end in [START, END].map(|number| maze.portals()[number]) {
        let place = format!("line {}, column {}, counted from 1", end.tile.y + 1, end.tile.x + 1);
        facts.push(Checkpoint::new(end.to_string(), place));
    }
    for (edge, labels) in edges(maze) {
        let labels = if labels.is_empty() { "none".into() } else { listed(labels, MOST_LABELS) };
        facts.push(Checkpoint::new(edge, labels));
    }
    let Ok(Some(route)) = Solver::new(maze).route(part) else { return facts };
    // The last walk is left out, lest the legs add up to the answer.
    let legs = route.legs().take(FIRST_LEGS.min(2 * route.warps())).zip(1..);
    facts.extend(legs.map(|(leg, nth)| Checkpoint::new(format!("part {part}, leg {nth}"), leg)));
    facts.push(Checkpoint::new("warps", route.warps()));
    facts.extend((part == Part::Two).then(|| Checkpoint::new("deepest level", route.max_level())));
    facts
}
