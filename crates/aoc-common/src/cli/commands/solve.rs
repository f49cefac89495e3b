//! Solving, which is what a binary does without a subcommand.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::batch;
use crate::answer::{Answer, Part};
use crate::cli::output::{self, note_line};
use crate::cli::{
    CommandResult, Failure, Inputs, Naming, PartsOption, Progress, Puzzle, Source, Status,
};
use crate::input::{self, InputError};
use crate::text::printable;

/// The whole `main` of a day that only solves, given how to answer one part for an input's text.
pub fn solve<P: Puzzle>(
    answer: impl Fn(&str, Part) -> Result<Answer, InputError> + Sync,
) -> ExitCode {
    #[derive(clap::Parser)]
    #[command(about = None)]
    struct Arguments<P: Puzzle> {
        #[command(flatten)]
        inputs: Inputs<P>,
        #[command(flatten)]
        options: Solve,
    }

    crate::cli::main(|Arguments::<P> { inputs, options }| {
        options.run_each_input(inputs, |bytes, parts, solution| {
            let text = input::decode(bytes);
            for &part in parts {
                solution.answers.push(answer(&text, part)?);
            }
            Ok(())
        })
    })
}

/// The options for solving.
#[derive(Clone, Debug, clap::Args)]
#[group(skip)]
pub struct Solve {
    #[command(flatten)]
    parts: PartsOption,
    /// Bare answers, one a line
    #[arg(short, long, conflicts_with = "json")]
    quiet: bool,
    /// One JSON object a line, in input order
    #[arg(long)]
    json: bool,
    /// Report the time from bytes in memory to the answers
    #[arg(long)]
    time: bool,
    /// With --time: solve each input N times, and report the median
    #[arg(long, value_name = "N", requires = "time", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    repeat: Option<u32>,
    /// The most threads for several inputs [default: all cores]
    #[arg(short, long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

/// What is asked of one job.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Task {
    /// The parts to answer.
    pub parts: &'static [Part],
    /// Whether it is the only job.
    pub is_alone: bool,
    /// How often it is to be solved for its time.
    pub repeat: u32,
}

impl Task {
    /// Does `work` as often as was asked, and gives its last result with the median time.
    pub fn time<T>(self, mut work: impl FnMut() -> T) -> (T, Duration) {
        let mut times = Vec::new();
        loop {
            let started = Instant::now();
            let result = std::hint::black_box(work());
            times.push(started.elapsed());
            if times.len() >= self.repeat as usize {
                times.sort();
                return (result, times[times.len() / 2]);
            }
        }
    }
}

/// What became of one job.
#[derive(Debug, Default)]
pub struct Solution {
    /// What was solved, for its heading and its JSON object.
    pub name: String,
    /// The answers to the task's parts, in order, as far as they could be given.
    pub answers: Vec<Answer>,
    /// Why the rest could not.
    pub failure: Option<Failure>,
    /// Lines for standard error.
    pub notes: Vec<String>,
    /// From bytes in memory to the answers.
    pub elapsed: Duration,
    /// The backend that did the work, if the day has several.
    pub backend: Option<String>,
}

#[derive(Serialize)]
struct SolutionJson<'a> {
    /// One entry, whose key depends on the day.
    #[serde(flatten)]
    name: BTreeMap<&'a str, &'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    part1: Option<&'a Answer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    part2: Option<&'a Answer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    elapsed_ns: Option<u128>,
    #[serde(skip_serializing_if = "Option::is_none")]
    backend: Option<&'a str>,
}

/// A solution as text, which is made on the worker's thread.
struct Printout {
    stdout: String,
    stderr: String,
    is_refused: bool,
}

impl Solve {
    /// How the output can name an input that the user did not.
    pub fn naming(&self) -> Naming {
        if self.quiet {
            Naming::Impossible
        } else if self.json {
            Naming::Included
        } else {
            Naming::Heading
        }
    }

    /// Solves the jobs, and prints their solutions in order. In JSON, `key` holds a job's name.
    ///
    /// # Errors
    /// If writing fails. A job's own failure is printed, and the other jobs go on.
    pub fn run<J: Send>(
        &self,
        key: &str,
        jobs: impl Iterator<Item = J>,
        solve: impl Fn(J, Task) -> Solution + Sync,
    ) -> CommandResult {
        let mut jobs = itertools::peek_nth(jobs);
        let is_alone = jobs.peek_nth(1).is_none();
        let task = Task { parts: self.parts.parts(), is_alone, repeat: self.repeat.unwrap_or(1) };
        let work = |job: J| self.printout(key, &solve(job, task), task);

        let progress = Progress::counter("solving", None);
        let mut status = Status::Success;
        let mut deliver = |printouts: &[Printout]| {
            if printouts.iter().any(|printout| printout.is_refused) {
                status = Status::Refused;
            }
            progress.add(printouts.len() as u64);
            progress.suspend(|| print(printouts)).map(drop)
        };
        if is_alone {
            deliver(&jobs.map(work).collect::<Vec<_>>())?;
        } else {
            batch::run(jobs, self.threads(), work, deliver)?;
        }
        Ok(status)
    }

    /// As [`run`](Self::run), where each input is one job. `solve` is given its bytes and the
    /// parts, and adds their answers to the solution.
    ///
    /// # Errors
    /// As for [`run`](Self::run) and [`Inputs::sources`].
    pub fn run_each_input<P: Puzzle>(
        &self,
        inputs: Inputs<P>,
        solve: impl Fn(&[u8], &[Part], &mut Solution) -> Result<(), InputError> + Sync,
    ) -> CommandResult {
        let solve_bytes = |source: &Source, bytes: &[u8], task: Task| {
            let mut solution = Solution::default();
            if let Err(error) = solve(bytes, task.parts, &mut solution) {
                solution.failure = Some(source.failure(error));
            }
            solution
        };
        self.run("input", inputs.sources(self.naming())?.into_iter(), |source, task| {
            let name = source.name().into();
            match source.load() {
                Ok(bytes) => {
                    let (solution, elapsed) = task.time(|| solve_bytes(&source, &bytes, task));
                    Solution { name, elapsed, ..solution }
                }
                Err(error) => {
                    Solution { name, failure: Some(source.failure(error)), ..Solution::default() }
                }
            }
        })
    }

    fn threads(&self) -> usize {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        self.threads.map_or(cores, |asked| cores.min(asked.into()))
    }

    fn printout(&self, key: &str, solution: &Solution, task: Task) -> Printout {
        let about_it = |text: &str| {
            if task.is_alone { text.to_owned() } else { format!("{}: {text}", solution.name) }
        };
        let mut stderr: String =
            solution.notes.iter().map(|note| note_line(&about_it(note))).collect();
        if let Some(failure) = &solution.failure {
            stderr += &failure.render();
        }
        let is_refused = solution.failure.is_some();
        if solution.answers.is_empty() {
            return Printout { stdout: String::new(), stderr, is_refused };
        }
        if self.json {
            return Printout { stdout: self.as_json(key, solution, task), stderr, is_refused };
        }
        if self.time {
            let mut line = format!("solved in {:.1?}", solution.elapsed);
            if let Some(backend) = &solution.backend {
                line += &format!(" with {backend}");
            }
            stderr += &(printable(&about_it(&line)) + "\n");
        }
        Printout { stdout: self.as_text(solution, task), stderr, is_refused }
    }

    fn as_text(&self, solution: &Solution, task: Task) -> String {
        let mut text = String::new();
        if !self.quiet && !task.is_alone {
            text = printable(&solution.name) + "\n";
        }
        for (part, answer) in task.parts.iter().zip(&solution.answers) {
            if !self.quiet {
                let _ = write!(text, "Part {part}: ");
            }
            let _ = writeln!(text, "{answer}");
        }
        text
    }

    fn as_json(&self, key: &str, solution: &Solution, task: Task) -> String {
        let answer = |part: Part| solution.answers.get(task.parts.binary_search(&part).ok()?);
        let object = SolutionJson {
            name: BTreeMap::from([(key, solution.name.as_str())]),
            part1: answer(Part::One),
            part2: answer(Part::Two),
            elapsed_ns: self.time.then_some(solution.elapsed.as_nanos()),
            backend: if self.time { solution.backend.as_deref() } else { None },
        };
        output::json_text(&object) + "\n"
    }
}

fn print(printouts: &[Printout]) -> CommandResult {
    output::print(|out| {
        for printout in printouts {
            out.write_all(printout.stdout.as_bytes())?;
            if !printout.stderr.is_empty() {
                // On a terminal, a message then stands beside the answer that it is about.
                out.flush()?;
                output::to_stderr(&printout.stderr);
            }
        }
        Ok(())
    })
}
