//! The options, and what is printed and saved.

use std::fs;
use std::path::Path;

use day20_donut::EXAMPLES;
use libtest_mimic::Trial;
use serde_json::json;

use crate::{SAMPLE, binary, donut, judge_script, named_trials, report, stdout, text, write};

const ONE_MORE: &str = "$donut input.txt | awk '{ print $1, $2, $3 + 1 }'";
/// The right answer to part 2 stands above a wrong one.
const IN_DOUBT: &str = "$donut input.txt | awk '{ print $3 } NR == 2 { print $3 + 7 }'";

pub(crate) fn trials() -> impl Iterator<Item = Trial> {
    named_trials![
        a_right_solver_passes_and_leaves_nothing_behind,
        the_users_own_answer_needs_reveal,
        offered_flags_work_when_pasted,
        the_printed_command_fails_again_and_keeps_the_flags,
        the_saved_failure_is_tried_first_and_replaces_no_file,
        once_shows_what_a_solver_prints_whatever_it_reads,
        a_maze_in_the_source_is_replaced,
        a_folder_of_cases_is_used_or_refused,
    ]
}

fn a_right_solver_passes_and_leaves_nothing_behind(folder: &Path) {
    for argument in ["", "{}"] {
        let run =
            donut(folder, "judge --json --site --").arg(binary()).args(argument.split_whitespace());
        let report = report(&run.assert().success());
        assert_eq!([&report["passed"], &report["delivery"]], [&json!(6), &json!([])]);
        assert!(text(&report).ends_with("your solver is right."));
    }
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
}

fn the_users_own_answer_needs_reveal(folder: &Path) {
    write(folder, &[("input.txt", SAMPLE)]);
    for (options, shows) in [("-p 2", false), ("-p 2 --reveal", true)] {
        let run = judge_script(folder, options, ONE_MORE).code(1);
        let mut numbers = stdout(&run).split(|symbol: char| !symbol.is_ascii_digit());
        assert_eq!(numbers.any(|number| number == "6122"), shows);
        assert_eq!(report(&run)["verdicts"], json!({ "2": "wrong" }));
    }
}

fn offered_flags_work_when_pasted(folder: &Path) {
    write(folder, &[("input.txt", SAMPLE)]);
    let asked = report(&judge_script(folder, "-p 2", IN_DOUBT).code(2));
    assert_eq!(asked["verdicts"]["2"], "undecided");
    for (line, verdict) in [("6122", "right"), ("6129", "wrong")] {
        let choice =
            asked["choices"]["2"].as_array().unwrap().iter().find(|choice| choice["line"] == line);
        let flags =
            choice.unwrap()["flags"].as_array().unwrap().iter().map(|flag| flag.as_str().unwrap());
        let judge = donut(folder, "judge --json --site -p 2")
            .args(flags)
            .args(["--", "sh", "-c", IN_DOUBT]);
        assert_eq!(report(&judge.assert())["verdicts"]["2"], verdict);
    }
}

fn the_printed_command_fails_again_and_keeps_the_flags(folder: &Path) {
    write(folder, &[("input.txt", &SAMPLE.trim_end().replace('\n', "\r\n"))]);
    let report = report(&judge_script(folder, "--memory 1GiB", ONE_MORE).code(1));
    let saved = fs::read_to_string(folder.join("judge-failure.txt")).unwrap();
    assert!(
        report["smallest"]["input"] == saved && saved.contains("\r\n") && saved.trim_end() == saved
    );

    let command = text(&report).lines().last().unwrap();
    assert!(command.contains("--memory 1GiB --reads input.txt"), "{command}");
    let shell = snapbox::cmd::Command::new("sh").current_dir(folder).env("donut", binary());
    let again = shell.arg("-c").arg(command.replacen("donut", "$donut", 1)).assert();
    again.code(1).stdout_eq("...\nPart 1 is wrong on this input[..]\n...");
}

fn the_saved_failure_is_tried_first_and_replaces_no_file(folder: &Path) {
    write(folder, &[("input.txt", SAMPLE), ("notes.txt", "mine")]);
    judge_script(folder, "--save notes.txt", ONE_MORE).code(1);
    for (script, words) in
        [(ONE_MORE, "notes-2.txt still fails"), ("$donut input.txt", "notes-2.txt is fixed")]
    {
        let report = report(&judge_script(folder, "--save notes.txt", script));
        assert!(text(&report).lines().next().unwrap().contains(words), "{report}");
    }
    assert_eq!(fs::read_to_string(folder.join("notes.txt")).unwrap(), "mine");
    assert!(!folder.join("notes-3.txt").exists());
}

fn a_maze_in_the_source_is_replaced(folder: &Path) {
    let rows = String::from_iter(EXAMPLES[2].lines().map(|row| format!("  \"{row}\",\n")));
    write(folder, &[("one.rs", &format!("let rows = [\n{rows}];"))]);
    for options in ["", "--embedded one.rs"] {
        let report =
            report(&judge_script(folder, options, "cut -s -d '\"' -f 2 one.rs | $donut").success());
        assert_eq!(report["delivery"], json!(["--embedded", "one.rs"]));
        assert_eq!(report["read"]["2"], "Part 2: 396");
    }
}

fn a_folder_of_cases_is_used_or_refused(folder: &Path) {
    let judge = |options: &str| {
        donut(folder, &format!("judge --cases . {options} --")).arg(binary()).assert()
    };
    judge("").code(2).stderr_eq("error: there are no cases in .\n...");
    write(
        folder,
        &[("1/input.txt", EXAMPLES[0]), ("1/part1.txt", "Part 1: 23\r\n"), ("1/part2.txt", "27\n")],
    );
    judge("-p 1").success();
    judge("-p 2").code(1);
    for (name, text) in [("part2.txt", "forty"), ("part1.txt", ""), ("input.txt", "")] {
        write(&folder.join("1"), &[(name, text)]);
        judge("").code(2).stderr_eq(format!("error: [..]{name}: [..]\n..."));
    }
    fs::rename(folder.join("1/input.txt"), folder.join("1/input.txt.txt")).unwrap();
    judge("").code(2).stderr_eq("error: [..]input.txt.txt: [..]\n...");
}

fn once_shows_what_a_solver_prints_whatever_it_reads(folder: &Path) {
    write(folder, &[("input.txt", SAMPLE)]);
    let once = donut(folder, "judge --reads input.txt --once input.txt -- echo hello").assert();
    once.code(2).stdout_eq("hello\n");
}
