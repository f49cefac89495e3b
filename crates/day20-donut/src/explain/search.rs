//! The search of a flawed solver, over portal and level.
//!
//! Under some rules it would never end, so it has a budget, and stops at routes that are already
//! longer than the answer in question.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;

use aoc_common::answer::{Answer, Part};
use aoc_common::diagnose::Prediction;
use aoc_common::search::expand_levels;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::flawed::{Cap, Flawed, Order, Rules, Visited};
use crate::fast::{Edge, Floors};
use crate::model::{END, START};
use crate::{Maze, Portal};

/// A portal's number and a level.
type Stop = (usize, isize);

/// Answers up to this far above the one in question are still found, to tell how crowded it is.
const BEYOND: u64 = 12;
/// With P portals a right search makes about P³/8 moves at worst, and 3P² on the site's mazes.
const MOVES_PER_SQUARE: u64 = 30;
const LOST_LEVEL: usize = 30;
const MAX_MOVES: u64 = 2_000_000;

pub(super) struct Search<'a> {
    solver: &'a Flawed,
    rules: Rules,
    maze: &'a Maze,
    floors: &'a mut Floors,
    portals: Vec<Portal>,
    partners: Vec<Option<usize>>,
    /// The moves made so far, and the most that may be.
    pub(super) moves: u64,
    budget: u64,
}

impl<'a> Search<'a> {
    pub(super) fn new(solver: &'a Flawed, maze: &'a Maze, floors: &'a mut Floors) -> Self {
        let portals = solver.portals(maze);
        let mut partners = vec![None; portals.len()];
        for ends in (0..portals.len()).into_group_map_by(|&end| portals[end].label).into_values() {
            if let [one, other] = ends[..] {
                (partners[one], partners[other]) = (Some(other), Some(one));
            }
        }
        let count = portals.len() as u64;
        let budget = (MOVES_PER_SQUARE * count * count).min(MAX_MOVES);
        let moves = 8 * count;
        Self { solver, rules: solver.rules.clone(), maze, floors, portals, partners, moves, budget }
    }

    /// What the solver prints, but for its `extra`.
    pub(super) fn predict(&mut self, given: Option<&Answer>) -> Prediction {
        let pairs = self.maze.pairs() as isize;
        let given = given.and_then(Answer::number);
        match self.solver.cap {
            Some(Cap::Fitted) => self.fit_cap(given),
            Some(Cap::Least) => {
                let limit = self.moves + 4 * self.budget;
                let mut tries =
                    (0..).map_while(|cap| (self.moves < limit).then(|| self.run(cap, None)));
                tries.find(|it| *it != Prediction::NoPath).unwrap_or(Prediction::Undecided)
            }
            Some(Cap::At(level)) => self.run(level, given),
            Some(Cap::ByPairs(times, more)) => self.run(times * pairs + more, given),
            None => self.run(isize::MAX, given),
        }
    }

    fn run(&mut self, cap: isize, given: Option<u64>) -> Prediction {
        let levels = &self.solver.rules.levels;
        self.rules.levels = *levels.start()..=cap.min(*levels.end());
        let is_bounded = given.is_some() && self.solver.order == Order::FewestSteps;
        let limit = self.moves + if is_bounded { MAX_MOVES } else { self.budget };
        let horizon = given.unwrap_or(u64::MAX).saturating_add(BEYOND);
        match self.solver.order {
            Order::FewestWarps => self.by_queue(horizon, limit),
            _ => self.by_heap(horizon, limit),
        }
    }

    /// Where the next move leads, and in how many steps. `None` once the budget is spent.
    fn onwards(&mut self, stop: Stop, limit: u64) -> Option<impl Iterator<Item = (Stop, u64)>> {
        if self.moves > limit || self.floors.is_overworked() {
            return None;
        }
        let beyond = self.partners[stop.0].zip(self.rules.warp(&self.portals[stop.0], stop.1));
        let warp = beyond.map(|stop| (stop, self.rules.warp_steps));
        // Unless the solver goes tile by tile, a warp and the walk after it are one move.
        let stands_here = self.solver.goes_by_tiles || stop == (START, 0);
        let (warp, walk) = if stands_here { (warp, Some((stop, 0))) } else { (None, warp) };
        let ((from, level), before) = walk.unwrap_or_default();
        // Where the rules about levels are wrong, no tile is taken to be shut.
        let is_nested = self.solver.rules
            == Rules { warp_steps: self.rules.warp_steps, ..Rules::of(Part::Two) };
        let floor = self.floors.on(self.maze, if is_nested { Part::Two } else { Part::One }, level);
        let edges = if walk.is_some() { floor.edges(from) } else { &[] };
        self.moves += 2 + edges.len() as u64;
        let walk_along =
            move |edge: &Edge| ((edge.to as usize, level), before + u64::from(edge.steps));
        Some(edges.iter().map(walk_along).chain(warp))
    }

    fn is_goal(&self, (number, level): Stop) -> bool {
        number == END && (level == 0 || self.rules.ends_on_any_level)
    }

    fn by_heap(&mut self, horizon: u64, limit: u64) -> Prediction {
        let Flawed { order, visited, .. } = *self.solver;
        let mark = |(number, level): Stop| match visited {
            Visited::PlaceAndLevel => (number, level),
            Visited::PlaceButEnd if number == END => (number, level),
            _ => (number, 0),
        };
        // Wrong levels can lead far down, where a solver that gave no answer has given up.
        let is_lost =
            horizon == u64::MAX && self.solver.cap.is_none() && self.portals != self.maze.portals();
        let deepest =
            if is_lost { self.portals.len().max(LOST_LEVEL) as isize } else { isize::MAX };
        let is_bounded = horizon < u64::MAX && order == Order::FewestSteps;
        let climb =
            if is_bounded && visited == Visited::PlaceAndLevel { self.least_climb() } else { 0 };
        let rank = |(_, level): Stop| if order == Order::Shallowest { level } else { 0 };
        let mut heap = BinaryHeap::from([Reverse((0, 0, (START, 0)))]);
        let mut seen = FxHashSet::default();
        let mut is_beyond = false;
        while let Some(Reverse((_, steps, stop))) = heap.pop() {
            if !seen.insert(mark(stop)) {
                continue;
            } else if is_bounded && steps + climb * (stop.1.max(1) - 1) as u64 > horizon {
                is_beyond = true;
                continue;
            } else if stop.1.abs() > deepest {
                return Prediction::Undecided;
            } else if self.is_goal(stop) {
                return Prediction::OneOf(vec![Answer::Number(steps)]);
            }
            let Some(onwards) = self.onwards(stop, limit) else { return Prediction::Undecided };
            let onwards = onwards.filter(|&(next, _)| !seen.contains(&mark(next)));
            heap.extend(onwards.map(|(next, more)| Reverse((rank(next), steps + more, next))));
        }
        if is_beyond { Prediction::OneOf(Vec::new()) } else { Prediction::NoPath }
    }

    /// The fewest steps from one warp upwards to the next. Routes too deep to come back in time are
    /// then dropped, which spares most of the search where a pair goes deeper from both ends.
    fn least_climb(&mut self) -> u64 {
        let goes_up = |number: usize| self.rules.warp(&self.portals[number], 1) == Some(0);
        let mut least = u64::from(u32::MAX);
        let exits = (0..self.portals.len()).filter(|&number| goes_up(number));
        for arrival in exits.filter_map(|number| self.partners[number]) {
            if goes_up(arrival) || self.rules.ends_on_any_level || self.floors.is_overworked() {
                return 0;
            }
            let walks = self.floors.on(self.maze, Part::One, 0).edges(arrival);
            least = walks.iter().map(|edge| u64::from(edge.steps)).fold(least, u64::min);
        }
        least + self.rules.warp_steps
    }

    /// A plain queue finds a route with the fewest warps. Which of those depends on the order of
    /// its edges, so all of them count.
    fn by_queue(&mut self, horizon: u64, limit: u64) -> Prediction {
        let mut fewest_legs = FxHashMap::from_iter([((START, 0), 0)]);
        let found = expand_levels(vec![((START, 0), 0_u64)], |legs, routes, next| {
            let arrivals = routes.iter().filter(|&&(stop, _)| self.is_goal(stop)).collect_vec();
            if !arrivals.is_empty() {
                let within = arrivals.into_iter().filter(|(_, steps)| *steps < horizon);
                let answers = within.map(|&(_, steps)| Answer::Number(steps));
                return ControlFlow::Break(Prediction::OneOf(answers.collect()));
            }
            for &(stop, steps) in routes {
                let Some(onwards) = self.onwards(stop, limit) else {
                    return ControlFlow::Break(Prediction::Undecided);
                };
                let onwards = onwards
                    .filter(|&(stop, _)| *fewest_legs.entry(stop).or_insert(legs + 1) == legs + 1);
                // All routes that are already too long count as one.
                next.extend(onwards.map(|(stop, more)| (stop, (steps + more).min(horizon))));
            }
            next.sort_unstable();
            next.dedup();
            ControlFlow::Continue(())
        });
        found.unwrap_or(Prediction::NoPath)
    }

    /// The caps that give `given`. A higher cap never gives a longer route, so bisection finds them.
    fn fit_cap(&mut self, given: Option<u64>) -> Prediction {
        let wanted = given.unwrap_or(u64::MAX);
        let caps = (0..(self.portals.len().pow(2) as u64).min(wanted) as isize).collect_vec();
        let limit = self.moves + 4 * MAX_MOVES;
        // A search that runs out of its budget goes deep, and so has a cap that is too high.
        let mut steps = |cap: isize| match (self.moves < limit).then(|| self.run(cap, given))? {
            Prediction::OneOf(found) => found.first().map_or(Some(u64::MAX), Answer::number),
            Prediction::NoPath => Some(u64::MAX),
            _ => None,
        };
        let lowest = caps.partition_point(|&cap| steps(cap) > Some(wanted));
        match caps.get(lowest).map(|&cap| steps(cap)) {
            Some(None) => Prediction::Undecided,
            Some(found) if found == Some(wanted) => {
                let more = caps[lowest + 1..].partition_point(|&cap| steps(cap) == found);
                Prediction::Fitted([lowest, lowest + more].iter().dedup().join(" to "))
            }
            _ => Prediction::OneOf(Vec::new()),
        }
    }
}
