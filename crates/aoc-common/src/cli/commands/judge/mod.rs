//! `judge`: running someone's solver, as it is, on many inputs.
//!
//! [`cases`] gathers the inputs, the `solver-harness` crate runs the solver on them, [`investigate`]
//! looks into a failure, and [`report`] and [`json`] sum up.

mod cases;
mod investigate;
mod json;
mod options;
mod report;

use std::io;
use std::path::{Path, PathBuf};

pub use options::Judge;
use solver_harness::{Exit, Form, Run, Session, Solver, Tier, Trial};

use super::Case;
use crate::answer::{Answer, Diagnosis, Part};
use crate::cli::{Failure, Outcome, Progress, output};
use crate::diagnose::{self, Findings, Subject};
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
type BuiltIn = Result<Vec<(String, Case)>, Failure>;
type Diagnose<'a> = &'a dyn Fn(&[u8], Part, Answer) -> Option<Diagnosis>;

/// All that there is to report.
struct Judgement<'a> {
    options: &'a Judge,
    session: &'a Session,
    findings: Findings,
    /// The run of the smallest failure or else the first, unless the input is not what matters.
    failure: Option<&'a Trial>,
    saved: Option<PathBuf>,
}

impl Judge {
    /// Judges the solver, and looks for the cause of its failures. `built_in` gives the default
    /// cases, each under a path `KIND/NAME`.
    ///
    /// # Errors
    /// If a case is bad, there are none, the solver cannot be started, or writing fails.
    pub fn examine(self, built_in: impl FnOnce() -> BuiltIn, examiner: Examiner) -> Outcome {
        self.conduct(built_in, Some(examiner), &|input, part, given| {
            diagnose::why(&mut *(examiner.read)(input).ok()?, part, given)
        })
    }

    /// As [`examine`](Self::examine), for a day that can only `diagnose` one answer to one input.
    ///
    /// # Errors
    /// As for [`examine`](Self::examine).
    pub fn run(
        self,
        built_in: impl FnOnce() -> BuiltIn,
        diagnose: impl Fn(&[u8], Part, Answer) -> Option<Diagnosis>,
    ) -> Outcome {
        self.conduct(built_in, None, &diagnose)
    }

    fn conduct(
        &self,
        built_in: impl FnOnce() -> BuiltIn,
        day: Option<Examiner>,
        diagnose: Diagnose<'_>,
    ) -> Outcome {
        let (delivery, own) = self.delivery()?;
        let cases = self.gather(built_in, own.as_ref(), day)?;
        let help = "run judge in your solver's folder, and name its input as the solver does";
        let solver = Solver::new(&self.command, delivery);
        let mut solver = solver.map_err(|error| Failure::new(error.to_string(), help))?;
        if let Some(file) = &self.once {
            let run = solver.run(&cases::load(file)?, self.timeout);
            return show(&run.map_err(|error| self.cannot_run(&error))?);
        }
        let form = own.map_or(Form::default(), |(_, own)| Form::of(&input::decode(&own)));
        let settings = self.settings(form, &cases, day);
        let progress = Progress::counter("judging", Some(cases.len() as u64));
        let session =
            Session::run(solver, settings, cases.into_iter().inspect(move |_| progress.add(1)));
        let mut session = session.map_err(|error| self.cannot_run(&error))?;

        let tier = if self.site { Tier::Site } else { Tier::Beyond };
        let found = day.and_then(|day| investigate::investigate(&mut session, tier, day));
        let (findings, probes) = found.unwrap_or_default();
        let first = session.first_failure(tier);
        let all = session.trials.iter().chain(&probes);
        let shrunk = findings.smallest.as_ref().zip(day).and_then(|(smallest, day)| {
            let mut failed = all.clone().filter(|trial| trial.misses(smallest.part.index()));
            failed.find(|it| (day.read)(&it.case.input).is_ok_and(|it| it.text() == smallest.input))
        });
        let failure =
            shrunk.or(first).filter(|_| !session.ignores_input && !session.layout.is_in_doubt());
        let served =
            Vec::from_iter(all.filter(|it| !it.case.is_own()).map(|it| &it.case.input[..]));
        let saved = failure.and_then(|trial| save(&self.save, &trial.case.input, &served));
        let judgement = Judgement { options: self, session: &session, findings, failure, saved };
        let printed = match self.format.json {
            true => output::json_line(&judgement.json(diagnose)),
            false => output::print(|out| writeln!(out, "{}", judgement.lines().join("\n"))),
        };
        output::with_verdict(printed, first.is_none())
    }

    fn cannot_run(&self, error: &io::Error) -> Failure {
        if error.kind() == io::ErrorKind::Interrupted {
            return Failure::interrupted();
        }
        let cause = format!("{} cannot be run: {error}", self.command[0].display());
        let help = "give the program and its arguments as separate words: there is no shell";
        Failure::new(cause, help)
    }
}

/// Passes on what the solver printed, as text.
fn show(run: &Run) -> Outcome {
    let shown = |line: &str| printable(&line.replace('\t', "    ")) + "\n";
    let [out, err] = [&run.output, &run.errors].map(|it| String::from_iter(it.lines().map(shown)));
    let printed = output::print(|stdout| stdout.write_all(out.as_bytes()));
    output::to_stderr(&err);
    if let Exit::TimedOut(limit) = run.exit {
        output::note(&format!("it was stopped at the time limit of {limit:?}"));
    }
    output::with_verdict(printed, run.exit == Exit::Finished)
}

/// Writes `input` to `path`, or beside it under a number if something is there that `judge` has not
/// `served`. Says where. A failure is only reported, since the verdict is still worth having.
fn save(path: &Path, input: &[u8], served: &[&[u8]]) -> Option<PathBuf> {
    let is_ours = |old: Vec<u8>| old.is_empty() || old == input || served.contains(&&old[..]);
    let is_free = |path: &PathBuf| !path.is_file() || input::load(path).is_ok_and(is_ours);
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let numbered = (2..).map(|number: u32| path.with_file_name(format!("{stem}-{number}.txt")));
    let target = [path.into()].into_iter().chain(numbered).find(is_free)?;
    if target != path {
        output::note(&format!("{} holds something else, and is left as it is", path.display()));
    }
    let written = output::write_file(&target, input);
    written.map_err(|failure| output::to_stderr(&failure.render())).ok().and(Some(target))
}
