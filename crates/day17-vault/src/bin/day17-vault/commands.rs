//! One function for each command.

use std::time::{Duration, Instant};

use aoc_common::answer::PerPart;
use aoc_common::cli::case_folder::CaseFiles;
use aoc_common::cli::commands::{Generate, Solution, Solve, Task};
use aoc_common::cli::{
    CommandResult, Failure, Inputs, JsonOption, OneInput, Progress, Status, output,
};
use aoc_judge::Why;
use day17_vault::{Answer, Backend, MAX_TRIES, Move, Passcode, Path, Trace, Vault};
use serde_json::{Value, json};

use crate::day::Day17;
use crate::input::{one_passcode, only_passcode, passcodes};

struct Job {
    passcode: Result<Passcode, Failure>,
    /// The time to decode its file, if it is the first there.
    reading_time: Duration,
}

pub(crate) fn solve(inputs: Inputs<Day17>, options: &Solve, backend: Backend) -> CommandResult {
    let jobs = inputs.sources(options.naming())?.into_iter().flat_map(|source| {
        let bytes = source.load();
        let started = Instant::now();
        let passcodes = passcodes(source, bytes);
        let mut reading_time = started.elapsed();
        passcodes
            .map(move |passcode| Job { passcode, reading_time: std::mem::take(&mut reading_time) })
    });
    options.run("passcode", jobs, |job, task| solve_one(job, task, backend))
}

fn solve_one(job: Job, task: Task, backend: Backend) -> Solution {
    let passcode = match job.passcode {
        Ok(passcode) => passcode,
        Err(failure) => return Solution { failure: Some(failure), ..Solution::default() },
    };
    let (answers, mut elapsed) =
        task.time(|| Vault::with_backend(&passcode, backend).answers(task.parts));
    // Repeats ask for a warm time, which reading the file is no part of.
    if task.repeat == 1 {
        elapsed += job.reading_time;
    }
    let mut notes = Vec::new();
    if task.is_alone && answers.contains(&Answer::NoPath) {
        notes.extend(passcode.no_path_hint().map(String::from));
    }
    let backend = Some(backend.to_string());
    Solution { name: passcode.as_str().into(), answers, failure: None, notes, elapsed, backend }
}

pub(crate) fn trace(path: &str, input: OneInput<Day17>, format: JsonOption) -> CommandResult {
    let path = path.trim().parse().map_err(|error| Failure::Input("the path".into(), error))?;
    let trace = Trace::new(&one_passcode(input, format.naming())?, &path);
    let printed = if format.json {
        output::json_line(&json!({
            "valid": trace.is_valid(),
            "first_bad_move": trace.first_bad_move(),
            "moves": Value::from_iter(trace.moves.iter().map(move_json)),
            "verdict": trace.to_string(),
        }))
    } else {
        output::print(|out| writeln!(out, "{}{trace}", trace.table()))
    };
    output::with_status(printed, if trace.is_valid() { Status::Success } else { Status::Wrong })
}

fn move_json(step: &Move) -> Value {
    let room = step.room.point();
    json!({
        "room": [room.y + 1, room.x + 1],
        "digits": step.digits.to_string(),
        "open": String::from_iter(step.open_doors().map(|door| door.letter())),
        "move": step.direction.letter(),
    })
}

pub(crate) fn paths(input: OneInput<Day17>, longest: bool, format: JsonOption) -> CommandResult {
    let passcode = one_passcode(input, format.naming())?;
    let vault = Vault::new(&passcode);
    let paths = if longest { Vec::from_iter(vault.longest_path()) } else { vault.paths() };
    if paths.is_empty() {
        output::note("no path reaches the vault");
        if let Some(hint) = passcode.no_path_hint() {
            output::note(hint);
        }
    }
    if format.json {
        let paths = Value::from_iter(paths.iter().map(Path::to_string));
        return output::json_line(&json!({ "passcode": passcode.as_str(), "paths": paths }));
    }
    output::print(|out| paths.iter().try_for_each(|path| writeln!(out, "{path}")))
}

pub(crate) fn why(input: OneInput<Day17>, as_is: bool, options: &Why) -> CommandResult {
    let read = || {
        let source = input.source(options.naming())?;
        let passcode = only_passcode(&source)?;
        if !as_is {
            passcode.check_copy().map_err(|error| source.failure(error))?;
        }
        Ok(passcode)
    };
    options.run::<Day17>(read)
}

pub(crate) fn generate(options: &Generate, min_longest: usize) -> CommandResult {
    let make = |seed: u64, progress: &Progress| {
        let describe = |tried| progress.describe(format!("tried {tried} of at most {MAX_TRIES}"));
        let passcode = day17_vault::generate(seed, min_longest, describe).ok_or_else(|| {
            let cause =
                format!("none of {MAX_TRIES} passcodes has a path of {min_longest} steps or more");
            Failure::new(cause, "lower --min-longest: up to about 1500 is found reliably")
        })?;
        Ok(case_files(&passcode))
    };
    // Whatever was asked for, no passcode before the one that was found has a path as long.
    let remake = |seed: u64, input: &str| {
        let longest = Vault::new(&input.trim().parse().ok()?).longest()?;
        Some(case_files(&day17_vault::generate(seed, longest, |_| {})?))
    };
    options.run(make, remake)
}

fn case_files(passcode: &Passcode) -> CaseFiles {
    let answers = PerPart::from_fn(|part| Vault::new(passcode).answers(&[part]).remove(0));
    CaseFiles { input: format!("{}\n", passcode.as_str()), answers }
}
