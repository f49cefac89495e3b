//! Every public item of releases 1583514 and 4df572f, with its type. Most of the test is to compile.

use std::collections::HashMap;
use std::fmt::{Debug, Display};
use std::hash::Hash;

use aoc_common::answer::{Answer, Diagnosis, Part};
use aoc_common::grid::{Direction, Grid, Point};
use aoc_common::input::InputError;
use day20_donut::generate::{Kind, Recipe};
use day20_donut::*;

fn shown<T: Clone + Debug + Display + Send + Sync>() {}
fn value<T: Copy + Debug + Eq + Send + Sync>() {}
fn key<T: Copy + Debug + Ord + Hash>() {}
fn shared<T: Send + Sync>() {}

#[test]
fn the_released_api_still_works() -> Result<(), InputError> {
    _ = [
        shown::<Label>,
        shown::<Leg>,
        shown::<Maze>,
        shown::<Portal>,
        shown::<Side>,
        shared::<Solver<'_>>,
        shared::<Route<'_>>,
    ];
    _ = [
        value::<Kind>,
        value::<Leg>,
        value::<Position>,
        value::<Tile>,
        key::<Label>,
        key::<Portal>,
        key::<Side>,
        key::<Walk>,
    ];
    let _: ([usize; 2], [Label; 2], [&str; 3]) =
        ([Maze::MAX_CELLS, Recipe::MAX_PAIRS], [Label::START, Label::END], EXAMPLES);
    let _: fn(&Maze, Part, Answer) -> Result<Diagnosis, InputError> = why;
    let _: fn(&Maze, Part, usize) -> Option<u64> = reference::steps;
    let _: fn(&[u8]) -> Result<Maze, InputError> = Maze::parse;
    assert_eq!(Kind::ALL[..4], [Kind::Standard, Kind::Loops, Kind::Deep, Kind::NoPath]);
    let _: (&'static str, usize) = (Kind::Deep.name(), Kind::Deep.min_pairs());
    let _: Maze =
        Recipe::new(Kind::Standard, Some((21_usize, 21_usize)), Some(2_usize))?.generate(1_u64)?;

    let maze: Maze = EXAMPLES[0].parse()?;
    let portal @ Portal { label, side: Side::Outer | Side::Inner, tile, facing, .. } =
        maze.portals()[0];
    let Position { line, column } = maze.position(tile);
    let _: ([usize; 4], &[String], Grid<char>) =
        ([line, column, maze.width(), maze.height()], maze.notes(), maze.to_grid());
    let _: ([char; 2], bool, [Point; 2], Direction) =
        (label.letters(), label.warps(), portal.letter_points(), facing);
    let (Tile::Open | Tile::Wall) = maze.tile(tile).unwrap();

    let mut solver = Solver::new(&maze);
    let Walk { from, to, steps, .. } = solver.walks()[0];
    let _: ([Portal; 2], u64, Option<Vec<Portal>>) =
        ([from, to], steps, solver.stranded_at(Part::One)?);
    let route: Route<'_> = solver.route(Part::Two)?.clone().unwrap();
    let _: Vec<(Point, usize)> = route.tiles().collect();
    let _: HashMap<Walk, Vec<Point>> = route.tiles_by_walk();
    let leg @ (Leg::Walk(_, _) | Leg::Warp(_) | Leg::Recurse(_, _) | Leg::Return(_, _)) =
        route.legs().next().unwrap();
    assert_eq!([route.warps(), route.max_level(), leg.level()], [0_usize; 3]);
    assert_eq!(
        [Some(route.steps()), Some(leg.steps()), solver.steps(Part::Two)?],
        [Some(26_u64); 3]
    );
    Ok(())
}

#[test]
fn what_4df572f_added_still_works() -> Result<(), InputError> {
    type Others = (InputErrorKind, Place, Mistake, Checkpoint);
    let _: (Kind, Label, Option<Others>) = ("site".parse()?, "BC".parse()?, None);
    let maze = Maze::parse_nth(EXAMPLES[1].as_bytes(), 0_usize)?;
    let reason: NoPath = Solver::new(&maze).why_no_path(Part::Two)?.unwrap();
    let _: (bool, &[Portal], Vec<Point>, String) =
        (reason.only_below, &reason.reached, reason.tiles(&maze), reason.to_string());
    #[cfg(feature = "render")]
    let _: (String, Canvas) =
        Picture::new(&maze, Part::One).map(|it| (it.to_text(), it.to_canvas()))?;
    let mut subject: Box<dyn Subject> = subject(maze);
    assert_eq!((subject.right(Part::One), Kind::Site.min_pairs()), (Some(Answer::Number(58)), 27));
    Ok(())
}
