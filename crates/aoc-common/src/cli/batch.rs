//! Many jobs on several threads, with results in order and in bounded memory.

use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::Failure;

/// Rounds grow until they take this long. Threads then rarely wait for each other, and results
/// still appear as they come.
const ROUND_TIME: Duration = Duration::from_millis(100);
const MOST_JOBS_A_ROUND: usize = 1 << 15;

/// Runs `work` on each job, and hands `deliver` the results a round at a time.
pub(super) fn run<J: Send, R: Send>(
    mut jobs: impl Iterator<Item = J>,
    threads: usize,
    work: impl Fn(J) -> R + Sync,
    mut deliver: impl FnMut(Vec<R>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let start_pool = || rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = (threads > 1).then(start_pool).transpose().map_err(|error| {
        Failure::new(format!("{threads} threads cannot be started: {error}"), "try --threads 1")
    })?;
    let mut size = threads;
    loop {
        let started = Instant::now();
        let round: Vec<_> = jobs.by_ref().take(size).collect();
        if round.is_empty() {
            return Ok(());
        }
        deliver(match &pool {
            // Jobs differ a thousandfold in size, so they are shared out in small pieces.
            Some(pool) => {
                pool.install(|| round.into_par_iter().with_max_len(16).map(&work).collect())
            }
            None => round.into_iter().map(&work).collect(),
        })?;
        match started.elapsed() {
            time if time < ROUND_TIME => size = (2 * size).min(MOST_JOBS_A_ROUND),
            time if time > 4 * ROUND_TIME => size = (size / 2).max(threads),
            _ => {}
        }
    }
}
