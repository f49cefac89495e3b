//! The puzzle's rules, with a knob for each way to get them wrong.

use aoc_common::answer::Part;
use aoc_common::grid::Direction;
use itertools::Itertools;

use crate::model::{MARGIN, Maze, Portal, Side};

#[derive(Clone, Debug)]
pub(super) struct Rules {
    pub(super) warp_steps: u64,
    /// What a warp from an inner tile costs on top of that.
    pub(super) extra_inwards: i64,
    /// What a warp from an inner tile adds to the level. `None` if it is never taken.
    pub(super) inwards: Option<isize>,
    /// The same for an outer tile.
    pub(super) outwards: Option<isize>,
    pub(super) has_negative_levels: bool,
    pub(super) ends_on_any_level: bool,
    pub(super) edge_test: EdgeTest,
    /// Whether each label is read from its tile outward.
    pub(super) reads_outward: bool,
    /// Whether a warp may be followed at once by the warp back, as in a search over tiles.
    pub(super) may_warp_back: bool,
}

/// How outer portals are told from inner ones.
#[derive(Clone, Debug)]
pub(super) enum EdgeTest {
    /// Rightly, but for the outer portals that face these ways.
    Misses(Vec<Direction>),
    /// By their coordinates, with the width and the height mixed up.
    MixedUp {
        /// Whether the right edge is tested against the height.
        right: bool,
        /// Whether the bottom edge is tested against the width.
        bottom: bool,
        /// Whether the test is `>=`, and not `==`.
        or_beyond: bool,
    },
}

/// A warp that some rules allow.
#[derive(Clone, Copy)]
pub(super) struct Warp {
    /// The portal that it leads to.
    pub(super) to: usize,
    /// What it adds to the level.
    pub(super) levels: isize,
}

impl Rules {
    /// The right ones.
    pub(super) fn of(part: Part) -> Self {
        let inwards = if part == Part::One { 0 } else { 1 };
        Self {
            warp_steps: 1,
            extra_inwards: 0,
            inwards: Some(inwards),
            outwards: Some(-inwards),
            has_negative_levels: false,
            ends_on_any_level: false,
            edge_test: EdgeTest::Misses(Vec::new()),
            reads_outward: false,
            may_warp_back: false,
        }
    }

    /// The part whose shut tiles are walls. Rules that nest the levels wrongly are taken to shut none.
    pub(super) fn shuts_tiles_as(&self) -> Part {
        let nests_rightly = (self.inwards, self.outwards) == (Some(1), Some(-1))
            && !self.has_negative_levels
            && !self.ends_on_any_level;
        if nests_rightly { Part::Two } else { Part::One }
    }

    /// The warp from each portal of `maze`. A label that is read once or three times has none.
    pub(super) fn warps(&self, maze: &Maze) -> Vec<Option<Warp>> {
        let label_of = |&number: &usize| {
            let Portal { label, facing, .. } = maze.portals[number];
            let is_reversed =
                self.reads_outward && matches!(facing, Direction::Up | Direction::Left);
            if is_reversed { label.reversed() } else { label }
        };
        let mut warps = vec![None; maze.portals.len()];
        for ends in (0..maze.portals.len()).into_group_map_by(label_of).into_values() {
            let [one, other] = ends[..] else { continue };
            for (from, to) in [(one, other), (other, one)] {
                let is_outer = self.edge_test.is_outer(maze, &maze.portals[from]);
                let levels = if is_outer { self.outwards } else { self.inwards };
                warps[from] = levels.map(|levels| Warp { to, levels });
            }
        }
        warps
    }
}

impl EdgeTest {
    fn is_outer(&self, maze: &Maze, portal: &Portal) -> bool {
        match *self {
            Self::Misses(ref ways) => portal.side == Side::Outer && !ways.contains(&portal.facing),
            Self::MixedUp { right, bottom, or_beyond } => {
                let last_x = maze.width() - MARGIN - 1;
                let last_y = maze.height() - MARGIN - 1;
                let is_at_edge =
                    |at: usize, last: usize| at == MARGIN || at == last || (or_beyond && at > last);
                is_at_edge(portal.tile.x, if right { last_y } else { last_x })
                    || is_at_edge(portal.tile.y, if bottom { last_x } else { last_y })
            }
        }
    }
}
