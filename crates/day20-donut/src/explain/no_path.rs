//! Why a maze has no path.

use std::fmt;
use std::ops::RangeInclusive;

use aoc_common::answer::Part;
use aoc_common::input::{InputError, InputErrorKind};
use aoc_common::search::bfs_reach;
use aoc_common::text::listed;
use itertools::Itertools;

use crate::{Maze, Point, Portal, Side, Solver};

const MAX_LISTED: usize = 30;
/// The sides of the site's mazes, with room for some lines to be lost or doubled.
const SITE_SIDES: RangeInclusive<usize> = 95..=145;
const SITE_PAIRS: usize = 27;

impl Maze {
    /// Checks that this is no damaged copy of one of the site's mazes, as far as solving can tell.
    /// Do that before calling someone's answer to it wrong.
    ///
    /// # Errors
    /// If it has the size and the 27 pairs of those, but no path. Two lost rows often do that.
    pub fn check_copy(&self) -> Result<(), InputError> {
        let is_like_the_sites = self.pairs() == SITE_PAIRS
            && SITE_SIDES.contains(&self.width())
            && SITE_SIDES.contains(&self.height());
        let mut solver = Solver::new(self);
        let mut has_no_path = |part: Part| solver.steps(part) == Ok(None);
        if !is_like_the_sites || !Part::BOTH.into_iter().any(&mut has_no_path) {
            return Ok(());
        }
        let lost = if has_no_path(Part::One) { "no path" } else { "no path in part 2" };
        let cause = format!(
            "this maze has {lost}, but the site's mazes always have one, so it is most likely a damaged copy"
        );
        Err(InputErrorKind::LostLine
            .error(cause, "save a fresh copy, straight from the site to a file"))
    }
}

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
