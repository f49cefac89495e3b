//! Many jobs on several threads, with results in order and in bounded memory.
//!
//! Each thread takes a chunk of jobs at a time and queues a promise of its result. The calling
//! thread waits for the promises in turn. When the queue is full, nobody takes more.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::Failure;

/// Chunks are sized to take about this long: threads then rarely meet at the lock, and results
/// still appear as they come.
const CHUNK_TIME: Duration = Duration::from_millis(5);
const MAX_JOBS_A_CHUNK: usize = 1024;
/// How far the threads may run ahead of a slow chunk or a slow reader.
const QUEUED_CHUNKS: usize = 256;

/// Runs `work` on chunks of the jobs, and hands `deliver` the results in order.
pub(super) fn run<J, R: Send>(
    jobs: impl Iterator<Item = J> + Send,
    threads: usize,
    work: impl Fn(Vec<J>) -> R + Sync,
    deliver: impl FnMut(R) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let jobs = Mutex::new(jobs.fuse());
    thread::scope(|scope| {
        let (queue, promises) = mpsc::sync_channel(QUEUED_CHUNKS);
        for queue in itertools::repeat_n(queue, threads) {
            let jobs = &jobs;
            let work = &work;
            let worker =
                thread::Builder::new().spawn_scoped(scope, move || serve(jobs, &queue, work));
            let cause = |error| format!("a thread cannot be started: {error}");
            worker.map_err(|error| Failure::new(cause(error), "try --threads 1"))?;
        }
        promises.into_iter().map_while(|promise| promise.recv().ok()).try_for_each(deliver)
    })
}

/// Works until the jobs run out or nobody waits for results any more.
fn serve<J, R>(
    jobs: &Mutex<impl Iterator<Item = J>>,
    queue: &SyncSender<Receiver<R>>,
    work: impl Fn(Vec<J>) -> R,
) -> Option<()> {
    let mut size = 1;
    loop {
        let (result, promise) = mpsc::sync_channel(1);
        let mut jobs = jobs.lock().ok()?;
        let chunk: Vec<_> = jobs.by_ref().take(size).collect();
        if chunk.is_empty() {
            return None;
        }
        // Queued under the lock, which is what keeps the order.
        queue.send(promise).ok()?;
        drop(jobs);

        let started = Instant::now();
        result.send(work(chunk)).ok()?;
        size = if started.elapsed() < CHUNK_TIME { 2 * size } else { size / 2 };
        size = size.clamp(1, MAX_JOBS_A_CHUNK);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order() {
        let mut results = Vec::new();
        let work = |chunk| {
            thread::yield_now();
            chunk
        };
        let deliver = |chunk| {
            results.extend(chunk);
            Ok(())
        };
        run::<u32, Vec<u32>>(0..50_000, 4, work, deliver).unwrap();
        assert!(results.into_iter().eq(0..50_000));
    }

    #[test]
    fn a_failed_delivery_stops_endless_jobs() {
        let outcome = run(0_u64.., 4, drop, |()| Err(Failure::ClosedPipe));
        assert!(matches!(outcome, Err(Failure::ClosedPipe)));
    }
}
