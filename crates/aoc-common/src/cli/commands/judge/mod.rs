//! `judge`: running someone's solver, as it is, on many inputs.
//!
//! [`cases`] gathers the inputs, [`child`] runs the solver on one, perhaps in a [`copy`] of its
//! folder. [`tokens`] and [`slots`] find its answers, and [`marking`] checks them. [`findings`]
//! looks for the cause, and [`report`] sums up.

mod cases;
mod child;
mod copy;
mod findings;
mod form;
mod json;
mod marking;
mod options;
mod report;
mod saving;
mod slots;
mod tokens;

use cases::{Exercise, Tier};
use child::{Exit, Runner};
use findings::Findings;
use marking::Marked;
pub use options::Judge;
use report::Summary;
use slots::Slots;

use super::Case;
use crate::answer::{Answer, Diagnosis, Part};
use crate::cli::options::parts;
use crate::cli::{Failure, Outcome, Progress, output};
use crate::diagnose::{self, Subject};
use crate::input::InputError;

/// What `judge` needs of a day to find causes.
#[derive(Clone, Copy, Debug)]
pub struct Examiner {
    /// Reads an input.
    pub read: fn(&[u8]) -> Result<AnySubject, InputError>,
    /// Makes many tiny inputs, of which those are run that tell mistakes apart.
    pub probes: fn() -> Vec<AnySubject>,
}

type AnySubject = Box<dyn Subject>;

type Diagnose<'a> = &'a dyn Fn(&[u8], Part, Answer) -> Option<Diagnosis>;

impl Judge {
    /// Judges the solver, and looks for the cause of its failures. `built_in` gives the default
    /// cases, each under a path `KIND/NAME`.
    ///
    /// # Errors
    /// If a case is bad, there are none, the solver cannot be started, or writing fails.
    pub fn examine(
        self,
        built_in: impl FnOnce() -> Result<Vec<(String, Case)>, Failure>,
        examiner: Examiner,
    ) -> Outcome {
        let diagnose = |input: &[u8], part, given| {
            diagnose::why(&mut *(examiner.read)(input).ok()?, part, given)
        };
        self.conduct(self.gather(built_in, Some(examiner))?, Some(examiner), &diagnose)
    }

    /// As [`examine`](Self::examine), for a day that can only `diagnose` one answer to one input.
    ///
    /// # Errors
    /// As for [`examine`](Self::examine).
    pub fn run(
        self,
        built_in: impl FnOnce() -> Result<Vec<(String, Case)>, Failure>,
        diagnose: impl Fn(&[u8], Part, Answer) -> Option<Diagnosis>,
    ) -> Outcome {
        self.conduct(self.gather(built_in, None)?, None, &diagnose)
    }

    /// The user's own input, and then the others by tier and size.
    fn gather(
        &self,
        built_in: impl FnOnce() -> Result<Vec<(String, Case)>, Failure>,
        examiner: Option<Examiner>,
    ) -> Result<Vec<Exercise>, Failure> {
        let parts = parts(&self.part);
        let own = examiner.map_or(Ok(None), |examiner| self.own_input(examiner))?;
        let mut cases = match &self.cases {
            Some(folder) => cases::find(folder, parts, examiner)?,
            None => Progress::during("making cases", built_in)?
                .into_iter()
                .map(|(name, case)| Exercise::new(&name, case, parts))
                .collect(),
        };
        cases.sort_by_key(|case| (case.tier, case.input.len()));
        cases.splice(..0, own);
        if self.site && cases.iter().all(|case| case.tier != Tier::Site) {
            return Err(Failure::new(
                "with --site, none of these cases would count",
                "put them in a folder named `site`",
            ));
        }
        Ok(cases)
    }

    fn conduct(
        &self,
        cases: Vec<Exercise>,
        examiner: Option<Examiner>,
        diagnose: Diagnose<'_>,
    ) -> Outcome {
        let mut solver = Runner::new(self, cases.iter().find(|case| case.is_own()))?;
        let progress = Progress::counter("judging", Some(cases.len() as u64));
        let (mut runs, mut skipped, mut is_endless) = (Vec::new(), 0, false);
        for case in cases {
            progress.add(1);
            if is_endless && !case.has_path() {
                skipped += 1;
                continue;
            }
            let run = solver.run(&case.input, self.timeout)?;
            is_endless |= !case.has_path() && matches!(run.exit, Exit::TimedOut(_));
            runs.push((case, run));
        }
        drop(progress);

        let slots = Slots::find(
            &Vec::from_iter(runs.iter().map(|(case, run)| (case, run))),
            parts(&self.part),
        );
        let marked: Vec<Marked> =
            runs.into_iter().map(|(case, run)| Marked::new(case, run, &slots, examiner)).collect();
        let findings = Progress::during("looking for the cause", || {
            Findings::new(self, &marked, &slots, &mut solver, examiner)
        })?;
        let mut summary = Summary {
            options: self,
            marked: &marked,
            skipped,
            parts: &slots.parts,
            findings,
            saved: None,
        };
        summary.saved = summary
            .smallest_failure()
            .and_then(|smallest| saving::save(&self.save, &smallest.case.input, &marked));
        let printed = if self.format.json {
            output::json_line(&json::of(&summary, diagnose))
        } else {
            output::print(|out| summary.write_text(out))
        };
        output::with_verdict(printed, summary.failures().next().is_none())
    }
}
