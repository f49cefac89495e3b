//! Small passcodes to try a solver on. A passcode cannot be cut down, only searched for.

use std::cmp::Reverse;
use std::iter::{from_fn, zip};
use std::sync::LazyLock;

use aoc_common::random::Random;
use itertools::Itertools;

use super::visits::{TINY, Visit, visits};
use crate::{Passcode, Room, Vault};

/// One in twenty has a path, and a sixth of those a tiny tree.
const TRIES: usize = 60_000;
/// How many of the most telling come first. A person has time for no more.
const TELLING: usize = 4;
const SHAPES: usize = 70;
/// Under wrong rules only one passcode in twenty has a path, so it takes many to show a mistake.
const SPARE: usize = 300;

/// The most telling first, then tiny trees of different shapes, and then ever larger trees.
pub(super) static PROBES: LazyLock<Vec<Passcode>> = LazyLock::new(|| {
    let mut random = Random::new(17);
    let word = |_| String::from_iter([(); 8].map(|()| char::from(b'a' + random.below(26) as u8)));
    let words = (0..TRIES).map(word).flat_map(|word| Passcode::new(&word));
    let with_path = words.filter(|passcode| Vault::new(passcode).shortest().is_some());
    let by_size =
        with_path.map(|passcode| (hashes(&passcode), passcode)).sorted_by_key(|&(size, _)| size);
    let (tiny, large): (Vec<_>, Vec<_>) = by_size.partition(|&(size, _)| size <= TINY);

    let tiny =
        tiny.into_iter().map(|(size, passcode)| ((size, shape(&passcode)), passcode)).collect_vec();
    // Each is chosen for what those before it lack.
    let mut worths = [256; 11];
    let telling = from_fn(|| {
        let worth = |shape| zip(shape, worths).map(|(has, worth)| u32::from(has) * worth).sum();
        let best @ ((_, shape), _) =
            tiny.iter().min_by_key(|((_, shape), _)| Reverse::<u32>(worth(*shape)))?;
        zip(shape, &mut worths).for_each(|(&has, worth)| *worth /= if has { 4 } else { 1 });
        Some(best)
    });
    let shapes = tiny.iter().unique_by(|((size, shape), _)| (size / 4, shape)).take(SHAPES);
    let tiny_first = telling.take(TELLING).chain(shapes).map(|(_, passcode)| passcode);
    // Each is about a sixth larger than the one before.
    let growing = large.iter().unique_by(|(size, _)| ((*size as f64).ln() * 6.0) as u32);
    let growing = growing.map(|(_, passcode)| passcode);
    let spare = tiny.iter().map(|(_, passcode)| passcode).take(SPARE);
    tiny_first.chain(growing).chain(spare).unique().cloned().collect()
});

/// How many rooms a right solver hashes.
pub(super) fn hashes(passcode: &Passcode) -> usize {
    let vault = Vault::new(passcode);
    let is_small = visits(passcode).nth(2 * TINY).is_none();
    let arrivals = if is_small { vault.paths().len() } else { 0 };
    vault.live_paths().iter().sum::<usize>() - arrivals
}

/// What a tree has that some way of searching it gets wrong.
fn shape(passcode: &Passcode) -> [bool; 11] {
    let all = visits(passcode).collect_vec();
    let arrivals = all.iter().filter(|visit| visit.room == Room::VAULT);
    let paths = arrivals.map(|visit| &visit.moves).collect_vec();
    let shortest = paths[0];
    let longest = paths[paths.len() - 1];
    let depth_first =
        |moves: &&&String| moves.chars().map(|letter| "UDLR".find(letter)).collect_vec();
    let follows =
        |visit: &Visit| visit.moves.len() == shortest.len() && longest.starts_with(&visit.moves);
    let [first, last] =
        [paths.iter().min_by_key(depth_first), paths.iter().max_by_key(depth_first)];
    // Paths of one length are equally right.
    let differs =
        |path: Option<&&String>, right: &str| path.is_some_and(|it| it.len() != right.len());
    [
        shortest.len() < longest.len(),
        all[all.len() - 1].moves.len() > longest.len(),
        differs(paths.iter().min(), shortest),
        differs(paths.iter().max(), longest),
        differs(first, shortest),
        differs(last, shortest),
        differs(first, longest),
        differs(last, longest),
        all.iter().skip_while(|visit| visit.room != Room::VAULT).skip(1).any(follows),
        shortest.contains('U'),
        shortest.contains('L'),
    ]
}
