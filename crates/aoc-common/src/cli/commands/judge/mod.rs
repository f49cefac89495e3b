//! `judge`: running someone's solver, as it is, on many inputs.
//!
//! [`cases`] gathers the inputs, a [`session`] runs the solver on them and marks each [`trial`], and
//! [`verdict`], [`report`] and [`json`] sum up. The `solver-harness` crate knows the processes.

mod cases;
mod json;
mod options;
mod report;
mod session;
mod trial;
mod verdict;

use std::fs;
use std::path::{Path, PathBuf};

use cases::{NamedCase, OWN, Tier};
pub use options::Judge;
use session::Session;
use solver_harness::{Exit, Form, Run, Solver};

use super::Case;
use crate::answer::{Answer, Diagnosis, Part};
use crate::cli::options::parts;
use crate::cli::{Failure, Outcome, Progress, output};
use crate::diagnose::{self, Subject};
use crate::input::{self, InputError};
use crate::text::printable;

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
        self.conduct(built_in, Some(examiner), &diagnose)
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
        self.conduct(built_in, None, &diagnose)
    }

    fn conduct(
        &self,
        built_in: impl FnOnce() -> Result<Vec<(String, Case)>, Failure>,
        examiner: Option<Examiner>,
        diagnose: Diagnose<'_>,
    ) -> Outcome {
        let (delivery, own) = self.delivery()?;
        let mut cases = match &self.cases {
            Some(folder) => cases::find(folder, &Part::BOTH, examiner)
                .or_else(|_| cases::find(folder, parts(&self.part), examiner))?,
            None => Progress::during("making cases", built_in)?
                .into_iter()
                .map(|(name, case)| NamedCase::new(&name, case))
                .collect(),
        };
        cases.sort_by_key(|case| (case.tier, case.input.len()));
        if let Some(((name, own), day)) = own.as_ref().zip(examiner) {
            (day.read)(own).iter().flat_map(|it| it.notes()).for_each(|note| output::note(note));
            cases.insert(
                0,
                NamedCase::solved(OWN, own, day).map_err(|error| cases::bad(name, error))?,
            );
        }
        if self.site && cases.iter().all(|case| case.tier != Tier::Site) {
            return Err(Failure::new(
                "with --site, none of these cases would count",
                "put them in a folder named `site`",
            ));
        }
        let solver = Solver::new(&self.command, delivery).map_err(|error| {
            Failure::new(
                error.to_string(),
                "run judge in your solver's folder, and name its input as the solver does",
            )
        })?;
        let form = own.map_or(Form::default(), |(_, own)| Form::of(&input::decode(&own)));
        let mut session = Session::new(self, examiner, solver, form, &cases);
        if let Some(file) = &self.once {
            return show(&session.run(&cases::load(file)?, self.timeout)?);
        }
        session.run_cases(cases)?;
        session.investigate();
        let saved =
            session.smallest_failure().and_then(|it| save(&self.save, &it.case.input, &session));
        let printed = if self.format.json {
            output::json_line(&json::of(&session, saved.as_deref(), diagnose))
        } else {
            output::print(|out| {
                writeln!(out, "{}", report::lines(&session, saved.as_deref()).join("\n"))
            })
        };
        output::with_verdict(printed, session.first_failure().is_none())
    }
}

/// Passes on what the solver printed, as text.
fn show(run: &Run) -> Outcome {
    let shown = |line: &str| printable(&line.replace('\t', "    ")) + "\n";
    let [out, errors] =
        [&run.output, &run.errors].map(|it| String::from_iter(it.lines().map(shown)));
    let printed = output::print(|to| to.write_all(out.as_bytes()));
    output::to_stderr(&errors);
    if let Exit::TimedOut(limit) = run.exit {
        output::note(&format!("it was stopped at the time limit of {limit:?}"));
    }
    output::with_verdict(printed, run.exit == Exit::Finished)
}

/// Writes `input` to `path`, or beside it under a number if something is there that `judge` could
/// not write again. Says where. A failure is reported, since the verdict is still worth having.
fn save(path: &Path, input: &[u8], session: &Session<'_>) -> Option<PathBuf> {
    let served = session.trials.iter().chain(&session.probes).filter(|trial| !trial.case.is_own());
    let is_ours = |old: Vec<u8>| {
        old.is_empty() || old == input || served.clone().any(|trial| trial.case.input == old)
    };
    let is_free = |path: &PathBuf| {
        !fs::metadata(path).is_ok_and(|old| old.is_file()) || input::load(path).is_ok_and(is_ours)
    };
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let numbered = (2..).map(|number: u32| path.with_file_name(format!("{stem}-{number}.txt")));
    let target = [path.into()].into_iter().chain(numbered).find(is_free)?;
    if target != path {
        output::note(&format!("{} holds something else, and is left as it is", path.display()));
    }
    output::write_file(&target, input)
        .map_err(|failure| output::to_stderr(&failure.render()))
        .ok()?;
    Some(target)
}
