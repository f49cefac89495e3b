//! `judge`: running someone's solver on many inputs.
//!
//! [`cases`] finds the inputs, [`child`] runs the solver on one, [`marking`] reads its answers, and
//! [`report`] sums up.

mod cases;
mod child;
mod marking;
mod report;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use child::Runner;
use marking::{Fault, Marked};
use report::Summary;

use super::Case;
use crate::answer::{Answer, Diagnosis, Part};
use crate::cli::options::{part_parser, parts};
use crate::cli::{Failure, JsonOption, Outcome, Progress, Verdict, output};

/// The options of `judge`.
#[derive(Clone, Debug, clap::Args)]
#[group(skip)]
pub struct Judge {
    /// Cases as `generate -o` writes them [default: a built-in mix]
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Judge only this part
    #[arg(short, long, value_parser = part_parser())]
    part: Option<Part>,
    /// The time limit for each case
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
    /// Where to save the smallest failing input
    #[arg(long, value_name = "FILE", default_value = "judge-failure.txt")]
    save: PathBuf,
    #[command(flatten)]
    format: JsonOption,
    /// The solver. It gets each input on standard input, or as a file in place of {}
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

impl Judge {
    /// Judges the solver. `built_in` gives the default cases, each under a path `KIND/NAME`, and
    /// `diagnose` explains a wrong answer to an input.
    ///
    /// # Errors
    /// If there are no cases, the solver cannot be started, or writing fails.
    pub fn run(
        self,
        built_in: impl FnOnce() -> Result<Vec<(String, Case)>, Failure>,
        diagnose: impl Fn(&[u8], Part, Answer) -> Option<Diagnosis>,
    ) -> Outcome {
        let scratch = tempfile::tempdir().map_err(child::no_scratch)?;
        let parts = parts(&self.part);
        let cases = match &self.cases {
            Some(folder) => cases::find(folder, parts)?,
            None => {
                let folder = scratch.path().join("cases");
                for (name, case) in Progress::during("making cases", built_in)? {
                    case.write_to(&folder.join(name))?;
                }
                cases::find(&folder, parts)?
            }
        };

        let solver = Runner::new(&self.command, self.timeout, scratch.path());
        let progress = Progress::counter("judging", Some(cases.len() as u64));
        let mut marked = Vec::new();
        for case in cases {
            let fault = marking::mark(solver.run(&case.load()?)?, &case.expected);
            marked.push(Marked { case, fault });
            progress.add(1);
        }

        let mut report = Summary { marked: &marked, saved: None, diagnosed: None };
        for (case, fault) in Summary::failures(&marked) {
            if let Fault::Wrong { part, given, .. } = fault {
                let diagnosis = diagnose(&case.load()?, *part, given.clone());
                report.diagnosed = diagnosis.map(|diagnosis| (case, *part, diagnosis));
                break;
            }
        }
        drop(progress);
        if let Some((smallest, _)) = Summary::failures(&marked).next() {
            match output::write_file(&self.save, &smallest.load()?) {
                Ok(()) => report.saved = Some(&self.save),
                // The verdict is still worth having.
                Err(failure) => output::to_stderr(&failure.render()),
            }
        }
        if self.format.json {
            output::json_line(&report.as_json())?;
        } else {
            output::print(|out| report.write_text(out))?;
        }
        let has_failed = Summary::failures(&marked).next().is_some();
        Ok(if has_failed { Verdict::Wrong } else { Verdict::Answered })
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|time| !time.is_zero()).ok_or("give a number of seconds above 0, such as 2.5")
}
