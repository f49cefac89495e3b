//! The searches over any nodes that can be hashed.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::hash::Hash;
use std::iter::{from_fn, successors};

use rustc_hash::{FxHashMap, FxHashSet};

/// Every node that can be reached from `start` with the fewest moves to it, nearest first. It does
/// no more work than is asked of it, so there may be endlessly many.
///
/// ```
/// let reached = aoc_common::search::bfs_reach(1, |&n| [n * 2, n + 1]);
/// assert_eq!(Vec::from_iter(reached.take(4)), [(1, 0), (2, 1), (4, 2), (3, 2)]);
/// ```
pub fn bfs_reach<N: Clone + Eq + Hash, I: IntoIterator<Item = N>>(
    start: N,
    mut successors: impl FnMut(&N) -> I,
) -> impl Iterator<Item = (N, u64)> {
    let mut seen = FxHashSet::from_iter([start.clone()]);
    let mut queue = VecDeque::from([(start, 0)]);
    from_fn(move || {
        let (node, moves) = queue.pop_front()?;
        let unseen = successors(&node).into_iter().filter(|next| seen.insert(next.clone()));
        queue.extend(unseen.map(|next| (next, moves + 1)));
        Some((node, moves))
    })
}

/// A way with the fewest moves from `start` to a goal, or `None` once every node has been seen.
/// Among equals, the earlier successor wins.
///
/// ```
/// let way = aoc_common::search::bfs(1, |&n| [n * 2, n + 1], |&n| n == 10).unwrap();
/// assert_eq!((way.cost, way.path), (4, vec![1, 2, 4, 5, 10]));
/// ```
pub fn bfs<N: Clone + Eq + Hash, I: IntoIterator<Item = N>>(
    start: N,
    mut successors: impl FnMut(&N) -> I,
    mut is_goal: impl FnMut(&N) -> bool,
) -> Option<Way<N>> {
    let mut seen = FxHashSet::from_iter([start.clone()]);
    // The visits from `current` on are the queue.
    let mut visits: Vec<Visit<N>> = vec![(start, None)];
    let mut current = 0;
    while let Some((node, _)) = visits.get(current) {
        if is_goal(node) {
            let path = path_to(&visits, current);
            return Some(Way { cost: path.len() as u64 - 1, path });
        }
        let unseen = successors(node).into_iter().filter(|next| seen.insert(next.clone()));
        visits.extend(unseen.map(|next| (next, Some(current))));
        current += 1;
    }
    None
}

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

/// A cheapest way from the start to a goal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Way<N> {
    /// The sum of its moves' costs.
    pub cost: u64,
    /// Its nodes, the start and the goal included.
    pub path: Vec<N>,
}

/// A node, and the index of the visit that led to it.
type Visit<N> = (N, Option<usize>);

/// The nodes from the start to visit number `last`.
fn path_to<N: Clone>(visits: &[Visit<N>], last: usize) -> Vec<N> {
    let backwards = successors(Some(last), |&index| visits[index].1);
    let mut path: Vec<N> = backwards.map(|index| visits[index].0.clone()).collect();
    path.reverse();
    path
}
