//! Choosing the instruction set at run time.

use std::fmt;

use std::str::FromStr;

use aoc_common::text::printable;
use fearless_simd::{Fallback, Level as Cpu};
use itertools::Itertools;

use super::Engine;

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
pub(in crate::fast) trait Job {
    fn run<S: Engine>(self, simd: S);
}

impl Backend {
    /// The backends that this CPU can run, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        NAMES.into_iter().map(Self).filter(|backend| backend.level().is_some())
    }

    /// Proof that the CPU has the instructions.
    fn level(self) -> Option<Cpu> {
        Some(match self.0 {
            #[cfg(target_arch = "x86_64")]
            "avx512" => Cpu::Avx512(Cpu::new().as_avx512()?),
            #[cfg(target_arch = "x86_64")]
            "avx2" => Cpu::Avx2(Cpu::new().as_avx2()?),
            #[cfg(target_arch = "x86_64")]
            "sse2" => Cpu::Sse2(Cpu::new().as_sse2()?),
            #[cfg(target_arch = "aarch64")]
            "neon" => Cpu::Neon(Cpu::new().as_neon()?),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            "simd128" => Cpu::WasmSimd128(Cpu::new().as_wasm_simd128()?),
            "scalar" => Cpu::fallback(),
            _ => return None,
        })
    }

    pub(in crate::fast) fn run(self, job: impl Job) {
        match self.level().unwrap_or(Cpu::fallback()) {
            #[cfg(target_arch = "x86_64")]
            Cpu::Avx512(simd) => job.run(simd),
            #[cfg(target_arch = "x86_64")]
            Cpu::Avx2(simd) => job.run(simd),
            #[cfg(target_arch = "x86_64")]
            Cpu::Sse2(simd) => job.run(simd),
            #[cfg(target_arch = "aarch64")]
            Cpu::Neon(simd) => job.run(simd),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Cpu::WasmSimd128(simd) => job.run(simd),
            _ => job.run(Fallback::new()),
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
