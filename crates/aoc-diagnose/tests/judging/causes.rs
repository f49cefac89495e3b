//! Shrinking a failure, and naming its cause.

use aoc_common::answer::Part;
use aoc_diagnose::{Job, Output, Report, Runner};

use crate::squares::{OWN, plan, solver};
use crate::{causes, crashes, hangs, judge, judge_with, prints};

fn says(answer: u64) -> Output {
    prints(format!("Part 1: {answer}"))
}

fn report(answer: impl Fn(u64) -> u64) -> Report {
    judge(plan(), solver(|n, _| says(answer(n))))
}

fn twice_if_odd(n: u64) -> u64 {
    n * n * (1 + n % 2)
}

/// It stops the judge after so many runs.
struct Impatient<R>(R, usize);

impl<R: Runner> Runner for Impatient<R> {
    async fn run(&mut self, job: Job<'_>) -> Option<Output> {
        self.1 = self.1.checked_sub(1)?;
        self.0.run(job).await
    }
}

#[test]
fn a_known_mistake_is_named_and_cut_below_the_probes() {
    let report = report(twice_if_odd);
    assert_eq!(causes(&report), ["twice-if-odd"]);
    assert_eq!(report.smallest.unwrap().input, "n=3\n");
}

#[test]
fn few_runs_name_no_cause_and_leave_the_best_failure_so_far() {
    let report = judge_with(plan(), Impatient(solver(|n, _| says(twice_if_odd(n))), 12));
    assert!(report.causes.is_empty() && report.smallest.unwrap().is_tiny);
}

#[test]
fn one_other_answer_rules_a_cause_out() {
    assert!(report(|n| if n == OWN { 10_000 } else { twice_if_odd(n) }).causes.is_empty());
}

#[test]
fn a_timeout_on_a_large_input_rules_nothing_out() {
    let once_slow = solver(|n, job| if n == 93 { hangs("", job) } else { says(twice_if_odd(n)) });
    assert_eq!(causes(&judge(plan(), once_slow)), ["twice-if-odd"]);
}

#[test]
fn no_cause_is_named_while_a_rival_fits() {
    assert!(report(|n| (n * n).saturating_sub(3)).causes.is_empty());
}

#[test]
fn a_lost_answer_is_explained_only_by_where_it_is_lost() {
    let lost_from =
        |first| solver(move |n, _| if n < first { says(n * n) } else { prints("Part 1: None") });
    assert_eq!(causes(&judge(plan(), lost_from(20))), ["lost-from-20"]);
    assert!(judge(plan(), lost_from(11)).causes.is_empty());
}

#[test]
fn an_unknown_mistake_is_shrunk_and_not_named() {
    let report = report(|n| n * n + if n >= 7 { 5 } else { 0 });
    assert!(report.causes.is_empty());
    assert_eq!(report.smallest.unwrap().input, "n=7\n");
}

#[test]
fn neither_the_users_own_input_nor_its_answer_is_handed_over() {
    let report = report(|n| n * n + u64::from(n == OWN));
    assert!(report.has_failed && report.smallest.is_none());
    assert!(!format!("{report:?}").contains(&(OWN * OWN).to_string()));
}

#[test]
fn a_failure_of_the_same_sort_beats_a_smaller_one() {
    let report = judge(plan(), solver(|n, _| if n < 25 { crashes("") } else { says(n * n + 9) }));
    let smallest = report.smallest.unwrap();
    assert_eq!((smallest.input.as_str(), smallest.part), ("n=25\n", Part::One));
}

#[test]
fn a_lookalike_shows_what_no_probe_does() {
    assert_eq!(report(|n| n * n + u64::from(n % 100 == 1)).smallest.unwrap().input, "n=1\n");
}
