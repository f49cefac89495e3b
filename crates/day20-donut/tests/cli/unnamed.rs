//! Which input is solved when none is named.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};

use day20_donut::EXAMPLES;

use crate::{BINARY, donut};

const SAMPLE: &str = "Part 1: 614\nPart 2: 6122\n";

/// The exit code and standard output.
fn run(
    folder: &Path,
    arguments: &[&str],
    stdin: impl Into<Stdio>,
    is_under_cargo: bool,
) -> (i32, String) {
    let mut command = Command::new(BINARY);
    command.args(arguments).current_dir(folder).stdin(stdin).env_remove("CARGO_PKG_NAME");
    if is_under_cargo {
        command.env("CARGO_PKG_NAME", "day20-donut");
    }
    let output = command.output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

fn empty_pipe() -> io::PipeReader {
    io::pipe().unwrap().0
}

#[test]
fn the_null_device_gets_the_personal_file_or_else_the_sample_and_a_redirect_comes_first() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    assert_eq!(run(folder.path(), &[], Stdio::null(), false), (0, SAMPLE.into()));

    fs::create_dir(path("inputs")).unwrap();
    fs::write(path("inputs/day20.txt"), EXAMPLES[0]).unwrap();
    fs::write(path("other.txt"), EXAMPLES[2]).unwrap();
    assert_eq!(run(folder.path(), &["-q"], Stdio::null(), false), (0, "23\n26\n".into()));
    let redirected = File::open(path("other.txt")).unwrap();
    assert_eq!(run(folder.path(), &["-q"], redirected, false), (0, "77\n396\n".into()));
    donut("-q").current_dir(folder.path()).stdin(EXAMPLES[2]).assert().stdout_eq("77\n396\n");
}

#[test]
fn an_empty_pipe_is_an_error() {
    let error = "error: standard input is empty\n...\n[..] - [..]--example N\n";
    for arguments in ["", "-q", "why 5", "route"] {
        donut(arguments).stdin("").assert().code(2).stdout_eq("").stderr_eq(error);
    }
}

#[test]
fn a_slow_pipe_is_waited_for() {
    let (reader, mut writer) = io::pipe().unwrap();
    std::thread::spawn(move || {
        std::thread::sleep(std::time::Duration::from_secs(3));
        io::Write::write_all(&mut writer, EXAMPLES[2].as_bytes())
    });
    assert_eq!(run(Path::new("."), &["-q"], reader, false), (0, "77\n396\n".into()));
}

#[test]
fn under_cargo_an_idle_pipe_gets_the_sample_if_the_output_can_say_so() {
    let here = Path::new(".");
    let named = (0, format!("No input was given, so this is the sample.\n{SAMPLE}"));
    assert_eq!(run(here, &[], empty_pipe(), true), named);
    let (silent, _writer) = io::pipe().unwrap();
    assert_eq!(run(here, &[], silent, true), named);
    assert!(run(here, &["--json"], empty_pipe(), true).1.contains("\"input\":\"sample\""));
    for arguments in [&["-q"][..], &["route", "--json"]] {
        assert_eq!(run(here, arguments, empty_pipe(), true), (2, String::new()));
    }
}
