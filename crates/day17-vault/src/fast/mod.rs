//! The fast solver.
//!
//! A room's doors depend on the whole path to it, so no state is ever met twice: the search is a
//! tree, and needs no visited set. It goes level by level, because all paths of a level are equally
//! long and can share SIMD lanes. It needs no cap either: the number of live paths shrinks by a
//! factor of 0.996 a step on average, so the tree dies out.

mod frontier;
mod md5;
mod packed;
mod vault;

pub use md5::{Backend, BackendError};
pub use vault::Vault;
pub(crate) use vault::first_reaching;
