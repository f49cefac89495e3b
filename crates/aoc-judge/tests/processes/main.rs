//! `judge` and `compare`, against real processes.
//!
//! With the variable `donut` set, this test program is a small binary for day 20. The solvers are shell
//! scripts around it.

#![cfg_attr(
    not(target_os = "linux"),
    allow(dead_code, unused_mut, reason = "most tests need Linux")
)]

#[cfg(target_os = "linux")]
mod comparing;
#[path = "../../../aoc-diagnose/tests/judging/faulty_donut.rs"]
#[expect(dead_code, reason = "only one of its faults is needed here")]
mod faulty;
#[cfg(target_os = "linux")]
mod harm;
#[cfg(target_os = "linux")]
mod home;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(target_os = "linux")]
mod marks;
mod program;
#[cfg(unix)]
mod reporting;
#[cfg(target_os = "linux")]
mod signals;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use libtest_mimic::{Arguments, Trial};
use serde_json::{Value, json};
use snapbox::cmd::{Command, OutputAssert};

const SAMPLE: &str = include_str!("../../../day20-donut/inputs/sample.txt");

fn main() -> ExitCode {
    if env::var_os("donut").is_some() {
        return program::main();
    }
    let mut trials = Vec::from_iter(named_trials![the_debugging_guide_shows_a_real_report]);
    #[cfg(unix)]
    trials.extend(reporting::trials());
    #[cfg(target_os = "linux")]
    trials.extend(
        home::trials()
            .chain(limits::trials())
            .chain(harm::trials())
            .chain(signals::trials())
            .chain(comparing::trials())
            .chain(marks::trials()),
    );
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

/// A test that is given an empty folder.
fn trial(name: &str, test: impl Fn(&Path) + Send + 'static) -> Trial {
    Trial::test(name, move || {
        let folder = tempfile::tempdir()?;
        test(&fs::canonicalize(&folder)?);
        Ok(())
    })
}

/// A [`trial`] for each function, under its name.
macro_rules! named_trials {
    ($($test:ident),* $(,)?) => { [$(crate::trial(stringify!($test), $test)),*].into_iter() };
}
use named_trials;

fn binary() -> PathBuf {
    env::current_exe().unwrap()
}

fn donut(folder: &Path, arguments: &str) -> Command {
    Command::new(binary())
        .env("donut", binary())
        .current_dir(folder)
        .args(arguments.split_whitespace())
}

fn judge_script(folder: &Path, options: &str, script: &str) -> OutputAssert {
    donut(folder, &format!("judge --json --site {options} -- sh -c")).arg(script).assert()
}

fn write(folder: &Path, files: &[(&str, &str)]) {
    for (name, text) in files {
        fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        fs::write(folder.join(name), text).unwrap();
    }
}

/// Makes the program `solver` from the body of its `main`, and an `input.txt`.
fn compile(folder: &Path, source: &str) {
    let headers =
        ["stdio", "stdlib", "string"].map(|name| format!("#include <{name}.h>\n")).concat();
    write(
        folder,
        &[("input.txt", SAMPLE), ("solver.c", &format!("{headers}int main(void) {{ {source} }}"))],
    );
    Command::new("cc").args(["solver.c", "-o", "solver"]).current_dir(folder).assert().success();
}

fn stdout(run: &OutputAssert) -> &str {
    str::from_utf8(&run.get_output().stdout).unwrap()
}

fn report(run: &OutputAssert) -> Value {
    stdout(run).parse().unwrap()
}

fn text(report: &Value) -> &str {
    report["report"].as_str().unwrap()
}

#[track_caller]
fn assert_right(run: &OutputAssert, input: &str) {
    let report = report(run);
    assert_eq!(report["verdicts"], json!({ "1": "right", "2": "right" }), "{report}");
    assert_eq!(report["delivery"], json!(["--reads", input]));
}

#[track_caller]
fn assert_not_run(run: OutputAssert, words: &str) {
    let report = report(&run.code(2));
    assert_eq!(report["verdicts"]["1"], "not-run", "{report}");
    assert!(text(&report).contains(words), "{report}");
}

fn the_debugging_guide_shows_a_real_report(folder: &Path) {
    let guide = fs::read_to_string("../../docs/debugging.md").unwrap();
    write(folder, &[("input.txt", SAMPLE)]);
    let run = donut(folder, "judge --").arg(binary()).args(["faulty", "clamped"]).assert().code(1);
    let blocks =
        Vec::from_iter(guide.split("```text\n").skip(1).flat_map(|rest| rest.split("```").next()));
    assert!(
        blocks.len() >= 3 && blocks.iter().all(|block| stdout(&run).contains(block)),
        "{}",
        stdout(&run)
    );
}
