//! What a search finds.

use std::iter::successors;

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
pub(super) type Visit<N> = (N, Option<usize>);

/// The nodes from the start to visit number `last`.
pub(super) fn path_to<N: Clone>(visits: &[Visit<N>], last: usize) -> Vec<N> {
    let backwards = successors(Some(last), |&index| visits[index].1);
    let mut path: Vec<N> = backwards.map(|index| visits[index].0.clone()).collect();
    path.reverse();
    path
}
