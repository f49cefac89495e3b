//! Searches. Start with [`bfs`] and [`dijkstra`]; the rest trade ease for speed.
//!
//! | Helper | Use it when |
//! |---|---|
//! | [`bfs`] | Every move costs one step |
//! | [`dijkstra`] | Moves differ in cost |
//! | [`Bfs`], [`Dijkstra`] | The same, but nodes are numbered, which spares the hashing |
//! | [`expand_levels`] | A level is a list of states, and you decide what counts as seen |
//! | [`by_level`] | You keep the frontier in a layout of your own |

mod breadth_first;
mod cheapest_first;
mod levels;
mod numbered;
mod way;

pub use breadth_first::bfs;
pub use cheapest_first::dijkstra;
pub use levels::{Frontier, by_level, expand_levels};
pub use numbered::{Bfs, Dijkstra, Found, Settled};
pub use way::Way;
