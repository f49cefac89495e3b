//! Day 20: the true cause is named, or none is, and the failure is shrunk either way.

use aoc_diagnose::{Job, Plan, Report};
use day20_donut::Maze;

use crate::faulty_donut::Faulty;
use crate::{causes, crashes, hangs, judge, prints, verdicts};

const LISTED: &str = "other-part off-by-one free-warps warp-cost portals-unused closed-in-part-1 \
    sides-swapped negative-levels zz-on-any-level edge-taken-as-inner labels-read-outward \
    labels-merged input-trimmed level-not-in-visited shallowest-first fewest-portals depth-cap";
const UNLISTED: &str = "seven-too-many doubled slow-downwards outer-warps-free outer-never-returns \
    two-levels-down first-letter-only clamped off-by-one+free-warps";

fn report(faults: &str) -> Report {
    let solver = |job: Job<'_>| {
        if job.input.is_empty() {
            return crashes("");
        }
        let solver = Faulty::new(faults, job.input);
        if faults.ends_with("panic") && solver.has_a_crowded_label() {
            return crashes("");
        }
        let [one, two] =
            [false, true].map(|nested| solver.solve(nested != (faults == "other-part")));
        if faults.ends_with("uncapped") && two.is_none() && solver.has_met_its_cap.get() {
            return hangs(format!("Star 1: {one:?}\n"), job);
        }
        prints(format!("Star 1: {one:?}\nStar 2: {two:?}\n"))
    };
    judge(Plan::<Maze> { is_strict: true, ..Plan::built_in() }, solver)
}

#[test]
fn a_right_solver_passes_every_case() {
    let report = report("right");
    assert_eq!(
        (verdicts(&report).as_str(), report.cases.len(), report.skipped),
        ("right right", 37, 0)
    );
}

#[test]
fn listed_mistakes_are_named() {
    for faults in LISTED.split(' ') {
        let report = report(faults);
        assert_eq!(causes(&report), [faults]);
        assert!(faults == "depth-cap" || report.smallest.unwrap().is_tiny, "{faults}");
    }
}

#[test]
fn other_slips_are_only_shrunk() {
    for faults in UNLISTED.split(' ') {
        let report = report(faults);
        assert!(
            report.causes.is_empty()
                && report.smallest.as_ref().is_some_and(|failure| failure.is_tiny),
            "{faults}: {:?}",
            report.findings
        );
    }
}

#[test]
fn all_four_edges_are_named_only_by_a_hang() {
    assert_eq!(causes(&report("all-inner+uncapped")), ["edge-taken-as-inner"]);
    assert!(report("all-inner").causes.is_empty(), "a slip in the levels does the same");
    assert!(report("never-home+uncapped").causes.is_empty(), "it hangs only round a loop");
}

#[test]
fn a_crash_shrinks_too() {
    assert!(report("labels-merged+panic").smallest.unwrap().is_tiny);
}

#[test]
fn experiments_find_what_matters() {
    for (faults, words) in [
        ("first-letter-only", "depends on the labels' letters"),
        ("edge-taken-as-inner", "stands right of its tile"),
        ("dear-descent", "1 step too high for each warp down"),
    ] {
        let matters = report(faults).smallest.unwrap().matters;
        assert!(matters.concat().contains(words), "{matters:?}");
    }
}
