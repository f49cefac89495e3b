//! Finding by experiment where a solver gets its input.

use aoc_diagnose::{Belongings, InputMethod, Job, LineBreak, NotRun, Output, Plan, Runner};

use crate::squares::{Number, plan, solver};
use crate::{Solver, crashes, judge, judge_with, prints, verdicts};

/// A solver that opens all these files, and solves the last.
struct Project<'a> {
    files: &'a [(&'a str, &'a str)],
    solver: Solver<'a>,
}

impl Runner for Project<'_> {
    async fn run(&mut self, job: Job<'_>) -> Option<Output> {
        let (name, own) = self.files[self.files.len() - 1];
        let input = if *job.method == InputMethod::File(name.into()) { job.input } else { own };
        Some(Output { opened: self.belongings().files, ..(self.solver)(Job { input, ..job }) })
    }

    fn belongings(&self) -> Belongings {
        Belongings {
            files: self.files.iter().map(|&(name, _)| name.into()).collect(),
            ..Belongings::default()
        }
    }

    fn read(&self, name: &str) -> Option<Vec<u8>> {
        self.files.iter().find(|file| file.0 == name).map(|file| file.1.into())
    }
}

fn judge_project(
    files: &[(&str, &str)],
    mut solver: impl FnMut(Job<'_>) -> Output,
) -> aoc_diagnose::Report {
    judge_with(Plan::<Number>::built_in(), Project { files, solver: &mut solver })
}

fn squares(n: u64) -> Output {
    prints(format!("Part 1: {}", n * n))
}

#[test]
fn the_place_that_the_output_follows_is_found() {
    let report =
        judge_project(&[("other.txt", "n=77"), ("input.txt", "n=88")], solver(|n, _| squares(n)));
    assert_eq!(verdicts(&report), "right missing");
    assert_eq!(report.delivery.unwrap().method, InputMethod::File("input.txt".into()));
}

#[test]
fn a_pause_for_typing_is_no_crash() {
    let pausing =
        solver(|n, _| Output { has_read_empty_stdin: true, ..crashes(squares(n).stdout) });
    assert_eq!(verdicts(&judge_project(&[("input.txt", "n=88")], pausing)), "right undecided");
}

#[test]
fn a_menu_is_not_run() {
    let menu = |job: Job<'_>| Output {
        has_read_empty_stdin: job.is_at_home,
        stderr: format!("no such option: {}", job.input.replace('1', "one")),
        ..crashes("1. sample\n2. my input\n> ")
    };
    assert!(matches!(judge(Plan::<Number>::built_in(), menu).not_run, Some(NotRun::Unanswered(_))));
}

#[test]
fn with_no_input_of_its_own_a_solver_gets_the_form_that_it_needs() {
    for (wants_a_break, condition) in [(false, LineBreak::Harms), (true, LineBreak::IsNeeded)] {
        let picky =
            solver(|n, job| squares(n + u64::from(job.input.ends_with('\n') != wants_a_break)));
        let report = judge(Plan::<Number>::built_in(), picky);
        assert_eq!((verdicts(&report).as_str(), report.causes.len()), ("right missing", 0));
        assert_eq!(report.delivery.unwrap().condition, Some(condition));
    }
    assert_eq!(
        judge(Plan::<Number>::built_in(), solver(|n, _| squares(n))).delivery.unwrap().condition,
        None
    );
}

#[test]
fn a_clock_does_not_show_that_the_input_was_read() {
    let mut clock = 9000;
    let deaf = |_: Job<'_>| {
        clock += 313;
        Output { has_read_input: None, ..prints(format!("Part 1: 10201\n{clock}\n")) }
    };
    assert_eq!(verdicts(&judge(plan(), deaf)), "not-run not-run");
}

#[test]
fn a_solver_that_prints_the_same_for_every_input_is_told_so() {
    let report = judge(plan(), |_| prints("Part 1: 42"));
    assert!(!report.delivery.unwrap().has_an_effect);
}

#[test]
fn a_file_that_holds_no_input_is_named() {
    let report = judge_project(&[("input.txt", "404 Not Found")], solver(|n, _| squares(n)));
    assert!(matches!(report.not_run, Some(NotRun::BadInput(InputMethod::File(_), _))));
}

/// It has its passcode in its source and its doors in the wrong order, and crashes where it finds no path.
struct MostlyCrashing;

impl Runner for MostlyCrashing {
    async fn run(&mut self, job: Job<'_>) -> Option<Output> {
        let passcode =
            if matches!(job.method, InputMethod::Replace(_)) { job.input } else { "qtetzkpl" };
        let output = match crate::faulty_vault::solve("door-order", passcode) {
            Ok(Some((shortest, longest))) => prints(format!("{shortest}\n{longest}\n")),
            _ => crashes(""),
        };
        Some(Output { opened: self.belongings().files, ..output })
    }

    fn belongings(&self) -> Belongings {
        Belongings { files: vec!["solver.py".into()], ..Belongings::default() }
    }

    fn read(&self, _: &str) -> Option<Vec<u8>> {
        Some("passcode = 'qtetzkpl'".into())
    }
}

#[test]
fn a_passcode_in_the_source_is_found_though_few_have_a_path() {
    let report = judge_with(Plan::<day17_vault::Passcode>::built_in(), MostlyCrashing);
    assert_eq!(verdicts(&report), "wrong wrong");
}
