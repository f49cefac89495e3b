//! Part 2, exactly and with no depth cap.
//!
//! # Why this is exact
//!
//! There are endlessly many levels, but below level 0 they are all alike. Between entering a level
//! and leaving it upwards, what can be done depends only on the portal that it was entered by, its
//! *entry*, and not on how deep it is. A level is like a function call: whoever calls, it takes the
//! same steps to return.
//!
//! So the search knows no level numbers. A state `(entry, portal)` is a trip from `entry` to
//! `portal` that ends on the level where it began and never goes above it. Level 0 has the entry
//! `AA`, and the answer is the shortest trip `(AA, ZZ)`. Every trip is a chain of two things:
//!
//! - a walk;
//! - a *dive*: down an inner portal, a trip from its partner to an outer portal, and up that one.
//!
//! The search builds trips by these two rules, and makes each dive as soon as both its halves are
//! known, whichever comes second. With P pairs there are at most (P + 1)(2P + 2) states and each is
//! settled once, so the search always ends. If it ends without `(AA, ZZ)`, then no trip that the
//! rules can build reaches `ZZ`, at any depth: "no path" is proved.
//!
//! # Why Dijkstra's order holds
//!
//! A state's cost is the length of its trip plus the fewest steps in which its entry can be reached
//! from `AA` on any level. A walk adds to the cost. A dive costs more than the trip that leads to
//! it, and more than the trip inside it, since no caller reaches that entry sooner than the first.
//! Costs therefore never fall, and states dearer than the answer are never looked at.
//!
//! A shortest route makes O(P²) warps and a walk has under 2²⁶ steps, so 64 bits hold every cost.

use aoc_common::search::{Dijkstra, Settled};

use super::graph::{Edge, Floors};
use super::outcome::{Hop, Outcome};
use super::trips::{Trip, Trips};
use crate::model::{END, START, is_inner, partner};

struct Search {
    /// Trips that end with a warp: into their entry, or up from a dive. A dive's note is the entry
    /// that it went down to.
    warped: Dijkstra<u16>,
    /// Trips that end with a walk. They follow at once from the others, and so need no queue.
    walked: Trips,
    warp_steps: u64,
}

pub(crate) fn search(floors: &Floors) -> Outcome {
    let portals = floors.top.portals();
    let walked = Trips::new(portals);
    let warped = Dijkstra::new(walked.states());
    let mut search = Search { warped, walked, warp_steps: floors.warp_steps };
    let goal = search.walked.state(START, END);
    search.warped.offer(search.walked.state(START, START), 0, 0);
    while let Some(Settled { node, cost }) = search.warped.settle() {
        if node == goal {
            return Outcome::Path { steps: cost, hops_backwards: search.hops_backwards() };
        }
        let (entry, from) = search.walked.entry_and_portal(node);
        for &Edge { to, steps } in floors.on(usize::from(entry != START)).edges(from) {
            // Walking to a portal is of no use if a warp has led there as cheaply.
            if cost + steps < search.cost(entry, to) {
                search.extend(Trip { entry, from, to, cost: cost + steps });
            }
        }
    }
    Outcome::NoPath { reached: (0..portals).map(|portal| search.reaches(portal)).collect() }
}

impl Search {
    /// Offers all that follows from warping at the end of `trip`, if that is a new best.
    #[inline]
    fn extend(&mut self, trip: Trip) {
        let Trip { entry, to, cost, .. } = trip;
        if !self.walked.improve(trip) {
            return;
        }
        let length = cost - self.cost(entry, entry);
        let warp = self.warp_steps;
        let Self { warped, walked, .. } = self;
        match to {
            END if entry == START => warped.offer(walked.state(START, END), length, 0),
            START | END => {}
            _ if is_inner(to) => {
                let below = partner(to);
                let entering = walked.state(below, below);
                warped.offer(entering, cost + warp, 0);
                let detour = cost + warp - warped.cost(entering).unwrap_or(0);
                for (exit, at_exit) in walked.exits(below) {
                    let back = walked.state(entry, partner(exit));
                    warped.offer(back, at_exit + detour + warp, below as u16);
                }
            }
            // Level 0 has no callers, which is what closes its outer portals.
            _ => {
                for (caller, before) in walked.callers(entry) {
                    let back = walked.state(caller, partner(to));
                    warped.offer(back, before + warp + length + warp, entry as u16);
                }
            }
        }
    }

    /// The cost of a state that has been reached by a warp.
    #[inline]
    fn cost(&self, entry: usize, portal: usize) -> u64 {
        self.warped.cost(self.walked.state(entry, portal)).unwrap_or(u64::MAX)
    }

    fn hops_backwards(&self) -> Vec<Hop> {
        let mut hops = Vec::new();
        // The entries of the levels above. Recursion would overflow the stack on deep mazes.
        let mut above = Vec::new();
        let mut entry = START;
        let mut to = END;
        while let Some(Trip { from, cost, .. }) = self.walked.get(entry, to) {
            hops.push(Hop { from, to, steps: cost - self.cost(entry, from), level: above.len() });
            to = partner(from);
            if from != entry {
                above.push(entry);
                entry = self.warped.via(self.walked.state(entry, from)).into();
            } else if let Some(caller) = above.pop() {
                entry = caller;
            } else {
                break;
            }
        }
        hops
    }

    /// Whether `portal` has been reached on level 0.
    fn reaches(&self, portal: usize) -> bool {
        let state = self.walked.state(START, portal);
        self.walked.get(START, portal).is_some() || self.warped.cost(state).is_some()
    }
}
