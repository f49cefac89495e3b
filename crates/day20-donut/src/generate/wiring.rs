//! Which portals share a region.
//!
//! A few *hubs* are joined by *chains*. A chain leaves one hub by an inner portal and goes down
//! through corridors, one level a pair, to an outer portal of another hub or the same one.

use aoc_common::random::Random;
use itertools::{Itertools, iproduct};

use super::Kind;
use crate::Label;

/// How many regions below the hub the site has `AA`, on its small loop, and `ZZ`, on its large one.
const SITE_ENDS: [usize; 2] = [5, 7];

/// The labels on a region's two edges. It never has more inner than outer ones.
#[derive(Clone, Debug, Default)]
pub(super) struct Region {
    pub(super) outer: Vec<Label>,
    pub(super) inner: Vec<Label>,
}

struct Chain {
    from: usize,
    to: usize,
    pairs: usize,
}

struct Wiring {
    hubs: usize,
    chains: Vec<Chain>,
}

impl Wiring {
    fn new(kind: Kind, pairs: usize, random: &mut Random) -> Self {
        match kind {
            Kind::Standard => {
                let hubs = pairs.min(2 + random.below(2));
                Self { hubs, chains: random_chains(hubs, pairs.min(hubs + 1), pairs, random) }
            }
            Kind::Loops => {
                let hubs = pairs.div_ceil(4);
                Self { hubs, chains: random_chains(hubs, pairs - pairs / 4, pairs, random) }
            }
            Kind::Deep => Self { hubs: 2, chains: two_loops(deep_lengths(pairs, random)) },
            Kind::Site => {
                let loops = site_loops(pairs).map(|pairs| Chain { from: 0, to: 0, pairs });
                Self { hubs: 1, chains: loops.into() }
            }
            Kind::NoPath => {
                // With no loop at the far end to climb by, there is never a path; with one, sometimes.
                let count = if pairs > 2 { 2 + random.below(2) } else { 2 };
                let lengths = split(pairs, count, random);
                let far_loop = lengths.get(2).copied().unwrap_or(0);
                Self { hubs: 2, chains: two_loops([lengths[0], lengths[1], far_loop]) }
            }
        }
    }
}

/// The regions, in the order that they go round the ring.
pub(super) fn regions(kind: Kind, pairs: usize, random: &mut Random) -> Vec<Region> {
    let Wiring { hubs, chains } = Wiring::new(kind, pairs, random);
    let mut regions = vec![Region::default(); hubs];
    let is_random = matches!(kind, Kind::Standard | Kind::Loops);
    if kind != Kind::Site {
        regions[0].outer.push(Label::START);
        regions[if is_random { random.below(hubs) } else { 1 }].outer.push(Label::END);
    }

    let mut labels = Label::all().filter(|label| label.warps()).collect_vec();
    random.shuffle(&mut labels);
    for Chain { from, to, pairs } in chains.into_iter().filter(|chain| chain.pairs > 0) {
        let labels = labels.split_off(labels.len() - pairs);
        regions[from].inner.push(labels[0]);
        regions[to].outer.push(labels[pairs - 1]);
        let corridor = |ends: &[Label]| Region { outer: vec![ends[0]], inner: vec![ends[1]] };
        regions.extend(labels.windows(2).map(corridor));
    }
    if kind == Kind::Site {
        let [small, _] = site_loops(pairs);
        let [start, end] = SITE_ENDS;
        regions[start].outer.push(Label::START);
        regions[small - 1 + end].outer.push(Label::END);
    }
    random.shuffle(&mut regions);
    regions
}

/// As many chains arrive at each hub as leave it, and at least one.
fn random_chains(hubs: usize, count: usize, pairs: usize, random: &mut Random) -> Vec<Chain> {
    let from =
        (0..count).map(|chain| if chain < hubs { chain } else { random.below(hubs) }).collect_vec();
    let mut to = from.clone();
    random.shuffle(&mut to);
    let lengths = split(pairs, count, random);
    itertools::izip!(from, to, lengths).map(|(from, to, pairs)| Chain { from, to, pairs }).collect()
}

/// A loop at `AA`'s hub, a bridge down to `ZZ`'s hub, and a loop there. A route must come up the
/// second loop by as many levels as it went down the first and the bridge.
fn two_loops([first, bridge, second]: [usize; 3]) -> Vec<Chain> {
    let chains = [(0, 0, first), (0, 1, bridge), (1, 1, second)];
    chains.map(|(from, to, pairs)| Chain { from, to, pairs }).into()
}

/// Lengths for [`two_loops`] whose coprime loops cancel only far down.
fn deep_lengths(pairs: usize, random: &mut Random) -> [usize; 3] {
    let depth = |[first, bridge, second]: [usize; 3]| {
        // With more laps than these, a route that laps the loops the other way round is no longer.
        let mut levels = (0..second.div_ceil(2)).map(|laps| laps * first + bridge);
        levels.find(|level| level % second == 0).unwrap_or(0)
    };
    let mut choices = Vec::new();
    for (first, bridge) in iproduct!(2..pairs, 1..=pairs.min(8)) {
        let second = pairs.saturating_sub(first + bridge);
        if second >= 2 && are_coprime(first, second) {
            choices.push([first, bridge, second]);
        }
    }
    let deepest = choices.iter().map(|&lengths| depth(lengths)).max().unwrap_or(0);
    let enough = (2 * pairs + 3).max(deepest / 2);
    let deep = choices.into_iter().filter(|&lengths| depth(lengths) >= enough).collect_vec();
    deep[random.below(deep.len())]
}

/// Two loops that can cancel. For the site's 27 pairs they have 8 and 19.
fn site_loops(pairs: usize) -> [usize; 2] {
    let small = (8..pairs).find(|&small| are_coprime(small, pairs)).unwrap_or(1);
    [small, pairs - small]
}

fn are_coprime(a: usize, b: usize) -> bool {
    if b == 0 { a == 1 } else { are_coprime(b, a % b) }
}

/// `count` positive numbers that add up to `total`.
fn split(total: usize, count: usize, random: &mut Random) -> Vec<usize> {
    let mut cuts = (1..total).collect_vec();
    random.shuffle(&mut cuts);
    let cuts = cuts.into_iter().take(count - 1).chain([0, total]).sorted();
    cuts.tuple_windows().map(|(start, end)| end - start).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Recipe;

    #[test]
    fn every_allowed_number_of_pairs_has_deep_loops() {
        for pairs in Kind::Deep.min_pairs()..=Recipe::MAX_PAIRS {
            let [down, bridge, up] = deep_lengths(pairs, &mut Random::new(0));
            assert_eq!(down + bridge + up, pairs);
            // The first depth from which whole laps of the second loop lead back to level 0.
            let turn = (bridge..pairs * pairs).step_by(down).find(|level| level % up == 0);
            assert!(turn > Some(2 * pairs + 2), "{pairs} pairs turn at {turn:?}");
        }
    }
}
