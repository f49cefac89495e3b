//! What this maze holds that often breaks solvers.

use aoc_common::answer::Part;
use aoc_common::text::{counted, listed};
use itertools::Itertools;

use crate::model::MARGIN;
use crate::{Maze, Route};

pub(super) fn traps(maze: &Maze, part: Part, route: Option<&Route<'_>>) -> Vec<String> {
    let mut traps = Vec::new();
    let labels = maze.portals.iter().map(|portal| portal.label).sorted().dedup().collect_vec();
    let mirrored = labels
        .iter()
        .filter(|&&label| label < label.reversed() && labels.contains(&label.reversed()));
    let mirrored = listed(mirrored.map(|label| format!("{label}/{}", label.reversed())), 4);
    if !mirrored.is_empty() {
        traps.push(format!("A label and its reverse are different portals: {mirrored}. Read letters left to right or top to bottom, and do not sort them."));
    }
    let (width, height) = (maze.width() - 2 * MARGIN, maze.height() - 2 * MARGIN);
    if width != height {
        traps.push(format!("The ring is not square: it is {width} wide and {height} high. Use the right one of the two to tell outer portals from inner."));
    }
    if maze.provenance.is_ragged {
        traps.push("The lines are ragged: they differ in length. Do not take the maze's width from one of them.".into());
    }
    traps.extend(
        maze.notes()
            .iter()
            .map(|note| format!("Your solver may not read the file as it was read here: {note}.")),
    );
    match route {
        Some(route) if part == Part::Two => traps.push(format!(
            "The depth needed: the shortest route reaches level {}, in a maze with {}.",
            route.max_level(),
            counted(labels.len() - 2, "portal pair"),
        )),
        None if part == Part::Two => {
            traps.push("ZZ counts only on level 0, where it cannot be reached.".into());
        }
        _ => {}
    }
    traps.push("Spaces before the first line belong to the maze, so do not trim the input.".into());
    traps.push(
        "`portals` lists the positions and distances to compare with yours, and `route` each leg."
            .into(),
    );
    traps
}
