//! What someone can check in their own solver, without learning the answer.

use aoc_common::answer::Part;
use aoc_common::grid::Direction;
use aoc_common::text::listed;
use aoc_diagnose::Checkpoint;
use itertools::{Itertools, iproduct};

use super::study::Study;
use crate::model::{END, START};
use crate::{Maze, Side};

/// The most labels that are listed for one edge.
const MAX_LABELS: usize = 12;

pub(super) fn traps(maze: &Maze) -> Vec<String> {
    let mut traps = Vec::new();
    let labels = maze.portals().iter().map(|portal| portal.label).sorted().dedup().collect_vec();
    let mirrored =
        labels.iter().filter(|&&it| it < it.reversed() && labels.contains(&it.reversed()));
    let mirrored = listed(mirrored.map(|label| format!("{label}/{}", label.reversed())), 4);
    if !mirrored.is_empty() {
        let fact = "A label and its reverse are different portals";
        traps.push(format!("{fact}: {mirrored}. Do not sort their letters."));
    }
    if maze.provenance.is_ragged {
        traps.push("The lines are ragged: they differ in length. Do not take the maze's width from one of them.".into());
    }
    for note in maze.notes() {
        traps.push(format!("Your solver may not read the file as it was read here: {note}."));
    }
    traps.push("Spaces before the first line belong to the maze. Do not trim the text.".into());
    traps
}

pub(super) fn checkpoints(study: &Study, part: Part) -> Vec<Checkpoint> {
    let maze = &study.maze;
    let size = format!("{} columns and {} lines, with the labels", maze.width(), maze.height());
    let mut facts = vec![Checkpoint::new("size", size)];
    for end in [START, END].map(|number| maze.portals()[number]) {
        let place = format!("line {}, column {}, counted from 1", end.tile.y + 1, end.tile.x + 1);
        facts.push(Checkpoint::new(end.to_string(), place));
    }
    for (side, edge) in iproduct!([Side::Outer, Side::Inner], Direction::ALL) {
        facts.push(labels_on(maze, side, edge));
    }
    let Some(route) = study.shortest(part) else { return facts };
    for (leg, nth) in route.first_legs.iter().zip(1..) {
        facts.push(Checkpoint::new(format!("part {part}, leg {nth}"), leg));
    }
    // Not the number of warps: added to an answer that counts none of them, it is the right answer.
    if part == Part::Two {
        facts.push(Checkpoint::new("deepest level", route.arrival.deepest_level));
    }
    facts
}

/// The outer edge whose labels face this way.
pub(super) fn edge_name(facing: Direction) -> &'static str {
    match facing {
        Direction::Up => "top",
        Direction::Down => "bottom",
        Direction::Left => "left",
        Direction::Right => "right",
    }
}

/// The labels of one of the eight edges, in reading order.
fn labels_on(maze: &Maze, side: Side, edge: Direction) -> Checkpoint {
    let facing = if side == Side::Outer { edge } else { edge.opposite() };
    let portals = maze.portals().iter().filter(|end| end.side == side && end.facing == facing);
    let labels = portals.sorted_by_key(|end| end.tile).map(|end| end.label);
    let labels = if labels.len() == 0 { "none".into() } else { listed(labels, MAX_LABELS) };
    Checkpoint::new(format!("{side} {}", edge_name(edge)), labels)
}
