//! A search that never ends is told from one that is only slow.

use std::time::Duration;

use aoc_common::answer::Part;
use aoc_diagnose::{Grounds, Instructions, Job, Output, Plan, Report, run_once};

use crate::squares::{Number, plan, right, solver};
use crate::{Solver, causes, crashes, hangs, judge, prints, verdicts};

fn part_2(n: u64) -> Output {
    prints(format!("Part 2: {}\n", right(n, Part::Two)))
}

/// The report, and how long all runs took.
fn timed(solve: impl Fn(u64, Job<'_>) -> Output) -> (Report, Duration) {
    let mut waited = Duration::ZERO;
    let report = judge(
        plan(),
        solver(|n, job| {
            let output = solve(n, job);
            waited += output.elapsed;
            output
        }),
    );
    (report, waited)
}

#[test]
fn a_solver_that_never_ends_is_told_so_first_and_soon() {
    let (report, waited) = timed(|_, job| hangs("level 1\nlevel 2\nlevel 3\n", job));
    assert!(matches!(report.findings[0].grounds, Grounds::Endless(_)), "{report:?}");
    assert_eq!(verdicts(&report), "undecided undecided");
    let smallest = report.smallest.unwrap();
    assert!(
        smallest.is_tiny && smallest.part == Part::Two && waited < Duration::from_secs(20),
        "{waited:?}"
    );
}

#[test]
fn a_slow_first_part_does_not_put_off_the_news_of_a_hang() {
    let (report, waited) = timed(|n, job| {
        let needs = Duration::from_millis(if n < 50 { 20 } else { 1000 });
        let printed = format!("Part 1: {}\n", right(n, Part::One));
        hangs(if job.limit < needs { "" } else { &printed }, job)
    });
    assert!(matches!(report.findings[0].grounds, Grounds::Endless(_)), "{report:?}");
    assert_eq!(verdicts(&report), "right undecided");
    assert!(report.smallest.unwrap().is_tiny && waited < Duration::from_secs(21), "{waited:?}");
}

#[test]
fn a_mistake_that_predicts_where_it_ends_is_named() {
    let (report, _) = timed(|n, job| if n >= 30 { hangs("", job) } else { part_2(n) });
    assert_eq!(causes(&report), ["endless-from-30"]);
    let (report, _) = timed(|n, job| if n >= 20 { hangs("", job) } else { part_2(n) });
    assert!(report.causes.is_empty(), "`lost-from-20` would end");
}

#[test]
fn a_label_is_asked_for_if_the_few_answers_have_none() {
    let bare = |n: u64| prints(right(n, Part::Two).to_string());
    let (report, _) = timed(|n, job| if n == 5 { bare(n) } else { hangs("", job) });
    assert!(report.smallest.unwrap().lacks_a_label);
    let (report, _) = timed(|n, job| if n == 5 { part_2(n) } else { hangs("", job) });
    assert!(!report.smallest.unwrap().lacks_a_label);
}

#[test]
fn a_slow_solver_is_told_to_wait_and_its_crash_is_another_matter() {
    let (report, _) = timed(|n, job| match n {
        50.. => hangs("", job),
        13 => crashes(""),
        _ => part_2(n),
    });
    assert!(matches!(report.findings[0].grounds, Grounds::Stopped { .. }));
    assert!(report.smallest.unwrap().is_another_matter);
}

#[test]
fn a_solver_that_is_slow_to_start_is_not_called_endless() {
    let start_up = Duration::from_secs(4);
    let slow = |job: Job<'_>| match job.input.trim().strip_prefix("n=").and_then(|n| n.parse().ok())
    {
        _ if job.limit < start_up => hangs("", job),
        Some(50..) => hangs("", job),
        Some(n) => Output { elapsed: start_up, ..part_2(n) },
        None => Output { elapsed: start_up, ..crashes("") },
    };
    let report = judge(plan(), slow);
    assert!(
        matches!(report.findings[0].grounds, Grounds::Stopped { .. }) && report.smallest.is_none()
    );
}

#[test]
fn the_input_that_is_handed_over_hangs_again() {
    let mut endless = solver(|n, job| if n >= 12 { hangs("", job) } else { part_2(n) });
    let failure = judge(plan(), &mut endless).smallest.unwrap();
    let instructions = Instructions { only: Some(Part::Two), ..Instructions::default() };
    let plan = Plan::<Number> { instructions, ..plan() };
    let mut endless: Solver<'_> = &mut endless;
    let again = pollster::block_on(run_once(plan, &failure.input, &mut endless)).unwrap().unwrap();
    assert!(again.run.unwrap().fails(Part::Two) && failure.input == "n=12\n");
}
