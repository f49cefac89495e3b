//! Outputs as people print them. `<A>` and `<B>` stand for the right answers, `<a>` and `<b>` for
//! wrong ones near them, and `<n>` for a count that changes with the input.

use aoc_common::answer::{Answer, Part, PerPart};
use aoc_diagnose::{AnswerKind, read_word};

use super::{Expectation, Location, Sample, locate, values};

const MAZES: [[&str; 5]; 3] = [
    ["418", "6458", "419", "6459", "53210"],
    ["600", "7000", "601", "7001", "71003"],
    ["520", "5900", "521", "5901", "48112"],
];
const PASSCODES: [[&str; 5]; 3] = [
    ["DDRRRD", "370", "DDRRRU", "371", "58"],
    ["DDUDRLRRUDRD", "492", "DDUDRLRRUDRU", "493", "71"],
    ["DRLRDDURDR", "500", "DRLRDDURDU", "501", "64"],
];

fn expecting(first: AnswerKind) -> Expectation {
    Expectation {
        kinds: PerPart { one: first, two: AnswerKind::Steps },
        patterns: PerPart::default(),
        only: None,
    }
}

/// What is read in the first run: `-` for nothing, and `?` where it cannot be told.
fn read_with(
    expectation: &Expectation,
    cases: &[[&str; 5]],
    form: &str,
    has_finished: bool,
) -> String {
    let mut runs = Vec::new();
    for (run, case) in cases.iter().enumerate() {
        let mut text = form.replace("<log>", &"trying 7\ntrying 9\n".repeat(run + 2));
        for (mark, value) in ["<A>", "<B>", "<a>", "<b>", "<n>"].into_iter().zip(case) {
            text = text.replace(mark, value);
        }
        let answer = |word| vec![read_word(word, AnswerKind::Path).unwrap()];
        let expected: PerPart<Vec<Answer>> = PerPart { one: answer(case[0]), two: answer(case[1]) };
        runs.push((values(&text, "qljzarfv\n", expectation), expected));
    }
    let samples: Vec<_> =
        runs.iter().map(|(values, expected)| Sample { values, expected, has_finished }).collect();
    let locations = locate(&samples, expectation);
    let read = |part| match &locations[part] {
        Location::Unclear(_) => "?".to_owned(),
        Location::Absent => "-".to_owned(),
        location => location
            .read(part, samples[0], expectation)
            .map_or("-".into(), |it| it.answer.to_string()),
    };
    Part::BOTH.map(read).join(" ")
}

#[track_caller]
fn assert_reads(first: AnswerKind, table: &[(&str, &str)]) {
    let cases = if first == AnswerKind::Path { PASSCODES } else { MAZES };
    let misread = table.iter().filter_map(|&(form, expected)| {
        let read = read_with(&expecting(first), &cases, form, true);
        (read != expected).then(|| format!("{form:?} gives {read}, not {expected}\n"))
    });
    let misread: String = misread.collect();
    assert!(misread.is_empty(), "{misread}");
}

#[test]
fn a_duration_is_no_answer() {
    let table = [("<A>\n<B>\n<b> ms", "418 6458"), ("Part 1: <a> ms <A>", "418 -")];
    assert_reads(AnswerKind::Steps, &table);
}

#[test]
fn both_answers_are_found_under_any_labels() {
    let forms = [
        "<A>\r\n<B>\r\n",
        "<A>\n<B>\nelapsed <n>",
        "maze is 121 x 121\n<A>.0\n<B>\ntook 12 ms",
        "debug\nPart 2: <B>\npart1:<A>",
        "Day 20\nFIRST PART <A>\ntook 12 ms\nSECOND PART <B>\n0.25s",
        "Star 1: <A> (3ms)\nStar 2: Some(<B>) in 41 ms",
        "27 portals\n<log>Min steps: <A>\n<log>Min steps: <B>.",
        "--- Part One ---\n<log><A>\n--- Part Two ---\n<B>\nvisited <n>",
        "Part 1\nsteps: <A>\nvisited: <n>\nPart 2\nsteps: <B>\nvisited: <n>",
        "Part 1, test 1 - failed\nResult:\n20\nPart 1 (in 3.2ms):\n<A>\nPart 2 (in 1s):\n<B>",
        "Part 1 took <A> steps\nPart 2: <B> (visited <n>)\nPart 2 visited <n> states",
        "Part 1: <A>\nPart 2: <B>\nPart 1: 23\nPart 2: 396",
        "<A> steps for part 1\n<B> steps for part 2",
        "Day 20 part 1: <A>\nDay 20 part 2: <B>",
        "The flat maze takes <A> steps (<n> states)\nThe nested maze takes <B> steps (70 states)",
        "Counter({0: <n>})\n<A>\nCounter({0: <n>, 1: <a>})\n<B>",
        "23\n58\n<A>\n396\n<B>",
        "p1 = <A>  p2 = <B>",
        "flat=<A> nested=<B>",
        "Part 1: <A>\nWith levels: <B>",
        "(<A>, <B>)",
        "1: <A>\n2: <B>",
    ];
    assert_reads(AnswerKind::Steps, &forms.map(|form| (form, "418 6458")));
    let wrong = forms.map(|form| form.replace("<B>", "<b>"));
    assert_reads(AnswerKind::Steps, &wrong.each_ref().map(|form| (form.as_str(), "418 6459")));
}

#[test]
fn one_part_is_read_alone() {
    assert_reads(
        AnswerKind::Steps,
        &[
            ("portals: 27\n<B>", "- 6458"),
            ("900\n800\n700\n<A>", "418 -"),
            ("Part 1: <A>\nPart 2: todo\nvisited <n>", "418 -"),
            ("Steps: <A>\nvisited <n>", "418 -"),
            ("None\n<B>", "- 6458"),
        ],
    );
}

#[test]
fn the_right_answer_pulls_nothing_out_of_a_log() {
    assert_reads(
        AnswerKind::Steps,
        &[
            ("<log>trying <A>\nPart 1: <a>", "419 -"),
            ("<log>trying <A>\n<a>", "419 -"),
            ("Part 1: <A>\nPart 1: <a>", "419 -"),
            ("Part 1: <A>\nPart 2: -1", "418 no path"),
            ("<A>\n-1", "418 no path"),
            ("-1\n-1", "no path no path"),
            ("<A>\n<a>", "418 419"),
        ],
    );
}

#[test]
fn two_readings_give_no_verdict() {
    assert_reads(
        AnswerKind::Steps,
        &[
            ("best so far <A>\nanswer <a>", "? ?"),
            ("one way <a>\nanother <a>", "? ?"),
            ("total <n>", "? ?"),
        ],
    );
}

#[test]
fn a_path_is_told_from_a_number() {
    assert_reads(
        AnswerKind::Path,
        &[
            ("<A> 6\n<B>", "DDRRRD 370"),
            ("shortest: '<A>', longest: <B>, <n> paths in all", "DDRRRD 370"),
            ("Shortest for qljzarfv: 6 steps, <A>\nLongest: DDDRRR (<B> steps)", "DDRRRD 370"),
            ("Path: <a>\nLongest: <n>", "DDRRRU 58"),
            ("expected DRURDRUDDL\n<A>", "DDRRRD -"),
            (
                "longest so far 6\n<log>longest so far <n>\nlongest so far <a>0\n<A>\n<b>",
                "DDRRRD 371",
            ),
            ("Part 1: <A>\nPart 2: <a>", "DDRRRD -"),
        ],
    );
}

#[test]
fn a_pattern_overrides_the_rules() {
    let patterns = PerPart { one: Some("{} flat".into()), two: Some("deepest={}".into()) };
    let expectation = Expectation { patterns, ..expecting(AnswerKind::Steps) };
    let form = "Part 1: 7\n1 flat\n<A> flat, deepest=2 (deepest=<b>)\n<B>";
    assert_eq!(read_with(&expectation, &MAZES, form, true), "418 6459");
}

#[test]
fn what_comes_before_a_crash_may_be_only_progress() {
    let read = |form| read_with(&expecting(AnswerKind::Steps), &MAZES, form, false);
    assert_eq!(read("<A>"), "418 -");
    assert_eq!(read("{<a>: <b>, 7: 9}"), "- -");
    assert_eq!(read("step <n>\nstep <b>\nstep <a>"), "- -");
}
