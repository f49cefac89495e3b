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

use super::graph::{Edge, Graph};
use super::{Hop, Searched};
use crate::model::{END, START, is_inner, partner};

/// Tables have a row for each entry and a column for each portal.
pub(super) struct Recursive {
    portals: usize,
    /// Trips that end with a warp: into their entry, or up from a dive. For a dive, the note is the
    /// entry that it went down to.
    warped: Dijkstra<u16>,
    /// Trips that end with a walk. These need no queue: they follow at once from the others.
    walked: Vec<u64>,
    /// Where that last walk began.
    walked_from: Vec<u16>,
    /// For each entry, the entries whose trips lead down into it.
    callers: Lists,
    /// For each entry, the outer portals that its trips lead to.
    exits: Lists,
}

const UNREACHED: u64 = u64::MAX;

/// A trip that ends with the walk from `from` to `to`.
#[derive(Clone, Copy)]
struct Trip {
    entry: usize,
    from: usize,
    to: usize,
    cost: u64,
}

pub(super) fn search(graph: &mut Graph) -> Recursive {
    let mut search = Recursive::new(graph.portals());
    let goal = search.state(START, END);
    search.warped.offer(search.state(START, START), 0, 0);
    while let Some(Settled { node, cost }) = search.warped.settle().filter(|next| next.node != goal)
    {
        let (entry, from) = (node / search.portals * 2, node % search.portals);
        let bound = search.warped_cost(START, END);
        for index in 0..graph.edges(from).len() {
            let Edge { to, steps } = graph.edges(from)[index];
            let trip = Trip { entry, from, to: to as usize, cost: cost + u64::from(steps) };
            // Edges come nearest first, so no later one can beat the best route so far either.
            if trip.cost >= bound {
                break;
            }
            if search.record(trip) {
                search.extend(trip, graph);
            }
        }
    }
    search
}

impl Recursive {
    fn new(portals: usize) -> Self {
        let entries = portals / 2;
        Self {
            portals,
            warped: Dijkstra::new(entries * portals),
            walked: vec![UNREACHED; entries * portals],
            walked_from: vec![0; entries * portals],
            callers: Lists::new(entries),
            exits: Lists::new(entries),
        }
    }

    /// Entries are `AA` and the outer portals, which have the even numbers.
    fn state(&self, entry: usize, portal: usize) -> usize {
        entry / 2 * self.portals + portal
    }

    /// Keeps `trip` and returns true, unless its portal has been reached as cheaply before.
    #[inline(always)]
    fn record(&mut self, Trip { entry, from, to, cost }: Trip) -> bool {
        let state = self.state(entry, to);
        if cost >= self.walked[state].min(self.warped_cost(entry, to)) {
            return false;
        }
        if std::mem::replace(&mut self.walked[state], cost) == UNREACHED {
            match to {
                START | END => {}
                _ if is_inner(to) => self.callers.push(partner(to), entry),
                _ => self.exits.push(entry, to),
            }
        }
        self.walked_from[state] = from as u16;
        true
    }

    /// Offers all that follows from warping at the end of `trip`.
    #[inline(always)]
    fn extend(&mut self, trip: Trip, graph: &mut Graph) {
        let Some(Trip { entry, to, cost, .. }) = self.climb_corridors(trip, graph) else { return };
        match to {
            END if entry == START => self.warped.offer(self.state(START, END), cost, 0),
            START | END => {}
            _ if is_inner(to) => {
                let below = partner(to);
                self.warped.offer(self.state(below, below), cost + 1, 0);
                for index in self.exits.range(below) {
                    self.offer_dive(entry, below, self.exits.get(index));
                }
            }
            // Level 0 has no callers, which is what closes its outer portals.
            _ => {
                for index in self.callers.range(entry) {
                    self.offer_dive(self.callers.get(index), entry, to);
                }
            }
        }
    }

    /// Follows `trip` upwards for as long as there is only one way on: one caller to return to, and
    /// one portal to walk to from there. Most states of the site's mazes are like that, and this
    /// spares them the queue. If a cheaper way to one turns up, it is simply followed again.
    #[inline(always)]
    fn climb_corridors(&mut self, mut trip: Trip, graph: &mut Graph) -> Option<Trip> {
        loop {
            let callers = self.callers.range(trip.entry);
            if trip.to == START || is_inner(trip.to) || callers.len() != 1 {
                return Some(trip);
            }
            let (entry, from) = (self.callers.get(callers.start), partner(trip.to));
            let &[Edge { to, steps }] = graph.edges(from) else { return Some(trip) };
            let cost = self.dive_cost(entry, trip.entry, trip.to);
            self.warped.record(self.state(entry, from), cost, trip.entry as u16).then_some(())?;
            trip = Trip { entry, from, to: to as usize, cost: cost + u64::from(steps) };
            self.record(trip).then_some(())?;
        }
    }

    #[inline(always)]
    fn offer_dive(&mut self, caller: usize, entry: usize, exit: usize) {
        let cost = self.dive_cost(caller, entry, exit);
        self.warped.offer(self.state(caller, partner(exit)), cost, entry as u16);
    }

    /// The cost of a trip from `caller` that ends with a dive down to `entry` and up from `exit`.
    #[inline(always)]
    fn dive_cost(&self, caller: usize, entry: usize, exit: usize) -> u64 {
        let before = self.walked[self.state(caller, partner(entry))];
        let inside = self.walked[self.state(entry, exit)] - self.warped_cost(entry, entry);
        before + 1 + inside + 1
    }

    fn warped_cost(&self, entry: usize, portal: usize) -> u64 {
        self.warped.cost(self.state(entry, portal)).unwrap_or(UNREACHED)
    }
}

impl Searched for Recursive {
    fn steps(&self) -> Option<u64> {
        self.warped.cost(self.state(START, END))
    }

    fn hops_backwards(&self) -> Vec<Hop> {
        let mut hops = Vec::new();
        // The entries of the levels above. Recursion would overflow the stack on deep mazes.
        let mut above = Vec::new();
        let (mut entry, mut to) = (START, END);
        loop {
            let from = usize::from(self.walked_from[self.state(entry, to)]);
            let steps = self.walked[self.state(entry, to)] - self.warped_cost(entry, from);
            hops.push(Hop { from, to, steps, level: above.len() });
            to = partner(from);
            if from != entry {
                above.push(entry);
                entry = self.warped.via(self.state(entry, from)).into();
            } else if let Some(caller) = above.pop() {
                entry = caller;
            } else {
                return hops;
            }
        }
    }

    fn reaches(&self, portal: usize) -> bool {
        self.walked[self.state(START, portal)].min(self.warped_cost(START, portal)) != UNREACHED
    }
}

/// A list of entries for each entry, all in one allocation.
struct Lists {
    items: Vec<u16>,
    lengths: Vec<usize>,
}

impl Lists {
    fn new(entries: usize) -> Self {
        Self { items: vec![0; entries * entries], lengths: vec![0; entries] }
    }

    fn range(&self, entry: usize) -> std::ops::Range<usize> {
        let start = entry / 2 * self.lengths.len();
        start..start + self.lengths[entry / 2]
    }

    fn get(&self, index: usize) -> usize {
        self.items[index].into()
    }

    fn push(&mut self, entry: usize, item: usize) {
        let end = self.range(entry).end;
        self.items[end] = item as u16;
        self.lengths[entry / 2] += 1;
    }
}
