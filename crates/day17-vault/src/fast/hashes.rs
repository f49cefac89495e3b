//! The vector kernel alone, for searches under other rules than the puzzle's.

use fearless_simd::prelude::*;

use super::md5::{Backend, Engine, Job, Messages, Words};

/// The hashes of one level of paths, whichever backend computes them.
pub(crate) trait Hashes {
    /// Lists the first eight hex digits of each path's hash. Junk may follow.
    fn list(&mut self, digits: &mut Vec<u32>);

    /// Goes on to `children`: a parent's number times 4 plus a door, in ascending order. `letters`
    /// has the byte that each door adds.
    fn grow(&mut self, children: &[u32], letters: [u8; 4]);
}

/// Starts with the one message `prefix`.
pub(crate) fn hashes(prefix: &[u8]) -> Box<dyn Hashes> {
    Backend::default().run(Start(prefix))
}

struct Start<'a>(&'a [u8]);

impl Job for Start<'_> {
    type Output = Box<dyn Hashes>;

    fn run<S: Engine>(self, simd: S) -> Self::Output {
        let messages = simd.vectorize(
            #[inline(always)]
            || Messages::new(simd, &[self.0], 0),
        );
        Box::new(Lanes { simd, messages, padded: Vec::new() })
    }
}

struct Lanes<S: Engine> {
    simd: S,
    messages: Messages<S>,
    padded: Vec<u32>,
}

impl<S: Engine> Hashes for Lanes<S> {
    fn list(&mut self, digits: &mut Vec<u32>) {
        digits.clear();
        self.simd.vectorize(
            #[inline(always)]
            || {
                for (words, _) in self.messages.hash() {
                    digits.extend(words.as_slice().iter().map(|word| word.swap_bytes()));
                }
            },
        );
    }

    fn grow(&mut self, children: &[u32], letters: [u8; 4]) {
        self.padded.clear();
        self.padded.extend(children);
        self.padded.resize(children.len() + Words::<S>::LEN, children.last().copied().unwrap_or(0));
        self.simd.vectorize(
            #[inline(always)]
            || {
                let letters = Words::<S>::splat(self.simd, u32::from_le_bytes(letters));
                self.messages.grow(
                    &self.padded,
                    children.len(),
                    #[inline(always)]
                    |doors, tags| ((letters >> (doors << 3)) & 0xff, tags),
                );
            },
        );
    }
}
