//! `judge`, against small solvers that are right, capped, hanging, crashing and flooding.
//!
//! This test program is also those solvers: `judge solver BEHAVIOUR [FILE]`.

use std::path::Path;
use std::time::Duration;
use std::{env, fs, io, thread};

use aoc_common::answer::{Answer, Part};
use day20_donut::{EXAMPLES, Maze, Solver, reference};
use libtest_mimic::{Arguments, Trial};
use serde_json::{Value, json};
use snapbox::cmd::{Command, OutputAssert};

/// A test, given an empty folder.
type Test = fn(&Path);

fn main() {
    let arguments: Vec<_> = env::args().skip(1).collect();
    if let [role, behaviour, file @ ..] = &arguments[..]
        && role == "solver"
    {
        return be_solver(behaviour, file.first());
    }
    let tests: [(&str, Test); 6] = [
        ("a_right_solver_passes", a_right_solver_passes),
        ("a_capped_solver_is_caught_and_diagnosed", a_capped_solver_is_caught_and_diagnosed),
        ("one_part_can_be_judged", one_part_can_be_judged),
        ("misbehaviour_fails_the_case", misbehaviour_fails_the_case),
        ("a_hanging_solver_is_ended", a_hanging_solver_is_ended),
        ("no_cases_or_no_solver_is_bad_usage", no_cases_or_no_solver_is_bad_usage),
    ];
    let trials = tests.map(|(name, test)| {
        Trial::test(name, move || {
            test(tempfile::tempdir()?.path());
            Ok(())
        })
    });
    libtest_mimic::run(&Arguments::from_args(), trials.into()).exit();
}

fn be_solver(behaviour: &str, file: Option<&String>) {
    let text = file.map_or_else(|| io::read_to_string(io::stdin()), fs::read_to_string).unwrap();
    let maze: Maze = text.parse().unwrap();
    for part in Part::BOTH {
        match behaviour {
            "right" => {
                println!("Part {part}: {}", Answer::from(Solver::new(&maze).steps(part).unwrap()));
            }
            "capped" => {
                println!("{}", Answer::from(reference::steps(&maze, part, maze.portals().len())));
            }
            "chatty" => println!("I think that\nit is \x1b[31mred"),
            "crashing" => panic!("out of luck"),
            "flooding" => loop {
                println!("{text}");
            },
            _ => loop {
                fs::write("heartbeat", "").unwrap();
                thread::sleep(Duration::from_millis(5));
            },
        }
    }
}

fn donut(folder: &Path, arguments: &str) -> Command {
    Command::new(env!("CARGO_BIN_EXE_day20-donut"))
        .current_dir(folder)
        .args(arguments.split_whitespace())
}

fn judge(folder: &Path, options: &str, solver: &str) -> OutputAssert {
    let command = donut(folder, &format!("judge {options} --")).arg(env::current_exe().unwrap());
    command.arg("solver").args(solver.split(' ')).assert()
}

fn report(run: &OutputAssert) -> Value {
    serde_json::from_slice(&run.get_output().stdout).unwrap()
}

fn make_one_case(folder: &Path) {
    donut(folder, "generate --seed 1 --size 31x31 -o cases").assert().success();
}

fn a_right_solver_passes(folder: &Path) {
    for solver in ["right", "right {}"] {
        let report = report(&judge(folder, "--json", solver).success());
        assert_eq!(
            [&report["passed"], &report["failed"], &report["failures"]],
            [&json!(19), &json!(0), &json!([])]
        );
    }
    assert!(!folder.join("judge-failure.txt").exists());
}

fn a_capped_solver_is_caught_and_diagnosed(folder: &Path) {
    let expected = "\
deep      0 of 4 passed, 4 wrong-answer
example   3 of 3 passed
...
The smallest failure is deep/1: part 2 should be [..]
Its input is saved as judge-failure.txt.
...
It matches depth-cap. [..]
...";
    judge(folder, "", "capped").code(1).stdout_eq(expected);
    let saved = Maze::parse(&fs::read(folder.join("judge-failure.txt")).unwrap()).unwrap();
    assert_eq!((saved.width(), saved.height()), (35, 27));
}

fn one_part_can_be_judged(folder: &Path) {
    fs::write(folder.join("input.txt"), EXAMPLES[0]).unwrap();
    fs::write(folder.join("part1.txt"), "23\r\n").unwrap();
    fs::write(folder.join("part2.txt"), "27\n").unwrap();
    judge(folder, "--cases . -p 1", "capped").success();
    judge(folder, "--cases . -p 2", "capped").code(1);
}

fn misbehaviour_fails_the_case(folder: &Path) {
    make_one_case(folder);
    let faults = [
        ("crashing", "crash", "out of luck"),
        ("flooding", "flood", "1 MiB"),
        ("chatty", "unreadable", r"\u{1b}"),
    ];
    for (solver, reason, words) in faults {
        let failure =
            &report(&judge(folder, "--cases cases --json", solver).code(1))["failures"][0];
        assert_eq!((&failure["case"], &failure["reason"]), (&json!("cases/1"), &json!(reason)));
        assert!(failure["message"].as_str().unwrap().contains(words), "{failure}");
    }
}

fn a_hanging_solver_is_ended(folder: &Path) {
    make_one_case(folder);
    let run = judge(folder, "--cases cases --timeout 2 --json", "hanging").code(1);
    assert_eq!(report(&run)["failures"][0]["reason"], "timeout");
    fs::remove_file(folder.join("heartbeat")).unwrap();
    thread::sleep(Duration::from_millis(100));
    assert!(!folder.join("heartbeat").exists());
}

fn no_cases_or_no_solver_is_bad_usage(folder: &Path) {
    judge(folder, "--cases .", "right").code(2).stderr_eq("error: there are no cases in .\n...");
    judge(folder, "--timeout 0", "right").code(2);
    donut(folder, "judge -- ./missing").assert().code(2).stderr_eq("[..]cannot be run[..]\n...");
}
