//! MD5 for many equally long messages at once, one message in each SIMD lane.
//!
//! [`Messages`] holds the messages, a [`Compressor`] hashes their last blocks, and [`Backend`]
//! chooses the compressor at run time.

mod backend;
mod kernel;
mod messages;
mod scalar;

pub(crate) use backend::Job;
pub use backend::{Backend, BackendError};
use fearless_simd::prelude::*;
pub(crate) use messages::Messages;

/// One 32-bit word from each of as many messages as the CPU has lanes.
pub(crate) type Words<S> = <S as Simd>::u32s;

/// MD5's four registers.
type State<S> = [Words<S>; 4];

/// 64 bytes of each message.
type Block<S> = [Words<S>; 16];

/// As many messages as the CPU has lanes, stored by column.
#[derive(Clone, Copy)]
pub(crate) struct Batch<S: Simd> {
    /// The state after all finished blocks.
    state: State<S>,
    /// The unfinished block.
    block: Block<S>,
    /// Where a [`Compressor`] leaves its result.
    output: State<S>,
    /// Where the last finished block is kept.
    finished: Words<S>,
}

/// What a [`Compressor`] is to work out for each batch.
#[derive(Clone, Copy)]
pub(crate) enum Pass<'a, S: Simd> {
    /// The whole state after the batch's block.
    Whole,
    /// Only the first word of that state.
    FirstWord,
    /// Only the first word after going on from the last output with this block.
    FirstWordAfter(&'a Block<S>),
}

impl<'a, S: Simd> Pass<'a, S> {
    #[inline(always)]
    fn inputs(self, batch: &'a Batch<S>) -> (&'a State<S>, &'a Block<S>) {
        match self {
            Self::Whole | Self::FirstWord => (&batch.state, &batch.block),
            Self::FirstWordAfter(block) => (&batch.output, block),
        }
    }
}

/// MD5's compression function over batches of the vectors of `S`.
pub(crate) trait Compressor<S: Simd> {
    /// Sets the output of at least the first `count` lanes.
    fn compress(simd: S, batches: &mut [Batch<S>], count: usize, pass: Pass<'_, S>);
}
