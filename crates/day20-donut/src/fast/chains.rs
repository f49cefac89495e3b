//! Part 2's first try: a search over junction and level, which suits mazes wired like the site's.
//!
//! Most regions only join one outer portal to one inner, so a walker who enters a run of them has no
//! choice until the next junction. Such a *chain* is one move here, and a move is tried on all levels
//! at once, in vector lanes, until nothing improves. The table of levels has an end. Where a route
//! past it could be shorter, the general search takes over.
//!
//! Without this engine, reading and solving one of the site's mazes takes 4 times as long.

use arrayvec::ArrayVec;
use fearless_simd::{Level as Cpu, dispatch};
use itertools::Itertools;

use super::graph::{Edge, Graph};
use crate::model::{END, START, is_inner, partner};

/// The site's mazes need about 80 levels, and have 20 moves.
const LEVELS: usize = 96;
const MAX_MOVES: usize = 48;
const UNREACHED: u16 = u16::MAX;

/// The fewest steps, if this search suits the maze and finds a path.
pub(super) fn steps(graph: &Graph) -> Option<u64> {
    let mut network = Network::default();
    network.explore(graph)?;
    let mut table = Table::new(network.junctions.len());
    dispatch!(Cpu::new(), _ => table.fill(&network.moves));

    let to_the_end = |last: &Move| u64::from(table.before(last)[0]) + last.cost.steps;
    let best = network.endings.iter().map(to_the_end).min()?;
    let is_proved = best < UNREACHED.into() && best <= table.least_from_below(&network.moves)?;
    is_proved.then_some(best)
}

/// What it takes to get somewhere.
#[derive(Clone, Copy, Default)]
struct Cost {
    steps: u64,
    /// What is added to the level.
    levels: isize,
}

impl Cost {
    fn plus_walk(self, steps: u64) -> Self {
        Self { steps: self.steps + steps, ..self }
    }

    fn doubled(self) -> Self {
        Self { steps: 2 * self.steps, levels: 2 * self.levels }
    }

    fn plus_warp(self, portal: usize) -> Self {
        Self { steps: self.steps + 1, levels: self.levels + if is_inner(portal) { 1 } else { -1 } }
    }
}

/// All that follows from warping at one portal, as far as the next choice. Its warps all go the
/// same way, so no level in its midst is above both its ends.
#[derive(Clone, Copy)]
struct Chain {
    /// The portal that its last warp leads to.
    arrival: usize,
    cost: Cost,
    /// If it passes `ZZ`.
    to_the_end: Option<Cost>,
}

impl Chain {
    fn starting_at(portal: usize, graph: &Graph) -> Self {
        let cost = Cost::default().plus_warp(portal);
        let mut chain = Self { arrival: partner(portal), cost, to_the_end: None };
        loop {
            let exit = match *graph.edges(chain.arrival) {
                [only] if only.to > END => only,
                ref edges => {
                    if let Some(edge) = edges.iter().find(|edge| edge.to == END) {
                        chain.to_the_end = Some(chain.cost.plus_walk(edge.steps));
                    }
                    let exits = edges.iter().filter(|edge| edge.to > END);
                    let Ok(&only) = exits.exactly_one() else { break };
                    only
                }
            };
            let next = exit.to;
            // A loop with no junction comes back to its start, and stops there.
            if is_inner(next) != is_inner(portal) || next == portal {
                break;
            }
            chain.arrival = partner(next);
            chain.cost = chain.cost.plus_walk(exit.steps).plus_warp(next);
        }
        chain
    }
}

/// A walk from a junction, and the chain that follows it. Junctions go by their places in the
/// [`Network`].
#[derive(Clone, Copy)]
struct Move {
    from: usize,
    to: usize,
    cost: Cost,
}

/// The maze with each chain drawn as one move.
#[derive(Default)]
struct Network {
    /// `AA`, and each portal that a chain leads to.
    junctions: ArrayVec<usize, MAX_MOVES>,
    moves: ArrayVec<Move, MAX_MOVES>,
    /// The moves that stop at `ZZ`, and so lead to no junction.
    endings: ArrayVec<Move, MAX_MOVES>,
}

impl Network {
    /// Adds all that can be reached from `AA`. `None` if there is so much choice that the general
    /// search is quicker.
    fn explore(&mut self, graph: &Graph) -> Option<()> {
        self.junctions.push(START);
        let mut chains: ArrayVec<(usize, Chain), MAX_MOVES> = ArrayVec::new();
        let mut from = 0;
        while let Some(&junction) = self.junctions.get(from) {
            for &Edge { to, steps } in graph.edges(junction) {
                match to {
                    START => {}
                    END => self.add_ending(from, Cost::default().plus_walk(steps))?,
                    _ => {
                        let known = chains.iter().position(|&(start, _)| start == to);
                        if known.is_none() {
                            chains.try_push((to, Chain::starting_at(to, graph))).ok()?;
                        }
                        let (_, chain) = chains[known.unwrap_or(chains.len() - 1)];
                        self.add_chain(from, steps, chain)?;
                    }
                }
            }
            from += 1;
        }
        Some(())
    }

    fn add_chain(&mut self, from: usize, walk: u64, chain: Chain) -> Option<()> {
        let known = self.junctions.iter().position(|&junction| junction == chain.arrival);
        let to = known.unwrap_or(self.junctions.len());
        if known.is_none() {
            self.junctions.try_push(chain.arrival).ok()?;
        }
        if let Some(cost) = chain.to_the_end {
            self.add_ending(from, cost.plus_walk(walk))?;
        }
        self.moves.try_push(Move { from, to, cost: chain.cost.plus_walk(walk) }).ok()
    }

    fn add_ending(&mut self, from: usize, cost: Cost) -> Option<()> {
        self.endings.try_push(Move { from, to: from, cost }).ok()
    }
}

/// The fewest steps to each junction on each level. The levels are the middle third of a row, so
/// that a move can read past both their ends.
struct Table {
    rows: Vec<[u16; 3 * LEVELS]>,
}

impl Table {
    fn new(junctions: usize) -> Self {
        let mut rows = vec![[UNREACHED; 3 * LEVELS]; junctions];
        rows[0][LEVELS] = 0;
        Self { rows }
    }

    /// For each level that `next` may end on, the fewest steps to where it would begin.
    #[inline(always)]
    fn before(&self, next: &Move) -> &[u16; LEVELS] {
        let first = LEVELS.saturating_add_signed(-next.cost.levels).min(2 * LEVELS);
        self.rows[next.from][first..].first_chunk().expect("a row has room for it")
    }

    /// Tries the moves over and over, until none leads anywhere sooner.
    #[inline(always)]
    fn fill(&mut self, moves: &[Move]) {
        // A bit for each junction whose moves have yet to be tried on its newest steps.
        let mut due: u64 = 1;
        while due != 0 {
            for from_one_junction in moves.chunk_by(|one, other| one.from == other.from) {
                let bit = 1 << from_one_junction[0].from;
                if due & bit == 0 {
                    continue;
                }
                due &= !bit;
                for next in from_one_junction {
                    due |= u64::from(self.improve_by_laps(*next)) << next.to;
                }
            }
            due &= moves.iter().fold(0, |all, next| all | 1 << next.from);
        }
    }

    /// Tries `next`, and says whether that gained anything. A move that leads back to its own
    /// junction is also tried twice in a row, four times and so on, which saves many rounds.
    #[inline(always)]
    fn improve_by_laps(&mut self, mut next: Move) -> bool {
        let has_gained = self.improve_by(&next);
        if has_gained && next.from == next.to {
            while next.cost.levels.unsigned_abs() < LEVELS / 2 {
                next.cost = next.cost.doubled();
                if !self.improve_by(&next) {
                    break;
                }
            }
        }
        has_gained
    }

    /// Tries one move on every level, and says whether that gained anything.
    #[inline(always)]
    fn improve_by(&mut self, next: &Move) -> bool {
        let steps = next.cost.steps.try_into().unwrap_or(UNREACHED);
        let before = *self.before(next);
        let mut gains = 0;
        for (after, before) in self.rows[next.to][LEVELS..2 * LEVELS].iter_mut().zip(before) {
            let offer = before.saturating_add(steps);
            gains |= after.saturating_sub(offer);
            *after = offer.min(*after);
        }
        gains != 0
    }

    /// No route that goes below the table is shorter than this: it must get to the bottom, and
    /// then climb all the levels again.
    fn least_from_below(&self, moves: &[Move]) -> Option<u64> {
        let mut to_the_bottom = None;
        let mut per_level_climbed = None;
        for Move { from, cost, .. } in moves {
            let levels = cost.levels.unsigned_abs();
            if cost.levels < 0 {
                let rate = cost.steps / levels as u64;
                per_level_climbed = Some(rate.min(per_level_climbed.unwrap_or(rate)));
            } else {
                let deepest = &self.rows[*from][(2 * LEVELS).saturating_sub(levels)..2 * LEVELS];
                to_the_bottom = deepest.iter().copied().chain(to_the_bottom).min();
            }
        }
        Some(u64::from(to_the_bottom?) + per_level_climbed? * LEVELS as u64)
    }
}
