//! The solver's runs so far, and making the next.

use std::time::Duration;

use aoc_common::answer::{Part, PerPart};
use itertools::Itertools;

use super::form::Form;
use super::limits::Limits;
use super::plan::{Audience, Plan, Stage};
use super::trial::Trial;
use crate::case::{Case, Origin};
use crate::input::PuzzleInput;
use crate::method::InputMethod;
use crate::output::{Location, Pattern};
use crate::report::{NotRun, Report};
use crate::runner::{Job, Output, Runner};

/// Why the judge cannot go on.
pub(super) enum Halt {
    /// The runner has stopped it.
    Stopped,
    NotRun(Box<NotRun>),
}

impl From<NotRun> for Halt {
    fn from(reason: NotRun) -> Self {
        Self::NotRun(Box::new(reason))
    }
}

pub(super) struct Session<'a, I, R, A> {
    pub(super) plan: Plan<I>,
    pub(super) runner: &'a mut R,
    pub(super) audience: &'a mut A,
    pub(super) stage: Stage,
    pub(super) method: InputMethod,
    pub(super) form: Form,
    pub(super) limits: Limits,
    pub(super) trials: Vec<Trial<I>>,
    /// Where each part that is judged has its answer. `None` until that is settled.
    pub(super) locations: Option<PerPart<Option<Location>>>,
    /// What the user chose when they were asked.
    pub(super) chosen: PerPart<Option<Pattern>>,
    /// How long it took for the answers that come before a hang.
    patience: Duration,
    /// The time of all runs.
    pub(super) spent: Duration,
    pub(super) report: Report,
}

impl<'a, I: PuzzleInput, R: Runner, A: Audience> Session<'a, I, R, A> {
    pub(super) fn new(plan: Plan<I>, runner: &'a mut R, audience: &'a mut A) -> Self {
        Self {
            limits: Limits::new(plan.timeout),
            plan,
            runner,
            audience,
            stage: Stage::Connecting,
            method: InputMethod::Direct,
            form: Form::default(),
            trials: Vec::new(),
            locations: None,
            chosen: PerPart::default(),
            patience: Duration::ZERO,
            spent: Duration::ZERO,
            report: Report::default(),
        }
    }

    pub(super) fn find(&self, case: &Case<I>) -> Option<&Trial<I>> {
        self.trials.iter().find(|trial| trial.case().text == case.text)
    }

    /// Where `part` has its answer, if it is judged.
    pub(super) fn location(&self, part: Part) -> Option<&Location> {
        self.locations.as_ref()?[part].as_ref()
    }

    /// Runs the solver on `input`, just as that is written.
    pub(super) async fn execute(
        &mut self,
        input: &str,
        limit: Duration,
        is_at_home: bool,
    ) -> Result<Output, Halt> {
        self.audience.update(self.stage, &self.report);
        let job = Job { input, method: &self.method, limit, is_at_home };
        let mut output = self.runner.run(job).await.ok_or(Halt::Stopped)?;
        output.excuse_a_fixed_answer(&I::VOCABULARY);
        self.spent += output.elapsed;
        Ok(output)
    }

    /// What the solver is given for `case`.
    pub(super) fn served(&self, case: &Case<I>) -> String {
        if case.origin == Origin::Own { case.text.clone() } else { self.form.apply(&case.text) }
    }

    /// One run on `case`, which is not kept.
    pub(super) async fn attempt(
        &mut self,
        case: &Case<I>,
        limit: Duration,
    ) -> Result<Trial<I>, Halt> {
        let output = self.execute(&self.served(case), limit, false).await?;
        let mut trial = Trial::new(case.clone(), output);
        self.mark(&mut trial);
        Ok(trial)
    }

    pub(super) fn mark(&self, trial: &mut Trial<I>) {
        for part in Part::BOTH {
            if let Some(location) = self.location(part)
                && !matches!(location, Location::Unclear(_))
            {
                trial.mark(part, location);
            }
        }
    }

    /// The time that `case` gets.
    pub(super) fn limit_for(&self, case: &Case<I>) -> Duration {
        if self.plan.counts(case) || (self.plan.runs_all && case.origin < Origin::Probe) {
            self.limits.for_case()
        } else {
            self.limits.for_probe(case.size.is_tiny())
        }
    }

    /// As [`attempt`](Self::attempt). But a solver that is known to hang after some answers is stopped
    /// soon after it has printed them.
    pub(super) async fn attempt_briefly(&mut self, case: &Case<I>) -> Result<Trial<I>, Halt> {
        let limit = self.limit_for(case);
        let awaited = self.parts_before_a_hang();
        let mut patience = self.patience.max(self.limits.before_a_hang());
        while !awaited.is_empty() && patience < limit {
            let mut trial = self.attempt(case, patience).await?;
            if !trial.output.has_timed_out() {
                return Ok(trial);
            }
            if awaited.iter().all(|&part| self.seems_to_answer(&trial, part)) {
                self.patience = patience;
                trial.was_cut_short = true;
                self.mark(&mut trial);
                return Ok(trial);
            }
            patience *= 3;
        }
        self.attempt(case, limit).await
    }

    /// The parts that were answered in the first run that then reached its time limit.
    pub(super) fn parts_before_a_hang(&self) -> Vec<Part> {
        let hung =
            self.trials.iter().filter(|trial| trial.output.has_timed_out() && !trial.was_cut_short);
        // Where there is no path, even a right solver may search for ever.
        let hung = hung.filter(|trial| trial.case().has_both_paths());
        let answered = |trial: &Trial<I>| {
            Part::BOTH.into_iter().filter(|&part| self.seems_to_answer(trial, part)).collect_vec()
        };
        hung.map(answered).find(|parts| !parts.is_empty()).unwrap_or_default()
    }

    fn seems_to_answer(&self, trial: &Trial<I>, part: Part) -> bool {
        match self.locations {
            Some(_) => trial.answers(part),
            None => trial.sample().is_some_and(|sample| sample.seems_to_answer(part)),
        }
    }

    /// Keeps `trial`, in place of any other on its input, and returns it.
    pub(super) fn keep(&mut self, mut trial: Trial<I>) -> &Trial<I> {
        self.limits.record(&trial.output, trial.case().size.is_tiny());
        if self.locations.is_some() {
            trial.printout = None;
        }
        let known = self.trials.iter().position(|other| other.case().text == trial.case().text);
        if let Some(index) = known {
            self.trials[index] = trial;
            &self.trials[index]
        } else {
            self.trials.push(trial);
            &self.trials[self.trials.len() - 1]
        }
    }

    /// Runs the solver on `case`, unless that has been done well enough, and keeps the run.
    pub(super) async fn run(&mut self, case: &Case<I>) -> Result<&Trial<I>, Halt> {
        let awaited = self.parts_before_a_hang();
        let is_good = |trial: &Trial<I>| {
            // As a probe, it had less time than a case gets.
            let was_hurried = trial.case().origin > case.origin && trial.output.has_timed_out();
            let lacks_an_answer = trial.was_cut_short
                && !awaited.iter().all(|&part| self.seems_to_answer(trial, part));
            trial.case().text == case.text && !was_hurried && !lacks_an_answer
        };
        let Some(index) = self.trials.iter().position(is_good) else {
            let trial = self.attempt_briefly(case).await?;
            return Ok(self.keep(trial));
        };
        let known = &mut self.trials[index];
        if case.origin < known.case().origin {
            known.run.case = case.clone();
        }
        Ok(known)
    }
}
