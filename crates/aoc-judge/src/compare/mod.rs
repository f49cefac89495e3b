//! `compare`: the one judge, for many solvers.
//!
//! Each path becomes an [`entry`]: it is [unpacked](unpack), and its [`sources`] get the [`setup`] of their
//! [`language`]. Its report is a [`row`], with a time from the [`race`]. That is shown in the [`table`], and stored with
//! the [`results`], whose [`ledger`] keeps the user's edits safe.

mod entry;
mod language;
mod ledger;
mod race;
mod results;
mod row;
mod setup;
mod sources;
mod table;
mod unpack;

use std::ffi::OsString;
use std::io::{ErrorKind, IsTerminal, stdin, stdout};
use std::path::{Path, PathBuf};
use std::time::Duration;

use aoc_common::answer::Part;
use aoc_common::cli::{CommandResult, Failure, JsonOption, Progress, Status, interrupt, output};
use aoc_common::text::printable;
use aoc_diagnose::{
    Audience, Choice, InputMethod, NotRun, Place, Plan, PuzzleInput, Report, Stage,
};
use entry::Entry;
use results::Results;
use row::Row;
use table::Table;

use crate::Day;
use crate::judge::{self, Answers, Limits};
use crate::project::Scope;
use crate::solver::{self, Settings, Solver};

/// The options of `compare`.
#[derive(Clone, Debug, clap::Args)]
#[group(skip)]
pub struct Compare {
    /// The solvers. Each is a source file, a notebook, a program, a folder or a zip
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Write results.csv and each solver's report into this folder. Rows of other paths stay
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    #[command(flatten)]
    answers: Answers,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    format: JsonOption,
    /// Run this in each folder [default: found from the files]
    #[arg(last = true)]
    command: Vec<OsString>,
}

/// What is the same for all solvers.
struct Course<I> {
    plan: Plan<I>,
    ours: Duration,
    results: Option<Results>,
}

impl Compare {
    /// Judges each solver, and prints its row as soon as that is done. After Ctrl-C it cleans up, and
    /// then dies of that signal.
    ///
    /// # Errors
    /// If a solver cannot be copied, or writing fails or would replace a file of the user's.
    pub fn run<D: Day>(&self) -> CommandResult {
        let result = self.compare::<D>();
        interrupt::die_if_pending();
        result
    }

    fn compare<D: Day>(&self) -> CommandResult {
        let results = self
            .output
            .as_deref()
            .map(|folder| Results::prepare(folder, &self.paths))
            .transpose()?;
        let cases = D::Input::site_cases().into_iter().chain(race::tiny_cases()).collect();
        let plan = Plan {
            judges_own: false,
            instructions: self.answers.instructions(),
            timeout: self.limits.timeout,
            ..Plan::new(cases)
        };
        let course = Course { ours: race::our_work::<D>(&plan.cases), plan, results };
        let table = Table::new(&self.paths);

        let mut watcher = Watcher(Progress::counter("comparing", Some(self.paths.len() as u64)));
        let mut printed =
            if self.format.json { Ok(Status::Success) } else { print_line(&table.heading()) };
        let mut unclear = Vec::new();
        for path in &self.paths {
            let row = self.mark::<D>(path, &course, &mut watcher)?;
            if row.has_a_question() {
                unclear.push(path);
            }
            // With nobody to read the table, only the files are worth going on for.
            printed = match printed {
                Ok(_) if self.format.json => {
                    watcher.0.suspend(|| output::json_line(&row.to_json::<D>()))
                }
                Ok(_) => watcher.0.suspend(|| print_line(&table.line(&row))),
                Err(Failure::ClosedPipe) if course.results.is_some() => printed,
                Err(failure) => return Err(failure),
            };
            watcher.0.add(1);
        }
        drop(watcher);
        if !self.format.json && stdin().is_terminal() && stdout().is_terminal() {
            for path in unclear {
                let row = self.mark::<D>(path, &course, &mut Asker(path))?;
                print_line(&table.line(&row))?;
            }
        }
        printed
    }

    /// Judges the solver at `path`, and stores its row. A failure of our own changes no mark.
    fn mark<D: Day>(
        &self,
        path: &Path,
        course: &Course<D::Input>,
        audience: &mut impl Audience,
    ) -> Result<Row, Failure> {
        // Ctrl-C waits until what is unpacked has been removed.
        let _deferral = interrupt::defer();
        let mut row = Row {
            name: path.to_string_lossy().into(),
            command: String::new(),
            is_our_command: self.command.is_empty(),
            report: Report::default(),
            advice: "",
            ours: course.ours,
        };
        match Entry::find(path, &self.command, D::DATE)? {
            Ok(entry) => {
                (row.report, row.command) = self.judge::<D>(&entry, &course.plan, audience)?;
            }
            Err(unfit) => {
                row.report = Report::of(NotRun::Unfit(unfit.reason), &course.plan.parts());
                row.advice = unfit.advice;
            }
        }
        if interrupt::is_pending() {
            return Err(Failure::interrupted());
        }
        if let Some(results) = &course.results {
            results.add(path, &row, &row.feedback::<D>())?;
        }
        Ok(row)
    }

    /// The report, and the command that was run.
    fn judge<D: Day>(
        &self,
        entry: &Entry,
        plan: &Plan<D::Input>,
        audience: &mut impl Audience,
    ) -> Result<(Report, String), Failure> {
        let place = entry.recipe.takes_a_path().then(|| Place::empty(InputMethod::Direct));
        let settings = Settings {
            recipe: entry.recipe.clone(),
            date: D::DATE,
            ignored: Vec::new(),
            allowance: self.limits.allowance(None),
            additions: entry.additions.clone(),
        };
        let mut solver = Solver::new(&entry.folder, Scope::Only(&entry.path), settings)?;
        let report = pollster::block_on(aoc_diagnose::judge(
            Plan { place, ..plan.clone() },
            &mut solver,
            audience,
        ));
        solver.check()?;
        if solver.has_run_out_of_room {
            return Err(solver::cannot_run(ErrorKind::StorageFull.into()));
        }
        Ok((report, row::command_of(entry, solver.recipe())))
    }
}

/// Says behind the bar what the judge is doing.
struct Watcher(Progress);

impl Audience for Watcher {
    fn update(&mut self, stage: Stage, _: &Report) {
        self.0.describe(stage.description().into());
    }
}

/// Puts the questions about the solver at this path.
struct Asker<'a>(&'a Path);

impl Audience for Asker<'_> {
    async fn ask(&mut self, part: Part, choices: &[Choice]) -> Option<usize> {
        judge::choose(
            &format!(
                "\nWhich is the answer of {} to part {part}?",
                printable(&self.0.to_string_lossy())
            ),
            choices,
        )
    }
}

fn print_line(line: &str) -> CommandResult {
    output::print(|out| writeln!(out, "{line}"))
}
