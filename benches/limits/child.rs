//! One scenario, in a process of its own.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs, io};

use aoc_common::answer::{Answer, Part};
use aoc_common::cli::commands::{Case, Examiner, Judge, Report, Solve};
use aoc_common::input::{self, InputError};
use clap::Parser;
use day17_vault::{Passcodes, Vault, generate, probes, subject};
use day20_donut::{Maze, Solver};

/// The environment variable that names the scenario's kind.
pub(crate) const ROLE: &str = "LIMITS_ROLE";

#[derive(Parser)]
struct Arguments {
    file: PathBuf,
    #[command(flatten)]
    options: Solve,
}

#[derive(Parser)]
struct Judging {
    #[command(flatten)]
    options: Judge,
}

pub(crate) fn main() -> ExitCode {
    if env::args().nth(1).is_some_and(|first| first == "crash") {
        eprintln!("NameError: name 'md5' is not defined");
        return ExitCode::FAILURE;
    }
    let Arguments { file, options } = Arguments::parse();
    let outcome = match env::var(ROLE).unwrap().as_str() {
        "endless" => input::read(io::repeat(0)).and_then(|bytes| solve_maze(&bytes)),
        "maze" => input::load(&file).and_then(|bytes| solve_maze(&bytes)),
        "judge" => Ok(judge_a_crash(&file)),
        _ => input::load(&file).and_then(|bytes| solve_passcodes(&bytes, &options)),
    };
    let outcome = outcome.unwrap_or_else(|_| "refused".into());
    eprintln!("{:>8}  {outcome}", peak_memory().unwrap_or_default());
    ExitCode::SUCCESS
}

pub(crate) fn solve_maze(bytes: &[u8]) -> Result<String, InputError> {
    let maze = Maze::parse(bytes)?;
    let mut solver = Solver::new(&maze);
    let flat = solver.steps(Part::One)?;
    let nested = solver.steps(Part::Two)?;
    Ok(format!("{} and {}", Answer::from(flat), Answer::from(nested)))
}

/// Through the binaries' own batch loop and output.
fn solve_passcodes(bytes: &[u8], options: &Solve) -> Result<String, InputError> {
    let verdict = options.run("passcode", Passcodes::read(bytes)?, |passcode, task| {
        let passcode = passcode.unwrap();
        let mut report = Report::default();
        report.answers = Vault::new(&passcode).answers(task.parts);
        report.subject = passcode.to_string();
        report
    });
    Ok(format!("{:?}", verdict.unwrap()).to_lowercase())
}

/// The solver is this program again, which crashes whatever the passcode.
fn judge_a_crash(own: &Path) -> String {
    let solver = env::current_exe().unwrap();
    let words = [Path::new("judge"), own, Path::new("--"), &solver, Path::new("crash")];
    let case = |seed: u64| {
        let passcode = generate(seed, 350, |_| {}).unwrap();
        let answers = Vault::new(&passcode).answers(&Part::BOTH);
        (format!("site/{seed}"), Case { input: format!("{passcode}\n"), answers })
    };
    let read = |input: &[u8]| Ok(subject(Passcodes::read(input)?.only()?));
    let judge = Judging::parse_from(words).options;
    let verdict = judge.examine(|| Ok((1..=6).map(case).collect()), Examiner { read, probes });
    format!("{:?}", verdict.unwrap()).to_lowercase()
}

fn peak_memory() -> Option<String> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: u64 = line.split_whitespace().next()?.parse().ok()?;
    Some(format!("{} MiB", kibibytes.div_ceil(1024)))
}
