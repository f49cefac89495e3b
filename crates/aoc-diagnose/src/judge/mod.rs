//! The judge, from top to bottom:
//!
//! 1. It tries the failure that was saved before, if one run can [`recheck`] that.
//! 2. [`discovery`] finds how the solver gets its input, and [`reading`] where it prints its answers.
//! 3. The cases run by a [`schedule`], and each part gets its [`verdict`].
//! 4. An [`investigation`] shrinks the first failure, and looks for its cause.
//!
//! Each step adds to one [`Session`], which makes the runs within their [`limits`].

mod discovery;
mod form;
mod investigation;
mod limits;
mod plan;
mod reading;
mod recheck;
mod results;
mod schedule;
mod session;
mod trial;
mod verdict;

pub use plan::{Audience, Plan, Stage};
pub use recheck::{SingleRun, run_once};
use session::{Halt, Session};

use crate::input::PuzzleInput;
use crate::report::Report;
use crate::runner::Runner;

/// Judges the solver behind `runner`. If the runner stops it, the report has what was known by then.
pub async fn judge<I: PuzzleInput>(
    plan: Plan<I>,
    runner: &mut impl Runner,
    audience: &mut impl Audience,
) -> Report {
    let mut session = Session::new(plan, runner, audience);
    if let Err(Halt::NotRun(reason)) = session.judge().await {
        let Report { earlier, is_constant, .. } = session.report;
        return Report { earlier, is_constant, ..Report::of(*reason, &session.plan) };
    }
    session.report
}

impl<I: PuzzleInput, R: Runner, A: Audience> Session<'_, I, R, A> {
    async fn judge(&mut self) -> Result<(), Halt> {
        self.recheck_at_once().await?;
        self.find_method().await?;
        self.report.method = Some(self.method.clone());
        self.find_answers().await?;
        self.ask_where_unclear().await;
        self.recheck().await?;
        self.run_cases().await?;

        // A part that has never given a real answer may still give one to a tiny input.
        self.announce(|session, part| !session.is_unwritten(part));
        self.investigate().await;
        self.announce(|_, _| true);
        self.list_cases();
        Ok(())
    }
}
