//! Whether a search under wrong rules can go ever deeper, so that it never runs out of places.

use aoc_common::search::bfs_reach;

use super::rules::Rules;
use crate::fast::graph::Floors;
use crate::model::{Maze, START};

/// The search below takes time by the square of the portals.
const MAX_PORTALS: usize = 100;

/// A route that is more levels deep than there are portals has entered two of them by the same one. It
/// can repeat what it did in between for ever.
pub(super) fn is_bottomless(maze: &Maze, walks: &Floors, rules: &Rules) -> bool {
    let portals = maze.portals.len();
    let warps = rules.warps(maze);
    let successors = |&(portal, level): &(usize, isize)| {
        let walked = walks.on(level.unsigned_abs()).edges(portal).iter().map(|edge| edge.to);
        let entrances = walked.chain(rules.may_warp_back.then_some(portal));
        let arrivals = entrances
            .filter_map(|from| warps[from])
            .map(move |warp| (warp.to, level + warp.levels));
        arrivals.filter(|&(_, level)| level >= 0 || rules.has_negative_levels)
    };
    portals <= MAX_PORTALS
        && bfs_reach((START, 0), successors).any(|((_, level), _)| level.unsigned_abs() > portals)
}
