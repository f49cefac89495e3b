//! Where things go on the ring of a generated maze. The reader knows such a maze by that too.
//!
//! Corridors run on a lattice of *cells*, with a wall tile between each two. A *spoke* is a line of
//! cells straight across the ring, which can have a portal at either end. Spokes are numbered
//! clockwise from the top left. None lies by the hole's corners, where labels would collide.

use std::ops::Range;

use aoc_common::grid::{Direction, Point};

use super::{MARGIN, Side, Tiles};

/// The ring's sides in the order of their spokes, by the way that their outer labels face.
const SIDES: [Direction; 4] = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    /// In characters, margins included.
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// The ring's thickness, in cells.
    pub(crate) band: usize,
}

impl Layout {
    /// With a ring as thick as the site's: about a quarter of the shorter side.
    pub(crate) fn typical(width: usize, height: usize) -> Self {
        Self { width, height, band: (cells_in(width.min(height)) * 6 / 25).max(1) }
    }

    /// The smallest square that holds `pairs`.
    pub(crate) fn smallest(band: usize, pairs: usize) -> Self {
        let mut squares = (1..).map(|side| Self { width: side, height: side, band });
        squares.find(|layout| layout.holds(pairs)).expect("capacity grows with the side")
    }

    /// The most pairs. Each needs a spoke for its outer end, and so do `AA` and `ZZ`.
    pub(crate) fn capacity(self) -> usize {
        let spokes = self.spokes();
        if spokes.contains(&0) { 0 } else { spokes.iter().sum::<usize>() - 2 }
    }

    pub(crate) fn holds(self, pairs: usize) -> bool {
        pairs <= self.capacity()
    }

    /// The lattice's columns and rows.
    pub(crate) fn cells(self) -> (usize, usize) {
        (cells_in(self.width), cells_in(self.height))
    }

    /// How many spokes each side has.
    fn spokes(self) -> [usize; 4] {
        let (columns, rows) = self.cells();
        [columns, rows, columns, rows].map(|cells| cells.saturating_sub(2 * self.band + 2))
    }

    /// Cuts the spokes into `count` runs, none of which goes round a corner.
    pub(crate) fn slots(self, count: usize) -> Vec<Range<usize>> {
        let spokes = self.spokes();
        let mut shares = [0; 4];
        for _ in 0..count {
            // Every side gets a slot, and then the side whose slots would stay widest.
            let need =
                |&side: &usize| (shares[side] == 0, spokes[side] * 1024 / (shares[side] + 1));
            let with_room = (0..4).filter(|&side| shares[side] < spokes[side]);
            shares[with_room.max_by_key(need).expect("the layout holds them")] += 1;
        }
        let mut first = 0;
        let mut slots = Vec::new();
        for (spokes, share) in spokes.into_iter().zip(shares) {
            let edge = |slot: usize| first + slot * spokes / share;
            slots.extend((0..share).map(|slot| edge(slot)..edge(slot + 1)));
            first += spokes;
        }
        slots
    }

    /// The spoke that `cell` lies on, or in a corner the one before it. `None` in the hole.
    pub(crate) fn spoke_of(self, Point { x, y }: Point) -> Option<usize> {
        let (columns, rows) = self.cells();
        let [across, down, ..] = self.spokes();
        let back_x = columns - 1 - x;
        let back_y = rows - 1 - y;
        let band = self.band;
        if x.min(y).min(back_x).min(back_y) >= band {
            return None;
        }
        let along = |cell: usize, spokes: usize| (cell - band - 1).min(spokes - 1);
        Some(if y <= band && x > band {
            along(x, across)
        } else if back_x <= band && y > band {
            across + along(y, down)
        } else if back_y <= band && back_x > band {
            across + down + along(back_x, across)
        } else {
            2 * across + down + along(back_y, down)
        })
    }

    /// The cell at one end of a spoke, and the way from it to the ring's edge.
    pub(crate) fn end_of(self, mut spoke: usize, side: Side) -> (Point, Direction) {
        let spokes = self.spokes();
        let mut index = 0;
        while spoke >= spokes[index] {
            spoke -= spokes[index];
            index += 1;
        }
        let along = spoke + self.band + 1;
        let deep = if side == Side::Outer { 0 } else { self.band - 1 };
        let last_x = self.cells().0 - 1;
        let last_y = self.cells().1 - 1;
        let (x, y) = match SIDES[index] {
            Direction::Up => (along, deep),
            Direction::Right => (last_x - deep, along),
            Direction::Down => (last_x - along, last_y - deep),
            Direction::Left => (deep, last_y - along),
        };
        (Point::new(x, y), if side == Side::Outer { SIDES[index] } else { SIDES[index].opposite() })
    }
}

fn cells_in(characters: usize) -> usize {
    characters.saturating_sub(2 * MARGIN + 1) / 2
}

/// Where a cell stands in the text.
pub(crate) fn tile_of(cell: Point) -> Point {
    Point::new(MARGIN + 1 + 2 * cell.x, MARGIN + 1 + 2 * cell.y)
}

/// Whether the ring's outer edge has exactly one opening in each slot, as every generated maze has.
/// The site places its labels freely, so its mazes all but never do.
pub(crate) fn has_a_label_in_each_slot(tiles: &Tiles) -> bool {
    let is_in_ring = |depth: &usize| {
        tiles.ring.contains(tiles.cell(Point::new(tiles.width / 2, MARGIN + depth)))
    };
    let thickness = (0..tiles.ring_height()).take_while(is_in_ring).count();
    let layout = Layout { width: tiles.width, height: tiles.height, band: thickness / 2 };
    if layout.band == 0 || layout.capacity() == 0 {
        return false;
    }
    let has_opening = |&spoke: &usize| {
        let (cell, facing) = layout.end_of(spoke, Side::Outer);
        tile_of(cell).step(facing).is_some_and(|edge| tiles.open.contains(tiles.cell(edge)))
    };
    let openings = (0..layout.spokes().iter().sum()).filter(has_opening).count();
    layout.slots(openings).into_iter().all(|slot| slot.filter(has_opening).count() == 1)
}
