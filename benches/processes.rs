//! Whole processes, as people time them. It fails if a target is missed.

mod mazes;
mod programs;
mod targets;

use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

use day17_vault::{Passcode, Vault};
use day20_donut::generate::Kind;
use programs::{DAY_17, DAY_20};
use targets::Targets;

const PASSCODE: &str = "qljzarfv";
/// Its longest path has 2,196 moves.
const LONG_PASSCODE: &str = "cwmdnbsy";
const LARGE: (usize, usize) = (1201, 1201);

fn main() -> ExitCode {
    let programs = programs::build();
    let folder = tempfile::tempdir().unwrap();
    let command = |program: &str, arguments: &str| {
        let mut command = Command::new(programs.join(program));
        command.args(arguments.split(' ')).current_dir(&folder);
        command
    };
    let write = |name: &str, bytes: &[u8]| fs::write(folder.path().join(name), bytes).unwrap();
    write("maze.txt", include_bytes!("data/mazes/00.txt"));
    write("passcode.txt", PASSCODE.as_bytes());
    write("long.txt", LONG_PASSCODE.as_bytes());
    write("room.txt", &mazes::one_room(LARGE, 674));
    write("deep.txt", &mazes::maze(Kind::Deep, LARGE, 674, 1));

    let mut targets = Targets::default();
    let mut hold = |name: &str, measured: f64, limit: f64, unit: &str| {
        println!("{name:40}{}", targets.at_most(measured, limit, unit));
    };
    let starts = [
        empty_program(folder.path()),
        command(DAY_20, "maze.txt"),
        command(DAY_17, "passcode.txt"),
    ];
    let [empty, day_20, day_17] = median_seconds(starts, 1001);
    println!(
        "Empty {:.2} ms, day 20 {:.2} ms, day 17 {:.2} ms",
        empty * 1e3,
        day_20 * 1e3,
        day_17 * 1e3
    );
    hold("day 20", day_20 / empty, 1.5, "× an empty program");
    hold(
        "day 17, less its solving",
        (day_17 - solving_seconds()) / empty,
        1.5,
        "× an empty program",
    );

    let long = ["long.txt", "paths --longest long.txt", "draw -p 2 long.txt"];
    let [solve, paths, draw] = median_seconds(long.map(|words| command(DAY_17, words)), 51);
    hold("paths --longest", paths / solve, 3.0, "× the solve");
    hold("draw -p 2", draw / solve, 3.0, "× the solve");

    let large = ["portals room.txt", "why 5904 deep.txt"];
    let [portals, why] = median_seconds(large.map(|words| command(DAY_20, words)), 3);
    hold("portals, 674 pairs in one open room", portals, 2.0, "s");
    hold("why, 674 pairs in a deep maze", why, 1.0, "s");
    targets.finish()
}

fn empty_program(folder: &Path) -> Command {
    fs::write(folder.join("empty.rs"), "fn main() {}").unwrap();
    let built = Command::new("rustc").args(["-O", "empty.rs"]).current_dir(folder).status();
    assert!(built.unwrap().success());
    let mut command = Command::new(folder.join("empty"));
    command.current_dir(folder);
    command
}

/// The `commands` take turns, so that other load slows them all alike.
fn median_seconds<const N: usize>(mut commands: [Command; N], rounds: usize) -> [f64; N] {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for (command, times) in commands.iter_mut().zip(&mut times) {
            // Cargo adds folders to this, which the loader would search at each start.
            command.env_remove("LD_LIBRARY_PATH").stdout(Stdio::null());
            times.push(seconds(|| assert!(command.status().unwrap().success())));
        }
    }
    times.map(median)
}

/// What day 17 takes in memory.
fn solving_seconds() -> f64 {
    let passcode = Passcode::new(PASSCODE).unwrap();
    let solve = || assert!(Vault::new(&passcode).solve().is_some());
    median((0..101).map(|_| seconds(solve)).collect())
}

fn seconds(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64()
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
