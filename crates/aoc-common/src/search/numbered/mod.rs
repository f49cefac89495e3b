//! The searches over numbered nodes, for the fast paths.

mod bfs;
mod dijkstra;
mod queue;

pub use bfs::{Bfs, Found};
pub use dijkstra::{Dijkstra, Settled};
