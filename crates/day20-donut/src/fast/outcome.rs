//! What a search finds.

/// A walk between two numbered portals.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hop {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) steps: u64,
    pub(super) level: usize,
}

pub(crate) enum Outcome {
    /// There is a path from `AA` to `ZZ`.
    Path {
        steps: u64,
        /// The walks of a shortest route, last first, with a warp between each two. A search may
        /// leave them out if only the steps are wanted.
        hops_backwards: Vec<Hop>,
    },
    NoPath {
        /// Whether each portal can be reached on level 0.
        reached: Vec<bool>,
    },
}

impl Outcome {
    pub(crate) fn steps(&self) -> Option<u64> {
        match *self {
            Self::Path { steps, .. } => Some(steps),
            Self::NoPath { .. } => None,
        }
    }
}
