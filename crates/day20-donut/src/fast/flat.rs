//! Part 1: Dijkstra's algorithm over the portals.
//!
//! A node is the portal that a warp has just led to, or `AA` or `ZZ`. Walks differ in length, so a
//! plain queue would find the route with the fewest warps, which need not be the shortest.

use aoc_common::search::{Dijkstra, Settled};

use super::graph::{Edge, Floors};
use super::outcome::{Hop, Outcome};
use crate::model::{END, START, partner};

/// A part 1 route on the site has this many walks.
const USUAL_HOPS: usize = 11;

pub(crate) fn search(floors: &Floors) -> Outcome {
    let graph = &floors.top;
    // Each node's note is the node before it.
    let mut search = Dijkstra::new(graph.portals());
    search.offer(START, 0, START);
    while let Some(Settled { node, cost }) = search.settle() {
        if node == END {
            let hops_backwards = hops_backwards(&search, floors.warp_steps);
            return Outcome::Path { steps: cost, hops_backwards };
        }
        for &Edge { to, steps } in graph.edges(node) {
            match to {
                START => {}
                END => search.offer(END, cost + steps, node),
                _ => search.offer(partner(to), cost + steps + floors.warp_steps, node),
            }
        }
    }
    let is_warped_to = |portal: usize| search.cost(portal).is_some();
    let is_reached =
        |portal: usize| is_warped_to(portal) || (portal != END && is_warped_to(partner(portal)));
    Outcome::NoPath { reached: (0..graph.portals()).map(is_reached).collect() }
}

fn hops_backwards(search: &Dijkstra<usize>, warp_steps: u64) -> Vec<Hop> {
    let cost = |node: usize| search.cost(node).unwrap_or(0);
    let mut hops = Vec::with_capacity(USUAL_HOPS);
    let mut node = END;
    while node != START {
        let from = search.via(node);
        let steps = cost(node) - cost(from);
        hops.push(if node == END {
            Hop { from, to: END, steps, level: 0 }
        } else {
            Hop { from, to: partner(node), steps: steps - warp_steps, level: 0 }
        });
        node = from;
    }
    hops
}
