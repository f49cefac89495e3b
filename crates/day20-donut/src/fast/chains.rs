//! Part 2's first try: a search over junction and level, which suits mazes wired like the site's.
//!
//! Most regions only join one outer portal to one inner, so a walker who enters a run of them has no
//! choice until the next junction. Such a *chain* is one move here. Levels are numbered, so the
//! table of them has an end; where a route past it could be shorter, [`recursive`](super::recursive)
//! takes over. A move is tried on all levels at once, in vector lanes, until nothing improves.
//! On the site's mazes, this makes the whole solve 1.9 times as fast.

use fearless_simd::{Level as Cpu, dispatch};

use super::graph::{Edge, Graph};
use crate::model::{END, START, is_inner, partner};

/// The site's mazes need about 80 levels, and have 20 moves.
const LEVELS: usize = 128;
const MAX_MOVES: usize = 48;

/// All that follows from warping at one portal, as far as the next choice.
#[derive(Clone, Copy)]
struct Chain {
    /// The portal that its last warp leads to.
    arrival: usize,
    steps: u64,
    /// What it adds to the level. All its warps go the same way.
    levels: isize,
    /// Where it passes `ZZ`: the levels added by then, and the steps to `ZZ`.
    end: Option<(isize, u64)>,
}

impl Chain {
    fn from(graph: &mut Graph, portal: usize) -> Self {
        let way = if is_inner(portal) { 1 } else { -1 };
        let mut chain = Self { arrival: partner(portal), steps: 1, levels: way, end: None };
        // A loop with no junction comes back to its start, and stops there.
        while !graph.is_overworked() {
            let mut onward = None;
            let mut exits = 0;
            for &Edge { to, steps } in graph.edges(chain.arrival) {
                match (to as usize, u64::from(steps)) {
                    (START, _) => {}
                    (END, steps) => chain.end = Some((chain.levels, chain.steps + steps)),
                    exit => (onward, exits) = (Some(exit), exits + 1),
                }
            }
            let goes_on =
                |next: usize| exits == 1 && is_inner(next) == is_inner(portal) && next != portal;
            let Some((next, steps)) = onward.filter(|&(next, _)| goes_on(next)) else { break };
            (chain.arrival, chain.steps, chain.levels) =
                (partner(next), chain.steps + steps + 1, chain.levels + way);
        }
        chain
    }
}

/// A walk from a junction's portal, and the chain that follows it.
struct Move {
    /// The junctions' portals that it joins, by their places among those found. `ZZ` has none.
    from: usize,
    to: Option<usize>,
    steps: u64,
    levels: isize,
}

/// The moves from `AA`, and from each portal that they lead to.
fn moves(graph: &mut Graph) -> Option<Vec<Move>> {
    let mut arrivals = vec![START];
    let mut moves = Vec::with_capacity(32);
    let mut chains: Vec<Option<Chain>> = vec![None; graph.portals()];
    for from in 0.. {
        let Some(&portal) = arrivals.get(from) else { return Some(moves) };
        for index in 0..graph.edges(portal).len() {
            let Edge { to, steps } = graph.measured_edges(portal)[index];
            let after_walk =
                |to, (levels, more)| Move { from, to, steps: u64::from(steps) + more, levels };
            match to as usize {
                START => {}
                END => moves.push(after_walk(None, (0, 0))),
                to => {
                    let chain = *chains[to].get_or_insert_with(|| Chain::from(graph, to));
                    let place =
                        arrivals.iter().take_while(|&&known| known != chain.arrival).count();
                    arrivals.extend((place == arrivals.len()).then_some(chain.arrival));
                    moves.push(after_walk(Some(place), (chain.levels, chain.steps)));
                    moves.extend(chain.end.map(|end| after_walk(None, end)));
                }
            }
        }
        if moves.len() > MAX_MOVES || graph.is_overworked() {
            break;
        }
    }
    None
}

/// The fewest steps, if this search suits the maze and finds a path.
pub(super) fn steps(graph: &mut Graph) -> Option<u64> {
    let moves = moves(graph)?;
    // The fewest steps to each junction's portal on each level. The levels are the middle third of a
    // row, so that a move can read past both their ends.
    let mut rows = vec![[u16::MAX; 3 * LEVELS]; moves.iter().flat_map(|step| step.to).max()? + 1];
    let start = |step: &Move| LEVELS.saturating_add_signed(-step.levels).min(2 * LEVELS);
    rows[0][LEVELS] = 0;
    dispatch!(Cpu::new(), _ => {
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for step in &moves {
                let Some(to) = step.to else { continue };
                let before: [u16; LEVELS] = *rows[step.from][start(step)..].first_chunk().expect("it fits");
                let steps = step.steps.try_into().unwrap_or(u16::MAX);
                let mut gains = 0;
                for (after, before) in rows[to][LEVELS..2 * LEVELS].iter_mut().zip(before) {
                    gains |= after.saturating_sub(before.saturating_add(steps));
                    *after = before.saturating_add(steps).min(*after);
                }
                has_changed |= gains != 0;
            }
        }
    });
    // A route that leaves the table must climb it all again, at no less than this for each level.
    let climbs = moves.iter().filter(|step| step.levels < 0);
    let climb = climbs.map(|step| step.steps / step.levels.unsigned_abs() as u64).min()?;
    let deepest = |step: &Move| {
        rows[step.from][..2 * LEVELS].iter().rev().take(step.levels.max(0) as usize).min()
    };
    let leaving = u64::from(*moves.iter().filter_map(deepest).min()?) + climb * LEVELS as u64;
    let ends = moves.iter().filter(|step| step.to.is_none());
    let best = ends.map(|step| u64::from(rows[step.from][start(step)]) + step.steps).min()?;
    (best <= leaving && best < u16::MAX.into()).then_some(best)
}
