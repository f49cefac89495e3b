//! The search of a faulty solver, over portal and level. Under some rules it would never end, so it
//! has a budget.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use aoc_common::answer::{Answer, Part};
use aoc_diagnose::Prediction;
use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::faulty::{FaultySolver, Order, Visited};
use crate::fast::Floors;
use crate::model::{END, START};
use crate::{Maze, Portal};

/// With P portals, a right search makes about 3P² moves on the site's mazes.
const MOVES_PER_SQUARE: usize = 60;
/// For all searches of one [`Searcher`] together: about a tenth of a second.
const TOTAL_MOVES: usize = 4_000_000;

/// Runs faulty solvers on one maze, whose walks it measures only once.
pub(super) struct Searcher<'m> {
    maze: &'m Maze,
    floors: Floors,
    moves_left: usize,
}

/// Where a walker stands between two moves.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Stop {
    portal: usize,
    level: isize,
}

/// One solver's view of the maze.
struct View<'a> {
    solver: &'a FaultySolver,
    portals: Vec<Portal>,
    partners: Vec<Option<usize>>,
    /// The search gives up when the searcher has only this many moves left.
    give_up_at: usize,
}

const FIRST_STOP: Stop = Stop { portal: START, level: 0 };

impl<'m> Searcher<'m> {
    pub(super) fn new(maze: &'m Maze) -> Self {
        Self { maze, floors: Floors::new(maze), moves_left: TOTAL_MOVES }
    }

    /// What `solver` prints.
    pub(super) fn predict(&mut self, solver: &FaultySolver) -> Prediction {
        let portals = solver.portals(self.maze);
        let budget = MOVES_PER_SQUARE * portals.len() * portals.len();
        let give_up_at = self.moves_left.saturating_sub(budget);
        let view = View { solver, partners: partners(&portals), portals, give_up_at };
        let found = match solver.order {
            Order::FewestWarps => self.with_a_plain_queue(&view),
            Order::FewestSteps | Order::Shallowest => self.with_a_heap(&view),
        };
        found.unwrap_or(Prediction::Unknown)
    }

    /// `None` if the budget runs out.
    fn with_a_heap(&mut self, view: &View<'_>) -> Option<Prediction> {
        let priority =
            |stop: Stop| if view.solver.order == Order::Shallowest { stop.level } else { 0 };
        let mut heap = BinaryHeap::from([Reverse((0, 0, FIRST_STOP))]);
        let mut visited = FxHashSet::default();
        while let Some(Reverse((_, steps, stop))) = heap.pop() {
            if !visited.insert(view.mark(stop)) {
                continue;
            }
            if view.is_goal(stop) {
                return Some(Answer::Number(steps).into());
            }
            for (next, more) in self.moves_from(stop, view)? {
                if !visited.contains(&view.mark(next)) {
                    heap.push(Reverse((priority(next), steps + more, next)));
                }
            }
        }
        Some(Prediction::NoPath)
    }

    /// A plain queue finds a route with the fewest warps. Which of those depends on the order of
    /// its edges, so all of them count. `None` if the budget runs out.
    fn with_a_plain_queue(&mut self, view: &View<'_>) -> Option<Prediction> {
        let mut visited = FxHashSet::from_iter([FIRST_STOP]);
        let mut routes = vec![(FIRST_STOP, 0)];
        while !routes.is_empty() {
            let arrivals = routes.iter().filter(|&&(stop, _)| view.is_goal(stop));
            let answers = arrivals.map(|&(_, steps)| Answer::Number(steps)).collect_vec();
            if !answers.is_empty() {
                return Some(Prediction::OneOf(answers));
            }
            let mut longer = Vec::new();
            for (stop, steps) in routes {
                let moves =
                    self.moves_from(stop, view)?.filter(|(next, _)| !visited.contains(next));
                longer.extend(moves.map(|(next, more)| (next, steps + more)));
            }
            longer.sort_unstable();
            longer.dedup();
            visited.extend(longer.iter().map(|&(stop, _)| stop));
            routes = longer;
        }
        Some(Prediction::NoPath)
    }

    /// Where each move from `stop` leads, and in how many steps. `None` if the budget has run out.
    fn moves_from(
        &mut self,
        stop: Stop,
        view: &View<'_>,
    ) -> Option<impl Iterator<Item = (Stop, u64)>> {
        if self.moves_left <= view.give_up_at || self.floors.is_overworked() {
            return None;
        }
        let warp = view.warp_from(stop);
        // Unless the solver goes tile by tile, a warp and the walk after it are one move.
        let stands_here = view.solver.goes_by_tiles || stop == FIRST_STOP;
        let lone_warp = if stands_here { warp } else { None };
        let walk_start = if stands_here { Some((stop, 0)) } else { warp };

        let (from, steps_before) = walk_start.unwrap_or((stop, 0));
        let shut_tiles = if view.solver.rules.nest_rightly() { Part::Two } else { Part::One };
        let graph = self.floors.on(self.maze, shut_tiles, from.level);
        let edges = if walk_start.is_some() { graph.edges(from.portal) } else { &[] };
        self.moves_left = self.moves_left.saturating_sub(2 + edges.len());
        let walks = edges.iter().map(move |edge| {
            (Stop { portal: edge.to as usize, ..from }, steps_before + u64::from(edge.steps))
        });
        Some(walks.chain(lone_warp))
    }
}

impl View<'_> {
    fn warp_from(&self, stop: Stop) -> Option<(Stop, u64)> {
        let portal = self.partners[stop.portal]?;
        let level = self.solver.rules.warp(&self.portals[stop.portal], stop.level)?;
        Some((Stop { portal, level }, self.solver.rules.warp_steps))
    }

    fn is_goal(&self, stop: Stop) -> bool {
        stop.portal == END && (stop.level == 0 || self.solver.rules.ends_on_any_level)
    }

    /// What the visited set holds for `stop`.
    fn mark(&self, stop: Stop) -> Stop {
        match self.solver.visited {
            Visited::PlaceAndLevel => stop,
            Visited::PlaceButEnd if stop.portal == END => stop,
            Visited::Place | Visited::PlaceButEnd => Stop { level: 0, ..stop },
        }
    }
}

/// For each portal, the other one with its label, if there is exactly one.
fn partners(portals: &[Portal]) -> Vec<Option<usize>> {
    let mut partners = vec![None; portals.len()];
    for ends in (0..portals.len()).into_group_map_by(|&end| portals[end].label).into_values() {
        if let [one, other] = ends[..] {
            partners[one] = Some(other);
            partners[other] = Some(one);
        }
    }
    partners
}
