//! Solving, which is what a binary does without a subcommand.

use std::fmt::Write;
use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use itertools::Itertools;
use serde_json::json;

use crate::answer::{Answer, Part};
use crate::cli::output::{self, answer_json, json_text, note_line};
use crate::cli::{Failure, Inputs, Outcome, Progress, Puzzle, Source, Verdict, batch};
use crate::cli::{part_parser, parts};
use crate::input::{self, InputError};
use crate::text::printable;

/// The options for solving.
#[derive(Clone, Debug, clap::Args)]
#[group(skip)]
pub struct Solve {
    /// Only this part
    #[arg(short, long, value_parser = part_parser())]
    part: Option<Part>,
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
pub struct Task<'a> {
    /// The parts to answer.
    pub parts: &'a [Part],
    /// Whether it is the only job.
    pub is_alone: bool,
    /// How often it is to be solved for its time.
    pub repeat: u32,
}

impl Task<'_> {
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
#[non_exhaustive]
pub struct Report {
    /// What was solved, for its heading and its JSON object.
    pub subject: String,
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

/// Reports as text, made on the worker's thread.
struct Rendered {
    reports: u32,
    out: String,
    err: String,
    is_refused: bool,
}

impl Rendered {
    /// Two in one, where no message stands between their answers. Handing many small strings to
    /// another thread makes the threads wait for each other in the allocator.
    fn join(mut self, next: Self) -> Result<Self, (Self, Self)> {
        if !self.err.is_empty() {
            return Err((self, next));
        }
        self.out += &next.out;
        Ok(Self { reports: self.reports + next.reports, out: self.out, ..next })
    }
}

impl Solve {
    /// Solves the jobs and prints their reports in order. `key` names the subject in JSON.
    ///
    /// # Errors
    /// If writing fails. A job's own failure is printed, and the other jobs go on.
    pub fn run<J: Send>(
        &self,
        key: &str,
        mut jobs: impl Iterator<Item = J> + Send,
        solve: impl Fn(J, Task<'_>) -> Report + Sync,
    ) -> Outcome {
        let progress = Progress::counter("solving", None);
        let first_two: Vec<_> = jobs.by_ref().take(2).collect();
        let is_alone = first_two.len() < 2;
        let repeat = self.repeat.unwrap_or(1);
        let task = Task { parts: parts(&self.part), is_alone, repeat };
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let most = self.threads.map_or(usize::MAX, usize::from);
        let threads = if is_alone { 1 } else { most.min(cores()) };

        let mut verdict = Verdict::Answered;
        let work = |chunk: Vec<J>| {
            let rendered = chunk.into_iter().map(|job| self.render(key, &solve(job, task), task));
            rendered.coalesce(Rendered::join).collect_vec()
        };
        batch::run(first_two.into_iter().chain(jobs), threads, work, |chunk| {
            if chunk.iter().any(|rendered| rendered.is_refused) {
                verdict = Verdict::BadInput;
            }
            progress.add(chunk.iter().map(|rendered| u64::from(rendered.reports)).sum());
            progress.suspend(|| print(&chunk)).map(drop)
        })?;
        Ok(verdict)
    }

    /// As [`run`](Self::run), where each input is one job: `solve` fills in the report for its bytes.
    #[doc(hidden)]
    pub fn run_sources<P: Puzzle>(
        &self,
        inputs: Inputs<P>,
        solve: impl Fn(&Source, &[u8], &[Part], &mut Report) -> Result<(), InputError> + Sync,
    ) -> Outcome {
        self.run("input", inputs.sources().into_iter(), |source, task| {
            let bytes = source.load();
            let ((report, outcome), elapsed) = task.time(|| {
                let mut report = Report::default();
                let bytes = bytes.as_ref().map_err(Clone::clone);
                let outcome =
                    bytes.and_then(|bytes| solve(&source, bytes, task.parts, &mut report));
                (report, outcome)
            });
            let failure = outcome.err().map(|error| source.failure(error));
            Report { subject: source.name().into(), failure, elapsed, ..report }
        })
    }

    fn render(&self, key: &str, report: &Report, task: Task<'_>) -> Rendered {
        let about = |text: &str| {
            if task.is_alone { text.to_owned() } else { format!("{}: {text}", report.subject) }
        };
        let mut err: String = report.notes.iter().map(|note| note_line(&about(note))).collect();
        err.extend(report.failure.as_ref().map(Failure::render));
        let out = match (report.answers.is_empty(), self.json) {
            (true, _) => String::new(),
            (false, true) => self.as_json(key, report, task),
            (false, false) => self.as_text(report, task),
        };
        if self.time && !self.json && !out.is_empty() {
            let backend =
                String::from_iter(report.backend.iter().flat_map(|name| [" with ", name]));
            let line = about(&format!("solved in {:.1?}{backend}", report.elapsed));
            let _ = writeln!(err, "{}", printable(&line));
        }
        Rendered { reports: 1, out, err, is_refused: report.failure.is_some() }
    }

    fn as_text(&self, report: &Report, task: Task<'_>) -> String {
        let mut text = String::new();
        if !self.quiet && !task.is_alone {
            text = printable(&report.subject) + "\n";
        }
        for (part, answer) in task.parts.iter().zip(&report.answers) {
            let label = if self.quiet { String::new() } else { format!("Part {part}: ") };
            let _ = writeln!(text, "{label}{answer}");
        }
        text
    }

    fn as_json(&self, key: &str, report: &Report, task: Task<'_>) -> String {
        let mut object = json!({ key: report.subject });
        for (part, answer) in task.parts.iter().zip(&report.answers) {
            object[format!("part{part}")] = answer_json(answer);
        }
        if self.time {
            object["elapsed_ns"] = json!(report.elapsed.as_nanos() as u64);
            if let Some(backend) = &report.backend {
                object["backend"] = json!(backend);
            }
        }
        json_text(&object) + "\n"
    }
}

fn print(chunk: &[Rendered]) -> Outcome {
    output::print(|out| {
        for rendered in chunk {
            out.write_all(rendered.out.as_bytes())?;
            if !rendered.err.is_empty() {
                // On a terminal, a message then stands beside the answer that it is about.
                out.flush()?;
                output::to_stderr(&rendered.err);
            }
        }
        Ok(())
    })
}

#[derive(clap::Parser)]
#[command(about = None)]
struct Arguments<P: Puzzle> {
    #[command(flatten)]
    inputs: Inputs<P>,
    #[command(flatten)]
    options: Solve,
}

/// The whole `main` of a day that only solves, given how to answer one part for an input's text.
pub fn solve<P: Puzzle>(
    answer: impl Fn(&str, Part) -> Result<Answer, InputError> + Sync,
) -> ExitCode {
    crate::cli::main(|Arguments::<P> { inputs, options }| {
        options.run_sources(inputs, |_, bytes, parts, report| {
            let text = input::decode(bytes);
            parts.iter().try_for_each(|&part| answer(&text, part).map(|it| report.answers.push(it)))
        })
    })
}
