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
    /// Trips that end with a warp: into their entry, or up from a dive. For a dive, the note is the
    /// inner portal that it went down.
    warped: Dijkstra<u16>,
    /// Trips that end with a walk. These need no queue: they follow at once from the others.
    walked: Vec<u64>,
    /// Where that last walk began.
    walked_from: Vec<u16>,
    /// For each entry, the entries whose trips lead down into it.
    callers: Lists,
    /// For each entry, the outer portals that its trips lead to.
    exits: Lists,
    /// A row is a power of two long, so that a state splits into row and column without division.
    row_bits: u32,
}

const UNREACHED: u64 = u64::MAX;

pub(super) fn search(graph: &mut Graph) -> Recursive {
    let mut search = Recursive::new(graph.portals());
    let goal = search.state(START, END);
    search.warped.offer(search.state(START, START), 0, 0);
    while let Some(Settled { node, cost }) = search.warped.settle().filter(|next| next.node != goal)
    {
        let (entry, from) = search.split(node);
        for &Edge { to, steps } in graph.edges(from) {
            search.walk(entry, from, to as usize, cost + u64::from(steps));
        }
    }
    search
}

impl Recursive {
    fn new(portals: usize) -> Self {
        let (entries, row) = (portals / 2, portals.next_power_of_two());
        Self {
            warped: Dijkstra::new(entries * row),
            walked: vec![UNREACHED; entries * row],
            walked_from: vec![0; entries * row],
            callers: Lists::new(entries),
            exits: Lists::new(entries),
            row_bits: row.ilog2(),
        }
    }

    /// Entries are `AA` and the outer portals, which have the even numbers.
    fn state(&self, entry: usize, portal: usize) -> usize {
        (entry / 2) << self.row_bits | portal
    }

    fn split(&self, state: usize) -> (usize, usize) {
        ((state >> self.row_bits) * 2, state & ((1 << self.row_bits) - 1))
    }

    /// Takes in a trip that ends with the walk from `from` to `to`.
    #[inline]
    fn walk(&mut self, entry: usize, from: usize, to: usize, cost: u64) {
        let state = self.state(entry, to);
        // Back at the entry, a trip has gained nothing.
        if cost >= self.walked[state] || to == entry {
            return;
        }
        let is_first = std::mem::replace(&mut self.walked[state], cost) == UNREACHED;
        self.walked_from[state] = from as u16;
        match to {
            END if entry == START => self.warped.offer(state, cost, 0),
            START | END => {}
            _ if is_inner(to) => {
                let below = partner(to);
                self.warped.offer(self.state(below, below), cost + 1, 0);
                self.callers.push_if(is_first, below, entry);
                for index in self.exits.range(below) {
                    self.dive(entry, below, self.exits.get(index));
                }
            }
            _ => {
                self.exits.push_if(is_first, entry, to);
                // Level 0 has no callers, which is what closes its outer portals.
                for index in self.callers.range(entry) {
                    self.dive(self.callers.get(index), entry, to);
                }
            }
        }
    }

    /// Extends a trip from `caller` by a dive that arrives at `entry` and leaves by `exit`.
    #[inline]
    fn dive(&mut self, caller: usize, entry: usize, exit: usize) {
        let before = self.walked[self.state(caller, partner(entry))];
        let inside = self.walked[self.state(entry, exit)] - self.warped_cost(entry, entry);
        let after = self.state(caller, partner(exit));
        self.warped.offer(after, before + 1 + inside + 1, partner(entry) as u16);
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
                entry = partner(self.warped.via(self.state(entry, from)).into());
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

    fn push_if(&mut self, is_new: bool, entry: usize, item: usize) {
        if is_new {
            let end = self.range(entry).end;
            self.items[end] = item as u16;
            self.lengths[entry / 2] += 1;
        }
    }
}
