//! Day 17: paths among the output, causes, and failures that are small.

use aoc_diagnose::{Job, Plan, PuzzleInput, Report};
use day17_vault::{Part, Passcode, Vault};

use crate::faulty_vault::solve;
use crate::{causes, crashes, judge, prints, verdicts};

/// Those with `first-only` would never end part 2, and solve only part 1.
const LISTED: &str = "off-by-one newline-hashed lower-case-path leading-zeros-dropped open-digits \
    a-is-open+first-only grid-size+first-only door-order through-the-vault rooms-visited-once \
    one-door-only not-shortest length-cap passcode-counted last-move-lost length-not-path \
    paths-counted example-passcode";
const UNLISTED: &str =
    "d-is-locked path-first digits-shifted two-too-many reversed one-block strips-n";
/// These need a long path.
const NEVER_TINY: [&str; 3] = ["length-cap", "one-block", "through-the-vault"];
const NAMED: &str = "Shortest for <code>: <path>\nLongest: <steps>\n";

fn report(faults: &str, template: &str, is_strict: bool) -> Report {
    let solver = |job: Job<'_>| match solve(faults, job.input) {
        Ok(Some((path, _))) if faults.contains("first-only") => prints(path),
        Ok(Some((path, steps))) => {
            let text =
                template.replace("<length>", &path.len().to_string()).replace("<path>", &path);
            prints(text.replace("<code>", job.input.trim()).replace("<steps>", &steps.to_string()))
        }
        Ok(None) if faults != "unguarded" => prints("No path found!"),
        _ => crashes(""),
    };
    // Only with the user's own input is its line break a fault.
    let own = (faults == "newline-hashed").then(|| "qljzarfv\n".into());
    judge(Plan::<Passcode> { own, is_strict, ..Plan::built_in() }, solver)
}

/// The rooms in the tree of the smallest failure.
fn rooms(report: &Report) -> usize {
    let passcode =
        Passcode::read(report.smallest.as_ref().unwrap().input.as_bytes(), false).unwrap();
    Vault::new(&passcode).live_paths().iter().sum()
}

#[test]
fn listed_mistakes_are_named() {
    for faults in LISTED.split(' ') {
        let report = report(faults, NAMED, true);
        assert_eq!(causes(&report), [faults.trim_end_matches("+first-only")]);
        assert!(NEVER_TINY.contains(&faults) || rooms(&report) <= 24, "{faults}");
    }
}

#[test]
fn other_slips_are_only_shrunk() {
    for faults in UNLISTED.split(' ') {
        let report = report(faults, NAMED, true);
        assert!(report.causes.is_empty(), "{faults}");
        assert!(NEVER_TINY.contains(&faults) || rooms(&report) <= 24, "{faults}");
    }
}

#[test]
fn slips_that_lose_a_few_paths_get_a_small_tree_with_the_fork_marked() {
    for faults in ["stops-at-the-vault", "seen-doors"] {
        let report = report(faults, NAMED, false);
        assert!(rooms(&report) <= 128, "{faults}");
        let lines = report.smallest.unwrap().working.lines;
        assert_eq!(
            lines.iter().filter(|line| line.contains("<- the right path goes")).count(),
            1,
            "{lines:#?}"
        );
    }
}

#[test]
fn a_path_is_told_from_a_number() {
    for template in [
        "<path>\n<steps>",
        "<path> <length>\n<steps>",
        "shortest: '<path>', longest: <steps>",
        "Shortest for <code>: <length> steps, <path>\nLongest: DDDRRR (<steps> steps)",
        "expected DRURDRUDDL\n<path>\n<steps>",
    ] {
        assert_eq!(verdicts(&report("right", template, false)), "right right", "{template}");
    }
}

#[test]
fn a_value_beside_the_passcode_can_be_chosen() {
    let report = report("two-too-many", "<path>\nfor <code>: <steps>", false);
    let finding = report.findings.iter().find(|finding| finding.part == Part::Two).unwrap();
    let choices = &finding.choices;
    assert_eq!(choices.iter().filter(|choice| choice.line.is_some()).count(), 1, "{choices:?}");
}

#[test]
fn an_offered_flag_starts_at_a_word() {
    let report = report("right", "shortest: '<path>', longest: <steps>, or <steps>0 tenths", false);
    assert_eq!(report.finding(Part::Two).unwrap().choices[0].pattern.to_string(), "longest: {}");
}

#[test]
fn any_of_the_shortest_paths_is_right() {
    assert_eq!(verdicts(&report("last-tie", NAMED, true)), "right right");
}

#[test]
fn a_crash_where_there_is_no_path_counts_only_if_strict() {
    assert!(!report("unguarded", NAMED, false).has_failed);
    assert_eq!(report("unguarded", NAMED, true).smallest.unwrap().input, "hijkl\n");
}

#[test]
fn a_slip_at_one_last_letter_is_caught_by_default() {
    assert!(report("strips-n", NAMED, false).smallest.unwrap().input.ends_with("n\n"));
}
