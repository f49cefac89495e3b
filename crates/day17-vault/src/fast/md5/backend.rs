//! Choosing the instruction set at run time.

use std::fmt;
use std::hash::{Hash, Hasher};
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
#[derive(Clone, Copy, Debug)]
pub struct Backend {
    name: &'static str,
    /// Proof that the CPU has the instructions.
    level: Cpu,
}

/// A backend that does not exist, or that this CPU cannot run.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{cause}; choose from auto, {}", Backend::available().join(", "))]
pub struct BackendError {
    cause: String,
}

/// Work that is written once and compiled for each backend.
pub(in crate::fast) trait Job {
    type Output;

    fn run<S: Engine>(self, simd: S) -> Self::Output;
}

impl Backend {
    /// The backends that this CPU can run, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        NAMES.into_iter().filter_map(Self::if_supported)
    }

    fn if_supported(name: &'static str) -> Option<Self> {
        let level = match name {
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
        };
        Some(Self { name, level })
    }

    pub(in crate::fast) fn run<J: Job>(self, job: J) -> J::Output {
        match self.level {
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

impl PartialEq for Backend {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Backend {}

impl Hash for Backend {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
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
        match NAMES.into_iter().find(|&known| known == name) {
            Some(name) => Self::if_supported(name)
                .ok_or_else(|| BackendError { cause: format!("this CPU cannot run {name}") }),
            None if name == "auto" => Ok(Self::default()),
            None => Err(BackendError { cause: format!("`{}` is no backend", printable(name)) }),
        }
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
