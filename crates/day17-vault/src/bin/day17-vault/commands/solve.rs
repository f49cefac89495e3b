//! Solving any number of passcodes.

use std::time::{Duration, Instant};

use aoc_common::answer::Answer;
use aoc_common::cli::commands::{Report, Solve, Task};
use aoc_common::cli::{Failure, Inputs, Outcome};
use day17_vault::{Backend, Passcode, Vault};

use crate::input::{Day17, passcodes};

struct Job {
    passcode: Result<Passcode, Failure>,
    /// The first passcode of a file bears the time to decode the file, unless a warm time is wanted.
    reading: Duration,
}

pub(crate) fn solve(inputs: Inputs<Day17>, options: &Solve, backend: Backend) -> Outcome {
    let jobs = inputs.sources().into_iter().flat_map(|source| {
        let bytes = source.load();
        let started = Instant::now();
        let mut passcodes = passcodes(source, bytes);
        let first = passcodes.next().map(|passcode| Job { passcode, reading: started.elapsed() });
        first.into_iter().chain(passcodes.map(|passcode| Job { passcode, reading: Duration::ZERO }))
    });
    options.run("passcode", jobs, |job, task| report(job, task, backend))
}

fn report(job: Job, task: Task<'_>, backend: Backend) -> Report {
    let mut report = Report::default();
    match job.passcode {
        Ok(passcode) => {
            (report.answers, report.elapsed) =
                task.time(|| Vault::with_backend(&passcode, backend).answers(task.parts));
            if task.repeat == 1 {
                report.elapsed += job.reading;
            }
            report.backend = Some(backend.to_string());
            report.subject = passcode.as_str().to_owned();
            if task.is_alone && report.answers.contains(&Answer::NoPath) {
                report.notes.extend(passcode.no_path_hint().map(String::from));
            }
        }
        Err(failure) => report.failure = Some(failure),
    }
    report
}
