//! As many messages as the CPU has lanes, and how they are copied from their parents.

use fearless_simd::prelude::*;

use super::{Engine, State, Words};

#[derive(Clone, Copy)]
pub(in crate::fast) struct Batch<S: Simd> {
    pub(super) tag: Words<S>,
    /// The state after all finished blocks.
    pub(super) state: State<S>,
    /// The registers after the steps that read only finished quarters of the block.
    pub(super) head_start: State<S>,
    /// The unfinished block. Quarters that the message has not reached hold junk.
    pub(super) block: [Words<S>; 16],
    /// Where an [`Engine`] leaves its result.
    pub(super) output: State<S>,
    /// The first word of the last output, while a block with only the length is hashed.
    pub(super) chained: Words<S>,
}

impl<S: Engine> Batch<S> {
    const LANES: usize = Words::<S>::LEN;

    /// Makes each lane a copy of the parent of its one of `children`, up to `WORDS` of the block.
    #[inline(always)]
    pub(super) fn inherit<const WORDS: usize>(
        &mut self,
        simd: S,
        parents: &[Self],
        children: &[u32],
    ) {
        if !S::PICKS {
            for (lane, &child) in children[..Self::LANES].iter().enumerate() {
                let parent = child as usize / 4;
                self.update::<WORDS>(
                    [&parents[parent / Self::LANES]; 2],
                    #[inline(always)]
                    |words, from, _| words[lane] = from[parent % Self::LANES],
                );
            }
            return;
        }
        // Parents rise, so nearly always all of them lie in two neighbouring batches.
        let batch_of = |lane: usize| children[lane] as usize / 4 / Self::LANES;
        let mut first = batch_of(0);
        let last = batch_of(Self::LANES - 1);
        let mut lanes =
            (Words::<S>::from_slice(simd, children) >> 2) - (first * Self::LANES) as u32;
        self.update::<WORDS>(
            [&parents[first], &parents[first + 1]],
            #[inline(always)]
            |words, low, high| *words = simd.pick(*low, *high, lanes),
        );
        while first + 1 < last {
            first += 2;
            lanes -= 2 * Self::LANES as u32;
            let is_here = lanes.simd_lt(2 * Self::LANES as u32);
            self.update::<WORDS>(
                [&parents[first], &parents[first + 1]],
                #[inline(always)]
                |words, low, high| *words = is_here.select(simd.pick(*low, *high, lanes), *words),
            );
        }
    }

    /// Calls `change` with each inherited word, and the same word of two other batches.
    #[inline(always)]
    fn update<const WORDS: usize>(
        &mut self,
        [low, high]: [&Self; 2],
        change: impl Fn(&mut Words<S>, &Words<S>, &Words<S>),
    ) {
        change(&mut self.tag, &low.tag, &high.tag);
        for word in 0..4 {
            change(&mut self.state[word], &low.state[word], &high.state[word]);
            if WORDS > 4 && S::USES_KERNEL {
                change(&mut self.head_start[word], &low.head_start[word], &high.head_start[word]);
            }
        }
        for word in 0..WORDS {
            change(&mut self.block[word], &low.block[word], &high.block[word]);
        }
    }
}
