//! Filling each region's slice of the ring with corridors.

use aoc_common::grid::{Direction, Grid, Point};
use aoc_common::random::Random;
use itertools::{Itertools, iproduct};

use super::wiring::Region;
use crate::model::MARGIN;
use crate::model::layout::{Layout, tile_of};
use crate::{Label, Portal, Side};

/// A corridor goes on from its newest cell, but for one time in this many. That gives about as many
/// dead ends as the site's mazes have.
const BRANCH_ODDS: usize = 3;
/// In a maze with loops, one wall in this many is opened.
const LOOP_ODDS: usize = 9;
const CELLS_PER_ROOM: usize = 60;
const LARGEST_ROOM: usize = 4;

/// The text of a maze with these regions, and perhaps `loops`.
pub(super) fn carve(
    layout: Layout,
    regions: &[Region],
    loops: bool,
    random: &mut Random,
) -> Vec<u8> {
    // Each region gets a slot for each of its outer labels.
    let outer_labels = regions.iter().map(|region| region.outer.len());
    let mut free_slots = layout.slots(outer_labels.clone().sum()).into_iter();
    let slots =
        outer_labels.map(|count| free_slots.by_ref().take(count).collect_vec()).collect_vec();
    let first_spokes = slots.iter().map(|slots| slots[0].start).collect_vec();

    let mut carver = Carver::new(layout, &first_spokes, random);
    for (region, mut slots) in regions.iter().zip(slots) {
        carver.grow_tree(layout.end_of(slots[0].start, Side::Outer).0);
        for (side, labels) in [(Side::Outer, &region.outer), (Side::Inner, &region.inner)] {
            carver.random.shuffle(&mut slots);
            for (&label, slot) in labels.iter().zip(&slots) {
                let spoke = slot.start + carver.random.below(slot.len());
                carver.add_portal(label, side, layout.end_of(spoke, side));
            }
        }
    }
    if loops {
        carver.open_walls();
        carver.open_rooms();
    }
    carver.into_text(layout)
}

struct Carver<'r> {
    /// Always of odd size.
    text: Grid<u8>,
    /// The region of each cell, or `None` in the hole.
    regions: Grid<Option<u16>>,
    random: &'r mut Random,
}

impl<'r> Carver<'r> {
    /// A ring of solid wall.
    fn new(layout: Layout, first_spokes: &[usize], random: &'r mut Random) -> Self {
        let (columns, rows) = layout.cells();
        let mut text = Grid::filled(2 * (columns + MARGIN) + 1, 2 * (rows + MARGIN) + 1, b' ');
        let mut regions = Grid::filled(columns, rows, None);
        for cell in iproduct!(0..rows, 0..columns).map(|(y, x)| Point::new(x, y)) {
            let Some(spoke) = layout.spoke_of(cell) else { continue };
            regions[cell] = Some(first_spokes[1..].partition_point(|&first| first <= spoke) as u16);
            let Point { x, y } = tile_of(cell);
            for tile in rectangle(Point::new(x - 1, y - 1), Point::new(x + 1, y + 1)) {
                text[tile] = b'#';
            }
        }
        Self { text, regions, random }
    }

    /// The next cell in `direction`, if it is of the same region.
    fn neighbour(&self, cell: Point, direction: Direction) -> Option<Point> {
        let next = cell.step(direction).filter(|&next| self.regions.contains(next))?;
        (self.regions[cell].is_some() && self.regions[next] == self.regions[cell]).then_some(next)
    }

    /// Opens the wall beside `cell`, and returns its tile.
    fn open_wall(&mut self, cell: Point, direction: Direction) -> Point {
        let wall = tile_of(cell).step(direction).expect("there is a margin");
        self.text[wall] = b'.';
        wall
    }

    /// Joins all cells of the region of `root` by corridors, without a loop.
    fn grow_tree(&mut self, root: Point) {
        self.text[tile_of(root)] = b'.';
        let mut growing = vec![root];
        while !growing.is_empty() {
            let branches = self.random.below(BRANCH_ODDS) == 0;
            let index = if branches { self.random.below(growing.len()) } else { growing.len() - 1 };
            let cell = growing[index];
            let mut ways = Direction::ALL;
            self.random.shuffle(&mut ways);
            let mut steps =
                ways.into_iter().filter_map(|way| Some((way, self.neighbour(cell, way)?)));
            match steps.find(|&(_, next)| self.text[tile_of(next)] == b'#') {
                Some((way, next)) => {
                    self.open_wall(cell, way);
                    self.text[tile_of(next)] = b'.';
                    growing.push(next);
                }
                None => {
                    growing.swap_remove(index);
                }
            }
        }
    }

    fn add_portal(&mut self, label: Label, side: Side, (cell, facing): (Point, Direction)) {
        let portal = Portal { label, side, tile: self.open_wall(cell, facing), facing };
        for (point, letter) in portal.letters() {
            self.text[point] = letter as u8;
        }
    }

    fn open_walls(&mut self) {
        let ways = [Direction::Right, Direction::Down];
        for (index, way) in iproduct!(0..self.regions.cells().len(), ways) {
            let cell = self.regions.point_of(index);
            if self.neighbour(cell, way).is_some() && self.random.below(LOOP_ODDS) == 0 {
                self.open_wall(cell, way);
            }
        }
    }

    fn open_rooms(&mut self) {
        let cells = self.regions.cells().len();
        let mut wanted = 1 + self.regions.cells().iter().flatten().count() / CELLS_PER_ROOM;
        // This ends, because each corner of the ring has room for one.
        while wanted > 0 {
            let first = self.regions.point_of(self.random.below(cells));
            let wide = 1 + self.random.below(LARGEST_ROOM - 1);
            let high = 1 + self.random.below(LARGEST_ROOM - 1);
            let last = Point::new(first.x + wide, first.y + high);
            let region = self.regions[first];
            let is_in_region = |cell: Point| region.is_some() && self.regions[cell] == region;
            if self.regions.contains(last) && rectangle(first, last).all(is_in_region) {
                for tile in rectangle(tile_of(first), tile_of(last)) {
                    self.text[tile] = b'.';
                }
                wanted -= 1;
            }
        }
    }

    /// An even size is reached by doubling the last wall, with its openings.
    fn into_text(self, layout: Layout) -> Vec<u8> {
        let mut text = Vec::with_capacity((layout.width + 1) * layout.height);
        let last_row = self.text.height() - MARGIN - 1;
        for (y, row) in self.text.rows().enumerate() {
            let mut line = row.to_vec();
            if layout.width > row.len() {
                let last_column = row.len() - MARGIN - 1;
                line.insert(last_column, row[last_column]);
            }
            line.push(b'\n');
            text.extend(&line);
            if y == last_row && layout.height > self.text.height() {
                text.extend(&line);
            }
        }
        text
    }
}

fn rectangle(first: Point, last: Point) -> impl Iterator<Item = Point> {
    iproduct!(first.y..=last.y, first.x..=last.x).map(|(y, x)| Point::new(x, y))
}
