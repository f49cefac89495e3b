//! A maze that is known to follow the rules.

mod bitmap;
pub(crate) mod lattice;
pub(crate) mod layout;
mod portal;

use std::fmt;

use aoc_common::answer::Part;
use aoc_common::grid::{Direction, Grid, Point};
use aoc_common::input::InputError;
pub(crate) use bitmap::{Bitmap, set_bits};
pub(crate) use portal::{END, START, is_inner, partner};
pub use portal::{Label, Portal, Side};

/// The width of the border around the ring, where the outer labels stand.
pub(crate) const MARGIN: usize = 2;

/// A ring of tiles with one `AA`, one `ZZ` and every other label twice.
///
/// Its [`Point`]s include a margin of two for the outer labels, so the ring's top left tile is at
/// (2, 2). [`position`](Self::position) gives their place in the input, and `Display` writes the
/// maze out clean.
#[derive(Clone, Debug)]
pub struct Maze {
    pub(crate) tiles: Tiles,
    pub(crate) portals: Vec<Portal>,
    /// Why part 2 has no meaning, if a pair has both ends on one edge.
    pub(crate) same_edge: Option<InputError>,
    pub(crate) provenance: Provenance,
}

/// The tiles, margin included. A cell is a point's place in the maze's text, so each row is followed
/// by one cell for its line end.
#[derive(Clone, Debug)]
pub(crate) struct Tiles {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) open: Bitmap,
    /// Walls and open tiles.
    pub(crate) ring: Bitmap,
    /// Whether they lay on the [`lattice`] when they were read. Some may have been closed since.
    pub(crate) is_on_lattice: bool,
}

/// How the maze stood in its input.
#[derive(Clone, Debug, Default)]
pub(crate) struct Provenance {
    /// The line of each row of the ring, unless the input is just the maze with its margin.
    pub(crate) lines: Option<Vec<usize>>,
    /// The number of columns before the ring.
    pub(crate) indent: usize,
    /// Whether those lines differed in length.
    pub(crate) is_ragged: bool,
    pub(crate) notes: Vec<String>,
}

/// What stands at a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// `#`.
    Wall,
    /// `.`.
    Open,
}

/// A place in the input, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The line.
    pub line: usize,
    /// The column. Where lost spacing was rebuilt, it is the column in the rebuilt maze.
    pub column: usize,
}

impl Tiles {
    pub(crate) fn ring_width(&self) -> usize {
        self.width - 2 * MARGIN
    }

    pub(crate) fn ring_height(&self) -> usize {
        self.height - 2 * MARGIN
    }

    /// The cells of one row.
    pub(crate) fn row_length(&self) -> usize {
        self.width + 1
    }

    /// The cells of all rows.
    pub(crate) fn cells(&self) -> usize {
        self.row_length() * self.height
    }

    pub(crate) fn cell(&self, point: Point) -> usize {
        point.y * self.row_length() + point.x
    }

    pub(crate) fn point(&self, cell: usize) -> Point {
        Point::new(cell % self.row_length(), cell / self.row_length())
    }

    /// The four cells beside a tile's.
    #[inline]
    pub(crate) fn beside(&self, cell: usize) -> [usize; 4] {
        [cell - self.row_length(), cell + self.row_length(), cell - 1, cell + 1]
    }

    /// Those of them that are among `open`.
    #[inline]
    pub(crate) fn exits(&self, cell: usize, open: &Bitmap) -> impl Iterator<Item = usize> {
        self.beside(cell).into_iter().filter(|&next| open.contains(next))
    }

    /// What a step adds to a cell. The margin keeps a tile's neighbours inside the maze.
    pub(crate) fn stride(&self, direction: Direction) -> isize {
        let (dx, dy) = direction.offset();
        dy * self.row_length() as isize + dx
    }
}

impl Maze {
    /// The number of columns, margin included.
    pub fn width(&self) -> usize {
        self.tiles.width
    }

    /// The number of rows, margin included.
    pub fn height(&self) -> usize {
        self.tiles.height
    }

    /// The tile at `point`, or `None` around the ring and in its hole.
    pub fn tile(&self, point: Point) -> Option<Tile> {
        if point.x >= self.width() || point.y >= self.height() {
            return None;
        }
        let cell = self.tiles.cell(point);
        if self.tiles.open.contains(cell) {
            Some(Tile::Open)
        } else if self.tiles.ring.contains(cell) {
            Some(Tile::Wall)
        } else {
            None
        }
    }

    /// `AA`, then `ZZ`, then the pairs, outer end first.
    pub fn portals(&self) -> &[Portal] {
        &self.portals
    }

    /// The tiles that can be walked on, on this level. One whose labels are all shut is a wall.
    pub(crate) fn open_tiles(&self, part: Part, level: usize) -> Bitmap {
        let mut open = self.tiles.open.clone();
        for portal in &self.portals {
            open.remove(self.tiles.cell(portal.tile));
        }
        for portal in &self.portals {
            if portal.beyond(part, level).is_some() {
                open.insert(self.tiles.cell(portal.tile));
            }
        }
        open
    }

    /// Whether the tiles that are shut in `part` could be in the way of a walk. They cannot if each
    /// is a dead end.
    pub(crate) fn shuts_walks_in(&self, part: Part) -> bool {
        let tiles = &self.tiles;
        let can_be_crossed = |&Portal { tile, .. }: &Portal| {
            let is_a_door = tiles.is_on_lattice && (tile.x + tile.y) % 2 == 1;
            !is_a_door && tiles.exits(tiles.cell(tile), &tiles.open).count() > 1
        };
        part == Part::Two && self.portals.iter().any(can_be_crossed)
    }

    /// The tiles that have a label.
    pub(crate) fn labelled_tiles(&self) -> Bitmap {
        let mut labelled = Bitmap::new(self.tiles.cells());
        for portal in &self.portals {
            labelled.insert(self.tiles.cell(portal.tile));
        }
        labelled
    }

    /// Fails for part 2 if a pair has both ends on the same edge.
    pub(crate) fn check_has_meaning(&self, part: Part) -> Result<(), InputError> {
        match (&self.same_edge, part) {
            (Some(error), Part::Two) => Err(error.clone()),
            _ => Ok(()),
        }
    }

    /// The number of portal pairs. `AA` and `ZZ` are none.
    pub fn pairs(&self) -> usize {
        self.portals.len() / 2 - 1
    }

    /// Where a tile stands in the input.
    ///
    /// # Panics
    /// If `tile` lies outside the ring's rectangle.
    pub fn position(&self, tile: Point) -> Position {
        let is_inside = |at: usize, length: usize| (MARGIN..length - MARGIN).contains(&at);
        assert!(
            is_inside(tile.x, self.width()) && is_inside(tile.y, self.height()),
            "{tile:?} is outside the ring"
        );
        let line =
            self.provenance.lines.as_ref().map_or(tile.y + 1, |lines| lines[tile.y - MARGIN]);
        Position { line, column: tile.x - MARGIN + self.provenance.indent + 1 }
    }

    /// What reading had to ignore or repair, a sentence each.
    pub fn notes(&self) -> &[String] {
        &self.provenance.notes
    }

    /// The maze's characters, labels included.
    pub fn to_grid(&self) -> Grid<char> {
        let mut grid = Grid::filled(self.width(), self.height(), ' ');
        for cell in self.tiles.ring.iter() {
            grid[self.tiles.point(cell)] = if self.tiles.open.contains(cell) { '.' } else { '#' };
        }
        for (point, letter) in self.portals.iter().flat_map(|portal| portal.letters()) {
            grid[point] = letter;
        }
        grid
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_grid().rows().try_for_each(|row| writeln!(f, "{}", String::from_iter(row)))
    }
}
