//! Generated mazes are what their kind promises.

use aoc_common::answer::Part;
use aoc_common::grid::{Direction, Point};
use day20_donut::generate::{Kind, Recipe};
use day20_donut::{Maze, Solver, Tile};
use itertools::{Itertools, iproduct};

use crate::{answers, oracle};

fn generate(kind: Kind, size: Option<(usize, usize)>, pairs: Option<usize>, seed: u64) -> Maze {
    Recipe::new(kind, size, pairs).unwrap().generate(seed).unwrap()
}

/// FNV-1a, which unlike the standard hasher is the same in every release.
fn fingerprint(maze: &Maze) -> u64 {
    let add = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    maze.to_string().bytes().fold(0xcbf2_9ce4_8422_2325, add)
}

#[test]
fn a_seed_always_gives_the_same_maze() {
    let fingerprints = Kind::ALL.iter().map(|&kind| fingerprint(&generate(kind, None, None, 1)));
    assert_eq!(
        fingerprints.collect_vec(),
        [
            4186664121836960651,
            9117390755464295848,
            17112223693483257631,
            12141728499676838314,
            11158804288255178531
        ]
    );
}

#[test]
fn every_kind_agrees_with_the_plain_search() {
    for (&kind, size, seed) in iproduct!(Kind::ALL, [(33, 31), (64, 30), (45, 70)], 0..6) {
        let maze = generate(kind, Some(size), None, seed);
        assert_eq!((maze.width(), maze.height()), size);
        let cap = (maze.portals().len() / 2).pow(2);
        let expected = Part::BOTH.map(|part| oracle::steps(&maze, part, cap));
        assert_eq!(answers(&maze), expected);
        assert_eq!(expected.map(|answer| answer.is_some()), [true, kind != Kind::NoPath]);
    }
}

#[test]
fn standard_mazes_are_like_the_sites() {
    for maze in (0..20).map(|seed| generate(Kind::Standard, None, None, seed)) {
        assert_eq!((maze.width(), maze.portals().len()), (121, 2 * 27 + 2));
        assert_eq!(maze.portals().iter().map(|end| (end.side, end.facing)).unique().count(), 8);
        assert!((2000..12_000).contains(&answers(&maze)[1].unwrap()));
    }
}

#[test]
fn loops_have_rooms_and_defeat_a_plain_queue() {
    for maze in (0..5).map(|seed| generate(Kind::Loops, Some((61, 61)), None, seed)) {
        let is_open = |point| maze.tile(point) == Some(Tile::Open);
        let is_in_room =
            |point: Point| Direction::ALL.iter().all(|&way| point.step(way).is_some_and(is_open));
        assert!(iproduct!(0..30, 0..30).any(|(x, y)| is_in_room(Point::new(2 * x, 2 * y))));
        assert!(oracle::steps_with_fewest_warps(&maze) > answers(&maze)[0].unwrap());
    }
}

#[test]
fn deep_mazes_defeat_a_cap() {
    for pairs in Kind::Deep.min_pairs()..48 {
        let maze = generate(Kind::Deep, Some((45, 45)), Some(pairs), 0);
        assert_ne!(oracle::steps(&maze, Part::Two, 2 * pairs + 2), answers(&maze)[1]);
    }
}

#[test]
fn no_path_mazes_descend_without_end() {
    for maze in (0..5).map(|seed| generate(Kind::NoPath, Some((41, 41)), None, seed)) {
        // A loop through AA's own region comes back there a few levels further down.
        let walks = Solver::new(&maze).walks();
        let from_start = walks.iter().filter(|walk| walk.from == maze.portals()[0]);
        assert_eq!(from_start.map(|walk| walk.to.side).unique().count(), 2);
        assert_eq!(answers(&maze)[1], None);
    }
}

#[test]
fn the_size_that_a_refusal_names_fits() {
    for &kind in Kind::ALL {
        for pairs in [kind.min_pairs(), kind.min_pairs() + 1, 30, Recipe::MAX_PAIRS] {
            let help = Recipe::new(kind, Some((5, 5)), Some(pairs)).unwrap_err().help().to_owned();
            let side: usize = help.rsplit('x').next().unwrap().parse().unwrap();
            assert!(Recipe::new(kind, Some((side - 1, side - 1)), Some(pairs)).is_err());
            assert_eq!(
                generate(kind, Some((side, side)), Some(pairs), 0).portals().len(),
                2 * pairs + 2
            );
        }
    }
}

#[test]
fn requests_past_the_limits_say_what_would_fit() {
    let help = |size, pairs| Recipe::new(Kind::Deep, size, pairs).unwrap_err().help().to_owned();
    assert_eq!(help(None, Some(675)), "from 24 to 674 would fit");
    assert_eq!(help(None, Some(23)), "from 24 to 674 would fit");
    assert_eq!(help(Some((8001, 8000)), None), "up to 8000x8000 would fit");
    assert_eq!(help(Some((usize::MAX, 2)), None), "up to 8000x8000 would fit");
}

#[test]
fn site_mazes_are_sized_and_wired_as_the_sites() {
    for seed in 1..=8 {
        let maze = Recipe::new(Kind::Site, None, None).unwrap().generate(seed).unwrap();
        assert!(
            [maze.width(), maze.height()]
                .iter()
                .all(|side| side % 2 == 1 && (107..=135).contains(side))
        );
        let routes = Part::BOTH.map(|part| Solver::new(&maze).route(part).unwrap().unwrap());
        assert_eq!(routes.map(|route| route.warps()), [10, 120]);
    }
}
