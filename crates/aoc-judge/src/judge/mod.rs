//! `judge`, from top to bottom:
//!
//! 1. [`recheck`] the failure that an earlier run [`saved`].
//! 2. [`discovery`] finds which of the [`candidates`] the solver takes its input from.
//! 3. A [`session`] runs the cases by a [`schedule`], and looks into the first failure.
//! 4. The report goes out as [`text`] or as [`json`].

mod attempt;
mod candidates;
mod discovery;
mod folder;
mod json;
mod limits;
mod options;
mod recheck;
mod saved;
mod schedule;
mod session;
mod text;

use std::path::{Path, PathBuf};

use aoc_common::answer::PerPart;
use aoc_common::cli::{CommandResult, Failure, Progress, Source, Status, interrupt, output};
use aoc_common::input::{self, InputError};
use aoc_common::text::printable;
use aoc_diagnose::{Case, Origin, PuzzleInput, Report, Verdict};
use attempt::{Bench, cannot_run};
use candidates::Candidate;
use discovery::{Connection, Discovery, Finder};
use json::ReportJson;
pub use options::Judge;
use recheck::Earlier;
use session::Session;
use text::Console;

use crate::Day;
use crate::output::{Expectation, Location};
use crate::process::{Settings, Solver};
use crate::project::{Delivery, Inlet};

impl Judge {
    /// Judges the solver, and looks for the cause of its failures. After Ctrl-C it cleans up, and
    /// then dies of that signal.
    ///
    /// # Errors
    /// If a case or the user's input is bad, the project cannot be copied, or writing fails.
    pub fn run<D: Day>(&self, day: &D) -> CommandResult {
        let deferral = interrupt::defer();
        let result = self.judge(day);
        drop(deferral);
        interrupt::die_if_pending();
        result
    }

    fn judge<D: Day>(&self, day: &D) -> CommandResult {
        let cases = self.gather_cases(day)?;
        let named =
            self.input.as_deref().map(|file| candidates::named_input(day, file)).transpose()?;
        let mut bench = self.set_up::<D>()?;
        let chosen = self.chosen_candidate(day, &bench)?;
        let mut console = Console::new(self);

        let once = self.once.as_deref().map(load_text).transpose()?;
        if let (Some(text), Some(chosen)) = (&once, &chosen) {
            let inlet = Inlet::new(chosen.delivery.clone(), bench.solver.project());
            return recheck::once(day, self, &mut bench, &inlet, text);
        }
        let earlier = Earlier::try_first(day, self, &mut bench, chosen.as_ref(), &mut console)?;

        let is_chosen = chosen.is_some();
        let finder = Finder { day, options: self, bench: &mut bench, chosen, named, cases: &cases };
        let connection = match Progress::during("finding its input", || finder.run())? {
            Discovery::Connected(connection) => *connection,
            Discovery::NotRun(reason) => return Self::finish_not_run(console, reason),
        };
        if let Some(text) = &once {
            return recheck::once(day, self, &mut bench, &connection.inlet, text);
        }
        if !is_chosen {
            console.delivery(&connection.inlet.delivery, is_an_example::<D>(&connection));
        }
        let cases: Vec<_> = connection.own.iter().cloned().chain(cases).collect();
        let mut session = Session::new(bench, connection, self.timeout, self.counts_up_to(&cases));
        earlier.finish(&mut session, &mut console)?;
        let skipped = schedule::run_cases::<D>(&mut session, &cases, self, &mut console)?;
        self.conclude::<D>(&mut session, console, skipped)
    }

    /// The cases besides the user's own, those that matter most first.
    fn gather_cases<D: Day>(&self, day: &D) -> Result<Vec<Case<D::Input>>, Failure> {
        let mut cases = match &self.cases {
            Some(folder) => folder::read_cases(day, folder, self.parts.parts())?,
            None if self.site => D::site_cases(),
            None => [D::site_cases(), D::other_cases()].concat(),
        };
        if self.site {
            cases.retain(|case| case.origin == Origin::Site);
        }
        if cases.is_empty() {
            let help = "make some with `generate --kind site`, or leave --site out";
            return Err(Failure::new("with --site, none of these cases would count", help));
        }
        Ok(cases)
    }

    /// Cases unlike the site's count with `--strict`, and where there are no others.
    fn counts_up_to<I>(&self, cases: &[Case<I>]) -> Origin {
        let has_site_cases = cases.iter().any(|case| case.origin == Origin::Site);
        if has_site_cases && !self.strict { Origin::Site } else { Origin::Beyond }
    }

    fn set_up<D: Day>(&self) -> Result<Bench, Failure> {
        let settings = Settings {
            command: &self.command,
            input_file: self.reads.as_deref().or(self.embedded.as_deref()),
            also_writable: &self.allow_writes,
            memory_bytes: self.memory,
            year: D::DATE.0,
        };
        let expectation = Expectation {
            kinds: D::Input::ANSWER_KINDS,
            patterns: PerPart { one: self.part1.clone(), two: self.part2.clone() },
            only: self.parts.part,
        };
        Ok(Bench { solver: Solver::new(&settings).map_err(cannot_run)?, expectation })
    }

    fn chosen_candidate<D: Day>(
        &self,
        day: &D,
        bench: &Bench,
    ) -> Result<Option<Candidate>, Failure> {
        let project = bench.solver.project();
        let chosen = candidates::from_flags(day, self, project)?;
        if let Some(word) = &self.replace {
            let is_in_a_file =
                Inlet::new(Delivery::Replace(word.clone()), project).files().count() > 0;
            let is_in_the_command =
                self.command.iter().any(|it| it.to_string_lossy().contains(word));
            if !is_in_a_file && !is_in_the_command {
                let cause = format!("`{word}` is in no text file of this project");
                return Err(Failure::new(cause, "give the passcode as it stands in your source"));
            }
        }
        Ok(chosen)
    }

    /// Gives the verdicts that are still due, looks into a failure, and ends the report.
    fn conclude<D: Day>(
        &self,
        session: &mut Session<D::Input>,
        mut console: Console,
        skipped: usize,
    ) -> CommandResult {
        for &part in self.parts.parts().iter().filter(|&&part| !session.is_settled[part]) {
            console.verdict(session, part);
        }
        session.is_settled = PerPart { one: true, two: true };
        console.evidence(session, self);
        let mut report = Report::new(PerPart::from_fn(|part| session.verdict(part)));
        let status = self.status(session, &report);
        let mut saved = None;
        if let Some((first, part)) = session.first_failure() {
            report = schedule::look_into(session, report, &first, part);
            console.causes(&report);
            saved = self.hand_over::<D>(session, &mut report, &first.case, &mut console);
        } else if status == Status::Success {
            let right =
                self.parts.parts().iter().filter(|&&part| report.verdicts[part] == Verdict::Right);
            console.say(match right.collect::<Vec<_>>()[..] {
                [part] => format!("On every input that counts, part {part} is right."),
                _ => "On every input that counts, your solver is right.".into(),
            });
        }
        let mut json = ReportJson::new(&report);
        if self.format.json {
            json.add_cases(session, self);
        }
        json.delivery = session.inlet.delivery.flags();
        json.skipped = skipped;
        json.saved = saved;
        finish(console, json, status)
    }

    fn status<I: PuzzleInput>(&self, session: &Session<I>, report: &Report) -> Status {
        let is_unclear = |&part: &_| matches!(session.locations[part], Location::Unclear(_));
        if session.first_failure().is_some() {
            Status::Wrong
        } else if self.parts.parts().iter().any(is_unclear) {
            Status::Refused
        } else if report.verdicts.values().any(|&verdict| verdict == Verdict::Right) {
            Status::Success
        } else {
            Status::Wrong
        }
    }

    /// Shows and saves the smallest failure, or else the `first`, unless that is the user's own.
    fn hand_over<D: Day>(
        &self,
        session: &Session<D::Input>,
        report: &mut Report,
        first: &Case<D::Input>,
        console: &mut Console,
    ) -> Option<PathBuf> {
        let text = if let Some(failure) = &mut report.smallest {
            let attempt =
                session.attempts.iter().find(|attempt| attempt.case.text == failure.input);
            console.smallest(failure, attempt.and_then(|attempt| attempt.execution.mishap()));
            failure.input = session.form.apply(&failure.input);
            failure.input.clone()
        } else if first.origin == Origin::Own {
            console.say("\nNo smaller input was seen to fail. `why` has checkpoints for your own.");
            return None;
        } else {
            let fault = text::fault(session, session.find(first)?, self);
            console.say(format!(
                "\nNo smaller input was seen to fail. On {}: {fault}",
                printable(&first.name)
            ));
            session.form.apply(&first.text)
        };
        let path = saved::save(self, &text)?;
        console.saved(&path, &session.inlet.delivery, self, D::PROGRAM);
        Some(path)
    }

    fn finish_not_run(mut console: Console, reason: String) -> CommandResult {
        console.say(reason);
        let report = Report::new(PerPart::from_fn(|_| Verdict::NotRun));
        finish(console, ReportJson::new(&report), Status::Refused)
    }
}

fn finish(console: Console, mut json: ReportJson, status: Status) -> CommandResult {
    json.report = console.lines.join("\n");
    let printed = console.printed.unwrap_or_else(|| output::json_line(&json));
    output::with_status(printed, status)
}

fn is_an_example<D: Day>(connection: &Connection<D::Input>) -> bool {
    connection.own.as_ref().is_some_and(|own| candidates::is_an_example::<D>(&own.text))
}

/// The user's own input, which `delivery` found or the user named.
fn own_case<D: Day>(day: &D, text: &str, delivery: &Delivery) -> Result<Case<D::Input>, Failure> {
    let name = delivery.flags().get(1).cloned().unwrap_or_default();
    let input = day
        .read(text.as_bytes())
        .map_err(|error| Source::path::<D>(Path::new(&name)).failure(error))?;
    Ok(Case { text: text.into(), ..Case::new("own/your input", Origin::Own, input) })
}

fn load_text(path: &Path) -> Result<String, Failure> {
    let bytes = input::load(path).map_err(|error| bad_file(path, error))?;
    Ok(input::decode(&bytes).into_owned())
}

fn bad_file(path: &Path, error: InputError) -> Failure {
    Failure::Input(path.display().to_string(), error)
}
