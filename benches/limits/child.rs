//! One scenario, in a process of its own.

use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, fs, io};

use aoc_common::answer::{Answer, Part};
use aoc_common::cli::commands::{Solution, Solve};
use aoc_common::input::{self, InputError};
use clap::Parser;
use day17_vault::{Passcodes, Vault};
use day20_donut::{Maze, Solver};

/// The environment variable that names the scenario's kind.
pub(crate) const ROLE: &str = "LIMITS_ROLE";
pub(crate) const REFUSED: &str = "refused";

#[derive(Parser)]
struct Arguments {
    file: PathBuf,
    #[command(flatten)]
    options: Solve,
}

/// Ends with a line on standard error: the peak memory, a tab, and the outcome.
pub(crate) fn main() -> ExitCode {
    let Arguments { file, options } = Arguments::parse();
    let outcome = match env::var(ROLE).unwrap().as_str() {
        "endless" => input::read(io::repeat(0)).and_then(|bytes| solve_maze(&bytes)),
        "maze" => input::load(&file).and_then(|bytes| solve_maze(&bytes)),

        _ => input::load(&file).and_then(|bytes| solve_passcodes(&bytes, &options)),
    };
    let outcome = outcome.unwrap_or_else(|_| REFUSED.into());
    let peak = peak_mebibytes().map(|peak| peak.to_string()).unwrap_or_default();
    eprintln!("{peak}\t{outcome}");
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
    let status = options.run("passcode", Passcodes::read(bytes)?, |passcode, task| {
        let passcode = passcode.unwrap();
        let answers = Vault::new(&passcode).answers(task.parts);
        Solution { name: passcode.to_string(), answers, ..Solution::default() }
    });
    Ok(format!("{:?}", status.unwrap()).to_lowercase())
}

fn peak_mebibytes() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: u64 = line.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes.div_ceil(1024))
}
