//! How long the solver may take, by how long it has taken.

use std::time::Duration;

use crate::runner::Output;

/// The limit while nothing is known of the solver.
const FIRST_LIMIT: Duration = Duration::from_secs(10);
/// Added to a multiple of the solver's own time, so that a busy machine does not fail a quick solver.
const SLACK_FOR_CASES: Duration = Duration::from_secs(3);
const SLACK_FOR_PROBES: Duration = Duration::from_millis(700);
const SLACK_FOR_TINY: Duration = Duration::from_millis(120);
/// To show that it does not end on a tiny input, it gets this and a multiple of its start-up.
pub(super) const MIN_PROOF: Duration = Duration::from_secs(1);
/// Under wrong rules few inputs have a path. A solver that has found none yet gets more, for this long.
pub(super) const TIME_FOR_PROBES: Duration = Duration::from_secs(2);
pub(super) const MAX_PROBES: usize = 100;

/// When a solver is stopped.
#[derive(Clone, Copy, Debug)]
pub(super) struct Limit {
    pub(super) time: Duration,
    /// See [`Job::counts_own_time`](crate::Job::counts_own_time).
    pub(super) counts_own_time: bool,
}

impl Limit {
    pub(super) fn by_the_clock(time: Duration) -> Self {
        Self { time, counts_own_time: false }
    }
}

/// How much work an input is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Load {
    /// It says nothing of a solver's speed but how soon it starts: it is empty, unknown or has no path.
    Odd,
    Tiny,
    Large,
}

/// What the runs have shown of the solver's speed.
#[derive(Clone, Default)]
pub(super) struct Limits {
    /// The user's own limit, which holds for every run.
    fixed: Option<Duration>,
    /// Of the runs that ended by themselves.
    quickest: Option<Duration>,
    slowest_tiny: Duration,
    slowest_large: Option<Duration>,
    /// Whether it has been stopped on a tiny input.
    has_hung: bool,
}

impl Limits {
    pub(super) fn new(fixed: Option<Duration>) -> Self {
        Self { fixed, ..Self::default() }
    }

    pub(super) fn record(&mut self, output: &Output, load: Load) {
        if output.was_stopped() {
            self.has_hung |= load == Load::Tiny;
            return;
        }
        let time = output.solving_time();
        self.quickest = Some(self.quickest.map_or(time, |quickest| quickest.min(time)));
        match load {
            Load::Odd => {}
            // Many threads use more than the clock shows.
            Load::Tiny => {
                self.slowest_tiny =
                    self.slowest_tiny.max(time).max(output.processor_time.unwrap_or(time));
            }
            Load::Large => self.slowest_large = self.slowest_large.max(Some(time)),
        }
    }

    /// For a case that counts for the verdicts.
    pub(super) fn for_case(&self) -> Limit {
        let scaled = self.slowest_large.map(|slowest| SLACK_FOR_CASES + 4 * slowest);
        Limit::by_the_clock(self.fixed.or(scaled).unwrap_or(FIRST_LIMIT))
    }

    /// For an input that is not tiny, and does not count.
    pub(super) fn for_probe(&self) -> Limit {
        let scaled = self.slowest_large.map(|slowest| SLACK_FOR_PROBES + 2 * slowest);
        Limit::by_the_clock(self.fixed.or(scaled).unwrap_or(SLACK_FOR_CASES))
    }

    /// For a run that only shows how soon it starts.
    pub(super) fn for_start_up(&self) -> Limit {
        Limit::by_the_clock(self.fixed.unwrap_or(FIRST_LIMIT / 2))
    }

    /// For a tiny input. To pass this shows that the solver does not end.
    pub(super) fn for_proof(&self) -> Limit {
        if let Some(fixed) = self.fixed {
            return Limit::by_the_clock(fixed);
        }
        let time =
            (MIN_PROOF + 6 * self.start_up()).max(2 * self.slowest_large.unwrap_or_default());
        Limit {
            time: time.min(self.for_case().time.max(2 * self.start_up())),
            counts_own_time: true,
        }
    }

    /// For a tiny input. Once the solver has failed to end on one, it gets less time on the others.
    pub(super) fn for_tiny(&self) -> Limit {
        let short = SLACK_FOR_TINY + 3 * self.start_up() / 2;
        if self.has_hung && short < self.for_proof().time {
            Limit { time: short, counts_own_time: true }
        } else {
            self.for_proof()
        }
    }

    /// How long to wait at first for the answers that a solver prints before it hangs.
    pub(super) fn before_a_hang(&self) -> Duration {
        SLACK_FOR_TINY + 2 * self.slowest_large.unwrap_or(self.start_up())
    }

    /// On a tiny input, a solver that ends needs hardly more.
    fn start_up(&self) -> Duration {
        self.quickest.unwrap_or_default().max(self.slowest_tiny)
    }
}
