//! Why a maze has no path.

use std::fmt;

use aoc_common::answer::Part;
use aoc_common::input::InputError;
use aoc_common::search::bfs_reach;
use aoc_common::text::listed;
use itertools::Itertools;

use crate::{Maze, Point, Portal, Side, Solver};

const MAX_LISTED: usize = 30;

/// Why `ZZ` cannot be reached. It displays as a few sentences.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct NoPath {
    /// Whether part 1 has a path, so that only the levels are in the way.
    pub only_below: bool,
    /// The portals that can be reached: on level 0 if `only_below`, else at all.
    pub reached: Vec<Portal>,
    /// Whether an outer portal is in the way on level 0.
    meets_outer: bool,
}

impl Solver<'_> {
    /// Why there is no path, or `None` if there is one.
    ///
    /// # Errors
    /// As for [`steps`](Self::steps).
    pub fn why_no_path(&mut self, part: Part) -> Result<Option<NoPath>, InputError> {
        let Some(reached) = self.stranded_at(part)? else { return Ok(None) };
        if let Some(reached) = self.stranded_at(Part::One)? {
            return Ok(Some(NoPath { only_below: false, reached, meets_outer: false }));
        }
        let leads_out = |from: &Portal, to: &Portal| {
            reached.contains(from) && to.side == Side::Outer && to.label.warps()
        };
        let walks = self.walks();
        let meets_outer = walks
            .iter()
            .any(|walk| leads_out(&walk.from, &walk.to) || leads_out(&walk.to, &walk.from));
        Ok(Some(NoPath { only_below: true, reached, meets_outer }))
    }
}

impl NoPath {
    /// The tiles of `maze` that can be walked to from the [`reached`](Self::reached) portals.
    pub fn tiles(&self, maze: &Maze) -> Vec<Point> {
        let open = maze.open_tiles(if self.only_below { Part::Two } else { Part::One }, 0);
        // The search starts nowhere, one move away from all those portals.
        let starts = self.reached.iter().map(|portal| Some(maze.tiles.cell(portal.tile)));
        let onwards = |cell: &Option<usize>| match *cell {
            None => starts.clone().collect_vec(),
            Some(cell) => maze.tiles.exits(cell, &open).map(Some).collect(),
        };
        bfs_reach(None, onwards).filter_map(|(cell, _)| Some(maze.tiles.point(cell?))).collect()
    }
}

impl fmt::Display for NoPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.only_below {
            let labels = listed(self.reached.iter().map(|end| end.label).unique(), MAX_LISTED);
            f.write_str("No walks and warps join AA to ZZ. ")?;
            return write!(f, "All that can be reached from AA is: {labels}.");
        }
        let portals = listed(&self.reached, MAX_LISTED);
        f.write_str("The portals lead to ZZ, but never on level 0. ")?;
        write!(f, "However deep a route goes, back on level 0 it can reach only: {portals}.")?;
        if self.meets_outer {
            f.write_str(" Outer portals are walls there.")?;
        }
        Ok(())
    }
}
