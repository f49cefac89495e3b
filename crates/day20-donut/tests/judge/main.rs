//! `judge`, against real processes. This test program is also the solvers: `judge solver FAULTS [FILE]`.

mod causes;
mod faulty;
#[cfg(target_os = "linux")]
mod home;
mod running;
mod shrinking;
#[cfg(target_os = "linux")]
mod signals;

use std::path::Path;
use std::{env, fs, io, thread};

use libtest_mimic::{Arguments, Trial};
use serde_json::Value;
use snapbox::cmd::{Command, OutputAssert};

const BINARY: &str = env!("CARGO_BIN_EXE_day20-donut");

fn main() {
    let arguments: Vec<_> = env::args().skip(1).collect();
    if let [role, faults, file @ ..] = &arguments[..]
        && role == "solver"
    {
        return be_solver(faults, file.first());
    }
    let trials = causes::trials().chain(running::trials()).chain(shrinking::trials());
    #[cfg(target_os = "linux")]
    let trials = trials.chain(signals::trials()).chain(home::trials());
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit();
}

/// A test that is given an empty folder.
fn trial(name: &str, test: impl Fn(&Path) + Send + 'static) -> Trial {
    Trial::test(name, move || {
        test(tempfile::tempdir()?.path());
        Ok(())
    })
}

/// A [`trial`] for each function, under its name.
macro_rules! named_trials {
    ($($test:ident),* $(,)?) => { [$(crate::trial(stringify!($test), $test)),*].into_iter() };
}
use named_trials;

fn be_solver(faults: &str, file: Option<&String>) {
    let text = file.map_or_else(|| io::read_to_string(io::stdin()), fs::read_to_string).unwrap();
    let text = if faults == "embedded" {
        text.split('"').skip(1).step_by(2).map(|row| format!("{row}\n")).collect()
    } else {
        text
    };
    assert!(faults != "wants-dos" || (text.contains("\r\n") && !text.ends_with('\n')));
    let solver = faulty::Faulty::new(faults, &text);
    for star in [1, 2] {
        match (faults, solver.solve((star == 2) != (faults == "other-part"))) {
            ("chatty", _) => println!("I think that\nit is \x1b[31mred"),
            ("crashing-later", _) if star == 2 => panic!("out of luck"),
            ("free-warps+placeholder", _) if star == 2 => println!("Part 2: 0"),
            ("hanging-later" | "second-only+slow", _) if star == 2 && text.len() > 5000 => loop {
                thread::park();
            },
            ("never-finds", _) if star == 2 => println!("Star 2: -1"),
            ("with-counts", steps) => {
                println!("steps={} seen={}", steps.unwrap_or(0), 2 * steps.unwrap_or(0) + 1);
            }
            ("in-doubt", Some(steps)) if star == 1 => {
                println!("so far {steps}\nin all {}", steps + 1);
            }
            ("in-doubt", _) => {}
            ("labels-merged+panic", _) if solver.has_a_crowded_label() => panic!("a third end"),
            ("minus-one", steps) => println!("{}", steps.unwrap_or(-1)),
            ("crashing", _) => panic!("out of luck"),
            ("flooding", _) => loop {
                println!("{text}");
            },
            ("hanging", _) | ("persistent", None) => loop {
                thread::park();
            },
            ("second-only" | "second-only+slow", _) if star == 1 => {}
            (_, steps) => println!("searching\nStar {star}: {steps:?} in 3 ms"),
        }
    }
}

fn donut(folder: &Path, arguments: &str) -> Command {
    Command::new(BINARY).current_dir(folder).args(arguments.split_whitespace())
}

fn judge(folder: &Path, options: &str, solver: &str) -> OutputAssert {
    let command = donut(folder, &format!("judge {options} --")).arg(env::current_exe().unwrap());
    command.arg("solver").args(solver.split(' ')).assert()
}

fn report(run: &OutputAssert) -> Value {
    serde_json::from_slice(&run.get_output().stdout).unwrap()
}
