//! MD5 for many equally long messages at once, one message in each SIMD lane.
//!
//! [`Messages`] holds the messages, an [`Engine`] hashes and moves them with one instruction set,
//! and [`Backend`] chooses the engine at run time.

mod batch;
mod engine;
mod kernel;
mod messages;

use std::fmt;
use std::str::FromStr;

use aoc_common::text::printable;
use batch::Batch;
pub(super) use engine::{Engine, LIST_ROOM};
use fearless_simd::prelude::*;
use fearless_simd::{Fallback, Level as Cpu};
use itertools::Itertools;
pub(super) use messages::Messages;

/// One 32-bit word from each of as many messages as the CPU has lanes.
pub(super) type Words<S> = <S as Simd>::u32s;

/// MD5's four registers.
type State<S> = [Words<S>; 4];

/// The word of a block where the length goes. Messages are far too short to need word 15 too.
const LENGTH_WORD: usize = 14;

/// What an [`Engine`] is to work out for each batch.
#[derive(Clone, Copy)]
pub(super) enum Pass {
    /// The whole state after the batch's block.
    Whole,
    /// The hash's first word, where the block has `words` in use and the length in `bits` fits.
    Last { words: usize, bits: u32 },
    /// The hash's first word, going on from the last output with a block that has only the length.
    LengthOnly { bits: u32 },
}

/// Every backend's name, fastest first.
const NAMES: [&str; 6] = ["avx512", "avx2", "sse2", "neon", "simd128", "scalar"];

/// A way to compute MD5 that this CPU supports. All give the same answers, and the default is the
/// fastest.
///
/// ```
/// let backend: day17_vault::Backend = "scalar".parse()?;
/// assert_eq!(backend.to_string(), "scalar");
/// # Ok::<(), day17_vault::BackendError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Backend(&'static str);

/// A backend that does not exist, or that this CPU cannot run.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{cause}; choose from auto, {}", Backend::available().join(", "))]
pub struct BackendError {
    cause: String,
}

/// Work that is written once and compiled for each backend.
pub(super) trait Job {
    type Output;

    fn run<S: Engine>(self, simd: S) -> Self::Output;
}

/// The instructions of a backend. To hold one is proof that the CPU has them.
enum Instructions {
    #[cfg(target_arch = "x86_64")]
    Avx512(fearless_simd::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    #[cfg(target_arch = "x86_64")]
    Sse2(fearless_simd::Sse2),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::Neon),
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128(fearless_simd::WasmSimd128),
    Scalar,
}

impl Backend {
    /// The backends that this CPU can run, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        NAMES.into_iter().map(Self).filter(|backend| backend.instructions().is_some())
    }

    pub(super) fn run<J: Job>(self, job: J) -> J::Output {
        match self.instructions().expect("only available backends are handed out") {
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512(simd) => job.run(simd),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(simd) => job.run(simd),
            #[cfg(target_arch = "x86_64")]
            Instructions::Sse2(simd) => job.run(simd),
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon(simd) => job.run(simd),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Instructions::Simd128(simd) => job.run(simd),
            Instructions::Scalar => job.run(Fallback::new()),
        }
    }

    /// `None` if the CPU lacks them.
    fn instructions(self) -> Option<Instructions> {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            "avx512" => Cpu::new().as_avx512().map(Instructions::Avx512),
            #[cfg(target_arch = "x86_64")]
            "avx2" => Cpu::new().as_avx2().map(Instructions::Avx2),
            #[cfg(target_arch = "x86_64")]
            "sse2" => Cpu::new().as_sse2().map(Instructions::Sse2),
            #[cfg(target_arch = "aarch64")]
            "neon" => Cpu::new().as_neon().map(Instructions::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            "simd128" => Cpu::new().as_wasm_simd128().map(Instructions::Simd128),
            "scalar" => Some(Instructions::Scalar),
            _ => None,
        }
    }
}

impl Default for Backend {
    fn default() -> Self {
        Self::available().next().expect("the scalar backend runs everywhere")
    }
}

impl FromStr for Backend {
    type Err = BackendError;

    fn from_str(name: &str) -> Result<Self, BackendError> {
        let cause = match Self::available().find(|backend| backend.0 == name || name == "auto") {
            Some(backend) => return Ok(backend),
            None if NAMES.contains(&name) => format!("this CPU cannot run {name}"),
            None => format!("`{}` is no backend", printable(name)),
        };
        Err(BackendError { cause })
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}
