//! What the criterion benchmarks share.

use std::hint::black_box;
use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, Throughput};

/// A group whose every iteration goes through all of its inputs. One repeated input would train
/// the branch predictor. The throughput is inputs a second.
pub(crate) struct Rotation<'c>(BenchmarkGroup<'c, WallTime>);

impl<'c> Rotation<'c> {
    pub(crate) fn new(criterion: &'c mut Criterion, name: &str) -> Self {
        let mut group = criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat).sample_size(10);
        group.warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(1));
        Self(group)
    }

    /// Times `work`, which goes through `inputs` once for each iteration.
    pub(crate) fn bench<'i, I, R>(
        &mut self,
        name: &str,
        inputs: &'i [I],
        work: impl Fn(&'i I) -> R,
    ) {
        self.0.throughput(Throughput::Elements(inputs.len() as u64));
        self.0.bench_function(name, |bencher| {
            bencher.iter(|| {
                for input in inputs {
                    black_box(work(black_box(input)));
                }
            });
        });
    }
}
