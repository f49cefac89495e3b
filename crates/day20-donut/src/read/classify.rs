//! Sorting the bytes of lines into bitmaps, 64 at a time.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;
use itertools::izip;

use crate::model::{Bitmap, Tiles};

pub(super) struct Classes {
    open: Bitmap,
    walls: Bitmap,
    /// Everything but spaces.
    ink: Bitmap,
}

impl Classes {
    pub(super) fn new(cells: usize) -> Self {
        Self { open: Bitmap::new(cells), walls: Bitmap::new(cells), ink: Bitmap::new(cells) }
    }

    /// Adds `text` from cell `first` on.
    #[inline(always)]
    pub(super) fn add<S: Simd>(&mut self, simd: S, text: &[u8], first: usize) {
        let Some(last) = text.len().checked_sub(64) else {
            let mut padded = [b' '; 64];
            padded[..text.len()].copy_from_slice(text);
            return self.add_chunk(u8x64::from_slice(simd, &padded), first);
        };
        // Adding a cell twice does no harm, so the last chunk may overlap the one before.
        for chunk in 0..text.len().div_ceil(64) {
            let start = last.min(64 * chunk);
            self.add_chunk(u8x64::from_slice(simd, &text[start..start + 64]), first + start);
        }
    }

    #[inline(always)]
    fn add_chunk<S: Simd>(&mut self, bytes: u8x64<S>, first: usize) {
        self.open.insert_word(first, bytes.simd_eq(b'.').to_bitmask());
        self.walls.insert_word(first, bytes.simd_eq(b'#').to_bitmask());
        self.ink.insert_word(first, !bytes.simd_eq(b' ').to_bitmask());
    }

    /// The tiles, and the marks: all that is neither tile nor space.
    pub(super) fn finish(self, width: usize, height: usize) -> (Tiles, Bitmap) {
        let Self { open, walls: mut ring, ink: mut marks } = self;
        for (ring, marks, open) in izip!(ring.words_mut(), marks.words_mut(), open.words()) {
            *ring |= open;
            *marks &= !*ring;
        }
        (Tiles { width, height, open, ring }, marks)
    }
}
