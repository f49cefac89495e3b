//! Damage that leaves a maze, but with other answers: a line or a column that is lost or doubled.

use aoc_common::grid::Point;

use crate::model::lattice::{self, Fit};
use crate::model::{Bitmap, MARGIN, Tiles, layout};

/// A smaller ring may fit the lattice by chance.
const MIN_SIDE: usize = 17;
/// With more breaks than this, or closer ones, the maze was drawn off the lattice on purpose.
const MAX_BREAKS: usize = 3;
const MIN_DISTANCE: usize = 8;
/// The site's rings have sides of over a hundred tiles.
const SITE_SIDE: usize = 100;

pub(super) enum Damage {
    /// A line is lost or doubled near this point.
    Line(Point),
    /// A column is.
    Column(Point),
    /// The last rows are lost.
    CutShort,
}

/// Fails if the maze lies on a [lattice] but for a few breaks, or seems to be cut short.
#[inline(always)]
pub(super) fn check(tiles: &Tiles, letters: &Bitmap) -> Result<(), Damage> {
    if tiles.ring_width().min(tiles.ring_height()) < MIN_SIDE {
        return Ok(());
    }
    if tiles.is_on_lattice {
        return check_bottom(tiles, letters);
    }
    let rows = lattice::row_fits(tiles);
    if rows.iter().enumerate().all(|(y, fit)| fit.suits(y)) {
        check_bottom(tiles, letters)?;
    }
    if let Some(y) = first_break(&rows, tiles) {
        return Err(Damage::Line(Point::new(MARGIN, MARGIN + y)));
    }
    if let Some(x) = first_break(&lattice::column_fits(tiles), tiles) {
        return Err(Damage::Column(Point::new(MARGIN + x, MARGIN)));
    }
    Ok(())
}

/// The first of these rows or columns that is of the same sort as the one before it.
fn first_break(lines: &[Fit], tiles: &Tiles) -> Option<usize> {
    let breaks = breaks(lines)?;
    let &first = breaks.first()?;
    let is_only_the_last = first == lines.len() - 1 && lines[first].as_walls;
    let are_apart = breaks.windows(2).all(|pair| pair[1] - pair[0] >= MIN_DISTANCE);
    if breaks.len() > MAX_BREAKS || !are_apart || (is_only_the_last && may_end_twice(tiles)) {
        return None;
    }
    Some(first)
}

/// Where walls and corridors fail to take turns. `None` if a line is neither.
fn breaks(lines: &[Fit]) -> Option<Vec<usize>> {
    let mut breaks = Vec::new();
    let mut expects_walls = true;
    for (index, fit) in lines.iter().enumerate() {
        if !fit.as_walls && !fit.as_corridor {
            return None;
        }
        let is_as_expected = if expects_walls { fit.as_walls } else { fit.as_corridor };
        if is_as_expected {
            expects_walls = !expects_walls;
        } else {
            breaks.push(index);
        }
    }
    let ends_with_a_corridor = expects_walls;
    if ends_with_a_corridor {
        breaks.push(lines.len() - 1);
    }
    Some(breaks)
}

/// Whether a last wall that stands twice is meant: that is how `generate` reaches an even size.
fn may_end_twice(tiles: &Tiles) -> bool {
    let has_site_size = tiles.ring_width().min(tiles.ring_height()) > SITE_SIDE;
    !has_site_size || layout::has_a_label_in_each_slot(tiles)
}

/// A maze with no labels at the bottom can lose its last rows, and still follow the rules. Then
/// corridors run into its bottom edge.
fn check_bottom(tiles: &Tiles, letters: &Bitmap) -> Result<(), Damage> {
    let below = tiles.cell(Point::new(0, tiles.height - MARGIN));
    let has_labels_below = letters.next_inside(below).is_some();
    let has_open_edge = tiles.open.next_inside(below - tiles.row_length()).is_some();
    if has_open_edge && !has_labels_below { Err(Damage::CutShort) } else { Ok(()) }
}
