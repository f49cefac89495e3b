//! Dijkstra's algorithm.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::way::{Visit, Way, path_to};

/// A cheapest way from `start` to a goal, or `None` once every node has been seen. `successors`
/// gives each next node with the cost of the move.
///
/// ```
/// // A doubling costs 5, and adding one costs 1.
/// let way = aoc_common::search::dijkstra(4, |&n| [(n * 2, 5), (n + 1, 1)], |&n| n == 12).unwrap();
/// assert_eq!((way.cost, way.path), (7, vec![4, 5, 6, 12]));
/// ```
pub fn dijkstra<N: Clone + Eq + Hash, I: IntoIterator<Item = (N, u64)>>(
    start: N,
    mut successors: impl FnMut(&N) -> I,
    mut is_goal: impl FnMut(&N) -> bool,
) -> Option<Way<N>> {
    let mut best = FxHashMap::from_iter([(start.clone(), 0_u64)]);
    let mut visits: Vec<Visit<N>> = vec![(start, None)];
    let mut queue = BinaryHeap::from([Reverse((0, 0))]);
    while let Some(Reverse((cost, current))) = queue.pop() {
        let node = &visits[current].0;
        if cost > best[node] {
            continue;
        }
        if is_goal(node) {
            return Some(Way { cost, path: path_to(&visits, current) });
        }
        for (next, price) in successors(node) {
            let total = cost.saturating_add(price);
            if best.get(&next).is_none_or(|&known| total < known) {
                best.insert(next.clone(), total);
                queue.push(Reverse((total, visits.len())));
                visits.push((next, Some(current)));
            }
        }
    }
    None
}
