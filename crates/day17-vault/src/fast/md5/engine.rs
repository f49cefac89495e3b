//! What differs between instruction sets.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::{self as x86, __m256i, __m512i};

use std::array::from_fn;

use fearless_simd::prelude::*;
use fearless_simd::{Fallback, u32x8};

use super::{Batch, LENGTH_WORD, Pass, Words, kernel};

/// The most numbers that [`Engine::list_bits`] writes.
pub(in crate::fast) const LIST_ROOM: usize = 64;

/// For each byte, the places of the bits that are set.
static SET_BITS: [[u32; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let byte = index / 8;
        let bit = index % 8;
        if byte >> bit & 1 == 1 {
            table[byte][(byte & ((1_usize << bit) - 1)).count_ones() as usize] = bit as u32;
        }
        index += 1;
    }
    table
};

/// An instruction set that can hash batches and move their lanes.
pub(in crate::fast) trait Engine: Simd {
    /// Whether [`pick`](Self::pick) beats moving the lanes one by one.
    const PICKS: bool = true;
    /// Whether it hashes with the vector kernel, which needs each batch's head start.
    const USES_KERNEL: bool = true;

    /// Sets the output of at least the first `count` lanes.
    #[inline(always)]
    fn compress(self, batches: &mut [Batch<Self>], _count: usize, pass: Pass) {
        kernel::compress(self, batches, pass);
    }

    /// Lists `first` plus the place of each set bit, of which there are four a lane. Junk follows.
    #[inline(always)]
    fn list_bits(self, bits: u64, first: u32, list: &mut [u32; LIST_ROOM]) {
        for byte in 0..Words::<Self>::LEN / 2 {
            let places = u32x8::from_slice(self, &SET_BITS[(bits >> (8 * byte)) as usize % 256]);
            let before = (bits & ((1 << (8 * byte)) - 1)).count_ones() as usize;
            (places + (first + 8 * byte as u32)).store_slice(&mut list[before..before + 8]);
        }
    }

    /// For each of `lanes`, that lane of `low` and `high` laid end to end.
    #[inline(always)]
    fn pick(self, low: Words<Self>, high: Words<Self>, lanes: Words<Self>) -> Words<Self> {
        low.concat_swizzle_dyn(high, (lanes * 0x0404_0404 + 0x0302_0100).to_bytes())
    }
}

#[cfg(target_arch = "x86_64")]
impl Engine for fearless_simd::Avx512 {
    // One byte compress in place of eight look-ups makes the search 5% faster.
    #[inline(always)]
    fn list_bits(self, bits: u64, first: u32, list: &mut [u32; LIST_ROOM]) {
        let places = fearless_simd::u8x64::from_fn(self, |place| place as u8);
        let places: fearless_simd::u8x64<Self> =
            compress(self, bits, places.into()).simd_into(self);
        for (places, list) in places.as_chunks::<16>().0.iter().zip(list.as_chunks_mut::<16>().0) {
            (Words::<Self>::from_fn(self, |lane| places[lane].into()) + first).store_slice(list);
        }
    }
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn compress(avx512: Avx512, kept: u64, bytes: __m512i) -> __m512i {
        x86::_mm512_maskz_compress_epi8(kept, bytes)
    }
);

#[cfg(target_arch = "x86_64")]
impl Engine for fearless_simd::Avx2 {
    #[inline(always)]
    fn pick(self, low: Words<Self>, high: Words<Self>, lanes: Words<Self>) -> Words<Self> {
        let from_low: Words<Self> = permute(self, low.into(), lanes.into()).simd_into(self);
        let from_high: Words<Self> = permute(self, high.into(), lanes.into()).simd_into(self);
        lanes.simd_gt(7).select(from_high, from_low)
    }
}

// AVX2 moves whole words in one instruction, but bytes only in several. Using it gains 17%.
#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn permute(avx2: Avx2, words: __m256i, lanes: __m256i) -> __m256i {
        x86::_mm256_permutevar8x32_epi32(words, lanes)
    }
);

#[cfg(target_arch = "x86_64")]
impl Engine for fearless_simd::Sse2 {
    const PICKS: bool = false;
}

#[cfg(target_arch = "aarch64")]
impl Engine for fearless_simd::Neon {}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
impl Engine for fearless_simd::WasmSimd128 {}

/// For any CPU: `md-5`, one message at a time.
impl Engine for Fallback {
    const USES_KERNEL: bool = false;
    const PICKS: bool = false;

    fn compress(self, batches: &mut [Batch<Self>], count: usize, pass: Pass) {
        let (words, bits) = match pass {
            Pass::Whole => (16, 0),
            Pass::Last { words, bits } => (words, bits),
            Pass::LengthOnly { bits } => (0, bits),
        };
        let mut blocks = [[[0_u8; 4]; 16]; 4];
        for block in &mut blocks {
            block[LENGTH_WORD] = bits.to_le_bytes();
        }
        for (batch, first) in batches.iter_mut().zip((0..count).step_by(4)) {
            // All lanes are read before any is hashed, so that no hash waits for its input.
            let start = if words == 0 { batch.output } else { batch.state };
            let mut states: [[u32; 4]; 4] = from_fn(|lane| start.map(|word| word[lane]));
            for (index, word) in batch.block[..words].iter().enumerate() {
                for (lane, block) in blocks.iter_mut().enumerate() {
                    block[index] = word[lane].to_le_bytes();
                }
            }
            for (state, block) in states.iter_mut().zip(&blocks).take(count - first) {
                md5::block_api::compress(state, block.as_flattened().as_chunks().0);
            }
            batch.output = from_fn(|word| Words::<Self>::from_fn(self, |lane| states[lane][word]));
        }
    }
}
