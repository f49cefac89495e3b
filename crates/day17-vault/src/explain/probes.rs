//! Small passcodes to try a solver on. A passcode cannot be cut down, only searched for: these are
//! chosen from a pool of random ones, by the size and the shape of their trees.

use std::sync::LazyLock;

use aoc_common::answer::Part;
use aoc_common::random::Random;
use aoc_diagnose::{Prediction, PuzzleInput};
use itertools::{Itertools, chain};

use super::faulty::FaultySolver;
use super::tree::{TINY, Visit, visits};
use crate::{Passcode, Vault};

/// One in twenty has a path, and a sixth of those a tiny tree.
const TRIES: usize = 60_000;
/// How many of the most telling come first. A person has time for no more.
const TELLING: usize = 5;
const MAX_SHAPES: usize = 50;
/// A slip that loses a few paths shows on one tree in twenty of up to 64 hashes, and on one in ten of
/// up to 128, and more often from there on. So the search climbs through this many trees of each size.
const CLIMB: [(usize, usize); 4] = [(64, 12), (128, 24), (256, 12), (512, 12)];
/// Under wrong rules only one passcode in twenty has a path, so it takes many to show a mistake.
const SPARE: usize = 300;
/// How many similar passcodes are offered in place of a cut.
const SIMILAR: usize = 30;

/// A passcode that has a path.
struct Measured {
    passcode: Passcode,
    hashes: usize,
    shortest: usize,
    longest: usize,
}

impl Measured {
    fn new(passcode: Passcode) -> Option<Self> {
        let vault = Vault::new(&passcode);
        let answers = vault.solve()?;
        let hashes = vault.hashes();
        Some(Self {
            hashes,
            shortest: answers.shortest.moves().len(),
            longest: answers.longest,
            passcode,
        })
    }
}

/// The smallest trees first.
static POOL: LazyLock<Vec<Measured>> = LazyLock::new(|| {
    let mut random = Random::new(17);
    let mut pool = Vec::new();
    for _ in 0..TRIES {
        let word: String = (0..8).map(|_| char::from(b'a' + random.below(26) as u8)).collect();
        pool.extend(Passcode::new(&word).ok().and_then(Measured::new));
    }
    pool.sort_by_key(|measured| measured.hashes);
    pool
});

/// The most telling first, and then tiny trees of different shapes. Then the smallest tree for each
/// length of the shortest path, and ever larger trees. Then tiny ones with each first and last letter.
pub(super) static PROBES: LazyLock<Vec<Passcode>> = LazyLock::new(|| {
    let up_to = |hashes: usize| POOL.partition_point(|measured| measured.hashes <= hashes);
    let tiny = &POOL[..up_to(TINY)];
    let shaped = tiny.iter().map(|measured| (measured, features(&measured.passcode))).collect_vec();

    let shapes = shaped.iter().unique_by(|(measured, features)| (measured.hashes / 4, features));
    let by_shortest = POOL.iter().unique_by(|measured| measured.shortest).take(12);
    let climbing = CLIMB
        .iter()
        .flat_map(|&(hashes, count)| POOL[..up_to(hashes)].iter().rev().take(count).rev());
    // Each is about a third larger than the one before.
    let growing = POOL[up_to(CLIMB[CLIMB.len() - 1].0)..]
        .iter()
        .unique_by(|measured| ((measured.hashes as f64).ln() * 3.5) as u32);
    let probes = chain!(
        most_telling(&shaped),
        shapes.take(MAX_SHAPES).map(|&(measured, _)| measured),
        by_shortest,
        climbing,
        growing,
        tiny.iter().unique_by(|measured| measured.passcode.last_letter()),
        tiny.iter().unique_by(|measured| measured.passcode.first_letter()),
        tiny.iter().take(SPARE),
    );
    probes.map(|measured| measured.passcode.clone()).unique().collect()
});

/// The smallest tree whose passcode ends as `passcode` does, and the smallest that starts so. A solver
/// that strips too much from its input fails on one of them.
pub(super) fn lookalikes(passcode: &Passcode) -> Vec<Passcode> {
    let pool = || POOL.iter().map(|measured| &measured.passcode);
    let same_end = pool().find(|other| other.last_letter() == passcode.last_letter());
    let same_start = pool().find(|other| other.first_letter() == passcode.first_letter());
    chain!(same_end, same_start).cloned().collect()
}

/// Passcodes with a smaller tree that share something with `passcode`: a shortest or a longest path
/// at least as long, or else any size up to its own.
pub(super) fn smaller_than(passcode: &Passcode) -> Vec<Passcode> {
    let Some(own) = Measured::new(passcode.clone()) else { return Vec::new() };
    let smaller = &POOL[..POOL.partition_point(|measured| measured.hashes < own.hashes)];
    let candidates = chain!(
        smaller.iter().find(|other| other.shortest >= own.shortest),
        smaller.iter().find(|other| other.longest >= own.longest),
        smaller.iter().step_by(smaller.len() / SIMILAR + 1),
        smaller.iter().rev().take(SIMILAR).rev(),
    );
    candidates.map(|measured| measured.passcode.clone()).unique().collect()
}

/// Each is chosen for the features that those before it lack.
fn most_telling<'a>(shaped: &[(&'a Measured, Vec<bool>)]) -> Vec<&'a Measured> {
    let mut worths = vec![1024_u32; shaped[0].1.len()];
    let mut chosen = Vec::new();
    for _ in 0..TELLING {
        let worth = |features: &[bool]| -> u32 {
            features.iter().zip(&worths).filter(|&(&has, _)| has).map(|(_, worth)| worth).sum()
        };
        let Some((best, features)) =
            shaped.iter().rev().max_by_key(|(_, features)| worth(features))
        else {
            break;
        };
        for (worth, &has) in worths.iter_mut().zip(features) {
            if has {
                *worth /= 4;
            }
        }
        chosen.push(*best);
    }
    chosen
}

/// For each thing that some solvers get wrong: whether the tree of `passcode` has it.
fn features(passcode: &Passcode) -> Vec<bool> {
    let tree = visits(passcode).collect_vec();
    let paths = tree
        .iter()
        .filter(|visit| visit.is_in_vault())
        .map(|visit| visit.moves.as_str())
        .collect_vec();
    let shortest = paths[0];
    let longest = paths[paths.len() - 1];
    let has_a_longer_dead_end = tree[tree.len() - 1].moves.len() > longest.len();
    // A search that leaves its level at the first arrival loses the longest path.
    let leads_to_longest =
        |visit: &Visit| visit.moves.len() == shortest.len() && longest.starts_with(&visit.moves);
    let longest_follows_an_arrival =
        tree.iter().skip_while(|visit| !visit.is_in_vault()).skip(1).any(leads_to_longest);
    // One that drops a room's other doors at the vault loses the paths that go on from that room.
    let longest_passes_the_vault = |door: char| {
        let mut rooms_before = paths.iter().filter_map(|path| path.strip_suffix(door));
        rooms_before.any(|moves| moves.len() + 1 < longest.len() && longest.starts_with(moves))
    };
    let mut features = vec![
        longest_passes_the_vault('D'),
        longest_passes_the_vault('R'),
        shortest.len() < longest.len(),
        has_a_longer_dead_end,
        longest_follows_an_arrival,
        shortest.contains('U'),
        shortest.contains('L'),
    ];
    // The paths that come first and last by the alphabet, and in a depth-first search.
    let door_numbers = |path: &&&str| path.chars().map(|letter| "UDLR".find(letter)).collect_vec();
    let picks = [
        paths.iter().min(),
        paths.iter().max(),
        paths.iter().min_by_key(door_numbers),
        paths.iter().max_by_key(door_numbers),
    ];
    for pick in picks.into_iter().flatten() {
        features.extend([pick.len() != shortest.len(), pick.len() != longest.len()]);
    }
    features.extend(shows_slight_mistakes(passcode));
    features
}

/// Most wrong rules change any tree. These change only a few, so they are tried.
fn shows_slight_mistakes(passcode: &Passcode) -> Vec<bool> {
    let right = FaultySolver::new(passcode);
    let solvers = [
        (Part::One, FaultySolver { open_digits: 0xa..=0xf, ..right.clone() }),
        (Part::One, FaultySolver { drops_leading_zeros: true, ..right.clone() }),
        (Part::Two, FaultySolver { drops_leading_zeros: true, ..right.clone() }),
        (Part::Two, FaultySolver { ends_in_vault: false, ..right.clone() }),
    ];
    let shows = |(part, solver): (Part, FaultySolver)| {
        let prediction = solver.predict(part);
        let is_right = passcode.right_answers(part).iter().any(|answer| prediction.gives(answer));
        !is_right && prediction != Prediction::Unknown
    };
    solvers.map(shows).into()
}
