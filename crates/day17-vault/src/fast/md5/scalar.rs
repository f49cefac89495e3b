//! The compressor for any CPU: `md-5`, one message at a time.

use fearless_simd::prelude::*;

use super::{Batch, Compressor, Pass, Words};

pub(super) struct OneByOne;

impl<S: Simd> Compressor<S> for OneByOne {
    fn compress(_: S, batches: &mut [Batch<S>], count: usize, pass: Pass<'_, S>) {
        for message in 0..count {
            let (batch, lane) =
                (&mut batches[message / Words::<S>::LEN], message % Words::<S>::LEN);
            let (state, block) = pass.inputs(batch);
            let mut state = state.each_ref().map(|words| words[lane]);
            md5::block_api::compress(&mut state, &[super::messages::bytes_of::<S>(block, lane)]);
            for (words, word) in batch.output.iter_mut().zip(state) {
                words[lane] = word;
            }
        }
    }
}
