//! How long the solver may take, by how long it has taken.

use std::time::Duration;

use crate::runner::Output;

/// The limit while nothing is known of the solver.
const FIRST_LIMIT: Duration = Duration::from_secs(10);
/// Added to a multiple of the solver's own time, so that a busy machine does not fail a quick solver.
const SLACK_FOR_CASES: Duration = Duration::from_secs(3);
const SLACK_FOR_PROBES: Duration = Duration::from_millis(700);
const SLACK_BEFORE_A_HANG: Duration = Duration::from_millis(150);

pub(super) struct Limits {
    /// The user's own limit, which holds for every run.
    fixed: Option<Duration>,
    /// Of the runs that ended by themselves.
    quickest: Option<Duration>,
    slowest: Option<Duration>,
    /// The slowest of those on a large input.
    slowest_large: Option<Duration>,
}

impl Limits {
    pub(super) fn new(fixed: Option<Duration>) -> Self {
        Self { fixed, quickest: None, slowest: None, slowest_large: None }
    }

    pub(super) fn record(&mut self, output: &Output, is_tiny: bool) {
        if output.has_timed_out() {
            return;
        }
        let time = output.elapsed.saturating_sub(output.building);
        self.quickest = Some(self.quickest.map_or(time, |quickest| quickest.min(time)));
        self.slowest = self.slowest.max(Some(time));
        if !is_tiny {
            self.slowest_large = self.slowest_large.max(Some(time));
        }
    }

    /// For a case that counts for the verdicts.
    pub(super) fn for_case(&self) -> Duration {
        let scaled = self.slowest_large.map(|slowest| SLACK_FOR_CASES + 4 * slowest);
        self.fixed.or(scaled).unwrap_or(FIRST_LIMIT)
    }

    /// For any other.
    pub(super) fn for_probe(&self, is_tiny: bool) -> Duration {
        let usual = if is_tiny { self.quickest } else { self.slowest };
        self.fixed.unwrap_or(usual.map_or(SLACK_FOR_CASES, |usual| SLACK_FOR_PROBES + 2 * usual))
    }

    /// How long to wait at first for the answers that a solver prints before it hangs.
    pub(super) fn before_a_hang(&self) -> Duration {
        SLACK_BEFORE_A_HANG + 2 * self.slowest_large.unwrap_or_default()
    }
}
