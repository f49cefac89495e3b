//! Equally long messages that grow a byte at a time, and fork as they grow.
//!
//! A message is kept as MD5's state after its finished blocks, plus its unfinished block. Its hash
//! then costs one compression however long it is, or two when the length no longer fits behind it.

use fearless_simd::prelude::*;

use super::{Batch, Engine, LENGTH_WORD, Pass, Words, kernel};

const INITIAL_STATE: [u32; 4] = [0x6745_2301, 0xefcd_ab89, 0x98ba_dcfe, 0x1032_5476];
const BLOCK_BYTES: usize = 64;
/// MD5 ends a message with this byte, then zeros, then its length in bits.
const END_MARK: u32 = 0x80;

/// Each message has a *tag*: a word of the caller's own that its children inherit.
pub(in crate::fast) struct Messages<S: Simd> {
    simd: S,
    /// Message `n` is in lane `n % LANES` of batch `n / LANES`. Unused lanes hold junk, and there
    /// is always a batch to spare.
    batches: Vec<Batch<S>>,
    /// The level before, whose memory the next one takes over.
    spare: Vec<Batch<S>>,
    count: usize,
    /// The length of each message.
    length: usize,
}

impl<S: Engine> Messages<S> {
    const LANES: usize = Words::<S>::LEN;

    /// A message for each of `prefixes`, which are equally long.
    #[inline(always)]
    pub(in crate::fast) fn new(simd: S, prefixes: &[&[u8]], tag: u32) -> Self {
        let count = prefixes.len();
        let length = prefixes.first().map_or(0, |first| first.len());
        let zero = Words::<S>::splat(simd, 0);
        let blank = Batch::<S> {
            tag: Words::<S>::splat(simd, tag),
            state: [zero; 4],
            head_start: [zero; 4],
            block: [zero; 16],
            output: [zero; 4],
            chained: zero,
        };
        let mut batches = vec![blank; count.div_ceil(Self::LANES) + 1];
        for (message, prefix) in prefixes.iter().enumerate() {
            let (blocks, rest) = prefix.as_chunks();
            let mut state = INITIAL_STATE;
            md5::block_api::compress(&mut state, blocks);
            let mut last = [0; BLOCK_BYTES];
            last[..rest.len()].copy_from_slice(rest);
            last[rest.len()] = END_MARK as u8;

            let batch = &mut batches[message / Self::LANES];
            let lane = message % Self::LANES;
            for (word, value) in batch.state.iter_mut().zip(state) {
                word[lane] = value;
            }
            for (word, bytes) in batch.block.iter_mut().zip(last.as_chunks().0) {
                word[lane] = u32::from_le_bytes(*bytes);
            }
        }
        for quarter in 0..length % BLOCK_BYTES / 16 {
            kernel::finish_quarter(&mut batches, quarter);
        }
        Self { simd, batches, spare: Vec::new(), count, length }
    }

    #[inline(always)]
    pub(in crate::fast) fn count(&self) -> usize {
        self.count
    }

    pub(in crate::fast) fn tag(&self, message: usize) -> u32 {
        self.batches[message / Self::LANES].tag[message % Self::LANES]
    }

    /// The first word of each message's hash and its tag, a vector of each for each batch.
    #[inline(always)]
    pub(in crate::fast) fn hash(&mut self) -> impl Iterator<Item = (Words<S>, Words<S>)> {
        let simd = self.simd;
        let count = self.count;
        let batches = &mut self.batches[..count.div_ceil(Self::LANES)];
        let bits = 8 * self.length as u32;
        let words = self.length % BLOCK_BYTES / 4 + 1;
        if words <= LENGTH_WORD {
            simd.compress(batches, count, Pass::Last { words, bits });
        } else {
            simd.compress(batches, count, Pass::Whole);
            simd.compress(batches, count, Pass::LengthOnly { bits });
        }
        batches.iter().map(|batch| (batch.output[0], batch.tag))
    }

    /// Replaces the messages by the first `count` of `children`, which go on to fill a vector.
    ///
    /// A child is its parent's number times 4, plus one of four ways, and they are in ascending
    /// order. `step` turns the ways and the parents' tags into the bytes to add and the new tags.
    #[inline(always)]
    pub(in crate::fast) fn grow(
        &mut self,
        children: &[u32],
        count: usize,
        step: impl FnMut(Words<S>, Words<S>) -> (Words<S>, Words<S>),
    ) {
        let used = count.div_ceil(Self::LANES);
        if self.spare.len() <= used {
            self.spare.resize(2 * used + 1, self.batches[0]);
        }
        let children = &children[..used * Self::LANES];
        // Only the quarters of the block that are in use are copied.
        match self.length % BLOCK_BYTES / 16 {
            0 => self.fill_spare::<4>(children, step),
            1 => self.fill_spare::<8>(children, step),
            2 => self.fill_spare::<12>(children, step),
            _ => self.fill_spare::<16>(children, step),
        }
        std::mem::swap(&mut self.batches, &mut self.spare);
        self.count = count;
        self.length += 1;
        if self.length.is_multiple_of(4) {
            self.start_word();
        }
    }

    #[inline(always)]
    fn fill_spare<const WORDS: usize>(
        &mut self,
        children: &[u32],
        mut step: impl FnMut(Words<S>, Words<S>) -> (Words<S>, Words<S>),
    ) {
        let word = self.length % BLOCK_BYTES / 4;
        let shift = self.length as u32 % 4 * 8;
        for (batch, children) in self.spare.iter_mut().zip(children.chunks_exact(Self::LANES)) {
            batch.inherit::<WORDS>(self.simd, &self.batches, children);
            let ways = Words::<S>::from_slice(self.simd, children) & 3;
            let (bytes, tags) = step(ways, batch.tag);
            batch.tag = tags;
            // The byte takes the end mark's place, and the mark moves on.
            batch.block[word] ^= (bytes ^ (END_MARK << 8 | END_MARK)) << shift;
        }
    }

    /// Puts the end mark into a new word, and that perhaps into a new quarter or block.
    #[inline(always)]
    fn start_word(&mut self) {
        let word = self.length % BLOCK_BYTES / 4;
        let batches = &mut self.batches[..self.count.div_ceil(Self::LANES)];
        if word == 0 {
            self.simd.compress(batches, self.count, Pass::Whole);
            for batch in batches.iter_mut() {
                batch.state = batch.output;
            }
        } else if word.is_multiple_of(4) && S::USES_KERNEL {
            kernel::finish_quarter(batches, word / 4 - 1);
        }
        for batch in batches {
            if word.is_multiple_of(4) {
                batch.block[word..word + 4].fill(Words::<S>::splat(self.simd, 0));
            }
            batch.block[word] = Words::<S>::splat(self.simd, END_MARK);
        }
    }
}

#[cfg(test)]
mod tests {
    use aoc_common::random::Random;
    use itertools::Itertools;
    use md5::{Digest, Md5};

    use super::*;
    use crate::fast::md5::{Backend, Job};

    /// Grows up to `most` random messages over four block edges, and checks them at every length.
    struct Sweep {
        most: usize,
    }

    impl Job for Sweep {
        type Output = ();

        fn run<S: Engine>(self, simd: S) {
            let lanes = Words::<S>::LEN;
            let mut random = Random::new(self.most as u64);
            let mut expected = vec![vec![b'x'; self.most]];
            let mut messages = Messages::new(simd, &[&expected[0]], 0);
            for _ in 0..=4 * BLOCK_BYTES {
                let hashed = messages.hash().collect_vec();
                for (index, message) in expected.iter().enumerate() {
                    let (word, tag) = hashed[index / lanes];
                    assert_eq!(word[index % lanes].to_le_bytes(), Md5::digest(message)[..4]);
                    let added = message[self.most..].iter().map(|&byte| u32::from(byte));
                    assert_eq!(tag[index % lanes], added.sum::<u32>());
                }
                let count = 1 + random.below(self.most);
                let children = (0..count).map(|_| random.below(4 * expected.len()) as u32);
                let mut children = children.sorted().collect_vec();
                let spell = |&child: &u32| {
                    [&expected[child as usize / 4][..], &[child as u8 % 4 * 85]].concat()
                };
                expected = children.iter().map(spell).collect();
                children.resize(count + lanes, children[count - 1]);
                messages.grow(&children, count, |ways, tags| (ways * 85, tags + ways * 85));
            }
        }
    }

    #[test]
    fn every_backend_agrees_with_md5_at_every_length_and_batch_size() {
        for backend in Backend::available() {
            for most in (1..=18).chain([31, 55, 56, 63, 64, 65, 81, 100, 135, 250]) {
                backend.run(Sweep { most });
            }
        }
    }
}
