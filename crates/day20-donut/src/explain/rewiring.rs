//! The answer under wrong rules. The maze's graph is rewired, so that the right rules give that
//! answer in it, and then the solver's own searches run. They always end.
//!
//! - Each warp becomes a pair of its own that works one way: walks lead only *to* its entrance, and
//!   only *from* its exit. The entrance is inner if the warp goes deeper.
//! - The steps of a warp are added to the walks that lead to it.
//! - Negative levels are a second set of pairs, in which outer portals go deeper.
//! - If `ZZ` counts on any level, a ladder leads from it up to level 0, for no steps.

use aoc_common::answer::Part;
use itertools::iproduct;

use super::rules::{Rules, Warp};
use crate::fast::graph::{Edge, Floors, Graph};
use crate::fast::{flat, recursive};
use crate::model::{END, Maze, START, is_inner, partner};

/// The ladder's outer end. Its inner end is the next number, and the other pairs follow.
const LADDER: usize = 2;
const FIRST_PAIR: usize = 4;

/// The fewest steps under `rules`, where `walks` are those of the `maze`.
pub(super) fn steps(maze: &Maze, walks: &Floors, rules: &Rules, part: Part) -> Option<u64> {
    let warps = rules.warps(maze);
    let signs: &[isize] = if rules.has_negative_levels { &[1, -1] } else { &[1] };
    let wiring = Wiring { rules, warps: &warps, signs };
    let top = wiring.graph(walks.on(0), Level::Top);
    if part == Part::One {
        return flat::search(&Floors { top, below: None, warp_steps: 0 }).steps();
    }
    let below = Some(wiring.graph(walks.on(1), Level::Below));
    recursive::search(&Floors { top, below, warp_steps: 0 }).steps()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Level {
    Top,
    Below,
}

struct Wiring<'a> {
    rules: &'a Rules,
    warps: &'a [Option<Warp>],
    /// For each set of pairs, the sign of its levels.
    signs: &'a [isize],
}

impl Wiring<'_> {
    fn graph(&self, walks: &Graph, level: Level) -> Graph {
        let all_sets = 0..self.signs.len();
        let mut edges = vec![Vec::new(); FIRST_PAIR + 2 * self.signs.len() * self.warps.len()];
        edges[START] = self.edges(walks.edges(START), all_sets.clone());
        edges[partner(LADDER)] = vec![Edge { to: END, steps: 0 }, Edge { to: LADDER, steps: 0 }];
        for (set, from) in iproduct!(all_sets.clone(), 0..self.warps.len()) {
            let Some(warp) = self.warps[from] else { continue };
            let mut onward = walks.edges(warp.to).to_vec();
            if self.rules.may_warp_back {
                onward.push(Edge { to: warp.to, steps: 0 });
            }
            // Only level 0 joins the positive levels to the negative ones.
            let sets = if level == Level::Top { all_sets.clone() } else { set..set + 1 };
            edges[partner(self.entrance(set, from, warp))] = self.edges(&onward, sets);
        }
        Graph::from_lists(edges)
    }

    /// Where `walks` lead in the new graph, among these `sets` of pairs.
    fn edges(&self, walks: &[Edge], sets: std::ops::Range<usize>) -> Vec<Edge> {
        let mut edges = Vec::new();
        for &Edge { to, steps } in walks {
            if to == END {
                edges.push(Edge { to: END, steps });
                if self.rules.ends_on_any_level {
                    edges.push(Edge { to: LADDER, steps });
                }
            } else if let Some(warp) = self.warps[to] {
                let extra = if is_inner(to) { self.rules.extra_inwards } else { 0 };
                let steps = (steps + self.rules.warp_steps).saturating_add_signed(extra);
                edges.extend(
                    sets.clone().map(|set| Edge { to: self.entrance(set, to, warp), steps }),
                );
            }
        }
        edges
    }

    /// The new number of the portal `from`, where `warp` begins.
    fn entrance(&self, set: usize, from: usize, warp: Warp) -> usize {
        let goes_deeper = warp.levels * self.signs[set] > 0;
        FIRST_PAIR + 2 * (set * self.warps.len() + from) + usize::from(goes_deeper)
    }
}
