//! Breadth-first search.

use std::hash::Hash;

use rustc_hash::FxHashSet;

use super::way::{Visit, Way, path_to};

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
