//! Mazes that differ from another in one thing, to learn what a failure depends on.

use std::cmp::Ordering;

use aoc_common::grid::Direction::{self, Down, Left, Right, Up};
use aoc_common::grid::Point;
use aoc_diagnose::Experiment;
use itertools::{Itertools, iproduct};

use crate::{Maze, Side};

/// Of a maze with more pairs, the rest are not tried.
const MAX_PAIRS_REMOVED: usize = 6;

/// Where a tile goes, given its place and its distance from the right and bottom edges.
type Turn = fn(Point, Point) -> Point;

/// The maze mirrored, turned and transposed in every way.
const TURNS: [Turn; 7] = [
    |at, back| Point::new(back.x, at.y),
    |at, back| Point::new(at.x, back.y),
    |_, back| back,
    |at, _| Point::new(at.y, at.x),
    |at, back| Point::new(at.y, back.x),
    |at, back| Point::new(back.y, at.x),
    |_, back| Point::new(back.y, back.x),
];

/// Where a label may stand, as seen from its tile.
const STANDS: [(&str, &[Direction]); 8] = [
    ("above", &[Up]),
    ("below", &[Down]),
    ("left of", &[Left]),
    ("right of", &[Right]),
    ("above or left of", &[Up, Left]),
    ("below or right of", &[Down, Right]),
    ("above or below", &[Up, Down]),
    ("left or right of", &[Left, Right]),
];

pub(super) fn all(maze: &Maze) -> Vec<Experiment<Maze>> {
    let pairs = (1..=maze.pairs()).take(MAX_PAIRS_REMOVED);
    let mut experiments = pairs.map(|pair| removing(maze, pair)).collect_vec();
    experiments.extend(renaming(maze));
    experiments.extend(closing_a_loop(maze));
    experiments.extend(turning(maze));
    experiments
}

/// An experiment with one `variant`, and what it shows if the solver passes that.
fn with_one(
    variant: Maze,
    if_one_passes: String,
    if_all_fail: Option<&'static str>,
) -> Experiment<Maze> {
    Experiment { variants: vec![variant], features: |_| Vec::new(), if_one_passes, if_all_fail }
}

fn removing(maze: &Maze, pair: usize) -> Experiment<Maze> {
    let label = maze.portals[2 * pair].label;
    with_one(
        maze.without_pair(pair),
        format!("The fault needs the pair {label}: without it, your solver is right."),
        None,
    )
}

fn renaming(maze: &Maze) -> Option<Experiment<Maze>> {
    let renamed = maze.with_plain_labels().filter(|renamed| renamed.portals != maze.portals)?;
    let [old, new] = [maze, &renamed]
        .map(|maze| maze.portals[2..].iter().map(|end| end.label).dedup().join(", "));
    let shown = format!(
        "The fault depends on the labels' letters: with {new} in place of {old}, your solver is right."
    );
    Some(with_one(renamed, shown, Some("It still fails with other labels.")))
}

fn closing_a_loop(maze: &Maze) -> Option<Experiment<Maze>> {
    let (wall, closed) = maze.with_a_loop_closed().into_iter().next()?;
    let place = format!("line {}, column {}", wall.y + 1, wall.x + 1);
    Some(with_one(
        closed,
        format!(
            "The fault needs two ways to one tile: with a wall at {place}, your solver is right."
        ),
        None,
    ))
}

fn turning(maze: &Maze) -> Option<Experiment<Maze>> {
    let from_far_corner = |at: Point| Point::new(maze.width() - 1 - at.x, maze.height() - 1 - at.y);
    let turned = TURNS.iter().map(|turn| maze.redrawn(|at| Some(turn(at, from_far_corner(at)))));
    Some(Experiment {
        variants: turned.collect::<Option<_>>()?,
        features: how_it_lies,
        if_one_passes: "The fault depends on how the maze lies: your solver is right on some of its mirror images and turns.".into(),
        if_all_fail: Some("It fails in all eight orientations, so no one edge is at fault."),
    })
}

/// What turning a maze changes, the most general first.
fn how_it_lies(maze: &Maze) -> Vec<String> {
    let mut facts = Vec::new();
    let pairs = &maze.portals[2..];
    let on = |side: Side| pairs.iter().copied().filter(|end| end.side == side).collect_vec();
    let mut groups = vec![
        ("a label".to_owned(), maze.portals.clone()),
        ("a portal's label".into(), pairs.to_vec()),
        ("an outer portal's label".into(), on(Side::Outer)),
        ("an inner portal's label".into(), on(Side::Inner)),
    ];
    groups.extend(
        maze.portals
            .iter()
            .sorted()
            .map(|&portal| (format!("the label of {portal}"), vec![portal])),
    );
    for ((subject, portals), (stands, ways)) in iproduct!(&groups, STANDS) {
        if portals.iter().any(|portal| ways.contains(&portal.facing)) {
            facts.push(format!("{subject} stands {stands} its tile"));
        }
    }
    match maze.width().cmp(&maze.height()) {
        Ordering::Greater => facts.insert(0, "the maze is wider than high".into()),
        Ordering::Less => facts.insert(0, "the maze is higher than wide".into()),
        Ordering::Equal => {}
    }
    let sentence = |fact: String| {
        format!("Of this maze's eight orientations, it fails in just those where {fact}.")
    };
    facts.into_iter().map(sentence).collect()
}
