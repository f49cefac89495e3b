//! How long the solver may take, by how long it has taken.

use std::time::Duration;

use aoc_diagnose::Case;

use super::Judge;

/// The limit while nothing is known of the solver.
const FIRST_LIMIT: Duration = Duration::from_secs(10);
/// Added to a multiple of the solver's own time, so that a busy machine does not fail a quick solver.
const SLACK_FOR_CASES: Duration = Duration::from_secs(3);
const SLACK_FOR_PROBES: Duration = Duration::from_millis(700);

impl Judge {
    /// The limit for a run that comes before any has been timed.
    pub(super) fn first_limit(&self) -> Duration {
        self.timeout.unwrap_or(FIRST_LIMIT)
    }
}

pub(super) struct Limits {
    /// The user's `--timeout`.
    fixed: Option<Duration>,
    /// Of the runs that ended by themselves, with any build that each needed.
    quickest: Option<Duration>,
    slowest: Option<Duration>,
    /// The slowest of those on a large input.
    slowest_large: Option<Duration>,
}

impl Limits {
    pub(super) fn new(fixed: Option<Duration>) -> Self {
        Self { fixed, quickest: None, slowest: None, slowest_large: None }
    }

    /// Takes note of a run on `case` that ended by itself.
    pub(super) fn record<I>(&mut self, case: &Case<I>, time: Duration) {
        self.quickest = Some(self.quickest.map_or(time, |quickest| quickest.min(time)));
        self.slowest = self.slowest.max(Some(time));
        if !case.size.is_tiny() {
            self.slowest_large = self.slowest_large.max(Some(time));
        }
    }

    /// For a case that counts for the verdict.
    pub(super) fn for_case(&self) -> Duration {
        let scaled = self.slowest_large.map(|slowest| SLACK_FOR_CASES + 4 * slowest);
        self.fixed.or(scaled).unwrap_or(FIRST_LIMIT)
    }

    /// For any other.
    pub(super) fn for_probe<I>(&self, case: &Case<I>) -> Duration {
        let usual = if case.size.is_tiny() { self.quickest } else { self.slowest };
        (SLACK_FOR_PROBES + 2 * usual.unwrap_or_default()).min(self.for_case())
    }
}
