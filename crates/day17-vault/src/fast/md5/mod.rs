//! MD5 for many equally long messages at once, one message in each SIMD lane.
//!
//! [`Messages`] holds the messages, an [`Engine`] hashes and moves them with one instruction set,
//! and [`Backend`] chooses the engine at run time.

mod backend;
mod batch;
mod engine;
mod kernel;
mod messages;

use fearless_simd::prelude::*;

pub(super) use backend::Job;
pub use backend::{Backend, BackendError};
use batch::Batch;
pub(super) use engine::{Engine, LIST_ROOM};
pub(super) use messages::Messages;

/// One 32-bit word from each of as many messages as the CPU has lanes.
pub(super) type Words<S> = <S as Simd>::u32s;

/// MD5's four registers.
type State<S> = [Words<S>; 4];

/// The word of a block where the length goes. Messages are far too short to need word 15 too.
const LENGTH_WORD: usize = 14;

/// What an [`Engine`] is to work out for each batch.
#[derive(Clone, Copy)]
pub(super) enum Pass {
    /// The whole state after the batch's block.
    Whole,
    /// The hash's first word, where the block has `words` in use and the length in `bits` fits.
    Last { words: usize, bits: u32 },
    /// The hash's first word, going on from the last output with a block that has only the length.
    LengthOnly { bits: u32 },
}
