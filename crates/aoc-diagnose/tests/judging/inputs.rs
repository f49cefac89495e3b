//! Finding by experiment where a solver gets its input.

use aoc_diagnose::{InputMethod, Job, NotRun, Output, Place, Plan, Runner};

use crate::squares::{Number, plan, solver};
use crate::{judge, prints, verdicts};

/// A solver that has these places, and gets the text of the one that it `reads`.
struct Project<R> {
    places: Vec<Place>,
    reads: usize,
    solver: R,
}

impl<R: Runner> Runner for Project<R> {
    async fn run(&mut self, job: Job<'_>) -> Option<Output> {
        let place = &self.places[self.reads];
        let is_served = *job.method == place.method;
        let input = if is_served { job.input } else { place.own.as_deref().unwrap_or_default() };
        let output = self.solver.run(Job { input, ..job }).await?;
        Some(Output { has_read_input: None, ..output })
    }

    fn places(&mut self, _: Option<&Output>) -> Vec<Place> {
        self.places.clone()
    }
}

fn file(name: &str, text: &str) -> Place {
    Place::whole_file(name, text.as_bytes())
}

#[test]
fn the_place_that_the_output_follows_is_found() {
    let places = vec![file("other.txt", "n=77"), file("input.txt", "n=88")];
    let project = Project { places, reads: 1, solver: solver(|n, _| prints(format!("{}", n * n))) };
    let report = judge(Plan::<Number>::built_in(), project);
    assert_eq!(report.method, Some(InputMethod::File("input.txt".into())));
    assert_eq!(verdicts(&report), "right missing");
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
    for has_read_input in [true, false] {
        let constant =
            |_: Job<'_>| Output { has_read_input: Some(has_read_input), ..prints("Part 1: 42") };
        assert!(judge(plan(), constant).is_constant);
    }
}

#[test]
fn a_file_that_holds_no_input_is_named() {
    let places = vec![file("input.txt", "404 Not Found")];
    let project = Project { places, reads: 0, solver: solver(|n, _| prints(format!("{}", n * n))) };
    let reason = judge(Plan::<Number>::built_in(), project).not_run.unwrap();
    assert!(matches!(reason, NotRun::BadInput(..)) && reason.explanation().contains("input.txt"));
}
