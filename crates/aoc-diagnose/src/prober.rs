//! What shrinking and testing for causes need of a solver.

use crate::case::{Case, Run};

/// A way to try further inputs, and all runs so far.
pub(crate) trait Prober<I> {
    fn runs(&self) -> &[Run<I>];

    /// What the solver does with `case`, or `None` once it may not be run any more. No text is run twice.
    async fn run(&mut self, case: Case<I>) -> Option<Run<I>>;

    fn has_run(&self, case: &Case<I>) -> bool {
        self.runs().iter().any(|run| run.case.text == case.text)
    }
}
