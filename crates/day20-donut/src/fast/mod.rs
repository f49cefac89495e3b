//! The fast solver.
//!
//! [`graph`] reduces the tiles to distances between portals. [`flat`] searches that graph for
//! part 1, and [`chains`] or else [`recursive`] for part 2.
//! A [`route`] and its tiles are worked out only when asked for.
//! Where many portals share an open room, the graph costs too much, and [`tilewise`] takes over.

mod chains;
pub(crate) mod dead_ends;
mod flat;
mod flood;
mod floors;
mod graph;
mod recursive;
mod route;
mod solver;
mod tilewise;
mod trips;

pub(crate) use floors::Floors;
pub(crate) use graph::Edge;
pub use route::{Leg, Route, Walk};
pub use solver::Solver;

/// A walk between two numbered portals, as a search finds it.
#[derive(Clone, Copy, Debug)]
struct Hop {
    from: usize,
    to: usize,
    steps: u64,
    level: usize,
}

/// What a search does once its graph is overworked.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Patience {
    GiveUp,
    GoOn,
}

/// A search that has run to its end.
trait Searched {
    /// The fewest steps from `AA` to `ZZ`.
    fn steps(&self) -> Option<u64>;

    /// The walks of a shortest route, last first, given that there is one. A warp lies between
    /// each two.
    fn hops_backwards(&self) -> Vec<Hop>;

    /// Whether `portal` can be reached on level 0, given that `ZZ` cannot.
    fn reaches(&self, portal: usize) -> bool;
}
