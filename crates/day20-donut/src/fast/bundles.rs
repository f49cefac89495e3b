//! The walks of a region that many portals share, measured from a bundle of them at once.
//!
//! One flood from a *leader* puts the region's tiles in order. A portal near the leader reaches far
//! tiles by much the same ways, so in that order its distances need little more than one pass too.
//! Each tile has a vector lane for each portal of the bundle. A tile that improves passes that on to
//! those beside it, until none does. So the result is exact, however the ways differ.
//!
//! Without this engine, all walks of one room of 1201×1201 with 674 pairs take 5 times as long.

use fearless_simd::prelude::*;
use fearless_simd::{Level as Cpu, dispatch, i8x64};

use super::graph::Link;
use crate::model::Tiles;

/// The most portals of a bundle, and the fewest that are worth one.
const LANES: usize = 64;
const MIN_MEMBERS: usize = 4;
/// The most steps from the leader to one of them.
const RADIUS: u32 = 120;
/// A larger region would need more than 256 MiB.
const MAX_TILES: usize = 4 << 20;
/// More than any lag, and still far enough from overflowing.
const UNREACHED: i8 = 124;
const OUTSIDE: u32 = u32::MAX;

/// For each portal of a bundle: its steps to a tile, less the leader's. That is at most [`RADIUS`] either
/// way, however large the maze is.
type Lags = [i8; LANES];

/// A portal that the leader's flood has reached.
pub(super) struct Reached {
    pub(super) portal: usize,
    pub(super) cell: usize,
    pub(super) steps: u32,
}

/// The first of the portals that a flood over so many `tiles` has `reached`, if they make a bundle.
pub(super) fn members(reached: &[Reached], tiles: usize) -> &[Reached] {
    let near = reached.partition_point(|portal| portal.steps <= RADIUS);
    if near < MIN_MEMBERS || tiles > MAX_TILES { &[] } else { &reached[..near.min(LANES)] }
}

/// Tables that each bundle uses again. A tile's *place* is its number in the leader's flood.
#[derive(Default)]
pub(super) struct Bundle {
    places: Vec<u32>,
    lags: Vec<Lags>,
    has_improved: Vec<bool>,
}

impl Bundle {
    /// The walks from each of the `members` to the portals that were `reached` after it. `order` has the
    /// cells of the leader's flood.
    pub(super) fn measure(
        &mut self,
        tiles: &Tiles,
        order: &[u32],
        members: &[Reached],
        reached: &[Reached],
    ) -> Vec<Link> {
        self.start(tiles, order, members);
        dispatch!(Cpu::new(), simd => self.settle(simd, tiles, order));
        let mut links = Vec::new();
        for (lane, member) in members.iter().enumerate() {
            for other in &reached[lane + 1..] {
                let lag = self.lags[self.places[other.cell] as usize][lane];
                let steps = other.steps.saturating_add_signed(lag.into());
                links.push(Link::new(member.portal, other.portal, steps));
            }
        }
        for &cell in order {
            self.places[cell as usize] = OUTSIDE;
        }
        links
    }

    fn start(&mut self, tiles: &Tiles, order: &[u32], members: &[Reached]) {
        self.places.resize(tiles.cells(), OUTSIDE);
        for (&cell, place) in order.iter().zip(0..) {
            self.places[cell as usize] = place;
        }
        self.lags.clear();
        self.lags.resize(order.len(), [UNREACHED; LANES]);
        self.has_improved.resize(order.len(), false);
        for (lane, member) in members.iter().enumerate() {
            let place = self.places[member.cell] as usize;
            self.lags[place][lane] = -(member.steps as i8);
            self.has_improved[place] = true;
        }
    }

    #[inline(always)]
    fn settle<S: Simd>(&mut self, simd: S, tiles: &Tiles, order: &[u32]) {
        while self.has_improved.contains(&true) {
            for place in (0..order.len()).rev().chain(0..order.len()) {
                if self.has_improved[place] {
                    self.pass_on(simd, place, tiles.beside(order[place] as usize));
                }
            }
        }
    }

    #[inline(always)]
    fn pass_on<S: Simd>(&mut self, simd: S, place: usize, beside: [usize; 4]) {
        self.has_improved[place] = false;
        let here = i8x64::from_slice(simd, &self.lags[place]);
        for cell in beside {
            let next = self.places[cell] as usize;
            let Some(lags) = self.lags.get_mut(next) else { continue };
            // On a grid, each step leads either one further from the leader, or one nearer.
            let offer = here + if next > place { 0 } else { 2 };
            let known = i8x64::from_slice(simd, lags);
            self.has_improved[next] |= offer.simd_lt(known).any_true();
            offer.min(known).store_slice(lags);
        }
    }
}
