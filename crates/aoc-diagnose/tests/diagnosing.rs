//! Shrinking and naming causes, on a toy puzzle: part 1 squares a number.

use std::sync::LazyLock;

use aoc_common::answer::{Answer, Part, PerPart};
use aoc_diagnose::{
    AnswerKind, Case, Hints, Mistake, Origin, Outcome, Prediction, PuzzleInput, Report, Run,
    Runner, Size, Variant, Verdict, Working, causes, investigate, suspects,
};

#[derive(Clone, Debug)]
struct Number(u64);

const fn mistake(
    name: &'static str,
    predict: fn(&Number, Part) -> Vec<Variant>,
) -> Mistake<Number> {
    Mistake { name, advice: "", parts: &[Part::One], predict }
}

fn gives(answer: Option<u64>) -> Vec<Variant> {
    vec![Variant::new("", Prediction::from(Answer::from(answer)))]
}

impl PuzzleInput for Number {
    const ANSWER_KINDS: PerPart<AnswerKind> =
        PerPart { one: AnswerKind::Steps, two: AnswerKind::Steps };
    const MISTAKES: &'static [Mistake<Self>] = &[
        mistake("one-more", |&Number(n), _| gives(Some(n * n + 1))),
        mistake("one-more-below-30", |&Number(n), _| gives(Some(n * n + u64::from(n < 30)))),
        mistake("twice-if-odd", |&Number(n), _| gives(Some(n * n * (1 + n % 2)))),
        mistake("lost-from-20", |&Number(n), _| gives((n < 20).then_some(n * n))),
    ];

    fn probes() -> &'static [Self] {
        static PROBES: LazyLock<Vec<Number>> = LazyLock::new(|| (10..50).map(Number).collect());
        &PROBES
    }

    fn text(&self) -> String {
        self.0.to_string()
    }

    fn right_answers(&self, _: Part) -> Vec<Answer> {
        vec![Answer::Number(self.0 * self.0)]
    }

    fn size(&self) -> Size {
        if self.0 < 50 { Size::Tiny(self.0 as usize) } else { Size::Large(self.0 as usize) }
    }

    fn smaller(&self) -> Vec<Self> {
        (1..self.0).rev().take(2).map(Self).collect()
    }

    fn lookalikes(&self) -> Vec<Self> {
        vec![Self(self.0 % 10)]
    }

    fn working(&self, _: Part, _: Option<&Answer>) -> Working {
        Working::default()
    }

    fn hints(&self, _: Part, _: &Answer) -> Hints {
        Hints::default()
    }
}

type Solver = fn(u64) -> Outcome;

fn says(answer: u64) -> Outcome {
    Outcome::Answered(Answer::Number(answer))
}

fn run(solver: Solver, case: Case<Number>) -> Run<Number> {
    Run { outcomes: PerPart { one: Some(solver(case.input.0)), two: None }, case }
}

fn runs(solver: Solver, numbers: impl IntoIterator<Item = u64>) -> Vec<Run<Number>> {
    numbers.into_iter().map(|n| run(solver, Case::probe(Number(n)))).collect()
}

fn named(solver: Solver, numbers: impl IntoIterator<Item = u64>) -> Vec<&'static str> {
    causes(&runs(solver, numbers)).into_iter().map(|cause| cause.name).collect()
}

/// From the user's own input, which is 101.
fn report(solver: Solver) -> Report {
    let first = run(solver, Case::new("own", Origin::Own, Number(101)));
    let verdicts = PerPart::from_fn(|part| Verdict::of([&first], part));
    let mut ask = |case: &Case<Number>| Some(run(solver, case.clone()).outcomes);
    investigate(verdicts, &first, Part::One, &mut Runner::new(vec![first.clone()], &mut ask))
}

const TWICE_IF_ODD: Solver = |n| says(n * n * (1 + n % 2));

#[test]
fn a_cause_needs_fifteen_runs() {
    assert_eq!(named(TWICE_IF_ODD, 1..=15), ["twice-if-odd"]);
    assert!(named(TWICE_IF_ODD, 1..=14).is_empty());
    assert_eq!(suspects(&runs(TWICE_IF_ODD, 1..=14))[0].name, "twice-if-odd");
}

#[test]
fn a_cause_needs_three_failures() {
    let even = || (1..=15).map(|n| 2 * n);
    assert_eq!(named(TWICE_IF_ODD, even().chain([3, 5, 7])), ["twice-if-odd"]);
    assert!(named(TWICE_IF_ODD, even().chain([3, 5])).is_empty());
}

#[test]
fn one_other_answer_rules_a_cause_out() {
    let all_but_once: Solver = |n| if n == 17 { says(1) } else { TWICE_IF_ODD(n) };
    assert!(suspects(&runs(all_but_once, 1..=20)).is_empty());
}

#[test]
fn a_timeout_rules_nothing_out() {
    let once_slow: Solver = |n| if n == 17 { Outcome::TimedOut } else { TWICE_IF_ODD(n) };
    assert_eq!(named(once_slow, 1..=20), ["twice-if-odd"]);
}

#[test]
fn no_cause_is_named_while_a_rival_fits() {
    let one_more: Solver = |n| says(n * n + 1);
    assert!(named(one_more, 1..=29).is_empty());
    assert_eq!(named(one_more, 1..=30), ["one-more"]);
}

#[test]
fn a_lost_answer_needs_three_passes_too() {
    let lost: Solver = |n| if n < 20 { says(n * n) } else { Outcome::Silent };
    assert_eq!(named(lost, 17..40), ["lost-from-20"]);
    assert!(named(lost, 18..40).is_empty());
}

#[test]
fn investigating_proves_the_cause_and_cuts_below_the_probes() {
    let report = report(TWICE_IF_ODD);
    assert_eq!(report.causes[0].name, "twice-if-odd");
    assert_eq!(report.smallest.unwrap().input, "1");
}

#[test]
fn an_unknown_mistake_is_shrunk_and_not_named() {
    let report = report(|n| says(n * n + if n >= 7 { 5 } else { 0 }));
    assert!(report.causes.is_empty() && report.suspects.is_empty());
    assert_eq!(report.smallest.unwrap().input, "7");
}

#[test]
fn the_users_own_input_is_never_handed_over() {
    assert!(report(|n| says(n * n + u64::from(n == 101))).smallest.is_none());
}

#[test]
fn a_failure_of_the_same_sort_beats_a_smaller_one() {
    let smallest = report(|n| if n < 25 { Outcome::Crashed } else { says(2) }).smallest.unwrap();
    assert_eq!((smallest.input.as_str(), smallest.is_like_the_first), ("25", true));
}

#[test]
fn a_lookalike_shows_what_no_probe_does() {
    let smallest = report(|n| says(n * n + u64::from(n % 100 == 1))).smallest.unwrap();
    assert_eq!(smallest.input, "1");
}

#[test]
fn verdicts() {
    let verdict = |solver: Solver, part: Part| Verdict::of(&runs(solver, 1..=3), part);
    assert_eq!(verdict(|n| says(n * n), Part::One), Verdict::Right);
    assert_eq!(verdict(|n| says(n * n), Part::Two), Verdict::Missing);
    assert_eq!(verdict(TWICE_IF_ODD, Part::One), Verdict::Wrong);
    let slow_at_first: Solver = |n| if n == 1 { Outcome::TimedOut } else { says(n * n) };
    assert_eq!(verdict(slow_at_first, Part::One), Verdict::Undecided);
}
