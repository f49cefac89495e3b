//! The solving contract.

use std::process::{Command, Stdio};

use day20_donut::EXAMPLES;

use crate::{BINARY, donut, json};

#[test]
fn plain_quiet_and_json_output() {
    donut("--example 2")
        .assert()
        .success()
        .stdout_eq("Part 1: 58\nPart 2: no path\n")
        .stderr_eq("");
    donut("--example 3 -q -p 2").assert().success().stdout_eq("396\n");
    let object = "{\"input\":\"-\",\"part1\":58,\"part2\":null}\n";
    donut("- --json").stdin(EXAMPLES[1]).assert().success().stdout_eq(object);
}

#[test]
fn a_slip_does_not_give_the_answers_away() {
    for (slip, meant) in [
        ("inputs/sample.txt why 500", "why 500 inputs/sample.txt"),
        ("rout inputs/sample.txt", "route inputs/sample.txt"),
        ("--example 1 Jugde -- ./mine", "judge --example 1 -- ./mine"),
    ] {
        let help = format!("...\n[..]did you mean: day20-donut {meant}\n");
        donut(slip).assert().code(2).stdout_eq("").stderr_eq(help);
    }
}

#[test]
fn a_bad_input_loses_no_other_answer() {
    donut("--example 3 missing.txt - . --example 1 -p 1 -t 2")
        .stdin(EXAMPLES[1])
        .assert()
        .code(2)
        .stdout_eq("example 3\nPart 1: 77\n-\nPart 1: 58\nexample 1\nPart 1: 23\n")
        .stderr_eq(
            "error: missing.txt: there is no such file\n...\nerror: .: this is a folder[..]\n...",
        );
}

#[test]
fn a_refusal_shows_the_place() {
    let expected = "\
error: -: line 4, column 14: `?` does not belong in a maze
  |
4 |   #######....?....#
  |              ^
  |
  = help: [..]
";
    let stray = EXAMPLES[0].replacen(".........", "....?....", 1);
    donut("-").stdin(stray).assert().code(2).stdout_eq("").stderr_eq(expected);
}

#[test]
fn a_pair_on_one_edge_keeps_part_1() {
    let maze = "  #######\nAA..###..ZZ\nBC..###..BC\n  #######\n";
    donut("-")
        .stdin(maze)
        .assert()
        .code(2)
        .stdout_eq("Part 1: 3\n")
        .stderr_eq("[..]of BC[..]\n...");
    donut("- -p 1").stdin(maze).assert().success().stderr_eq("");
}

#[test]
fn repairs_are_noted_on_standard_error() {
    let run = donut("- -q").stdin(EXAMPLES[0].trim()).assert().success();
    run.stdout_eq("23\n26\n").stderr_eq("note: the maze's spacing[..]\n");
}

#[test]
fn time_goes_to_standard_error_or_into_the_json() {
    donut("--example 1 -q --time").assert().stdout_eq("23\n26\n").stderr_eq("solved in [..]s\n");
    assert!(json(donut("--example 1 --json --time"))["elapsed_ns"].is_u64());
}

#[test]
fn repeat_solves_that_often() {
    // The median is one run's time, and half of the runs take at least that.
    let started = std::time::Instant::now();
    let report = json(donut("inputs/sample.txt --json --time --repeat 20000"));
    assert!(started.elapsed().as_nanos() as u64 > 10_000 * report["elapsed_ns"].as_u64().unwrap());
    donut("--example 1 --repeat 2").assert().code(2);
}

#[test]
fn a_lost_line_needs_as_is() {
    let lines: Vec<_> = EXAMPLES[2].lines().collect();
    let doubled = [&lines[..6], &lines[5..]].concat().join("\n");
    for command in ["-", "why 77 -", "route -"] {
        let help = "error: -: line 7, column 3: a line is lost or doubled[..]\n...\n[..]--as-is\n";
        donut(command).stdin(doubled.as_str()).assert().code(2).stdout_eq("").stderr_eq(help);
        donut(&format!("{command} --as-is")).stdin(doubled.as_str()).assert().success();
    }
}

#[test]
fn bad_usage_is_exit_code_2() {
    for arguments in
        ["--example 4", "-p 3", "-t 0", "-q --json", "route a b", "route a --example 1", "why x"]
    {
        donut(arguments).assert().code(2).stdout_eq("").stderr_eq("error: [..]\n...");
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for arguments in ["--example 1", "route --example 3", "draw --example 1", "completions bash"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(BINARY);
        let run = command
            .args(arguments.split(' '))
            .stdout(writer)
            .stderr(Stdio::piped())
            .output()
            .unwrap();
        assert_eq!((run.status.code(), run.stderr), (Some(0), Vec::new()), "{arguments}");
    }
}
