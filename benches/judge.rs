//! How long `judge` takes with a solver that needs one second for an input like the site's.
//!
//! The solver is this program again. It reads standard input, and takes less time for less input.

mod programs;
mod targets;

use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, io, thread};

use day17_vault::{Passcode, TYPICAL_LONGEST, Vault};
use day20_donut::{Maze, Part, Solver};
use programs::{DAY_17, DAY_20};
use targets::Targets;

/// No maze of the site's is shorter.
const SITE_MAZE_BYTES: usize = 10_000;

struct Scenario {
    solver: &'static str,
    exit_code: i32,
    max_seconds: f64,
}

const SCENARIOS: [Scenario; 4] = [
    Scenario { solver: "right", exit_code: 0, max_seconds: 12.0 },
    Scenario { solver: "off-by-one", exit_code: 1, max_seconds: 20.0 },
    Scenario { solver: "never-ends", exit_code: 1, max_seconds: 20.0 },
    Scenario { solver: "never-starts", exit_code: 2, max_seconds: 1.0 },
];

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().collect();
    if let [_, role, day, solver] = &arguments[..]
        && role == "solver"
    {
        return act_as_solver(day, solver);
    }
    let programs = programs::build();
    let mut targets = Targets::default();
    for day in [DAY_17, DAY_20] {
        for scenario in &SCENARIOS {
            let seconds = time_judge(&programs, day, scenario).as_secs_f64();
            let result = targets.at_most(seconds, scenario.max_seconds, "s");
            println!("{day} judge, {:14}{result}", scenario.solver);
        }
    }
    targets.finish()
}

fn time_judge(programs: &Path, day: &str, scenario: &Scenario) -> Duration {
    let folder = tempfile::tempdir().unwrap();
    let own = match day {
        DAY_17 => include_str!("../inputs/day17-sample.txt"),
        _ => include_str!("../inputs/day20-sample.txt"),
    };
    fs::write(folder.path().join("input.txt"), own).unwrap();
    let mut judge = Command::new(programs.join(day));
    judge.current_dir(&folder).stdin(Stdio::null()).args(["judge", "--"]);
    judge.arg(env::current_exe().unwrap()).args(["solver", day, scenario.solver]);

    let started = Instant::now();
    let output = judge.output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert_eq!(output.status.code(), Some(scenario.exit_code), "{report}");
    started.elapsed()
}

fn act_as_solver(day: &str, solver: &str) -> ExitCode {
    if solver == "never-starts" {
        eprintln!("ModuleNotFoundError: No module named 'md5'");
        return ExitCode::FAILURE;
    }
    let text = io::read_to_string(io::stdin()).unwrap();
    let (part_1, part_2, share_of_site_size) = if day == DAY_17 {
        let answers = Vault::new(&Passcode::new(text.trim()).unwrap()).solve().unwrap();
        let share = answers.longest as f64 / TYPICAL_LONGEST as f64;
        (answers.shortest.to_string(), answers.longest as u64, share)
    } else {
        let maze: Maze = text.parse().unwrap();
        let mut solver = Solver::new(&maze);
        let [flat, nested] = Part::BOTH.map(|part| solver.steps(part).unwrap().unwrap_or(0));
        (flat.to_string(), nested, text.len() as f64 / SITE_MAZE_BYTES as f64)
    };
    thread::sleep(Duration::from_secs_f64(share_of_site_size.min(1.0)));
    println!("Part 1: {part_1}");
    if solver == "never-ends" {
        thread::sleep(Duration::MAX);
    }
    println!("Part 2: {}", if solver == "off-by-one" { part_2 + 1 } else { part_2 });
    ExitCode::SUCCESS
}
