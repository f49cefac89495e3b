//! One run of the solver on one case, before it is known where the answers stand.

use std::io;
use std::time::Duration;

use aoc_common::answer::{Part, PerPart};
use aoc_common::cli::Failure;
use aoc_diagnose::{Case, Origin, Outcome};

use crate::output::{self, Expectation, Location, Sample, Value};
use crate::process::{Ending, Execution, Solver};
use crate::project::{Form, Inlet};

#[derive(Clone)]
pub(super) struct Attempt<I> {
    pub(super) case: Case<I>,
    /// With only a little of its text.
    pub(super) execution: Execution,
    pub(super) values: Vec<Value>,
}

/// A solver, and how its output is read.
pub(super) struct Bench {
    pub(super) solver: Solver,
    pub(super) expectation: Expectation,
}

impl Bench {
    /// Serves `case` through `inlet`, in the `form` of the user's own input.
    pub(super) fn attempt<I>(
        &mut self,
        inlet: &Inlet,
        form: Form,
        case: Case<I>,
        limit: Duration,
    ) -> Result<Attempt<I>, Failure> {
        let served =
            if case.origin == Origin::Own { case.text.clone() } else { form.apply(&case.text) };
        let mut execution = self.execute(inlet, &served, limit)?;
        let values = output::values(execution.answer_text(), &served, &self.expectation);
        execution.abridge();
        Ok(Attempt { case, execution, values })
    }

    pub(super) fn execute(
        &mut self,
        inlet: &Inlet,
        input: &str,
        limit: Duration,
    ) -> Result<Execution, Failure> {
        self.solver.run(inlet, input, limit).map_err(cannot_run)
    }
}

pub(super) fn cannot_run(error: io::Error) -> Failure {
    if error.kind() == io::ErrorKind::Interrupted {
        return Failure::interrupted();
    }
    let help = "run judge in your solver's folder, and give the program and its arguments as separate words";
    Failure::new(format!("the solver cannot be run: {error}"), help)
}

impl<I> Attempt<I> {
    pub(super) fn has_finished(&self) -> bool {
        self.execution.ending == Ending::Finished
    }

    pub(super) fn has_timed_out(&self) -> bool {
        matches!(self.execution.ending, Ending::TimedOut(_))
    }

    pub(super) fn sample(&self) -> Sample<'_> {
        Sample {
            values: &self.values,
            expected: &self.case.expected,
            has_finished: self.has_finished(),
        }
    }

    /// What can be told from this run alone.
    pub(super) fn locate_alone(&self, expectation: &Expectation) -> PerPart<Location> {
        output::locate(&[self.sample()], expectation)
    }

    pub(super) fn value(
        &self,
        part: Part,
        location: &Location,
        expectation: &Expectation,
    ) -> Option<&Value> {
        location.read(part, self.sample(), expectation)
    }

    pub(super) fn outcome(
        &self,
        part: Part,
        location: &Location,
        expectation: &Expectation,
    ) -> Outcome {
        if let Some(value) = self.value(part, location, expectation) {
            return Outcome::Answered(value.answer.clone());
        }
        match self.execution.ending {
            Ending::Finished => Outcome::Silent,
            Ending::Crashed(_) => Outcome::Crashed,
            Ending::TimedOut(_) => Outcome::TimedOut,
            Ending::Flooded => Outcome::Flooded,
        }
    }
}
