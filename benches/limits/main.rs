//! Time and peak memory at the stated limits.
//!
//! Each scenario runs in a process of its own, so that the peak is its own: this program starts
//! itself again as [`child`]. Peak memory is known on Linux only.

mod child;
mod inputs;

use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use day20_donut::generate::Kind;

struct Measured {
    time: Duration,
    first_line: Duration,
    /// What the child says of its outcome and its memory.
    summary: String,
}

fn main() -> ExitCode {
    if env::var_os(child::ROLE).is_some() {
        return child::main();
    }
    println!("Refusals (to come within 1 s and 2 GiB)");
    show("endless input", &measure("endless", b"", &[]));
    show("a 3 MB line over 3 million short ones", &measure("maze", &inputs::wide_over_tall(), &[]));

    println!("Large mazes (to be solved within 5 s and 512 MiB)");
    let mazes = [
        ("ten times the side", inputs::maze(Kind::Standard, (1205, 1205), 27, 1)),
        ("674 pairs, deep", inputs::maze(Kind::Deep, (2705, 15), 674, 1)),
        ("674 pairs, no path", inputs::maze(Kind::NoPath, (2705, 15), 674, 1)),
        ("674 pairs, loops and rooms", inputs::maze(Kind::Loops, (1205, 1205), 674, 1)),
        ("674 pairs in one open room", inputs::one_room((1205, 1205), 674)),
    ];
    for (name, maze) in &mazes {
        show(name, &measure("maze", maze, &[]));
    }
    println!("  100 times the tiles take {:.0} times as long (at most 150)", growth());

    println!("A slip in a solver's set-up (to be named within 1 s and 100 MB)");
    show("judging a day 17 solver that crashes", &measure("judge", b"ihgpwlah\n", &[]));

    println!("A million passcodes");
    let passcodes = inputs::passcodes(1_000_000);
    let [one, two] =
        ["1", "2"].map(|threads| measure("passcodes", &passcodes, &["--threads", threads]));
    show("one thread", &one);
    show("two threads", &two);
    println!("  the first answer came after {:.0?}", two.first_line);
    println!(
        "  two threads are {:.2} times as fast",
        one.time.as_secs_f64() / two.time.as_secs_f64()
    );
    ExitCode::SUCCESS
}

fn show(name: &str, measured: &Measured) {
    println!("  {name:40}{:6.2} s  {}", measured.time.as_secs_f64(), measured.summary.trim());
}

fn measure(role: &str, input: &[u8], options: &[&str]) -> Measured {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("limits-input");
    fs::write(&file, input).unwrap();
    let mut command = Command::new(env::current_exe().unwrap());
    command
        .env(child::ROLE, role)
        .arg(&file)
        .args(options)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());

    let started = Instant::now();
    let mut child = command.spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap());
    answers.skip_until(b'\n').unwrap();
    let first_line = started.elapsed();
    std::io::copy(&mut answers, &mut std::io::sink()).unwrap();
    let mut summary = String::new();
    child.stderr.take().unwrap().read_to_string(&mut summary).unwrap();
    assert!(child.wait().unwrap().success(), "{summary}");
    Measured { time: started.elapsed(), first_line, summary }
}

/// The median ratio of rounds that time both sizes side by side.
fn growth() -> f64 {
    let mazes = |side, count| {
        (0..count).map(move |seed| inputs::maze(Kind::Standard, (side, side), 27, seed))
    };
    let (small, large): (Vec<_>, Vec<_>) = (mazes(121, 64).collect(), mazes(1210, 8).collect());
    let time_for_one = |files: &[Vec<u8>]| {
        let started = Instant::now();
        files.iter().for_each(|file| assert!(child::solve_maze(file).is_ok()));
        started.elapsed().as_secs_f64() / files.len() as f64
    };
    let mut ratios: Vec<_> = (0..21).map(|_| time_for_one(&large) / time_for_one(&small)).collect();
    ratios.sort_by(f64::total_cmp);
    ratios[ratios.len() / 2]
}
