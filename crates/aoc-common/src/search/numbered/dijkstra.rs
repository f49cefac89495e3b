//! Cheapest-first search.

use super::queue::Queue;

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
    queue: Queue,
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

impl<Via: Copy + Default> Dijkstra<Via> {
    /// A search over the nodes `0..nodes`, with nothing offered yet.
    pub fn new(nodes: usize) -> Self {
        Self {
            costs: vec![UNREACHED; nodes],
            vias: vec![Via::default(); nodes],
            queue: Queue::new(),
        }
    }

    /// Records that `node` can be reached for `cost`, unless a way as cheap is known.
    #[inline(always)]
    pub fn offer(&mut self, node: usize, cost: u64, via: Via) {
        if cost < self.costs[node] {
            self.costs[node] = cost;
            self.vias[node] = via;
            self.queue.push(cost, node as u32);
        }
    }

    /// The cheapest node that has been offered and not yet settled.
    #[inline(always)]
    pub fn settle(&mut self) -> Option<Settled> {
        loop {
            let (cost, node) = self.queue.pop()?;
            let next = Settled { node: node as usize, cost };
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
