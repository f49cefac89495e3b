//! The searches over numbered nodes, for the fast paths.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::ops::ControlFlow;

use super::expand_levels;

/// Breadth-first search over nodes numbered from 0 to below `u32::MAX`.
///
/// Its memory grows to the highest node met and is reused, so a later search pays only for the
/// nodes that it visits.
///
/// ```
/// let mut bfs = aoc_common::search::Bfs::default();
/// let found = bfs.search(1, |node| [node * 2, node + 1], |node| node == 10).unwrap();
/// assert_eq!(found.steps, 4);
/// assert_eq!(bfs.path_to(found.node), Some(vec![1, 2, 4, 5, 10]));
/// assert_eq!(bfs.distance_to(5), Some(3));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Bfs {
    /// The node that each node was reached from. The start is its own parent.
    parents: Vec<u32>,
    visited: Vec<u32>,
}

/// The goal that a [`Bfs`] stopped at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Found {
    /// The goal.
    pub node: usize,
    /// Its distance from the start.
    pub steps: usize,
}

const UNSEEN: u32 = u32::MAX;

impl Bfs {
    /// Finds the nearest goal, or visits all that can be reached and returns `None`.
    pub fn search<I: IntoIterator<Item = usize>>(
        &mut self,
        start: usize,
        mut neighbours: impl FnMut(usize) -> I,
        mut is_goal: impl FnMut(usize) -> bool,
    ) -> Option<Found> {
        for node in self.visited.drain(..) {
            self.parents[node as usize] = UNSEEN;
        }
        self.visit(start, start);
        expand_levels(vec![start], |steps, current, next| {
            for &node in current {
                if is_goal(node) {
                    return ControlFlow::Break(Found { node, steps });
                }
                next.extend(neighbours(node).into_iter().filter(|&to| self.visit(to, node)));
            }
            ControlFlow::Continue(())
        })
    }

    /// A shortest path from the last search's start to `node`, both included, if it met `node`.
    pub fn path_to(&self, node: usize) -> Option<Vec<usize>> {
        let mut path: Vec<_> = self.back_from(node)?.collect();
        path.reverse();
        Some(path)
    }

    /// The fewest steps from the last search's start to `node`, if it met `node`.
    pub fn distance_to(&self, node: usize) -> Option<usize> {
        Some(self.back_from(node)?.count() - 1)
    }

    fn back_from(&self, node: usize) -> Option<impl Iterator<Item = usize>> {
        if *self.parents.get(node)? == UNSEEN {
            return None;
        }
        Some(std::iter::successors(Some(node), |&node| {
            Some(self.parents[node] as usize).filter(|&parent| parent != node)
        }))
    }

    /// Returns whether `node` is new.
    fn visit(&mut self, node: usize, parent: usize) -> bool {
        if node >= self.parents.len() {
            assert!(node < UNSEEN as usize, "node {node} is past the highest number");
            self.parents.resize(node + 1, UNSEEN);
        }
        let is_new = self.parents[node] == UNSEEN;
        if is_new {
            self.parents[node] = parent as u32;
            self.visited.push(node as u32);
        }
        is_new
    }
}

/// Dijkstra's algorithm over fewer than 2³² numbered nodes, with the loop left to the caller: take the next
/// node from [`settle`](Self::settle), and [`offer`](Self::offer) what it leads to.
///
/// No offer may cost less than the node last settled. Each offer carries a note of type `Via`
/// on how the node was reached, from which a path can be read backwards.
///
/// ```
/// let roads = [vec![(1, 7), (2, 2)], vec![], vec![(1, 3)]];
/// let mut search = aoc_common::search::Dijkstra::new(roads.len());
/// search.offer(0, 0, None);
/// while let Some(town) = search.settle() {
///     for &(next, length) in &roads[town.node] {
///         search.offer(next, town.cost + length, Some(town.node));
///     }
/// }
/// assert_eq!((search.cost(1), search.via(1)), (Some(5), Some(2)));
/// ```
#[derive(Clone, Debug)]
pub struct Dijkstra<Via> {
    costs: Vec<u64>,
    vias: Vec<Via>,
    /// A cost above its node: one number compares faster than a pair.
    queue: BinaryHeap<Reverse<u128>>,
    /// Offers past the present `span` of costs wait here. That keeps the heap within the cache, which
    /// makes the largest searches a quarter faster.
    later: BTreeMap<u64, Vec<Reverse<u128>>>,
    span: u64,
}

/// A node whose cost is final.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Settled {
    /// The node.
    pub node: usize,
    /// The least that it can be reached for.
    pub cost: u64,
}

const UNREACHED: u64 = u64::MAX;
const SPAN: u64 = 1024;

impl<Via: Copy + Default> Dijkstra<Via> {
    /// A search over the nodes `0..nodes`, with nothing offered yet.
    pub fn new(nodes: usize) -> Self {
        Self {
            costs: vec![UNREACHED; nodes],
            vias: vec![Via::default(); nodes],
            queue: BinaryHeap::with_capacity(nodes.min(32)),
            later: BTreeMap::new(),
            span: 0,
        }
    }

    /// Records that `node` can be reached for `cost`, unless a way as cheap is known.
    #[inline(always)]
    pub fn offer(&mut self, node: usize, cost: u64, via: Via) {
        if cost < self.costs[node] {
            self.costs[node] = cost;
            self.vias[node] = via;
            let key = Reverse(u128::from(cost) << 64 | node as u128);
            match cost / SPAN {
                span if span <= self.span => self.queue.push(key),
                span => self.later.entry(span).or_default().push(key),
            }
        }
    }

    /// The cheapest node that has been offered and not yet settled.
    #[inline(always)]
    pub fn settle(&mut self) -> Option<Settled> {
        loop {
            if self.queue.is_empty() {
                let (span, offers) = self.later.pop_first()?;
                self.span = span;
                self.queue = offers.into();
            }
            let Reverse(key) = self.queue.pop()?;
            let next = Settled { node: key as u32 as usize, cost: (key >> 64) as u64 };
            // An offer that was later beaten stays in the queue, and is dropped here.
            if next.cost == self.costs[next.node] {
                return Some(next);
            }
        }
    }

    /// The best offer for `node` so far.
    pub fn cost(&self, node: usize) -> Option<u64> {
        Some(self.costs[node]).filter(|&cost| cost != UNREACHED)
    }

    /// The note on the best offer for `node`, or the default if there was none.
    pub fn via(&self, node: usize) -> Via {
        self.vias[node]
    }
}
