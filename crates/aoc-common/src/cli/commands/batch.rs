//! Many jobs on several threads, with results in order and in bounded memory.

use std::time::{Duration, Instant};

use rayon::prelude::*;

use crate::cli::Failure;

/// Chunks grow until one takes this long, so that results appear as they come.
const CHUNK_TIME: Duration = Duration::from_millis(50);
const MAX_CHUNK: usize = 1 << 14;

/// Does `work` for each job, and hands `deliver` the results in order, a chunk at a time.
pub(super) fn run<J: Send, R: Send>(
    mut jobs: impl Iterator<Item = J>,
    threads: usize,
    work: impl Fn(J) -> R + Sync,
    mut deliver: impl FnMut(&[R]) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().map_err(|error| {
        Failure::new(format!("a thread cannot be started: {error}"), "try --threads 1")
    })?;
    let mut size = 2 * threads;
    loop {
        let chunk: Vec<J> = jobs.by_ref().take(size).collect();
        if chunk.is_empty() {
            return Ok(());
        }
        let started = Instant::now();
        let results: Vec<R> = pool.install(|| chunk.into_par_iter().map(&work).collect());
        if started.elapsed() < CHUNK_TIME && size < MAX_CHUNK {
            size *= 2;
        }
        deliver(&results)?;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order() {
        let mut results = Vec::new();
        let deliver = |chunk: &[u32]| {
            results.extend_from_slice(chunk);
            Ok(())
        };
        run(0..50_000, 4, |job| job, deliver).unwrap();
        assert!(results.into_iter().eq(0..50_000));
    }

    #[test]
    fn a_failed_delivery_stops_endless_jobs() {
        let result = run(0_u64.., 4, drop, |_| Err(Failure::ClosedPipe));
        assert!(matches!(result, Err(Failure::ClosedPipe)));
    }
}
