//! Feeding a solver, marking it, and leaving the user's files alone.

use std::fs;
use std::path::Path;

use day20_donut::{EXAMPLES, Maze};
use libtest_mimic::Trial;
use serde_json::json;

use crate::{donut, judge, named_trials, report};

pub(crate) fn trials() -> impl Iterator<Item = Trial> {
    named_trials![
        a_right_solver_passes,
        what_lies_beyond_the_site_counts_only_if_strict,
        a_fixed_file_is_found_and_served_in_a_copy,
        the_users_own_answer_needs_reveal,
        no_path_costs_one_timeout,
        each_part_has_its_verdict,
        a_pattern_says_where_an_answer_stands,
        two_readings_give_no_verdict,
        timeouts_invent_no_first_part,
        a_solver_that_never_reaches_its_input_is_not_run,
        a_maze_in_the_source_is_replaced,
        a_form_that_we_cannot_imitate_is_not_held_against_the_solver,
        one_part_can_be_judged,
        site_cases_count_in_any_folder,
        misbehaviour_fails_the_case,
        bad_cases_are_bad_input,
    ]
}

pub(crate) fn make_one_case(folder: &Path) {
    donut(folder, "generate --seed 1 --size 31x31 -o cases").assert().success();
}

fn a_right_solver_passes(folder: &Path) {
    for solver in ["right", "right {}", "minus-one"] {
        let report = report(&judge(folder, "--json --strict", solver).success());
        assert_eq!(report["passed"], 37);
        assert_eq!([&report["failures"], &report["causes"], &report["delivery"]], [&json!([]); 3]);
        assert!(report["report"].as_str().unwrap().ends_with("your solver is right."));
    }
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
}

fn what_lies_beyond_the_site_counts_only_if_strict(folder: &Path) {
    assert_eq!(report(&judge(folder, "--site --json", "depth-cap").success())["passed"], 6);
    judge(folder, "", "depth-cap").success().stdout_eq("...\n[..]your solver is right.\n");
    judge(folder, "--strict", "depth-cap")
        .code(1)
        .stdout_eq("...\nCause in part 2: depth-cap. [..]\n...");
    let saved = Maze::parse(&fs::read(folder.join("judge-failure.txt")).unwrap()).unwrap();
    assert!(saved.width() <= 35);
}

fn a_fixed_file_is_found_and_served_in_a_copy(folder: &Path) {
    make_one_case(folder);
    fs::write(folder.join("mine.txt"), EXAMPLES[2]).unwrap();
    fs::write(folder.join("day20.txt"), EXAMPLES[0]).unwrap();
    for options in ["--cases cases --json", "--reads mine.txt --cases cases --json"] {
        let report = report(&judge(folder, options, "right mine.txt").success());
        assert_eq!(report["delivery"], json!(["--reads", "mine.txt"]));
        assert_eq!([&report["passed"], &report["cases"][0]["kind"]], [&json!(2), &json!("own")]);
    }
    fs::write(folder.join("dos.txt"), EXAMPLES[0].trim_end().replace('\n', "\r\n")).unwrap();
    judge(folder, "dos.txt --cases cases", "wants-dos").success();

    judge(folder, "--save mine.txt", "doubled mine.txt").code(1);
    assert_eq!(fs::read_to_string(folder.join("mine.txt")).unwrap(), EXAMPLES[2]);
    assert!(folder.join("mine-2.txt").exists());
    fs::create_dir(folder.join("day20")).unwrap();
    for options in ["--cases ../cases", "--reads ../mine.txt --cases ../cases"] {
        judge(&folder.join("day20"), options, "right ../mine.txt").success();
    }
}

fn the_users_own_answer_needs_reveal(folder: &Path) {
    fs::copy("inputs/sample.txt", folder.join("mine.txt")).unwrap();
    for (options, shows) in
        [("", false), ("--json", false), ("--reveal", true), ("--json --reveal", true)]
    {
        let run = judge(folder, &format!("-p 2 {options}"), "doubled mine.txt").code(1);
        let printed = String::from_utf8_lossy(&run.get_output().stdout);
        let mut numbers = printed.split(|symbol: char| !symbol.is_ascii_digit());
        assert_eq!(numbers.any(|number| number == "6122"), shows, "{options}: {printed}");
    }
}

fn no_path_costs_one_timeout(folder: &Path) {
    donut(folder, "generate --seed 1 --count 3 --kind no-path --size 31x31 -o cases")
        .assert()
        .success();
    let report = report(&judge(folder, "--cases cases --timeout 0.2 --json", "persistent").code(1));
    assert_eq!([&report["failed"], &report["skipped"]], [&json!(1), &json!(2)]);
}

fn each_part_has_its_verdict(folder: &Path) {
    for (solver, verdicts, causes) in [
        ("crashing-later", ["right", "wrong"], json!([])),
        ("free-warps+placeholder", ["wrong", "missing"], json!(["free-warps"])),
        ("hanging-later", ["right", "undecided"], json!([])),
        ("second-only", ["missing", "right"], json!([])),
        ("never-finds", ["right", "wrong"], json!([])),
    ] {
        let timeout = if solver == "hanging-later" { 2 } else { 60 };
        let report = report(&judge(folder, &format!("--json --timeout {timeout}"), solver));
        assert_eq!(report["verdicts"], json!({ "1": verdicts[0], "2": verdicts[1] }), "{solver}");
        assert_eq!(report["causes"], causes, "{solver}");
    }
}

fn a_pattern_says_where_an_answer_stands(folder: &Path) {
    judge(folder, "--site -p 2 --part2 steps={}", "with-counts").success();
    let report =
        report(&judge(folder, "--site --json -p 1 --part1 seen={}", "with-counts").code(1));
    assert_eq!(report["verdicts"]["1"], "wrong");
}

fn two_readings_give_no_verdict(folder: &Path) {
    let lines =
        "...\nPart 1 is undecided: [..]\n  | so far [..]\n  | in all [..]\n[..]--part1[..]\n...";
    judge(folder, "", "in-doubt").code(2).stdout_eq(lines);
}

fn timeouts_invent_no_first_part(folder: &Path) {
    donut(folder, "generate --seed 1 --count 2 -o cases/large").assert().success();
    donut(folder, "generate --seed 1 --size 31x31 -o cases/small").assert().success();
    let report = report(&judge(folder, "--cases cases --json --timeout 2", "second-only+slow"));
    assert_eq!(report["verdicts"], json!({ "1": "missing", "2": "undecided" }));
}

fn a_solver_that_never_reaches_its_input_is_not_run(folder: &Path) {
    let not_run = json!({ "1": "not-run", "2": "not-run" });
    let missing_file = report(&judge(folder, "--json", "right input.txt").code(2));
    assert_eq!(missing_file["verdicts"], not_run);
    assert!(missing_file["report"].as_str().unwrap().contains("NotFound"));

    fs::write(folder.join("mine.txt"), EXAMPLES[2]).unwrap();
    let wrong_flag = report(&judge(folder, "--json --reads other.txt", "right mine.txt").code(2));
    assert_eq!([&wrong_flag["verdicts"], &wrong_flag["causes"]], [&not_run, &json!([])]);
    assert!(wrong_flag["report"].as_str().unwrap().contains("could not be reached"));
    donut(folder, "judge -- ./missing").assert().code(2);
}

fn a_maze_in_the_source_is_replaced(folder: &Path) {
    make_one_case(folder);
    let rows = |maze: &str| String::from_iter(maze.lines().map(|row| format!("  \"{row}\",\n")));
    fs::write(folder.join("one.rs"), format!("let rows = [\n{}];", rows(EXAMPLES[2]))).unwrap();
    let report = report(&judge(folder, "--cases cases --json", "embedded one.rs").success());
    assert_eq!(
        [&report["passed"], &report["read"]["2"]],
        [&json!(2), &json!("Star 2: Some(396) in 3 ms")]
    );

    assert_eq!(report["delivery"], json!(["--embedded", "one.rs"]));
    judge(folder, "--embedded one.rs --cases cases", "embedded one.rs").success();

    fs::write(folder.join("two.txt"), EXAMPLES[..2].join("and\n")).unwrap();
    judge(folder, "two.txt --cases cases", "right").code(2);
    judge(folder, "two.txt --maze 2 --cases cases", "right")
        .success()
        .stdout_eq("...\n[..]Some(58)[..]\n...");
}

/// Some people end each line with a mark, so that their editor leaves its spaces alone.
fn a_form_that_we_cannot_imitate_is_not_held_against_the_solver(folder: &Path) {
    let marked = include_str!("../../inputs/sample.txt").replace(" \n", ".\n");
    fs::write(folder.join("input.txt"), marked).unwrap();
    let report = report(&judge(folder, "--site --json", "right input.txt").success());
    assert_eq!(report["delivery"], json!(["--reads", "input.txt"]));
}

fn one_part_can_be_judged(folder: &Path) {
    judge(folder, "", "second-only")
        .success()
        .stdout_eq("[..]\nPart 1 is missing.[..]--part1[..]\n...");
    fs::write(folder.join("input.txt"), EXAMPLES[0]).unwrap();
    fs::write(folder.join("part1.txt"), "Part 1: 23\r\n").unwrap();
    fs::write(folder.join("part2.txt"), "27\n").unwrap();
    judge(folder, "--cases . -p 1", "right").success();
    judge(folder, "--cases . -p 2", "right").code(1);
}

fn site_cases_count_in_any_folder(folder: &Path) {
    donut(folder, "generate --seed 1 --kind site -o class").assert().success();
    donut(folder, "generate --seed 2 --kind deep --size 35x35 -o class").assert().success();
    let report = report(&judge(folder, "--cases class --json", "depth-cap").success());
    assert_eq!([&report["cases"][0]["tier"], &report["failed"]], [&json!("site"), &json!(1)]);
}

fn misbehaviour_fails_the_case(folder: &Path) {
    make_one_case(folder);
    let faults = [
        ("crashing", "crash", "out of luck"),
        ("flooding", "flood", "16 MiB"),
        ("chatty", "unreadable", "it is red"),
        ("hanging --timeout=0.2", "timeout", "200.0ms"),
    ];
    for (solver, reason, words) in faults {
        let (solver, options) = solver.split_once(' ').unwrap_or((solver, ""));
        let report =
            report(&judge(folder, &format!("--cases cases --json {options}"), solver).code(1));
        let failure = &report["failures"][0];
        assert_eq!(
            [&failure["case"], &failure["reason"], &report["causes"]],
            [&json!("cases/1"), &json!(reason), &json!([])]
        );
        assert_eq!(report["report"].as_str().unwrap().contains("--timeout"), reason == "timeout");
        assert!(failure["message"].as_str().unwrap().contains(words), "{failure}");
    }
}

fn bad_cases_are_bad_input(folder: &Path) {
    judge(folder, "--cases .", "right").code(2).stderr_eq("error: there are no cases in .\n...");
    judge(folder, "--timeout 0", "right").code(2);
    make_one_case(folder);
    let file = |name: &str| folder.join("cases/1").join(name);
    for (name, text) in [("part2.txt", "forty"), ("part1.txt", ""), ("input.txt", "")] {
        fs::write(file(name), text).unwrap();
        judge(folder, "--cases cases", "right")
            .code(2)
            .stderr_eq(format!("error: [..]{name}: [..]\n..."));
    }
    fs::rename(file("input.txt"), file("input.txt.txt")).unwrap();
    judge(folder, "--cases cases", "right")
        .code(2)
        .stderr_eq("error: [..]input.txt.txt: [..]\n...");
}
