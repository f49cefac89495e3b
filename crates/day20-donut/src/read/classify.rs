//! Sorting a maze's bytes into bitmaps, 64 at a time. Copying the lines into one buffer first spares
//! shifting each into place.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;
use itertools::izip;

use crate::model::{Bitmap, Tiles};

/// The tiles, and the marks: all that is neither tile nor space. `cells` has a byte for each cell in
/// reading order, and spaces up to a multiple of 64.
#[inline(always)]
pub(super) fn classify<S: Simd>(
    simd: S,
    cells: &[u8],
    width: usize,
    height: usize,
) -> (Tiles, Bitmap) {
    let [mut open, mut ring, mut marks] = [(); 3].map(|()| Bitmap::new(width * height));
    let words = izip!(open.words_mut(), ring.words_mut(), marks.words_mut());
    for ((open, ring, marks), chunk) in words.zip(cells.chunks_exact(64)) {
        let bytes = u8x64::from_slice(simd, chunk);
        *open = bytes.simd_eq(b'.').to_bitmask();
        *ring = bytes.simd_eq(b'#').to_bitmask() | *open;
        *marks = !(bytes.simd_eq(b' ').to_bitmask() | *ring);
    }
    (Tiles { width, height, open, ring }, marks)
}
