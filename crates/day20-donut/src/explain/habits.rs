//! Searches as people write them, over portal and level. These follow the right rules, but keep their
//! queue or their visited set wrongly, or stop at some depth.

use std::cell::Cell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

use aoc_common::answer::{Answer, Part};
use aoc_diagnose::Prediction;
use itertools::{Either, Itertools};
use rustc_hash::FxHashSet;

use crate::fast::graph::Floors;
use crate::model::{END, Maze, START, partner};

/// How a search with a priority queue is written.
#[derive(Clone, Copy)]
pub(super) struct Habits {
    /// Whether it stands on a portal after a warp, and so can mark that or warp straight back.
    pub(super) goes_by_tiles: bool,
    /// Whether its queue is ordered by level, and only then by steps.
    pub(super) shallowest_first: bool,
    pub(super) visited: Visited,
    pub(super) max_level: usize,
}

impl Habits {
    pub(super) const RIGHT: Self = Self {
        goes_by_tiles: false,
        shallowest_first: false,
        visited: Visited::PlaceAndLevel,
        max_level: usize::MAX,
    };
}

/// What the visited set holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Visited {
    PlaceAndLevel,
    Place,
    /// As `Place`, but `ZZ` is not marked when it is met on a deeper level.
    PlaceButEnd,
}

impl Visited {
    fn mark(self, stop: Stop) -> Stop {
        match self {
            Self::PlaceAndLevel => stop,
            Self::PlaceButEnd if stop.portal == END => stop,
            Self::Place | Self::PlaceButEnd => Stop { level: 0, ..stop },
        }
    }
}

/// Where a walker stands between two moves.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Stop {
    portal: usize,
    level: usize,
}

const FIRST_STOP: Stop = Stop { portal: START, level: 0 };
const GOAL: Stop = Stop { portal: END, level: 0 };

/// A route to `ZZ`.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub(super) steps: u64,
    pub(super) deepest_level: usize,
}

/// The searches of a course have used up its moves.
pub(super) struct GaveUp;

/// One part of a maze, with its walks.
pub(super) struct Course<'a> {
    pub(super) maze: &'a Maze,
    pub(super) part: Part,
    pub(super) walks: &'a Floors,
    pub(super) moves_left: Cell<usize>,
}

impl Course<'_> {
    /// The route that a search with these `habits` finds, if it finds one.
    pub(super) fn with_a_heap(&self, habits: Habits) -> Result<Option<Arrival>, GaveUp> {
        let mut heap = BinaryHeap::from([Reverse((0, 0, FIRST_STOP, 0))]);
        let mut visited = FxHashSet::default();
        while let Some(Reverse((_, steps, stop, deepest_level))) = heap.pop() {
            if !visited.insert(habits.visited.mark(stop)) {
                continue;
            }
            if stop == GOAL {
                return Ok(Some(Arrival { steps, deepest_level }));
            }
            for (next, more) in self.moves_from(stop, habits.goes_by_tiles)? {
                if next.level <= habits.max_level && !visited.contains(&habits.visited.mark(next)) {
                    let rank = if habits.shallowest_first { next.level } else { 0 };
                    heap.push(Reverse((rank, steps + more, next, deepest_level.max(next.level))));
                }
            }
        }
        Ok(None)
    }

    /// A plain queue finds a route with the fewest warps. Which of those depends on the order of
    /// its edges, so all of them count.
    pub(super) fn with_a_plain_queue(&self) -> Prediction {
        let mut visited = FxHashSet::from_iter([FIRST_STOP]);
        let mut routes = vec![(FIRST_STOP, 0)];
        while !routes.is_empty() {
            let arrivals = routes.iter().filter(|&&(stop, _)| stop == GOAL);
            let answers = arrivals.map(|&(_, steps)| Answer::Number(steps)).collect_vec();
            if !answers.is_empty() {
                return Prediction::OneOf(answers);
            }
            let mut longer = Vec::new();
            for (stop, steps) in routes {
                let Ok(moves) = self.moves_from(stop, false) else { return Prediction::Unknown };
                for (next, more) in moves {
                    if !visited.contains(&next) {
                        longer.push((next, steps + more));
                    }
                }
            }
            longer.sort_unstable();
            longer.dedup();
            visited.extend(longer.iter().map(|&(stop, _)| stop));
            routes = longer;
        }
        Prediction::NoPath
    }

    /// Where each move from `stop` leads, and in how many steps. Unless the search `goes_by_tiles`,
    /// a warp and the walk after it are one move.
    fn moves_from(
        &self,
        stop: Stop,
        goes_by_tiles: bool,
    ) -> Result<impl Iterator<Item = (Stop, u64)>, GaveUp> {
        let portal = self.maze.portals[stop.portal];
        let level_beyond = portal.beyond(self.part, stop.level).filter(|_| portal.label.warps());
        let warped = level_beyond.map(|level| Stop { portal: partner(stop.portal), level });
        let count = 1 + self.walks.top.edges(stop.portal).len();
        self.moves_left.set(self.moves_left.get().checked_sub(count).ok_or(GaveUp)?);
        Ok(if goes_by_tiles || stop == FIRST_STOP {
            Either::Left(self.walks_from(stop, 0).chain(warped.map(|next| (next, 1))))
        } else {
            Either::Right(warped.into_iter().flat_map(|from| self.walks_from(from, 1)))
        })
    }

    fn walks_from(&self, from: Stop, steps_before: u64) -> impl Iterator<Item = (Stop, u64)> {
        let edges = self.walks.on(from.level).edges(from.portal).iter();
        edges.map(move |edge| (Stop { portal: edge.to, ..from }, steps_before + edge.steps))
    }
}
