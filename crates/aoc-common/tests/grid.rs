//! Reading a grid, and naming its cells.

use std::panic::catch_unwind;

use aoc_common::grid::{Grid, Point};

#[test]
fn a_bad_grid_is_refused_with_its_place() {
    let error = |text| Grid::parse(text, |symbol| symbol.to_digit(10)).unwrap_err().to_string();
    assert_eq!(error("12\n\n3x\n"), "line 3, column 2: `x` is no cell");
    assert_eq!(error("12\n3\n"), "line 2, column 2: this row is not 2 wide, as the first is");
    assert_eq!(error("12\n345"), "line 2, column 4: this row is not 2 wide, as the first is");
}

#[test]
fn a_cell_outside_the_grid_panics() {
    let grid = Grid::filled(3, 2, 0);
    assert_eq!(grid.index_of(Point::new(2, 1)), 5);
    assert!(catch_unwind(|| grid[Point::new(3, 0)]).is_err());
    assert!(catch_unwind(|| grid.point_of(6)).is_err());
    assert!(catch_unwind(|| grid.neighbours(6).count()).is_err());
}
