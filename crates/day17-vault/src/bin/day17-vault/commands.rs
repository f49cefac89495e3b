//! One function for each command, and `judge`'s built-in cases.

use std::time::{Duration, Instant};

use aoc_common::cli::commands::{Case, Examiner, Generate, Judge, Report, Solve, Task, Why};
use aoc_common::cli::{Failure, Inputs, JsonOption, OneInput, Outcome, Progress, output};
use day17_vault::{
    Answer, Backend, EXAMPLES, MAX_TRIES, Move, Part, Passcode, Passcodes, Path, Trace, Vault,
    probes, subject,
};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::TYPICAL_LONGEST;
use crate::input::{Day17, one_passcode, passcodes};

/// A passcode, and the time to decode its file if it is the first there.
type Job = (Result<Passcode, Failure>, Duration);

pub(crate) fn solve(inputs: Inputs<Day17>, options: &Solve, backend: Backend) -> Outcome {
    let jobs = inputs.sources().into_iter().flat_map(|source| {
        let bytes = source.load();
        let started = Instant::now();
        let mut passcodes = passcodes(source, bytes);
        let first = passcodes.next().map(|passcode| (passcode, started.elapsed()));
        first.into_iter().chain(passcodes.map(|passcode| (passcode, Duration::ZERO)))
    });
    options.run("passcode", jobs, |job, task| report(job, task, backend))
}

fn report((passcode, reading): Job, task: Task<'_>, backend: Backend) -> Report {
    let mut report = Report::default();
    let Ok(passcode) = passcode.map_err(|error| report.failure = Some(error)) else {
        return report;
    };
    let solve = || Vault::with_backend(&passcode, backend).answers(task.parts);
    (report.answers, report.elapsed) = task.time(solve);
    // Repeats ask for a warm time, which reading the file is no part of.
    report.elapsed += if task.repeat == 1 { reading } else { Duration::ZERO };
    (report.subject, report.backend) = (passcode.as_str().into(), Some(backend.to_string()));
    if task.is_alone && report.answers.contains(&Answer::NoPath) {
        report.notes.extend(passcode.no_path_hint().map(String::from));
    }
    report
}

pub(crate) fn trace(path: &str, input: OneInput<Day17>, format: JsonOption) -> Outcome {
    let path = path.trim().parse().map_err(|error| Failure::Input("the path".into(), error))?;
    let trace = Trace::new(&one_passcode(input)?, &path);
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
    output::with_verdict(printed, trace.is_valid())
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

pub(crate) fn paths(input: OneInput<Day17>, longest: bool, format: JsonOption) -> Outcome {
    let passcode = one_passcode(input)?;
    let vault = Vault::new(&passcode);
    let paths = if longest { Vec::from_iter(vault.longest_path()) } else { vault.paths() };
    if paths.is_empty() {
        output::note("no path reaches the vault");
        passcode.no_path_hint().inspect(|note| output::note(note));
    }
    if format.json {
        let paths = Value::from_iter(paths.iter().map(Path::to_string));
        return output::json_line(&json!({ "passcode": passcode.as_str(), "paths": paths }));
    }
    output::print(|out| paths.iter().try_for_each(|path| writeln!(out, "{path}")))
}

pub(crate) fn why(input: OneInput<Day17>, options: Why) -> Outcome {
    let passcode = one_passcode(input)?;
    let shown = if passcode.is_typical() { passcode.as_str() } else { "PASSCODE" };
    let judge = format!("day17-vault judge --replace {shown} -- YOUR COMMAND");
    options.run_parts(&judge, |part, given| Ok(day17_vault::why(&passcode, part, given)))
}

pub(crate) fn generate(options: &Generate, min_longest: usize) -> Outcome {
    let make = |seed: u64, progress: &Progress| {
        let describe = |tried| progress.describe(format!("tried {tried} of at most {MAX_TRIES}"));
        let cause =
            format!("none of {MAX_TRIES} passcodes has a path of {min_longest} steps or more");
        let help = "lower --min-longest: up to about 1500 is found reliably";
        let passcode = day17_vault::generate(seed, min_longest, describe);
        passcode.as_ref().map(case).ok_or(Failure::new(cause, help))
    };
    // Whatever was asked for, no passcode before the one that was found has a path as long.
    options.run_replacing(make, |seed, input| {
        let longest = Vault::new(&input.trim().parse().ok()?).longest()?;
        Some(case(&day17_vault::generate(seed, longest, |_| {})?))
    })
}

pub(crate) fn case(passcode: &Passcode) -> Case {
    let answers = Vault::new(passcode).answers(&Part::BOTH);
    Case { input: format!("{}\n", passcode.as_str()), answers }
}

/// The puzzle's own example of a passcode with no path.
const LOCKED_IN: &str = "hijkl";
const CASES_A_KIND: usize = 6;

pub(crate) fn judge(options: Judge) -> Outcome {
    let read = |input: &[u8]| Ok(subject(Passcodes::read(input)?.only()?));
    options.examine(built_in_cases, Examiner { read, probes })
}

/// The passcodes of the seeds from `first` on.
fn fresh(first: u64, min_longest: usize) -> impl Iterator<Item = (u64, Passcode)> {
    (first..)
        .filter_map(move |seed| Some((seed, day17_vault::generate(seed, min_longest, |_| {})?)))
}

fn built_in_cases() -> Result<Vec<(String, Case)>, Failure> {
    let mut cases = Vec::new();
    for text in EXAMPLES.into_iter().chain([LOCKED_IN]) {
        let passcode = Passcode::new(text).map_err(Failure::Request)?;
        cases.push((format!("example/{text}"), case(&passcode)));
    }
    let has_no_tie = |(_, passcode): &(u64, Passcode)| {
        Vault::new(passcode).paths().iter().take(2).map(|path| path.moves().len()).all_unique()
    };
    let site = fresh(1, TYPICAL_LONGEST).filter(has_no_tie).take(CASES_A_KIND);
    cases.extend(site.map(|(seed, passcode)| (format!("site/{seed}"), case(&passcode))));
    let short = fresh(1, 0).take(CASES_A_KIND);
    cases.extend(short.map(|(seed, passcode)| (format!("short/{seed}"), case(&passcode))));
    Ok(cases)
}
