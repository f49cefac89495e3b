//! Feeding a solver, marking it, and leaving the user's files alone.

use std::fs;
use std::path::Path;

use day20_donut::{EXAMPLES, Maze};
use libtest_mimic::Trial;
use serde_json::json;

use crate::{donut, judge, report, trial};

pub(crate) fn trials() -> impl Iterator<Item = Trial> {
    [
        trial("a_right_solver_passes", a_right_solver_passes),
        trial("what_lies_beyond_the_site_is_news", what_lies_beyond_the_site_is_news),
        trial("a_fixed_file_is_served_in_a_copy", a_fixed_file_is_served_in_a_copy),
        trial("no_path_costs_one_timeout", no_path_costs_one_timeout),
        trial("each_part_has_its_verdict", each_part_has_its_verdict),
        trial("timeouts_invent_no_first_part", timeouts_invent_no_first_part),
        trial("a_slip_in_the_set_up_is_named_at_once", a_slip_in_the_set_up_is_named_at_once),
        trial("a_maze_in_the_source_is_replaced", a_maze_in_the_source_is_replaced),
        trial("one_part_can_be_judged", one_part_can_be_judged),
        trial("misbehaviour_fails_the_case", misbehaviour_fails_the_case),
        trial("bad_cases_are_bad_input", bad_cases_are_bad_input),
    ]
    .into_iter()
}

pub(crate) fn make_one_case(folder: &Path) {
    donut(folder, "generate --seed 1 --size 31x31 -o cases").assert().success();
}

fn a_right_solver_passes(folder: &Path) {
    for solver in ["right", "right {}", "minus-one"] {
        let report = report(&judge(folder, "--json", solver).success());
        assert_eq!(
            [&report["passed"], &report["failures"], &report["causes"]],
            [&json!(25), &json!([]), &json!([])]
        );
    }
    assert!(!folder.join("judge-failure.txt").exists());
}

fn what_lies_beyond_the_site_is_news(folder: &Path) {
    let expected = "\
Part 1 is right on 6 inputs like the site's.
Part 2 is right on 6 inputs like the site's.
Part 1 was read from the line: Star 1: Some([..]) in 3 ms
...
Beyond what the site asks:
  deep      0 of 4 passed, 4 wrong-answer (slowest [..])
...
";
    judge(folder, "--site", "depth-cap").success().stdout_eq(expected);
    let ending = "Cause in part 2: depth-cap. [..]\n...\nYour star is safe: [..]--site[..]\n";
    judge(folder, "", "depth-cap").code(1).stdout_eq(format!("{expected}{ending}"));
    let saved = Maze::parse(&fs::read(folder.join("judge-failure.txt")).unwrap()).unwrap();
    assert!(saved.width() <= 35);
}

fn a_fixed_file_is_served_in_a_copy(folder: &Path) {
    make_one_case(folder);
    fs::write(folder.join("mine.txt"), EXAMPLES[2]).unwrap();
    let ignoring = report(&judge(folder, "--json", "right mine.txt").code(1));
    assert_eq!(ignoring["causes"], json!(["input-ignored"]));
    let served =
        report(&judge(folder, "--reads mine.txt --cases cases --json", "right mine.txt").success());
    assert_eq!([&served["passed"], &served["cases"][0]["kind"]], [&json!(2), &json!("own")]);

    fs::write(folder.join("dos.txt"), EXAMPLES[0].trim_end().replace('\n', "\r\n")).unwrap();
    judge(folder, "dos.txt --cases cases", "wants-dos").success();

    for (option, shows_answer) in [("", false), ("--reveal", true)] {
        let options = format!("--reads mine.txt --cases cases --save mine.txt -p 2 {option}");
        let run = judge(folder, &options, "doubled mine.txt").code(1);
        assert_eq!(
            String::from_utf8_lossy(&run.get_output().stdout).contains("should be 396"),
            shows_answer
        );
    }
    assert_eq!(fs::read_to_string(folder.join("mine.txt")).unwrap(), EXAMPLES[2]);
    fs::create_dir(folder.join("day20")).unwrap();
    judge(&folder.join("day20"), "--reads ../mine.txt --cases ../cases", "right ../mine.txt")
        .success();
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
    ] {
        let timeout = if solver == "hanging-later" { 2 } else { 60 };
        let report = report(&judge(folder, &format!("--json --timeout {timeout}"), solver));
        assert_eq!(report["verdicts"], json!({ "1": verdicts[0], "2": verdicts[1] }), "{solver}");
        assert_eq!(report["causes"], causes, "{solver}");
    }
}

fn timeouts_invent_no_first_part(folder: &Path) {
    donut(folder, "generate --seed 1 --count 2 -o cases/large").assert().success();
    donut(folder, "generate --seed 1 --size 31x31 -o cases/small").assert().success();
    let report = report(&judge(folder, "--cases cases --json --timeout 2", "second-only+slow"));
    assert_eq!(report["verdicts"], json!({ "1": "missing", "2": "undecided" }));
}

fn a_slip_in_the_set_up_is_named_at_once(folder: &Path) {
    judge(folder, "--reads inptu.txt", "right input.txt")
        .code(1)
        .stderr_eq("note: there is no input of your own in inptu.txt\n")
        .stdout_eq(
            "Part 1 is never reached.\n...\n  | [..]NotFound[..]\n...\nIt fails in the same words on every input[..]\n",
        );
}

fn a_maze_in_the_source_is_replaced(folder: &Path) {
    make_one_case(folder);
    let rows = |maze: &str| String::from_iter(maze.lines().map(|row| format!("  \"{row}\",\n")));
    fs::write(folder.join("one.rs"), format!("let rows = [\n{}];", rows(EXAMPLES[2]))).unwrap();
    let report = report(
        &judge(folder, "--embedded one.rs --cases cases --json", "embedded one.rs").success(),
    );
    assert_eq!(
        [&report["passed"], &report["read"]["2"]],
        [&json!(2), &json!("Star 2: Some(396) in 3 ms")]
    );

    fs::write(folder.join("two.txt"), EXAMPLES[..2].join("and\n")).unwrap();
    judge(folder, "two.txt --cases cases", "right").code(2);
    judge(folder, "two.txt --maze 2 --cases cases", "right")
        .success()
        .stdout_eq("...\n[..]Some(58)[..]\n...");
}

fn one_part_can_be_judged(folder: &Path) {
    judge(folder, "", "second-only").success().stdout_eq("Part 1 is missing.[..]--part1[..]\n...");
    fs::write(folder.join("input.txt"), EXAMPLES[0]).unwrap();
    fs::write(folder.join("part1.txt"), "Part 1: 23\r\n").unwrap();
    fs::write(folder.join("part2.txt"), "27\n").unwrap();
    judge(folder, "--cases . -p 1", "right").success();
    judge(folder, "--cases . -p 2", "right").code(1);
}

fn misbehaviour_fails_the_case(folder: &Path) {
    make_one_case(folder);
    let faults = [
        ("crashing", "crash", "out of luck"),
        ("flooding", "flood", "16 MiB"),
        ("chatty", "unreadable", "it is red"),
        ("hanging --timeout=0.2", "timeout", "200ms"),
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
        assert!(failure["message"].as_str().unwrap().contains(words), "{failure}");
    }
}

fn bad_cases_are_bad_input(folder: &Path) {
    judge(folder, "--cases .", "right").code(2).stderr_eq("error: there are no cases in .\n...");
    judge(folder, "--timeout 0", "right").code(2);
    donut(folder, "judge -- ./missing").assert().code(2).stderr_eq("[..]cannot be run[..]\n...");
    make_one_case(folder);
    let file = |name: &str| folder.join("cases/1").join(name);
    for (name, text) in [("part2.txt", "about 40"), ("part1.txt", ""), ("input.txt", "")] {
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
