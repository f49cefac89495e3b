//! MD5's compression function (RFC 1321), written once for every vector type.
//!
//! Each of the 64 steps needs the result of the one before, so a single vector leaves most of the
//! CPU waiting. The kernel therefore takes each step for several batches in turn.

use fearless_simd::prelude::*;

use super::{Batch, Block, Compressor, Pass, State, Words};

/// The compressor of all SIMD backends.
pub(super) struct Kernel;

impl<S: Simd> Compressor<S> for Kernel {
    #[inline(always)]
    fn compress(simd: S, mut batches: &mut [Batch<S>], _count: usize, pass: Pass<'_, S>) {
        // A batch needs four registers, and spilling them costs more than waiting does. AVX2 and
        // SSE2 have 16 registers; AVX-512 and NEON have 32.
        let is_roomy = Words::<S>::LEN == 16 || cfg!(target_arch = "aarch64");
        let most = if is_roomy { 5 } else { 3 };
        while !batches.is_empty() {
            // The last two groups are kept even: 2 + 2 batches finish sooner than 3 + 1.
            let left = batches.len();
            let size = if left <= most { left } else { most.min(left.div_ceil(2)) };
            batches = match size {
                5 if is_roomy => compress_first::<S, 5>(simd, batches, pass),
                4 if is_roomy => compress_first::<S, 4>(simd, batches, pass),
                3 => compress_first::<S, 3>(simd, batches, pass),
                2 => compress_first::<S, 2>(simd, batches, pass),
                _ => compress_first::<S, 1>(simd, batches, pass),
            };
        }
    }
}

/// Compresses the first `N` batches side by side, and returns the rest.
#[inline(never)]
fn compress_first<'a, S: Simd, const N: usize>(
    simd: S,
    batches: &'a mut [Batch<S>],
    pass: Pass<'_, S>,
) -> &'a mut [Batch<S>] {
    let (group, rest) = batches.split_first_chunk_mut::<N>().expect("the caller counted them");
    simd.vectorize(
        #[inline(always)]
        || compress_group(group, pass),
    );
    rest
}

#[inline(always)]
fn compress_group<S: Simd, const N: usize>(group: &mut [Batch<S>; N], pass: Pass<'_, S>) {
    let inputs = group.each_ref().map(|batch| pass.inputs(batch));
    let mut work = Interleaved::<S, N> {
        registers: inputs.map(|(state, _)| *state),
        blocks: inputs.map(|(_, block)| block),
    };
    // The rounds stay loops: unrolled, the kernel outgrows the CPU's cache of decoded instructions.
    for quad in 0..4 {
        work.four_steps::<0>(quad);
    }
    for quad in 0..4 {
        work.four_steps::<1>(quad);
    }
    for quad in 0..4 {
        work.four_steps::<2>(quad);
    }
    for quad in 0..3 {
        work.four_steps::<3>(quad);
    }
    // The first word is final after step 61.
    work.step::<3, 0>(3);
    if matches!(pass, Pass::Whole) {
        work.step::<3, 1>(3);
        work.step::<3, 2>(3);
        work.step::<3, 3>(3);
    }
    let mut outputs = work.registers;
    for (output, (state, _)) in outputs.iter_mut().zip(inputs) {
        for (register, &start) in output.iter_mut().zip(state) {
            *register += start;
        }
    }
    for (batch, output) in group.iter_mut().zip(outputs) {
        batch.output = output;
    }
}

struct Interleaved<'a, S: Simd, const N: usize> {
    registers: [State<S>; N],
    blocks: [&'a Block<S>; N],
}

impl<S: Simd, const N: usize> Interleaved<'_, S, N> {
    /// Updates each of the four registers once. A round is four such quads.
    #[inline(always)]
    fn four_steps<const ROUND: usize>(&mut self, quad: usize) {
        self.step::<ROUND, 0>(quad);
        self.step::<ROUND, 1>(quad);
        self.step::<ROUND, 2>(quad);
        self.step::<ROUND, 3>(quad);
    }

    #[inline(always)]
    fn step<const ROUND: usize, const TURN: usize>(&mut self, quad: usize) {
        let step = 4 * quad + TURN;
        let word = [step, 5 * step + 1, 3 * step + 5, 7 * step][ROUND] % 16;
        let shift = SHIFTS[ROUND][TURN];
        // The registers take turns to be the one that is updated.
        let target = (4 - TURN) % 4;
        for (state, block) in self.registers.iter_mut().zip(self.blocks) {
            let (a, b) = (state[target], state[(target + 1) % 4]);
            let (c, d) = (state[(target + 2) % 4], state[(target + 3) % 4]);
            let sum = a + block[word] + SINES[ROUND][step] + mix::<S, ROUND>(b, c, d);
            state[target] = b + ((sum << shift) | (sum >> (32 - shift)));
        }
    }
}

/// The functions F, G, H and I.
#[inline(always)]
fn mix<S: Simd, const ROUND: usize>(b: Words<S>, c: Words<S>, d: Words<S>) -> Words<S> {
    match ROUND {
        0 => d ^ (b & (c ^ d)),
        1 => (b & d) | (c & !d),
        2 => b ^ (c ^ d),
        _ => c ^ (b | !d),
    }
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
