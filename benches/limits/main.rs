//! Time and peak memory at the stated limits. It fails if a target is missed.
//!
//! Each scenario runs in a process of its own, so that the peak is its own: this program starts
//! itself again as [`child`]. Peak memory is known on Linux only.

mod child;
mod inputs;
#[path = "../mazes.rs"]
mod mazes;
#[path = "../targets.rs"]
mod targets;

use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use day20_donut::generate::Kind;
use targets::Targets;

#[derive(Clone, Copy)]
struct Limit {
    seconds: f64,
    mebibytes: f64,
}

const TO_REFUSE: Limit = Limit { seconds: 1.0, mebibytes: 2048.0 };
const TO_SOLVE: Limit = Limit { seconds: 5.0, mebibytes: 512.0 };
/// How many times as long a maze with 100 times the tiles may take.
const MAX_GROWTH: f64 = 150.0;

struct Measured {
    time: Duration,
    first_line: Duration,
    peak_mebibytes: Option<f64>,
    outcome: String,
}

fn main() -> ExitCode {
    if env::var_os(child::ROLE).is_some() {
        return child::main();
    }
    let mut targets = Targets::default();
    refusals(&mut targets);
    large_mazes(&mut targets);
    many_passcodes();
    targets.finish()
}

fn refusals(targets: &mut Targets) {
    println!("Refusals");
    let scenarios = [
        ("endless input", measure("endless", b"", &[])),
        ("a 3 MB line over short ones", measure("maze", &inputs::wide_over_tall(), &[])),
    ];
    for (name, measured) in &scenarios {
        assert_eq!(measured.outcome, child::REFUSED);
        hold(targets, name, measured, TO_REFUSE);
    }
}

fn large_mazes(targets: &mut Targets) {
    println!("Large mazes");
    let mazes = [
        ("ten times the side", mazes::maze(Kind::Standard, (1205, 1205), 27, 1)),
        ("674 pairs, deep", mazes::maze(Kind::Deep, (2705, 15), 674, 1)),
        ("674 pairs, no path", mazes::maze(Kind::NoPath, (2705, 15), 674, 1)),
        ("674 pairs, loops and rooms", mazes::maze(Kind::Loops, (1205, 1205), 674, 1)),
        ("674 pairs in one open room", mazes::one_room((1205, 1205), 674)),
    ];
    for (name, maze) in &mazes {
        let measured = measure("maze", maze, &[]);
        assert_ne!(measured.outcome, child::REFUSED);
        hold(targets, name, &measured, TO_SOLVE);
    }
    let growth = targets.at_most(growth(), MAX_GROWTH, "times as long");
    println!("  {:30}{growth}", "100 times the tiles");
}

/// These depend on the processor, and have no target.
fn many_passcodes() {
    println!("A million passcodes");
    let passcodes = inputs::passcodes(1_000_000);
    for threads in ["1", "2"] {
        let measured = measure("passcodes", &passcodes, &["--threads", threads]);
        let Measured { time, first_line, peak_mebibytes, .. } = measured;
        let memory = peak_mebibytes.map(|peak| format!(", {peak:.0} MiB")).unwrap_or_default();
        println!("  --threads {threads}: {time:.2?}{memory}, the first after {first_line:.0?}");
    }
}

fn hold(targets: &mut Targets, name: &str, measured: &Measured, limit: Limit) {
    let time = targets.at_most(measured.time.as_secs_f64(), limit.seconds, "s");
    let memory = measured.peak_mebibytes.map(|peak| targets.at_most(peak, limit.mebibytes, "MiB"));
    println!("  {name:30}{time} {}  {}", memory.unwrap_or_default(), measured.outcome);
}

fn measure(role: &str, input: &[u8], options: &[&str]) -> Measured {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("limits-input");
    fs::write(&file, input).unwrap();
    let mut command = Command::new(env::current_exe().unwrap());
    command.env(child::ROLE, role).arg(&file).args(options);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());

    let started = Instant::now();
    let mut child = command.spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap());
    answers.skip_until(b'\n').unwrap();
    let first_line = started.elapsed();
    io::copy(&mut answers, &mut io::sink()).unwrap();
    let summary = io::read_to_string(child.stderr.take().unwrap()).unwrap();
    assert!(child.wait().unwrap().success(), "{summary}");
    let time = started.elapsed();

    let (peak, outcome) = summary.trim_end().split_once('\t').unwrap();
    Measured { time, first_line, peak_mebibytes: peak.parse().ok(), outcome: outcome.into() }
}

/// The median ratio of rounds that time both sizes side by side.
/// Both are too large for the engine of the site's mazes, so that one method is compared with itself.
fn growth() -> f64 {
    let mazes = |side: usize, count: u64| -> Vec<Vec<u8>> {
        (0..count).map(|seed| mazes::maze(Kind::Standard, (side, side), 27, seed)).collect()
    };
    let small = mazes(241, 32);
    let large = mazes(2410, 2);
    let mut ratios: Vec<f64> = (0..21).map(|_| mean_time(&large) / mean_time(&small)).collect();
    ratios.sort_by(f64::total_cmp);
    ratios[ratios.len() / 2]
}

fn mean_time(files: &[Vec<u8>]) -> f64 {
    let started = Instant::now();
    for file in files {
        child::solve_maze(file).unwrap();
    }
    started.elapsed().as_secs_f64() / files.len() as f64
}
