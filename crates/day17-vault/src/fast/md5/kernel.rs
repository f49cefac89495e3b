//! MD5's compression function (RFC 1321), written once for every vector type.
//!
//! Each of the 64 steps needs the result of the one before, so a single batch leaves most of the CPU
//! waiting. The kernel therefore sweeps over all batches for a *quad* of four steps, then for the
//! next quad, and the CPU overlaps them. Keeping a few batches in registers through all 64 steps
//! takes a third longer on AVX2, which has too few registers for enough of them.

use std::hint::black_box;

use fearless_simd::prelude::*;

use super::{Batch, LENGTH_WORD, Pass, State, Words};

/// Sets the output of every batch.
#[inline(always)]
pub(super) fn compress<S: Simd>(simd: S, batches: &mut [Batch<S>], pass: Pass) {
    // Compiled for each number of quarters in use, the kernel needs no zeros to be copied or added.
    match pass {
        Pass::LengthOnly { bits } => sweep::<S, 0>(simd, batches, bits),
        Pass::Last { words: ..=4, bits } => sweep::<S, 4>(simd, batches, bits),
        Pass::Last { words: ..=8, bits } => sweep::<S, 8>(simd, batches, bits),
        Pass::Last { words: ..=12, bits } => sweep::<S, 12>(simd, batches, bits),
        Pass::Last { bits, .. } => sweep::<S, 14>(simd, batches, bits),
        Pass::Whole => sweep::<S, 16>(simd, batches, 0),
    }
}

/// Takes the four steps that read only quarter number `quarter` of the block, which is finished.
/// Children inherit this head start, which gains 7% on AVX-512 and 3% on AVX2.
#[inline(always)]
pub(super) fn finish_quarter<S: Simd>(batches: &mut [Batch<S>], quarter: usize) {
    for batch in batches {
        let before = if quarter == 0 { batch.state } else { batch.head_start };
        let quad = quarter % 4;
        batch.head_start = four_steps::<S, 16>(before, batch, quad, constants(quad, &SINES, 0));
    }
}

/// Hashes blocks that are zero from word `WORDS` on, but for the length in `bits`.
#[inline(never)]
fn sweep<S: Simd, const WORDS: usize>(simd: S, batches: &mut [Batch<S>], bits: u32) {
    simd.vectorize(
        #[inline(always)]
        || {
            if WORDS == 0 {
                for batch in batches.iter_mut() {
                    batch.chained = batch.output[0];
                }
            }
            // Seeing the constants, the compiler would add them last, where the next step must wait.
            let sines = black_box(&SINES);
            macro_rules! quads {
                ($($quad:literal)*) => { $(sweep_quad::<S, WORDS, $quad>(batches, sines, bits);)* };
            }
            quads!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14);
        },
    );
}

#[inline(always)]
fn sweep_quad<S: Simd, const WORDS: usize, const QUAD: usize>(
    batches: &mut [Batch<S>],
    sines: &[[u32; 16]; 4],
    bits: u32,
) {
    let finished = WORDS.saturating_sub(1) / 4;
    // With 32 registers, two quads a sweep save half of the loads and stores, and gain 8%.
    let in_twos = Words::<S>::LEN == 16;
    if QUAD < finished || (in_twos && QUAD % 2 == 1 && QUAD != finished) {
        return;
    }
    let own = constants(QUAD, sines, bits);
    let next = constants(QUAD + 1, sines, bits);
    for batch in batches {
        let before = match QUAD {
            0 if WORDS > 0 => batch.state,
            1.. if QUAD == finished => batch.head_start,
            _ => batch.output,
        };
        let mut after = four_steps::<S, WORDS>(before, batch, QUAD, own);
        if QUAD == 14 || (in_twos && QUAD.is_multiple_of(2)) {
            after = four_steps::<S, WORDS>(after, batch, QUAD + 1, next);
        }
        if QUAD < 14 {
            batch.output = after;
            continue;
        }
        // Where only the first word is kept, the compiler drops the last three steps.
        batch.output[0] = after[0] + if WORDS == 0 { batch.chained } else { batch.state[0] };
        if WORDS == 16 {
            for (word, after) in after.into_iter().enumerate().skip(1) {
                batch.output[word] = after + batch.state[word];
            }
        }
    }
}

/// The word of the block that each step of a quad reads.
#[inline(always)]
fn word_of(quad: usize, turn: usize) -> usize {
    let step = 4 * quad + turn;
    [step, 5 * step + 1, 3 * step + 5, 7 * step][quad / 4] % 16
}

/// What the steps of a quad add in every lane alike.
#[inline(always)]
fn constants(quad: usize, sines: &[[u32; 16]; 4], bits: u32) -> [u32; 4] {
    let mut constants = sines[quad / 4].as_chunks().0[quad % 4];
    for (turn, constant) in constants.iter_mut().enumerate() {
        if word_of(quad, turn) == LENGTH_WORD {
            *constant = constant.wrapping_add(bits);
        }
    }
    constants
}

/// Updates each of the four registers once.
#[inline(always)]
fn four_steps<S: Simd, const WORDS: usize>(
    [a, b, c, d]: State<S>,
    batch: &Batch<S>,
    quad: usize,
    constants: [u32; 4],
) -> State<S> {
    let a = step::<S, WORDS>([a + constants[0], b, c, d], batch, quad, 0);
    let d = step::<S, WORDS>([d + constants[1], a, b, c], batch, quad, 1);
    let c = step::<S, WORDS>([c + constants[2], d, a, b], batch, quad, 2);
    let b = step::<S, WORDS>([b + constants[3], c, d, a], batch, quad, 3);
    [a, b, c, d]
}

#[inline(always)]
fn step<S: Simd, const WORDS: usize>(
    [a, b, c, d]: State<S>,
    batch: &Batch<S>,
    quad: usize,
    turn: usize,
) -> Words<S> {
    let word = word_of(quad, turn);
    let shift = SHIFTS[quad / 4][turn];
    let early = if word < WORDS { a + batch.block[word] } else { a };
    // The functions F, G, H and I.
    let sum = match quad / 4 {
        0 => early + (d ^ (b & (c ^ d))),
        1 => early + ((b & d) | (c & !d)),
        2 => early + (b ^ (c ^ d)),
        _ => early + (c ^ (b | !d)),
    };
    b + ((sum << shift) | (sum >> (32 - shift)))
}

const SHIFTS: [[u32; 4]; 4] = [[7, 12, 17, 22], [5, 9, 14, 20], [4, 11, 16, 23], [6, 10, 15, 21]];

/// The whole part of 2³² × |sin n|, for n from 1 to 64.
#[rustfmt::skip]
const SINES: [[u32; 16]; 4] = [
    [0xd76aa478, 0xe8c7b756, 0x242070db, 0xc1bdceee, 0xf57c0faf, 0x4787c62a, 0xa8304613, 0xfd469501,
     0x698098d8, 0x8b44f7af, 0xffff5bb1, 0x895cd7be, 0x6b901122, 0xfd987193, 0xa679438e, 0x49b40821],
    [0xf61e2562, 0xc040b340, 0x265e5a51, 0xe9b6c7aa, 0xd62f105d, 0x02441453, 0xd8a1e681, 0xe7d3fbc8,
     0x21e1cde6, 0xc33707d6, 0xf4d50d87, 0x455a14ed, 0xa9e3e905, 0xfcefa3f8, 0x676f02d9, 0x8d2a4c8a],
    [0xfffa3942, 0x8771f681, 0x6d9d6122, 0xfde5380c, 0xa4beea44, 0x4bdecfa9, 0xf6bb4b60, 0xbebfbc70,
     0x289b7ec6, 0xeaa127fa, 0xd4ef3085, 0x04881d05, 0xd9d4d039, 0xe6db99e5, 0x1fa27cf8, 0xc4ac5665],
    [0xf4292244, 0x432aff97, 0xab9423a7, 0xfc93a039, 0x655b59c3, 0x8f0ccc92, 0xffeff47d, 0x85845dd1,
     0x6fa87e4f, 0xfe2ce6e0, 0xa3014314, 0x4e0811a1, 0xf7537e82, 0xbd3af235, 0x2ad7d2bb, 0xeb86d391],
];
