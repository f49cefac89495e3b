//! A verdict follows from the runs, and the report says what was left out.

use std::time::Duration;

use aoc_common::answer::Part;
use aoc_diagnose::{Earlier, Ending, Grounds, Instructions, Job, Obstacle, Output, Plan};

use crate::squares::{OWN, plan, right, solver};
use crate::{crashes, hangs, judge, prints, verdicts};

fn both(n: u64) -> Output {
    prints(format!("Part 1: {}\nPart 2: {}\n", right(n, Part::One), right(n, Part::Two)))
}

/// A right solver that needs this many seconds for each number.
fn taking(seconds: impl Fn(u64) -> f64) -> impl FnMut(Job<'_>) -> Output {
    solver(move |n, job| match Duration::from_secs_f64(seconds(n)) {
        elapsed if elapsed > job.limit => hangs("", job),
        elapsed => Output { elapsed, ..both(n) },
    })
}

#[test]
fn a_constant_answer_before_a_hang_is_wrong() {
    let report = judge(plan(), solver(|_, job| hangs(format!("Part 1: {}\n", OWN * OWN), job)));
    assert_eq!(verdicts(&report), "wrong undecided");
}

#[test]
fn a_hang_in_part_2_neither_stops_part_1_nor_makes_it_slow() {
    let mut waited = Duration::ZERO;
    let hanging = solver(|n, job| {
        waited += job.limit;
        hangs(format!("Part 1: {}\n", n * n), job)
    });
    let report = judge(plan(), hanging);
    assert_eq!(verdicts(&report), "right undecided");
    assert!(
        report
            .finding(Part::One)
            .unwrap()
            .sentence()
            .ends_with("your input and on 6 inputs like the site's.")
    );
    assert!(waited < Duration::from_secs(25), "{waited:?}");
}

#[test]
fn what_was_left_out_is_said() {
    let report = judge(plan(), taking(|n| if n == OWN || n < 50 { 0.1 } else { 99.0 }));
    assert_eq!(verdicts(&report), "undecided undecided");
    assert!(matches!(report.findings[0].grounds, Grounds::Stopped { .. }) && report.skipped > 0);
}

#[test]
fn the_time_limit_follows_the_solvers_own_time() {
    assert_eq!(
        verdicts(&judge(plan(), taking(|n| if n == OWN { 7.0 } else { 12.0 }))),
        "right right"
    );
}

#[test]
fn a_fixed_time_limit_holds_for_every_run() {
    let timeout = Duration::from_millis(400);
    let slow = solver(|n, job| {
        assert!(job.limit <= timeout);
        if n % 2 == 0 { hangs("", job) } else { both(n) }
    });
    assert_eq!(
        verdicts(&judge(Plan { timeout: Some(timeout), ..plan() }, slow)),
        "undecided undecided"
    );
}

#[test]
fn a_search_that_finds_only_short_paths_is_wrong_and_not_missing() {
    let capped =
        solver(
            |n, _| {
                if n < 14 { both(n) } else { prints(format!("Part 1: {}\nPart 2: None", n * n)) }
            },
        );
    assert_eq!(verdicts(&judge(plan(), capped)), "right wrong");
}

#[test]
fn a_part_that_was_not_asked_for_has_no_verdict() {
    let instructions = Instructions { only: Some(Part::Two), ..Instructions::default() };
    assert_eq!(
        verdicts(&judge(Plan { instructions, ..plan() }, solver(|n, _| both(n)))),
        "- right"
    );
}

#[test]
fn a_crash_is_wrong_only_in_the_part_that_it_cuts_off() {
    assert_eq!(
        verdicts(&judge(plan(), solver(|n, _| crashes(format!("Part 1: {}\n", n * n))))),
        "right wrong"
    );
}

#[test]
fn inputs_unlike_the_sites_count_only_if_strict() {
    let wrong_on_300 = || solver(|n, _| both(n + u64::from(n == 300)));
    assert_eq!(verdicts(&judge(plan(), wrong_on_300())), "right right");
    assert_eq!(verdicts(&judge(Plan { is_strict: true, ..plan() }, wrong_on_300())), "wrong wrong");
}

#[test]
fn a_limit_is_the_solvers_fault_only_once_it_has_worked_within_it() {
    let too_large = || Output {
        ending: Ending::Blocked(Obstacle::Memory, "passed the limit".into()),
        ..prints("")
    };
    assert_eq!(verdicts(&judge(plan(), |_| too_large())), "not-run not-run");
    let once = solver(|n, _| if n == 107 { too_large() } else { both(n) });
    assert_eq!(verdicts(&judge(plan(), once)), "wrong wrong");
}

#[test]
fn answers_before_a_denial_count() {
    let submitting = solver(|n, job| match job.is_at_home {
        true => both(n),
        false => {
            Output { ending: Ending::Blocked(Obstacle::Denial, "was denied".into()), ..both(n) }
        }
    });
    assert_eq!(verdicts(&judge(plan(), submitting)), "right right");
}

#[test]
fn a_part_that_comes_after_a_denial_is_undecided_with_no_question() {
    let submitting = solver(|n, _| match n {
        OWN => both(n),
        _ => Output {
            ending: Ending::Blocked(Obstacle::Denial, "was denied".into()),
            ..prints(format!("Part 1: {}\n", n * n))
        },
    });
    let report = judge(plan(), submitting);
    assert_eq!(verdicts(&report), "right undecided");
    assert!(matches!(report.finding(Part::Two).unwrap().grounds, Grounds::HeldUp { .. }));
}

#[test]
fn only_a_solver_that_breaks_off_on_every_other_input_is_excused() {
    for (also_passes, expected) in
        [(OWN, "undecided undecided"), (125, "wrong wrong"), (10, "wrong wrong")]
    {
        let asserting =
            solver(|n, _| if n == OWN || n == also_passes { both(n) } else { crashes("") });
        assert_eq!(verdicts(&judge(plan(), asserting)), expected, "{also_passes}");
    }
}

#[test]
fn a_saved_failure_is_fixed_only_if_the_same_part_passes_on_the_same_bytes() {
    let is_fixed = |only, saved: &str, solve: fn(u64, &str) -> Output| {
        let instructions = Instructions { only, ..Instructions::default() };
        let plan =
            Plan { earlier: Earlier::new("saved", saved, Some(Part::One)), instructions, ..plan() };
        judge(plan, solver(|n, job| solve(n, job.input))).earlier.unwrap().is_fixed()
    };
    assert!(is_fixed(None, "n=5", |n, _| both(n)));
    assert!(!is_fixed(None, "n=5", |n, _| both(n + 1)));
    assert!(!is_fixed(Some(Part::Two), "n=5", |n, _| both(n)));
    assert!(!is_fixed(None, "n=5", |n, _| prints(format!("Part 2: {}", right(n, Part::Two)))));
    assert!(!is_fixed(None, "n=5", |n, text| both(n + u64::from(!text.ends_with('\n')))));
}

#[test]
fn a_part_that_never_finds_a_path_gets_a_tiny_input() {
    for printed in ["", "None\n", "Part 1: None\nPart 2: 0\n"] {
        assert!(
            judge(plan(), solver(|_, _| prints(printed))).smallest.unwrap().is_tiny,
            "{printed}"
        );
    }
}
