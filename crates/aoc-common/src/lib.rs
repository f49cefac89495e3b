//! What every puzzle needs: [`input`] turns bytes into lines of text, [`grid`] gives them
//! coordinates, and [`search`] finds ways through them.
//!
//! ```
//! use aoc_common::grid::{Grid, Point};
//! use aoc_common::search::Bfs;
//!
//! let text = aoc_common::input::decode(b"..#\r\n#..\r\n");
//! let grid = Grid::parse(&text, |symbol| Some(symbol == '.'))?;
//! let (start, goal) = (grid.index_of(Point::new(0, 0)), grid.index_of(Point::new(2, 1)));
//!
//! let mut bfs = Bfs::default();
//! let open_neighbours = |cell| grid.neighbours(cell).filter(|&next| grid[next]);
//! let found = bfs.search(start, open_neighbours, |cell| cell == goal);
//! assert_eq!(found.map(|found| found.steps), Some(3));
//! # Ok::<(), aoc_common::input::InputError>(())
//! ```
//!
//! The `cli` feature adds the module `cli`: the options, batch loop, output and judge that the
//! binaries share.

pub mod answer;
#[cfg(feature = "cli")]
pub mod cli;
pub mod grid;
pub mod input;
pub mod random;
pub mod search;
pub mod text;
