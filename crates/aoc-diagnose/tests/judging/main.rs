//! The judge, with closures for solvers. Their time is made up, so that no test waits.

mod causes;
mod endless;
mod faulty_donut;
mod faulty_vault;
mod inputs;
mod mazes;
mod passcodes;
mod printing;
mod replies;
mod squares;
mod verdicts;

use std::time::Duration;

use aoc_common::answer::Part;
use aoc_diagnose::{Ending, Job, Output, Plan, PuzzleInput, Report, Runner};

/// The solver's type is hidden, so that the judge is compiled once for each puzzle.
type Solver<'a> = &'a mut dyn FnMut(Job<'_>) -> Output;

fn judge<I: PuzzleInput>(plan: Plan<I>, mut solver: impl FnMut(Job<'_>) -> Output) -> Report {
    judge_with::<I, Solver<'_>>(plan, &mut solver)
}

fn judge_with<I: PuzzleInput, R: Runner>(plan: Plan<I>, mut runner: R) -> Report {
    pollster::block_on(aoc_diagnose::judge(plan, &mut runner, &mut ()))
}

/// It has read its input, printed `text`, and ended.
fn prints(text: impl Into<String>) -> Output {
    let elapsed = Duration::from_millis(20);
    Output { stdout: text.into(), elapsed, has_read_input: Some(true), ..Output::default() }
}

fn crashes(text: impl Into<String>) -> Output {
    Output { ending: Ending::Crashed("exit status: 1".into()), ..prints(text) }
}

fn hangs(text: impl Into<String>, job: Job<'_>) -> Output {
    Output { ending: Ending::TimedOut(job.limit), elapsed: job.limit, ..prints(text) }
}

/// Such as `right wrong`.
fn verdicts(report: &Report) -> String {
    Part::BOTH.map(|part| report.verdict(part).map_or("-", |verdict| verdict.name())).join(" ")
}

fn causes(report: &Report) -> Vec<&'static str> {
    let mut names = Vec::from_iter(report.causes.iter().map(|cause| cause.name));
    names.dedup();
    names
}
