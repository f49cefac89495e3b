//! Breadth-first search with distances and paths.

use std::ops::ControlFlow;

use crate::search::expand_levels;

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
        self.parents.get(node).filter(|&&parent| parent != UNSEEN)?;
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
