//! Part 2's first try: a search over junction and level, which suits mazes wired like the site's.
//!
//! Most regions only join one outer portal to one inner, so a walker who enters a run of them has no
//! choice until the next junction. Such a *chain* is one move here. Levels are numbered, so the
//! search may not end; it has a budget, and then [`recursive`](super::recursive) takes over. On the
//! site's mazes it makes the whole solve a third faster.

use aoc_common::search::{Dijkstra, Settled};

use super::graph::{Edge, Graph};
use crate::model::{END, START, is_inner, partner};

/// The site's mazes need about 80 levels, and have five portals that a chain leads to.
const LEVELS: usize = 128;
const MOST_ARRIVALS: usize = 16;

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
            let (mut onward, mut exits) = (None, 0);
            for &Edge { to, steps } in graph.edges(chain.arrival) {
                match (to as usize, u64::from(steps)) {
                    (START, _) => {}
                    (END, steps) => chain.end = Some((chain.levels, chain.steps + steps)),
                    exit => (onward, exits) = (Some(exit), exits + 1),
                }
            }
            let Some((next, steps)) = onward.filter(|&(next, _)| {
                exits == 1 && is_inner(next) == is_inner(portal) && next != portal
            }) else {
                break;
            };
            (chain.arrival, chain.steps, chain.levels) =
                (partner(next), chain.steps + steps + 1, chain.levels + way);
        }
        chain
    }
}

/// A walk from a junction's portal, and the chain that follows it.
struct Move {
    /// The junction's portal that it leads to, by its place among those found; or `None` for `ZZ`.
    to: Option<usize>,
    steps: u64,
    levels: isize,
}

/// The moves from `AA`, and from each portal that they lead to.
fn moves(graph: &mut Graph) -> Option<Vec<Vec<Move>>> {
    let (mut arrivals, mut all) = (vec![START], Vec::new());
    let mut chains: Vec<Option<Chain>> = vec![None; graph.portals()];
    while let Some(&from) = arrivals.get(all.len()) {
        let mut moves = Vec::with_capacity(8);
        for index in 0..graph.edges(from).len() {
            let Edge { to, steps } = graph.measured_edges(from)[index];
            let (to, walk) = (to as usize, u64::from(steps));
            if to == START || to == END {
                moves.extend((to == END).then_some(Move { to: None, steps: walk, levels: 0 }));
                continue;
            }
            let chain = *chains[to].get_or_insert_with(|| Chain::from(graph, to));
            let place =
                arrivals.iter().position(|&known| known == chain.arrival).unwrap_or(arrivals.len());
            arrivals.extend((place == arrivals.len()).then_some(chain.arrival));
            moves.push(Move { to: Some(place), steps: walk + chain.steps, levels: chain.levels });
            moves.extend(chain.end.map(|(levels, steps)| Move {
                to: None,
                steps: walk + steps,
                levels,
            }));
        }
        if graph.is_overworked() || arrivals.len() > MOST_ARRIVALS {
            return None;
        }
        all.push(moves);
    }
    Some(all)
}

/// The fewest steps, or that there is no path; or `None` if this search does not suit the maze.
pub(super) fn steps(graph: &mut Graph) -> Option<Option<u64>> {
    let moves = moves(graph)?;
    // A*: each level that a route is down will cost it at least this to climb.
    let climbs = moves.iter().flatten().filter(|step| step.levels < 0);
    let climb = climbs.map(|step| step.steps / step.levels.unsigned_abs() as u64).min()?;
    let goal = moves.len() * LEVELS;
    let mut search = Dijkstra::new(goal + 1);
    search.offer(0, 0, ());
    while let Some(Settled { node, cost }) = search.settle().filter(|next| next.node != goal) {
        let level = node % LEVELS;
        for step in &moves[node / LEVELS] {
            let steps = cost - climb * level as u64 + step.steps;
            match (step.to, level.checked_add_signed(step.levels)) {
                (None, Some(0)) => search.offer(goal, steps, ()),
                (Some(_), Some(LEVELS..)) => return None,
                (Some(to), Some(level)) => {
                    search.offer(to * LEVELS + level, steps + climb * level as u64, ());
                }
                _ => {}
            }
        }
    }
    Some(search.cost(goal))
}
