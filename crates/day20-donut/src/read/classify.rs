//! Sorting the bytes of a line into bitmaps, 64 at a time.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use crate::model::{Bitmap, Picture};

/// Adds `text` to the picture from cell `first` on. What is neither tile nor space goes to `marks`.
#[inline(always)]
pub(super) fn classify<S: Simd>(
    simd: S,
    text: &[u8],
    first: usize,
    picture: &mut Picture,
    marks: &mut Bitmap,
) {
    let mut padded = [b' '; 64];
    for start in (0..text.len()).step_by(64) {
        // Adding a cell twice does no harm, so the last chunk may overlap the one before.
        let start = start.min(text.len().saturating_sub(64));
        let chunk = text[start..].first_chunk().unwrap_or_else(|| {
            padded[..text.len()].copy_from_slice(text);
            &padded
        });
        let bytes = u8x64::load_array_ref(simd, chunk);
        let open = bytes.simd_eq(b'.').to_bitmask();
        let tiles = open | bytes.simd_eq(b'#').to_bitmask();
        let spaces = bytes.simd_eq(b' ').to_bitmask();
        picture.open.insert_word(first + start, open);
        picture.ring.insert_word(first + start, tiles);
        marks.insert_word(first + start, !(tiles | spaces));
    }
}
