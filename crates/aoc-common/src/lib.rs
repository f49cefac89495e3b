//! What every puzzle needs: [`input`] turns bytes into lines of text, [`grid`] gives them
//! coordinates, and [`search`] finds ways through them.
//!
//! ```
//! use aoc_common::grid::{Grid, Point};
//! use aoc_common::search::bfs;
//!
//! let text = aoc_common::input::decode(b"..#\r\n#..\r\n");
//! let grid = Grid::parse(&text, |symbol| Some(symbol == '.'))?;
//! let (start, goal) = (grid.index_of(Point::new(0, 0)), grid.index_of(Point::new(2, 1)));
//!
//! let open_neighbours = |&cell: &usize| grid.neighbours(cell).filter(|&next| grid[next]);
//! let way = bfs(start, open_neighbours, |&cell| cell == goal);
//! assert_eq!(way.map(|way| way.cost), Some(3));
//! # Ok::<(), aoc_common::input::InputError>(())
//! ```
//!
//! The feature `picture` adds a drawing kit, and `cli` what runs a day: files, `-p`, `--json`
//! and `--time`.

pub mod answer;
#[cfg(feature = "cli")]
pub mod cli;
pub mod grid;
pub mod input;
#[cfg(feature = "picture")]
pub mod picture;
pub mod random;
pub mod search;
pub mod text;
