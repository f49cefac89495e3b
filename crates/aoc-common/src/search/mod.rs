//! Searches. Start with [`bfs`] and [`dijkstra`]; the rest trade ease for speed.
//!
//! | Helper | Use it when |
//! |---|---|
//! | [`bfs`] | Every move costs one step |
//! | [`bfs_reach`] | The same, and you want all that can be reached |
//! | [`dijkstra`] | Moves differ in cost |
//! | [`Bfs`], [`Dijkstra`] | The same, but nodes are numbered, which spares the hashing |
//! | [`expand_levels`] | A level is a list of states, and you decide what counts as seen |
//! | [`by_level`] | You keep the frontier in a layout of your own |

mod hashed;
mod levels;
mod numbered;

pub use hashed::{Way, bfs, bfs_reach, dijkstra};
pub use levels::{Frontier, by_level, expand_levels};
pub use numbered::{Bfs, Dijkstra, Found, Settled};
