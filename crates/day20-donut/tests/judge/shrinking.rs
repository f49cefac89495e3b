//! What is shown of the smallest failure.

use std::fs;
use std::path::Path;

use aoc_common::answer::PerPart;
use aoc_diagnose::{Case, Failure, Origin, Outcome, Run, Runner, Verdict, investigate};
use day20_donut::{Answer, EXAMPLES, Maze, Part};
use libtest_mimic::Trial;

use crate::faulty::Faulty;
use crate::{judge, named_trials, report};

pub(crate) fn trials() -> impl Iterator<Item = Trial> {
    named_trials![
        the_debugging_guide_shows_a_real_report,
        the_saved_failure_is_what_was_served,
        the_saved_failure_is_tried_first,
        experiments_find_what_matters,
        a_crash_and_a_failed_search_shrink_too,
        declining_leaves_the_best_so_far,
        a_wrong_answer_is_preferred_to_a_crash,
    ]
}

fn the_debugging_guide_shows_a_real_report(folder: &Path) {
    let guide = fs::read_to_string("../../docs/debugging.md").unwrap();
    fs::copy("inputs/sample.txt", folder.join("input.txt")).unwrap();
    let run = judge(folder, "", "clamped input.txt").code(1);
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
    judge(folder, "--reads dos.txt --once judge-failure.txt", "doubled dos.txt").code(1).stdout_eq(
        format!(
            "searching\nStar 1: Some({}) in 3 ms\n...\nPart 1 is wrong[..]\n...",
            smallest["given"]
        ),
    );
    judge(folder, "--once judge-failure.txt", "right dos.txt").success();
}

fn the_saved_failure_is_tried_first(folder: &Path) {
    fs::copy("inputs/sample.txt", folder.join("input.txt")).unwrap();
    judge(folder, "", "doubled input.txt").code(1);
    judge(folder, "", "doubled input.txt")
        .code(1)
        .stdout_eq("[..]judge-failure.txt still fails[..]\n...");
    assert!(!folder.join("judge-failure-2.txt").exists());
    judge(folder, "--site", "right input.txt")
        .success()
        .stdout_eq("[..]judge-failure.txt is fixed.\n...");
}

fn a_crash_and_a_failed_search_shrink_too(folder: &Path) {
    for faults in ["labels-merged+panic", "never-finds", "crashing"] {
        let report = report(&judge(folder, "--json", faults).code(1));
        assert!(report["smallest"]["input"].as_str().unwrap().len() <= 22 * 21, "{report}");
    }
}

fn experiments_find_what_matters(folder: &Path) {
    for (faults, matters) in
        [("first-letter-only", "renamed"), ("edge-taken-as-inner", "the maze is")]
    {
        let report = report(&judge(folder, "--json --strict", faults));
        assert!(report["smallest"]["matters"].to_string().contains(matters), "{report}");
    }
}

/// The smallest failure in `part`, from example 3 and at most `runs` further inputs.
fn shrink(part: Part, runs: usize, solve: impl Fn(&str) -> Outcome) -> Option<Failure> {
    let outcomes =
        |case: &Case<Maze>| PerPart::from_fn(|it| (it == part).then(|| solve(&case.text)));
    let own = Case::new("own", Origin::Own, EXAMPLES[2].parse().unwrap());
    let first = Run { outcomes: outcomes(&own), case: own };
    let mut budget = 0..runs;
    let mut solver = |case: &Case<Maze>| budget.next().map(|_| outcomes(case));
    let verdicts = PerPart::from_fn(|part| Verdict::of([&first], part));
    investigate(verdicts, &first, part, &mut Runner::new(vec![first.clone()], &mut solver)).smallest
}

fn declining_leaves_the_best_so_far(_: &Path) {
    let solve = |text: &str| {
        Outcome::Answered(Faulty::new("clamped", text).solve(true).map(|steps| steps as u64).into())
    };
    assert!(shrink(Part::Two, 0, solve).is_none());
    let [early, late] = [5, 300].map(|runs| shrink(Part::Two, runs, solve).unwrap());
    let pairs = |failure: &Failure| failure.input.parse::<Maze>().unwrap().pairs();
    assert!(early.is_tiny && pairs(&late) < pairs(&early), "{early:?} {late:?}");
}

fn a_wrong_answer_is_preferred_to_a_crash(_: &Path) {
    let solve = |text: &str| {
        if text.lines().count() > 15 {
            Outcome::Answered(Answer::Number(9999))
        } else {
            Outcome::Crashed
        }
    };
    let smallest = shrink(Part::One, usize::MAX, solve).unwrap();
    assert!(smallest.is_tiny && smallest.is_like_the_first, "{smallest:?}");
}
