//! `judge`: from the [`options`] to a plan and a solver, and from the report to the [`terminal`].

mod chosen;
mod folder;
mod once;
mod options;
mod saved;
mod terminal;

use std::env;
use std::ffi::OsString;
use std::path::Path;

use aoc_common::cli::{CommandResult, Failure, Status, interrupt, output};
use aoc_common::input::{self, InputError};
use aoc_common::text::printable;
use aoc_diagnose::{Case, Origin, Plan, PuzzleInput, Report, Verdict};
pub use options::Judge;
pub(crate) use options::{Answers, Limits};
use pollster::block_on;
use terminal::Terminal;
pub(crate) use terminal::choose;

use crate::Day;
use crate::project::Scope;
use crate::solver::{Recipe, Settings, Solver, hindrances};
use crate::view::json::ReportJson;
use crate::view::text::{self, Reader};

impl Judge {
    /// Judges the solver, and looks for the cause of its failures. After Ctrl-C it cleans up, and
    /// then dies of that signal.
    ///
    /// # Errors
    /// If a case or the user's input is bad, the project cannot be copied, or writing fails.
    pub fn run<D: Day>(&self, day: &D) -> CommandResult {
        let result = match &self.once {
            Some(file) => self.run_once(day, file),
            None => self.judge(day),
        };
        interrupt::die_if_pending();
        result
    }

    fn judge<D: Day>(&self, day: &D) -> CommandResult {
        let mut plan = self.plan(day, self.gather_cases(day)?)?;
        let mut solver = self.solver::<D>()?;
        plan.earlier = saved::last(self);
        plan.place = self.chosen_place(day, &solver.project)?;
        let named = plan.place.as_ref().map(|place| place.method.clone());
        let mut terminal = Terminal::new(self);
        let report = block_on(aoc_diagnose::judge(plan, &mut solver, &mut terminal));
        terminal.catch_up(&report);
        // A failure that was being shrunk is worth showing as it is.
        if !report.has_failed {
            solver.check()?;
        }

        let found =
            report.not_run.as_ref().map(|reason| hindrances(&solver, reason, named.as_ref()));
        for paragraph in text::conclusion::<D>(&report, self.reader(&found.unwrap_or_default())) {
            terminal.say(paragraph);
        }
        let saved = report.smallest.as_ref().and_then(|failure| saved::save(self, failure));
        if let Some(path) = &saved {
            let name = printable(&path.to_string_lossy());
            let command = saved::command(day, self, &report, path);
            terminal.say(format!(
                "The input is saved as {name}. To run your solver on it:\n  {command}"
            ));
        }
        let printed = terminal.printed.unwrap_or_else(|| {
            output::json_line(&ReportJson::new::<D>(&report, terminal.said.join("\n"), saved))
        });
        output::with_status(printed, status(&report))
    }

    fn run_once<D: Day>(&self, day: &D, file: &Path) -> CommandResult {
        let mut plan = self.plan(day, Vec::new())?;
        let text = load_text(file)?;
        let mut solver = self.solver::<D>()?;
        plan.place = self.chosen_place(day, &solver.project)?;
        match block_on(aoc_diagnose::run_once(plan, &text, &mut solver)) {
            Ok(Some(single)) => once::show(&single, self),
            Ok(None) => solver.check().map(|()| Status::Refused),
            Err(reason) => {
                let text = text::not_run(&reason, self.reader(&hindrances(&solver, &reason, None)))
                    .join("\n");
                output::with_status(output::print(|out| writeln!(out, "{text}")), Status::Refused)
            }
        }
    }

    fn reader<'a>(&self, hindrances: &'a [String]) -> Reader<'a> {
        Reader::User {
            knows_the_place: self.names_the_method(),
            wants_a_table: self.cases.is_some() || self.strict,
            hindrances,
        }
    }

    fn plan<D: Day>(&self, day: &D, cases: Vec<Case<D::Input>>) -> Result<Plan<D::Input>, Failure> {
        Ok(Plan {
            own: self.input.as_deref().map(|file| chosen::named_input(day, file)).transpose()?,
            as_is: day.as_is(),
            pick: day.pick(),
            reveals: self.reveal,
            runs_all: self.cases.is_some(),
            is_strict: self.strict,
            instructions: self.answers.instructions(),
            timeout: self.limits.timeout,
            ..Plan::new(cases)
        })
    }

    /// The cases besides the user's own, those that matter most first.
    fn gather_cases<D: Day>(&self, day: &D) -> Result<Vec<Case<D::Input>>, Failure> {
        let mut cases = match &self.cases {
            Some(folder) => folder::read_cases(day, folder, self.answers.parts.parts())?,
            None if self.site => D::Input::site_cases(),
            None => Plan::built_in().cases,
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

    fn solver<D: Day>(&self) -> Result<Solver, Failure> {
        let settings = Settings {
            recipe: Recipe::Typed(self.command.clone()),
            date: D::DATE,
            ignored: saved::files(self).collect(),
            allowance: self.limits.allowance(Some(self.allow_network)),
            additions: Vec::new(),
        };
        let named_files = self.reads.iter().chain(&self.embedded).map(OsString::from);
        let words: Vec<OsString> = self.command.iter().cloned().chain(named_files).collect();
        let current = env::current_dir().map_err(|error| {
            Failure::new(
                format!("the current folder cannot be read: {error}"),
                "go to your solver's folder",
            )
        })?;
        Solver::new(&current, Scope::Around(&words), settings)
    }
}

fn status(report: &Report) -> Status {
    let has = |verdict: Verdict| report.findings.iter().any(|finding| finding.verdict() == verdict);
    if report.has_failed {
        Status::Wrong
    } else if has(Verdict::Undecided) || has(Verdict::NotRun) {
        Status::Refused
    } else if has(Verdict::Right) {
        Status::Success
    } else {
        Status::Wrong
    }
}

fn load_text(path: &Path) -> Result<String, Failure> {
    let bytes = input::load(path).map_err(|error| bad_file(path, error))?;
    Ok(input::decode(&bytes).into_owned())
}

fn bad_file(path: &Path, error: InputError) -> Failure {
    Failure::Input(path.display().to_string(), error)
}
