//! Rectangles of cells, the points in them and the directions between those.

mod point;

use std::ops::{Index, IndexMut};

pub use point::{Direction, Point};

use crate::input::{InputError, lines};

/// A rectangle of cells. A cell is named by its [`Point`], or by its index in reading order.
/// Naming one outside the grid panics, as with a slice.
///
/// ```
/// use aoc_common::grid::{Grid, Point};
///
/// let mut grid = Grid::filled(3, 2, '.');
/// grid[Point::new(1, 1)] = '#';
/// assert_eq!(grid[4], '#');
/// assert_eq!(grid.neighbours(4).collect::<Vec<_>>(), [1, 3, 5]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    width: usize,
    height: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid whose cells are all `value`.
    pub fn filled(width: usize, height: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self { width, height, cells: vec![value; width.saturating_mul(height)] }
    }

    /// Reads a rectangle of characters. Blank lines and spaces at line ends do not count.
    ///
    /// # Errors
    /// If the rows differ in length, or `cell` gives `None` for a character.
    pub fn parse(text: &str, cell: impl Fn(char) -> Option<T>) -> Result<Self, InputError> {
        let mut grid = Self { width: 0, height: 0, cells: Vec::new() };
        for line in lines(text).filter(|line| !line.text.trim().is_empty()) {
            let row = line.text.trim_end();
            for (offset, symbol) in row.char_indices() {
                let unknown = || InputError::new(format!("`{symbol}` is no cell"), "remove it");
                grid.cells.push(cell(symbol).ok_or_else(|| unknown().at(line, offset))?);
            }
            if grid.height == 0 {
                grid.width = grid.cells.len();
            }
            grid.height += 1;
            if grid.cells.len() != grid.width * grid.height {
                let cause = format!("this row is not {} wide, as the first is", grid.width);
                return Err(InputError::new(cause, "copy the input again").at(line, row.len()));
            }
        }
        Ok(grid)
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// All cells in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The rows from top to bottom.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.width.max(1))
    }

    /// The index of a point inside the grid.
    pub fn index_of(&self, point: Point) -> usize {
        assert!(self.contains(point), "{point:?} lies outside the grid");
        point.y * self.width + point.x
    }

    /// The point of an index inside the grid.
    pub fn point_of(&self, index: usize) -> Point {
        assert!(index < self.cells.len(), "cell {index} lies outside the grid");
        Point::new(index % self.width, index / self.width)
    }

    /// Whether `point` lies inside the grid.
    pub fn contains(&self, point: Point) -> bool {
        point.x < self.width && point.y < self.height
    }

    /// The indices of the cells that share a side with the one at `index`.
    pub fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> {
        let point = self.point_of(index);
        let steps = Direction::ALL.into_iter().filter_map(move |direction| point.step(direction));
        steps.filter(|&next| self.contains(next)).map(|next| self.index_of(next))
    }
}

impl<T> Index<usize> for Grid<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        &self.cells[index]
    }
}

impl<T> IndexMut<usize> for Grid<T> {
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.cells[index]
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    fn index(&self, point: Point) -> &T {
        &self.cells[self.index_of(point)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    fn index_mut(&mut self, point: Point) -> &mut T {
        let index = self.index_of(point);
        &mut self.cells[index]
    }
}
