//! Changing one thing of a maze: to make it smaller, or to see whether that thing matters.

use aoc_common::diagnose::Experiment;
use aoc_common::grid::{Direction, Grid, Point};
use aoc_common::search::bfs_reach;
use itertools::{Itertools, iproduct};

use super::subject;
use crate::model::MARGIN;
use crate::{Label, Maze, Portal, Side, Tile};

/// Loops are looked for tile by tile, which suits only small mazes.
const MOST_CELLS_FOR_LOOPS: usize = 2500;

impl Maze {
    fn tile_points(&self) -> impl Iterator<Item = Point> {
        self.tiles.ring.iter().map(|cell| self.tiles.point(cell))
    }

    /// The maze with each tile moved to its `place`, or left out.
    fn redrawn(&self, place: impl Fn(Point) -> Option<Point>) -> Option<Self> {
        let tiles = self
            .tile_points()
            .filter_map(|point| Some((place(point)?, self.tile(point)?)))
            .collect_vec();
        let Point { x, y } = tiles.iter().map(|&(point, _)| point).max()?;
        let mut grid = Grid::filled(x + MARGIN + 1, y + MARGIN + 1, ' ');
        tiles
            .into_iter()
            .for_each(|(point, tile)| grid[point] = if tile == Tile::Open { '.' } else { '#' });
        for portal in &self.portals {
            let tile = place(portal.tile)?;
            let is_free = |way: &Direction| tile.step(*way).is_some_and(|next| grid[next] == ' ');
            let moved =
                Portal { tile, facing: Direction::ALL.into_iter().find(is_free)?, ..*portal };
            moved
                .letter_points()
                .into_iter()
                .zip(portal.label.letters())
                .for_each(|(point, letter)| grid[point] = letter);
        }
        let maze: Self = grid.rows().map(String::from_iter).join("\n").parse().ok()?;
        (maze.portals.len() == self.portals.len() && maze.notes().is_empty()).then_some(maze)
    }

    /// With plain labels: `BC`, `CD` and so on. No two have the same sum, and the first 23 no letter in
    /// the same place.
    pub(super) fn relabelled(&self) -> Option<Self> {
        let letters = iproduct!(1..=2, b'B'..b'Y').map(|(gap, first)| [first, first + gap]);
        let (mut maze, mut labels) = (self.clone(), letters.filter_map(Label::new));
        for pair in maze.portals[2..].chunks_mut(2) {
            let label = labels.next()?;
            pair.iter_mut().for_each(|end| end.label = label);
        }
        Some(maze)
    }

    fn without_pair(&self, pair: usize) -> Self {
        let mut maze = self.clone();
        maze.portals
            .drain(2 * pair..2 * pair + 2)
            .for_each(|end| maze.tiles.open.remove(self.tiles.cell(end.tile)));
        maze
    }

    fn without_dead_ends(&self) -> Self {
        let mut maze = self.clone();
        let mut suspects = self.tiles.open.iter().collect_vec();
        while let Some(cell) = suspects.pop() {
            let beside = self
                .tiles
                .beside(cell)
                .into_iter()
                .filter(|&next| maze.tiles.open.contains(next))
                .collect_vec();
            if beside.len() < 2
                && maze.tiles.open.contains(cell)
                && self.portals.iter().all(|end| self.tiles.cell(end.tile) != cell)
            {
                maze.tiles.open.remove(cell);
                suspects.extend(beside);
            }
        }
        maze
    }

    /// Each tile of a loop that a wall could stand on, with the maze that has that wall.
    fn loops_closed(&self) -> impl Iterator<Item = (Point, Self)> {
        let is_small = self.width() * self.height() <= MOST_CELLS_FOR_LOOPS;
        let passages = self.tile_points().filter(move |point| {
            is_small && (point.x + point.y) % 2 == 1 && self.tile(*point) == Some(Tile::Open)
        });
        passages.filter_map(|point| {
            let (cell, mut maze) = (self.tiles.cell(point), self.clone());
            maze.tiles.open.remove(cell);
            let beside = |&cell: &usize| {
                maze.tiles.beside(cell).into_iter().filter(|&next| maze.tiles.open.contains(next))
            };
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
        let outer = self
            .portals
            .iter()
            .filter(|end| end.side == Side::Outer)
            .map(|end| end.facing)
            .collect_vec();
        let edges = [Direction::Up, Direction::Down, Direction::Right, Direction::Left];
        let is_central = |end: &Portal| {
            let (at, size) = if end.facing.offset().0 == 0 {
                (end.tile.x, self.width())
            } else {
                (end.tile.y, self.height())
            };
            self.hole_start().is_some_and(|start| at.min(size - 1 - at) >= start + 2)
        };
        edges.iter().take(outer.len()).all(|edge| outer.contains(edge))
            && self.portals.iter().all(is_central)
    }

    /// Smaller mazes, the boldest cuts first. They keep the site's form if this has it.
    pub(super) fn cuts(&self) -> Vec<Self> {
        let pairs =
            (1..=self.pairs()).filter(|_| self.pairs() > 1).map(|pair| self.without_pair(pair));
        // Only lines through the hole go, so that the ring stays as thick, and walls stay on theirs.
        let start = self.hole_start().unwrap_or(usize::MAX / 2);
        let strips = iproduct!([16, 2], [(true, self.width()), (false, self.height())]).flat_map(
            |(count, (is_across, size))| {
                (start..size.saturating_sub(start + count)).filter_map(move |first| {
                    let shift = |at: usize| {
                        if at < first {
                            Some(at)
                        } else {
                            at.checked_sub(count).filter(|&at| at >= first)
                        }
                    };
                    self.redrawn(|Point { x, y }| {
                        Some(if is_across {
                            Point::new(shift(x)?, y)
                        } else {
                            Point::new(x, shift(y)?)
                        })
                    })
                })
            },
        );
        let loops = self.loops_closed().map(|(_, maze)| maze.without_dead_ends());
        let cuts = pairs
            .chain([self.without_dead_ends()])
            .chain(self.relabelled())
            .chain(loops)
            .chain(strips);
        cuts.filter(|maze| maze.has_site_form() || !self.has_site_form()).collect()
    }

    pub(super) fn experiments(&self) -> Vec<Experiment> {
        let experiment = |noun: &str, variants: Vec<(String, Self)>, otherwise: &str| {
            let variants =
                variants.into_iter().map(|(change, maze)| (change, subject(maze))).collect_vec();
            (!variants.is_empty()).then(|| Experiment {
                noun: noun.into(),
                variants,
                otherwise: otherwise.into(),
            })
        };
        let turns = [
            "mirrored left to right",
            "mirrored top to bottom",
            "turned half round",
            "transposed",
            "turned left",
            "turned right",
            "transposed the other way",
        ];
        let turns = turns.into_iter().zip(1..).map(|(name, bits): (&str, u8)| {
            let flip =
                |at: usize, size: usize, bit: u8| if bits & bit == 0 { at } else { size - 1 - at };
            let turned = self.redrawn(|Point { x, y }| {
                let (x, y) = (flip(x, self.width(), 1), flip(y, self.height(), 2));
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
            experiment(
                &noun,
                vec![("removed".into(), self.without_pair(pair))],
                &format!("It still fails without {noun}."),
            )
        });
        let others = [
            experiment("each pair", Vec::from_iter(renamed), "It still fails with other labels."),
            experiment("the loop", closed.collect(), "It still fails with a loop closed."),
            experiment(
                "the maze",
                turns.collect::<Option<_>>().unwrap_or_default(),
                "It fails in all eight orientations.",
            ),
        ];
        pairs.chain(others).flatten().collect()
    }
}
