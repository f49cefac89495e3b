//! What is shown of the smallest failure.

use std::fs;
use std::path::Path;

use aoc_common::diagnose::{Behaviour, Inquiry, Investigation, Printed, Smallest};
use day20_donut::{Answer, EXAMPLES, Part, probes, subject};
use libtest_mimic::Trial;

use crate::faulty::Faulty;
use crate::{judge, report, trial};

pub(crate) fn trials() -> impl Iterator<Item = Trial> {
    [
        trial("the_debugging_guide_shows_a_real_report", the_debugging_guide_shows_a_real_report),
        trial("the_saved_failure_is_what_was_served", the_saved_failure_is_what_was_served),
        trial("experiments_find_what_matters", experiments_find_what_matters),
        trial("declining_leaves_the_best_so_far", declining_leaves_the_best_so_far),
        trial("a_wrong_answer_never_shrinks_to_a_crash", a_wrong_answer_never_shrinks_to_a_crash),
        trial(
            "zero_is_no_failure_where_there_is_no_path",
            zero_is_no_failure_where_there_is_no_path,
        ),
    ]
    .into_iter()
}

fn the_debugging_guide_shows_a_real_report(folder: &Path) {
    let guide = fs::read_to_string("../../docs/debugging.md").unwrap();
    fs::copy("inputs/sample.txt", folder.join("input.txt")).unwrap();
    let run = judge(folder, "--reads input.txt", "clamped input.txt").code(1);
    let printed = String::from_utf8_lossy(&run.get_output().stdout);
    let blocks =
        Vec::from_iter(guide.split("```text\n").skip(1).flat_map(|rest| rest.split("```").next()));
    assert!(blocks.len() >= 3 && blocks.iter().all(|block| printed.contains(block)), "{printed}");
}

fn the_saved_failure_is_what_was_served(folder: &Path) {
    fs::write(folder.join("dos.txt"), EXAMPLES[2].trim_end().replace('\n', "\r\n")).unwrap();
    let smallest = &report(&judge(folder, "--reads dos.txt --json", "doubled dos.txt"))["smallest"];
    let saved = fs::read_to_string(folder.join("judge-failure.txt")).unwrap();
    assert!(smallest["input"] == saved && saved.contains("\r\n") && saved.trim_end() == saved);
    judge(folder, "--reads dos.txt --once judge-failure.txt", "doubled dos.txt")
        .success()
        .stdout_eq(format!("searching\nStar 1: Some({}) in 3 ms\n...", smallest["given"]));
}

fn experiments_find_what_matters(folder: &Path) {
    for (faults, matters) in
        [("first-letter-only", "renamed"), ("edge-taken-as-inner", "the maze is")]
    {
        let report = report(&judge(folder, "--json", faults));
        assert!(report["smallest"]["matters"].to_string().contains(matters), "{report}");
    }
}

/// The smallest failure in `part`, from `maze` and at most `runs` further inputs. A `None` from
/// `solve` is a crash.
fn shrink(
    maze: &str,
    part: Part,
    is_private: bool,
    runs: usize,
    solve: impl Fn(&str) -> Option<Answer>,
) -> Option<Smallest> {
    let run = |text: &str| {
        let mut printed = Printed::default();
        printed.answers.push((part, solve(text)));
        printed
    };
    let inquiry = Inquiry::new(vec![(subject(maze.parse().unwrap()), run(maze))], probes());
    let mut investigation = Investigation::new(inquiry, is_private);
    let mut count = 0..runs;
    while let Some(question) = investigation.question() {
        investigation.answer(count.next().map(|_| run(&question.input)));
    }
    investigation.findings().smallest
}

fn declining_leaves_the_best_so_far(_: &Path) {
    let solve = |text: &str| {
        Some(Answer::from(Faulty::new("clamped", text).solve(true).map(|steps| steps as u64)))
    };
    let smallest_after = |runs: usize| {
        shrink(EXAMPLES[2], Part::Two, true, runs, solve)
            .map(|smallest| (smallest.is_tiny, smallest.input.matches(char::is_alphabetic).count()))
    };
    assert_eq!(smallest_after(0), None);
    let early = smallest_after(5).unwrap();
    let late = smallest_after(300).unwrap();
    assert!(early.0 && late.1 < early.1, "{early:?} {late:?}");
}

fn a_wrong_answer_never_shrinks_to_a_crash(_: &Path) {
    let solve = |text: &str| (text.lines().count() > 15).then_some(Answer::Number(9999));
    let smallest = shrink(EXAMPLES[2], Part::One, true, usize::MAX, solve).unwrap();
    assert!(matches!(smallest.behaviour, Behaviour::Answered(_)), "{smallest:?}");
}

fn zero_is_no_failure_where_there_is_no_path(_: &Path) {
    let fails = |maze| shrink(maze, Part::Two, false, 0, |_| Some(Answer::Number(0))).is_some();
    // Only the second example has no path in part 2.
    assert_eq!(EXAMPLES.map(fails), [true, false, true]);
}
