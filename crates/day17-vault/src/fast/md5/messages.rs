//! Equally long messages that grow a byte at a time.
//!
//! A message is kept as MD5's state after its finished blocks, plus its unfinished block. Its hash
//! then costs one compression however long it is, or two when the length no longer fits behind it.

use std::marker::PhantomData;

use fearless_simd::prelude::*;

use super::{Batch, Block, Compressor, Pass, Words};

const INITIAL_STATE: [u32; 4] = [0x6745_2301, 0xefcd_ab89, 0x98ba_dcfe, 0x1032_5476];
const BLOCK_BYTES: usize = 64;
/// MD5 ends a message with this byte, then zeros, then its length in bits.
const END_MARK: u32 = 0x80;
/// The word of a block where the length goes. Messages are far too short to need word 15 too.
const LENGTH_WORD: usize = 14;
const NO_BLOCK: u32 = u32::MAX;

/// Message `n` is in lane `n % LANES` of batch `n / LANES`. Unused lanes hold junk.
pub(crate) struct Messages<S: Simd, C> {
    simd: S,
    batches: Vec<Batch<S>>,
    count: usize,
    /// The length of each message.
    length: usize,
    /// Hashing has no more use for these. They are kept to spell a message out.
    finished: Vec<FinishedBlock>,
    compressor: PhantomData<C>,
}

struct FinishedBlock {
    bytes: [u8; BLOCK_BYTES],
    previous: u32,
}

impl<S: Simd, C: Compressor<S>> Messages<S, C> {
    const LANES: usize = Words::<S>::LEN;

    /// One message: `prefix`.
    #[inline(always)]
    pub(crate) fn new(simd: S, prefix: &[u8]) -> Self {
        let mut first = Self::empty_batch(simd);
        first.block[0] = Words::<S>::splat(simd, END_MARK);
        let (batches, finished) = (vec![first], Vec::new());
        let mut messages =
            Self { simd, batches, count: 1, length: 0, finished, compressor: PhantomData };
        for &byte in prefix {
            messages.append(&[Words::<S>::splat(simd, byte.into())]);
        }
        messages
    }

    #[inline(always)]
    fn empty_batch(simd: S) -> Batch<S> {
        let zero = Words::<S>::splat(simd, 0);
        let [a, b, c, d] = INITIAL_STATE;
        let state = [zero + a, zero + b, zero + c, zero + d];
        Batch { state, block: [zero; 16], output: state, finished: zero + NO_BLOCK }
    }

    #[inline(always)]
    pub(crate) fn count(&self) -> usize {
        self.count
    }

    /// Drops the last messages, or adds some that are junk until they are copied over.
    #[inline(always)]
    pub(crate) fn resize(&mut self, count: usize) {
        self.count = count;
        let batches = count.div_ceil(Self::LANES);
        self.batches.truncate(batches);
        while self.batches.len() < batches {
            self.batches.push(Self::empty_batch(self.simd));
        }
    }

    /// Overwrites each of `targets` with its one of `sources`, in order.
    #[inline(always)]
    pub(crate) fn copy(&mut self, sources: &[u32], targets: &[u32]) {
        // The words after the end mark are the same in every lane. Rounding the rest up to a
        // constant lets the compiler unroll the copy.
        match self.length % BLOCK_BYTES / 16 {
            0 => copy_lanes::<S, 4>(&mut self.batches, sources, targets),
            1 => copy_lanes::<S, 8>(&mut self.batches, sources, targets),
            2 => copy_lanes::<S, 12>(&mut self.batches, sources, targets),
            _ => copy_lanes::<S, 16>(&mut self.batches, sources, targets),
        }
    }

    /// Adds one byte to each message. `bytes` has a vector for each batch.
    #[inline(always)]
    pub(crate) fn append(&mut self, bytes: &[Words<S>]) {
        let (word, shift) = Self::word_and_shift(self.length);
        for (batch, &bytes) in self.batches.iter_mut().zip(bytes) {
            batch.block[word] ^= (bytes ^ END_MARK) << shift;
        }
        self.length += 1;
        if self.length.is_multiple_of(BLOCK_BYTES) {
            self.finish_blocks();
        }
        let (word, shift) = Self::word_and_shift(self.length);
        // A mark that starts a word replaces all of it, since the length may have stood there.
        let kept_bits = (1 << shift) - 1;
        for batch in &mut self.batches {
            batch.block[word] = (batch.block[word] & kept_bits) | (END_MARK << shift);
        }
    }

    /// Where byte `position` of a message stands in its block.
    #[inline(always)]
    fn word_and_shift(position: usize) -> (usize, u32) {
        (position % BLOCK_BYTES / 4, position as u32 % 4 * 8)
    }

    #[inline(always)]
    fn finish_blocks(&mut self) {
        C::compress(self.simd, &mut self.batches, self.count, Pass::Whole);
        for message in 0..self.count {
            let (batch, lane) = (&mut self.batches[message / Self::LANES], message % Self::LANES);
            let previous = std::mem::replace(&mut batch.finished[lane], self.finished.len() as u32);
            self.finished
                .push(FinishedBlock { bytes: bytes_of::<S>(&batch.block, lane), previous });
        }
        for batch in &mut self.batches {
            batch.state = batch.output;
            batch.block = [Words::<S>::splat(self.simd, 0); 16];
        }
    }

    /// The first word of each message's hash, a vector for each batch.
    #[inline(always)]
    pub(crate) fn hash(&mut self) -> impl Iterator<Item = Words<S>> {
        let bits = Words::<S>::splat(self.simd, 8 * self.length as u32);
        if self.length % BLOCK_BYTES < 4 * LENGTH_WORD {
            for batch in &mut self.batches {
                batch.block[LENGTH_WORD] = bits;
            }
            C::compress(self.simd, &mut self.batches, self.count, Pass::FirstWord);
        } else {
            let mut last = [Words::<S>::splat(self.simd, 0); 16];
            last[LENGTH_WORD] = bits;
            C::compress(self.simd, &mut self.batches, self.count, Pass::Whole);
            C::compress(self.simd, &mut self.batches, self.count, Pass::FirstWordAfter(&last));
        }
        self.batches.iter().map(|batch| batch.output[0])
    }

    /// The whole of one message.
    pub(crate) fn spell(&self, message: usize) -> Vec<u8> {
        let (batch, lane) = (&self.batches[message / Self::LANES], message % Self::LANES);
        let mut blocks = vec![bytes_of::<S>(&batch.block, lane)];
        let mut link = batch.finished[lane];
        while link != NO_BLOCK {
            let block = &self.finished[link as usize];
            blocks.push(block.bytes);
            link = block.previous;
        }
        blocks.into_iter().rev().flatten().take(self.length).collect()
    }
}

#[inline(never)]
fn copy_lanes<S: Simd, const WORDS: usize>(
    batches: &mut [Batch<S>],
    sources: &[u32],
    targets: &[u32],
) {
    let split =
        |message: u32| (message as usize / Words::<S>::LEN, message as usize % Words::<S>::LEN);
    for (&source, &target) in sources.iter().zip(targets) {
        let ((from, from_lane), (to, to_lane)) = (split(source), split(target));
        batches[to].finished[to_lane] = batches[from].finished[from_lane];
        for word in 0..4 {
            batches[to].state[word][to_lane] = batches[from].state[word][from_lane];
        }
        for word in 0..WORDS {
            batches[to].block[word][to_lane] = batches[from].block[word][from_lane];
        }
    }
}

/// One lane's block.
#[inline(always)]
pub(super) fn bytes_of<S: Simd>(block: &Block<S>, lane: usize) -> [u8; BLOCK_BYTES] {
    let mut bytes = [0; BLOCK_BYTES];
    for (bytes, words) in bytes.as_chunks_mut().0.iter_mut().zip(block) {
        *bytes = words[lane].to_le_bytes();
    }
    bytes
}

#[cfg(test)]
mod tests {
    use aoc_common::random::Random;
    use md5::{Digest, Md5};

    use super::*;
    use crate::fast::md5::{Backend, Job};

    /// Grows `count` different messages over four block edges, and checks them at every length.
    struct Sweep {
        count: usize,
    }

    impl Job for Sweep {
        type Output = ();

        fn run<S: Simd, C: Compressor<S>>(self, simd: S) {
            let lanes = Words::<S>::LEN;
            let mut random = Random::new(self.count as u64);
            let mut expected = vec![Vec::new(); self.count];
            let mut messages = Messages::<S, C>::new(simd, b"");
            messages.resize(self.count);
            (1..self.count as u32).for_each(|to| messages.copy(&[0], &[to]));
            for length in 0..=4 * BLOCK_BYTES + 2 {
                let words: Vec<_> = messages.hash().collect();
                let mut bytes = words.clone();
                for (index, message) in expected.iter_mut().enumerate() {
                    let word = words[index / lanes][index % lanes].to_le_bytes();
                    assert_eq!(word, Md5::digest(&message)[..4], "{index} of length {length}");
                    assert_eq!(messages.spell(index), *message);
                    message.push(random.below(256) as u8);
                    bytes[index / lanes][index % lanes] = message[length].into();
                }
                messages.append(&bytes);
                let (from, to) = (random.below(self.count), random.below(self.count));
                messages.copy(&[from as u32], &[to as u32]);
                expected[to] = expected[from].clone();
            }
        }
    }

    #[test]
    fn every_backend_agrees_with_md5_at_every_length_and_batch_size() {
        for backend in Backend::available() {
            for count in (1..=18).chain([31, 32, 33, 47, 49, 64, 65, 81, 100, 135, 170]) {
                backend.run(Sweep { count });
            }
        }
    }
}
