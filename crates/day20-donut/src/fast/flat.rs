//! Part 1: Dijkstra's algorithm over the portals.
//!
//! A node is the portal that a warp has just led to, or `AA` or `ZZ`. Walks differ in length, so a
//! plain queue would find the route with the fewest warps, which need not be the shortest.

use aoc_common::search::{Dijkstra, Settled};

use super::graph::{Edge, Graph};
use super::{Budget, Hop, Searched};
use crate::model::{END, START, partner};

/// Each node's note is the node before it.
pub(super) struct Flat(Dijkstra<usize>);

pub(super) fn search(graph: &mut Graph, budget: Budget) -> Option<Flat> {
    let mut search = Dijkstra::new(graph.portals());
    search.offer(START, 0, START);
    while let Some(Settled { node, cost }) = search.settle() {
        if node == END {
            break;
        }
        if graph.is_overworked() && budget == Budget::Limited {
            return None;
        }
        for &Edge { to, steps } in graph.edges(node) {
            match to as usize {
                START => {}
                END => search.offer(END, cost + u64::from(steps), node),
                to => search.offer(partner(to), cost + u64::from(steps) + 1, node),
            }
        }
    }
    Some(Flat(search))
}

impl Searched for Flat {
    fn steps(&self) -> Option<u64> {
        self.0.cost(END)
    }

    fn hops_backwards(&self) -> Vec<Hop> {
        let cost = |node: usize| self.0.cost(node).unwrap_or(0);
        let mut hops = Vec::new();
        let mut node = END;
        while node != START {
            let from = self.0.via(node);
            let steps = cost(node) - cost(from);
            hops.push(if node == END {
                Hop { from, to: END, steps, level: 0 }
            } else {
                // The last of the steps is the warp.
                Hop { from, to: partner(node), steps: steps - 1, level: 0 }
            });
            node = from;
        }
        hops
    }

    fn reaches(&self, portal: usize) -> bool {
        let warped_to = |portal: usize| self.0.cost(portal).is_some();
        warped_to(portal) || (portal != END && warped_to(partner(portal)))
    }
}
