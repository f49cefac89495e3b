//! Searches, from the most general to the most particular.
//!
//! | Helper | Use it when |
//! |---|---|
//! | [`by_level`] | You keep the frontier in a layout of your own |
//! | [`expand_levels`] | A level is a list of states, and you decide what counts as seen |
//! | [`Bfs`] | Nodes are numbered, and every edge costs one step |
//! | [`Dijkstra`] | Nodes are numbered, and edges have weights |

mod bfs;
mod dijkstra;
mod levels;
mod queue;

pub use bfs::{Bfs, Found};
pub use dijkstra::{Dijkstra, Settled};
pub use levels::{Frontier, by_level, expand_levels};
