//! A plain solver over portal and level, whose rules can be bent.
//!
//! Under some rules it would never end, so each search has a budget and may give up.

use std::collections::HashMap;
use std::ops::ControlFlow;

use aoc_common::answer::Part;
use aoc_common::search::{Dijkstra, Settled, expand_levels};

use crate::fast::{Edge, Floors};
use crate::model::{END, START, is_inner, partner};

/// The most pairs of portal and level that a search by weight has room for.
const STATES: usize = 4_000_000;
/// The most moves that a search by weight looks at.
const MOVES_BY_WEIGHT: usize = 20_000_000;
/// The same for a search by queue, whose moves cost more.
const MOVES_BY_QUEUE: usize = 2_000_000;

/// A search that ran out of its budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Undecided;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    pub(crate) part: Part,
    pub(crate) warp_cost: u64,
    pub(crate) max_level: Option<usize>,
    pub(crate) negative_levels: bool,
}

/// A portal that a warp has led to, or `AA` or `ZZ`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Stop {
    portal: usize,
    level: isize,
}

const FIRST: Stop = Stop { portal: START, level: 0 };
const GOAL: Stop = Stop { portal: END, level: 0 };

impl Rules {
    pub(crate) fn right(part: Part) -> Self {
        Self { part, warp_cost: 1, max_level: None, negative_levels: false }
    }

    /// Where a walk and a warp lead from `from`, and in how many steps.
    fn moves(self, graph: &mut Floors, from: Stop) -> impl Iterator<Item = (Stop, u64)> {
        graph
            .on(if self.negative_levels { Part::One } else { self.part }, from.level)
            .edges(from.portal)
            .iter()
            .filter_map(move |&Edge { to, steps }| {
                let (to, steps) = (to as usize, u64::from(steps));
                let level = match (to, self.part) {
                    (START, _) => return None,
                    (END, _) => return (from.level == 0).then_some((GOAL, steps)),
                    (_, Part::One) => 0,
                    (_, Part::Two) => from.level + if is_inner(to) { 1 } else { -1 },
                };
                let is_open = (level >= 0 || self.negative_levels)
                    && self.max_level.is_none_or(|cap| level <= cap as isize);
                is_open.then_some((Stop { portal: partner(to), level }, steps + self.warp_cost))
            })
    }

    /// The fewest steps to `ZZ`.
    pub(crate) fn by_weight(self, graph: &mut Floors) -> Result<Option<u64>, Undecided> {
        let portals = graph.on(Part::One, 0).portals();
        let wanted = if self.part == Part::One { Some(0) } else { self.max_level };
        let levels = wanted.map_or(usize::MAX, |cap| cap + 1).min(STATES / portals);
        let lowest = if self.negative_levels { -(levels as isize) / 2 } else { 0 };
        let node_of = |place: Stop| {
            let row = usize::try_from(place.level - lowest).ok().filter(|&row| row < levels);
            row.map(|row| row * portals + place.portal).ok_or(Undecided)
        };

        let mut search = Dijkstra::new(levels * portals);
        let mut budget = MOVES_BY_WEIGHT;
        search.offer(node_of(FIRST)?, 0, ());
        while let Some(Settled { node, cost }) = search.settle() {
            let place = Stop { portal: node % portals, level: (node / portals) as isize + lowest };
            if place == GOAL {
                return Ok(Some(cost));
            }
            for (next, steps) in self.moves(graph, place) {
                budget = budget.checked_sub(1).ok_or(Undecided)?;
                search.offer(node_of(next)?, cost + steps, ());
            }
        }
        Ok(None)
    }

    /// Whether a plain queue can give `answer`. It finds a route with the fewest warps, and which
    /// of those depends on the order of its edges, so all of them count.
    pub(crate) fn by_queue_gives(self, graph: &mut Floors, answer: u64) -> Result<bool, Undecided> {
        let mut fewest_warps = HashMap::from([(FIRST, 0)]);
        let mut moves = 0;
        let found = expand_levels(vec![(FIRST, 0_u64)], |warps, routes, next| {
            if routes.iter().any(|&(place, _)| place == GOAL) {
                return ControlFlow::Break(Ok(routes.contains(&(GOAL, answer))));
            }
            for &(place, so_far) in routes {
                for (place, steps) in self.moves(graph, place) {
                    moves += 1;
                    if *fewest_warps.entry(place).or_insert(warps + 1) == warps + 1 {
                        // All routes that are already too long count as one.
                        next.push((place, (so_far + steps).min(answer.saturating_add(1))));
                    }
                }
                if moves > MOVES_BY_QUEUE {
                    return ControlFlow::Break(Err(Undecided));
                }
            }
            next.sort_unstable();
            next.dedup();
            ControlFlow::Continue(())
        });
        found.unwrap_or(Ok(false))
    }
}
