//! Changing one thing of a maze: to make it smaller, or to see whether that thing matters.

use aoc_common::diagnose::Experiment;
use aoc_common::grid::{Direction, Grid, Point};
use aoc_common::search::bfs_reach;
use itertools::{Itertools, chain, iproduct};

use super::subject;
use crate::fast::dead_ends;
use crate::model::MARGIN;
use crate::{Label, Maze, Portal, Side, Tile};

/// Loops are looked for tile by tile, which suits only small mazes.
const MAX_CELLS_FOR_LOOPS: usize = 2500;

/// The other orientations, in the order of three bits: flip the columns, flip the rows, transpose.
const TURNS: &str = "mirrored left to right, mirrored top to bottom, turned half round, \
    transposed, turned left, turned right, transposed the other way";

impl Maze {
    fn tile_points(&self) -> impl Iterator<Item = Point> {
        self.tiles.ring.iter().map(|cell| self.tiles.point(cell))
    }

    /// The maze with each tile moved to its `place`, or left out.
    fn redrawn(&self, place: impl Fn(Point) -> Option<Point>) -> Option<Self> {
        let symbols = self.to_grid();
        let old = self.tile_points();
        let tiles = old.filter_map(|point| Some((place(point)?, symbols[point]))).collect_vec();
        let (Point { x, y }, _) = tiles.iter().max()?;
        let mut grid = Grid::filled(x + MARGIN + 1, y + MARGIN + 1, ' ');
        tiles.into_iter().for_each(|(point, symbol)| grid[point] = symbol);
        for portal in &self.portals {
            let tile = place(portal.tile)?;
            let is_free = |way: &Direction| tile.step(*way).is_some_and(|next| grid[next] == ' ');
            let facing = Direction::ALL.into_iter().find(is_free)?;
            Portal { tile, facing, ..*portal }.letters().for_each(|(at, letter)| grid[at] = letter);
        }
        let maze: Self = grid.rows().map(String::from_iter).join("\n").parse().ok()?;
        (maze.portals.len() == self.portals.len() && maze.notes().is_empty()).then_some(maze)
    }

    /// With plain labels: `BC`, `CD` and so on. No two have the same sum, and the first 23 no letter in
    /// the same place.
    pub(super) fn relabelled(&self) -> Option<Self> {
        let letters = iproduct!(1..=2, b'B'..b'Y').map(|(gap, first)| [first, first + gap]);
        let mut maze = self.clone();
        let mut labels = letters.filter_map(Label::new);
        for pair in maze.portals[2..].chunks_mut(2) {
            let label = labels.next()?;
            pair.iter_mut().for_each(|end| end.label = label);
        }
        Some(maze)
    }

    fn without_pair(&self, pair: usize) -> Self {
        let mut maze = self.clone();
        let ends = maze.portals.drain(2 * pair..2 * pair + 2);
        ends.for_each(|end| maze.tiles.open.remove(self.tiles.cell(end.tile)));
        maze
    }

    fn without_dead_ends(&self) -> Self {
        let mut maze = self.clone();
        maze.tiles.open = dead_ends::fill(self, maze.tiles.open);
        maze
    }

    /// Each tile of a loop that a wall could stand on, with the maze that has that wall.
    fn loops_closed(&self) -> impl Iterator<Item = (Point, Self)> {
        let is_small = self.width() * self.height() <= MAX_CELLS_FOR_LOOPS;
        let passages = self.tile_points().filter(move |point| {
            is_small && (point.x + point.y) % 2 == 1 && self.tile(*point) == Some(Tile::Open)
        });
        passages.filter_map(|point| {
            let cell = self.tiles.cell(point);
            let mut maze = self.clone();
            maze.tiles.open.remove(cell);
            let beside = |&cell: &usize| maze.tiles.exits(cell, &maze.tiles.open);
            let (one, other) = beside(&cell).collect_tuple()?;
            let is_loop = bfs_reach(one, beside).any(|(reached, _)| reached == other);
            is_loop.then_some((point, maze))
        })
    }

    /// The columns or rows before the hole, margin included.
    fn hole_start(&self) -> Option<usize> {
        (MARGIN..self.width().min(self.height()) - MARGIN)
            .find(|&at| self.tile(Point::new(at, at)).is_none())
    }

    /// Whether the labels stand as the site's do, which many right solvers rely on: away from the
    /// corners, and on every outer edge that there are enough of them for.
    pub(crate) fn has_site_form(&self) -> bool {
        let outer = self.portals.iter().filter(|end| end.side == Side::Outer);
        let outer = outer.map(|end| end.facing).collect_vec();
        let edges = [Direction::Up, Direction::Down, Direction::Right, Direction::Left];
        let is_central = |end: &Portal| {
            let axis = usize::from(end.facing.offset().0 != 0);
            let (at, size) = [(end.tile.x, self.width()), (end.tile.y, self.height())][axis];
            self.hole_start().is_some_and(|start| at.min(size - 1 - at) >= start + 2)
        };
        edges.iter().take(outer.len()).all(|edge| outer.contains(edge))
            && self.portals.iter().all(is_central)
    }

    /// Without `count` columns from `first` on if `axis` is 0, or rows if it is 1.
    fn without_lines(&self, axis: usize, first: usize, count: usize) -> Option<Self> {
        self.redrawn(|Point { x, y }| {
            let mut at = [x, y];
            let is_kept = !(first..first + count).contains(&at[axis]);
            at[axis] -= if is_kept && at[axis] >= first { count } else { 0 };
            is_kept.then_some(Point::new(at[0], at[1]))
        })
    }

    /// Smaller mazes, the boldest cuts first. They keep the site's form if this has it.
    pub(super) fn cuts(&self) -> Vec<Self> {
        let pairs =
            (1..=self.pairs()).filter(|_| self.pairs() > 1).map(|pair| self.without_pair(pair));
        // Only lines through the hole go, so that the ring stays as thick, and walls stay on theirs.
        let start = self.hole_start().unwrap_or(usize::MAX / 2);
        let fits = |axis: usize, end: usize| end + start < [self.width(), self.height()][axis];
        let strips = iproduct!([16, 2], 0..2, start..self.width().max(self.height()));
        let strips = strips.filter(|&(count, axis, first)| fits(axis, first + count));
        let strips =
            strips.filter_map(|(count, axis, first)| self.without_lines(axis, first, count));
        let loops = self.loops_closed().map(|(_, maze)| maze.without_dead_ends());
        let cuts = chain!(pairs, [self.without_dead_ends()], self.relabelled(), loops, strips);
        cuts.filter(|maze| maze.has_site_form() || !self.has_site_form()).collect()
    }

    pub(super) fn experiments(&self) -> Vec<Experiment> {
        let experiment = |noun: &str, variants: Vec<(String, Self)>, otherwise: &str| {
            let variants = variants.into_iter().map(|(change, maze)| (change, subject(maze)));
            Experiment {
                noun: noun.into(),
                variants: variants.collect(),
                otherwise: otherwise.into(),
            }
        };
        let turns = TURNS.split(", ").zip(1..).map(|(name, bits): (&str, u8)| {
            let flip =
                |at: usize, size: usize, bit: u8| if bits & bit == 0 { at } else { size - 1 - at };
            let turned = self.redrawn(|Point { x, y }| {
                let x = flip(x, self.width(), 1);
                let y = flip(y, self.height(), 2);
                Some(if bits & 4 == 0 { Point::new(x, y) } else { Point::new(y, x) })
            });
            Some((name.into(), turned?))
        });
        let names = |maze: &Self| maze.portals[2..].iter().map(|end| end.label).dedup().join(", ");
        let renamed = self.relabelled().filter(|plain| plain.to_string() != self.to_string());
        let renamed = renamed
            .map(|plain| (format!("renamed, from {} to {}", names(self), names(&plain)), plain));
        let closed = self.loops_closed().take(1).map(|(Point { x, y }, maze)| {
            (format!("closed at line {}, column {}", y + 1, x + 1), maze)
        });
        let pairs = (1..=self.pairs()).take(6).map(|pair| {
            let noun = format!("the pair {}", self.portals[2 * pair].label);
            let without = vec![("removed".into(), self.without_pair(pair))];
            experiment(&noun, without, &format!("It still fails without {noun}."))
        });
        let turns = turns.collect::<Option<_>>().unwrap_or_default();
        let others = [
            experiment("each pair", Vec::from_iter(renamed), "It still fails with other labels."),
            experiment("the loop", closed.collect(), "It still fails with a loop closed."),
            experiment("the maze", turns, "It fails in all eight orientations."),
        ];
        pairs.chain(others).filter(|experiment| !experiment.variants.is_empty()).collect()
    }
}
