//! `compare`: the one judge, for many solvers.
//!
//! Each path becomes an [`entry`], by the table of each [`language`]. Its report is shown as a [`row`],
//! and stored with the [`results`].

mod entry;
mod language;
mod results;
mod row;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;
use std::{env, iter};

use aoc_common::cli::{CommandResult, Failure, JsonOption, Progress, Status, interrupt, output};
use aoc_common::text::printable;
use aoc_diagnose::{Audience, InputMethod, NotRun, Place, Plan, PuzzleInput, Report, Stage};
use console::{Alignment, measure_text_width, pad_str};
use entry::Entry;
use results::Results;
use row::Row;

use crate::Day;
use crate::judge::Limits;
use crate::project::Scope;
use crate::solver::{Search, Settings, Solver};

/// A longer name or command pushes the rest of its own row aside.
const MAX_COLUMN: usize = 60;

/// The options of `compare`.
#[derive(Clone, Debug, clap::Args)]
#[group(skip)]
pub struct Compare {
    /// The solvers. Each is a source file, a program or a folder
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Write results.csv and each solver's report into this folder
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    format: JsonOption,
    /// Run this in each folder [default: found from the files]
    #[arg(last = true)]
    command: Vec<OsString>,
}

impl Compare {
    /// Judges each solver, and prints its row as soon as that is done. After Ctrl-C it cleans up, and
    /// then dies of that signal.
    ///
    /// # Errors
    /// If writing fails, or would replace a file of the user's.
    pub fn run<D: Day>(&self) -> CommandResult {
        let result = self.compare::<D>();
        interrupt::die_if_pending();
        result
    }

    fn compare<D: Day>(&self) -> CommandResult {
        let mut results = self
            .output
            .as_deref()
            .map(|folder| Results::prepare(folder, &self.paths))
            .transpose()?;
        let entries: Vec<_> =
            self.paths.iter().map(|path| Entry::find(path, &self.command, D::DATE)).collect();
        let names: Vec<String> =
            self.paths.iter().map(|path| path.to_string_lossy().into()).collect();
        let commands: Vec<String> = entries
            .iter()
            .map(|entry| entry.as_ref().map(row::command_of).unwrap_or_default())
            .collect();
        let columns = Columns { name: width_of(&names), command: width_of(&commands) };
        let plan = Plan {
            judges_own: false,
            timeout: self.limits.timeout,
            ..Plan::new(D::Input::site_cases())
        };
        let mut progress = Watcher(Progress::counter("comparing", Some(entries.len() as u64)));
        let ours = self.time_ourselves::<D>(&plan);

        let mut printed =
            if self.format.json { Ok(Status::Success) } else { print_line(&columns.heading()) };
        for ((name, command), entry) in iter::zip(names, commands).zip(entries) {
            let report = match entry {
                Ok(entry) => self.judge::<D>(&entry, None, &plan, &mut progress),
                Err(reason) => Report::of(NotRun::Unfit(reason), &plan),
            };
            if interrupt::is_pending() {
                return Err(Failure::interrupted());
            }
            let row = Row { name, command, report, ours };
            if let Some(results) = &mut results {
                results.add(&row, &row.feedback::<D>())?;
            }
            // With nobody to read the table, only the files are worth going on for.
            printed = match printed {
                Ok(_) if self.format.json => {
                    progress.0.suspend(|| output::json_line(&row.to_json::<D>()))
                }
                Ok(_) => progress.0.suspend(|| print_line(&columns.line(&row))),
                Err(Failure::ClosedPipe) if results.is_some() => printed,
                Err(failure) => return Err(failure),
            };
            progress.0.add(1);
        }
        printed
    }

    fn judge<D: Day>(
        &self,
        entry: &Entry,
        chosen: Option<Place>,
        plan: &Plan<D::Input>,
        audience: &mut impl Audience,
    ) -> Report {
        let mut search = Search::new::<D>(None, Vec::new());
        let takes_a_path = entry.recipe.command().iter().any(|word| word == "{}");
        search.chosen = chosen.or(takes_a_path.then(|| Place::empty(InputMethod::Direct)));
        let settings = Settings {
            recipe: entry.recipe.clone(),
            search,
            allowance: self.limits.allowance(),
            may_always_connect: false,
        };
        let report = Solver::new(&entry.folder, Scope::Only(&entry.path), settings).and_then(
            |mut solver| {
                let report =
                    pollster::block_on(aoc_diagnose::judge(plan.clone(), &mut solver, audience));
                solver.check().map(|()| report)
            },
        );
        report.unwrap_or_else(|failure| {
            Report::of(NotRun::Unfit(format!("It could not be run: {failure}.")), plan)
        })
    }

    /// Our own binary goes the same way as the others, so that the times can be compared.
    fn time_ourselves<D: Day>(&self, plan: &Plan<D::Input>) -> Option<Duration> {
        let entry = Entry::find(&env::current_exe().ok()?, &[], D::DATE).ok()?;
        let chosen = Place::empty(InputMethod::PathArgument);
        self.judge::<D>(&entry, Some(chosen), plan, &mut ()).median_time()
    }
}

/// Says behind the bar what the judge is doing.
struct Watcher(Progress);

impl Audience for Watcher {
    fn update(&mut self, stage: Stage, _: &Report) {
        self.0.describe(stage.description().into());
    }
}

/// The widths that depend on the solvers.
struct Columns {
    name: usize,
    command: usize,
}

impl Columns {
    fn heading(&self) -> String {
        self.cells(["Solver", "Part 1", "Part 2", "Time", "× ours", "Run as", "Remark"])
    }

    fn line(&self, row: &Row) -> String {
        let [one, two] = row.verdicts();
        let time = row
            .time()
            .map(|time| format!("{:.1} ms", time.as_secs_f64() * 1e3))
            .unwrap_or_default();
        let multiple =
            row.multiple_of_ours().map(|multiple| format!("{multiple:.1}")).unwrap_or_default();
        self.cells([&printable(&row.name), one, two, &time, &multiple, &row.command, &row.remark()])
    }

    fn cells(&self, [name, one, two, time, multiple, command, remark]: [&str; 7]) -> String {
        let name = pad_str(name, self.name, Alignment::Left, None);
        let command = pad_str(command, self.command, Alignment::Left, None);
        format!("{name}  {one:9}  {two:9}  {time:>10}  {multiple:>7}  {command}  {remark}")
            .trim_end()
            .into()
    }
}

fn width_of(cells: &[String]) -> usize {
    let widths = cells.iter().map(|cell| measure_text_width(&printable(cell)));
    widths.max().unwrap_or(0).clamp("Solver".len(), MAX_COLUMN)
}

fn print_line(line: &str) -> CommandResult {
    output::print(|out| writeln!(out, "{line}"))
}
