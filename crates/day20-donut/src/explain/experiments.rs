//! Mazes that differ from another in one thing, to learn what a failure depends on.

use aoc_common::grid::Point;
use aoc_diagnose::Experiment;
use itertools::Itertools;

use crate::Maze;

/// Of a maze with more pairs, the rest are not tried.
const MAX_PAIRS_REMOVED: usize = 6;

/// Where a tile goes, given its place and its distance from the right and bottom edges.
type Turn = fn(Point, Point) -> Point;

const TURNS: [(&str, Turn); 7] = [
    ("mirrored left to right", |at, back| Point::new(back.x, at.y)),
    ("mirrored top to bottom", |at, back| Point::new(at.x, back.y)),
    ("turned half round", |_, back| back),
    ("transposed", |at, _| Point::new(at.y, at.x)),
    ("turned left", |at, back| Point::new(at.y, back.x)),
    ("turned right", |at, back| Point::new(back.y, at.x)),
    ("transposed the other way", |_, back| Point::new(back.y, back.x)),
];

pub(super) fn all(maze: &Maze) -> Vec<Experiment<Maze>> {
    let pairs = (1..=maze.pairs()).take(MAX_PAIRS_REMOVED);
    let mut experiments = pairs.map(|pair| removing(maze, pair)).collect_vec();
    experiments.extend(renaming(maze));
    experiments.extend(closing_a_loop(maze));
    experiments.extend(turning(maze));
    experiments
}

fn removing(maze: &Maze, pair: usize) -> Experiment<Maze> {
    Experiment {
        subject: format!("the pair {}", maze.portals[2 * pair].label),
        variants: vec![("removed".into(), maze.without_pair(pair))],
        if_all_fail: None,
    }
}

fn renaming(maze: &Maze) -> Option<Experiment<Maze>> {
    let renamed = maze.with_plain_labels().filter(|renamed| renamed.portals != maze.portals)?;
    let labels = |maze: &Maze| maze.portals[2..].iter().map(|end| end.label).dedup().join(", ");
    Some(Experiment {
        subject: "each pair".into(),
        variants: vec![(
            format!("renamed, from {} to {}", labels(maze), labels(&renamed)),
            renamed,
        )],
        if_all_fail: Some("It still fails with other labels."),
    })
}

fn closing_a_loop(maze: &Maze) -> Option<Experiment<Maze>> {
    let (wall, closed) = maze.with_a_loop_closed().into_iter().next()?;
    Some(Experiment {
        subject: "the loop".into(),
        variants: vec![(format!("closed at line {}, column {}", wall.y + 1, wall.x + 1), closed)],
        if_all_fail: None,
    })
}

fn turning(maze: &Maze) -> Option<Experiment<Maze>> {
    let from_far_corner = |at: Point| Point::new(maze.width() - 1 - at.x, maze.height() - 1 - at.y);
    let mut variants = Vec::new();
    for (name, turn) in TURNS {
        variants.push((name.into(), maze.redrawn(|at| Some(turn(at, from_far_corner(at))))?));
    }
    let if_all_fail = Some("It fails in all eight orientations.");
    Some(Experiment { subject: "the maze".into(), variants, if_all_fail })
}
