//! Reading answers from outputs as people print them.

use solver_harness::{Form, Layout, Output, Sample, Vocabulary};

/// What is read for the first of some cases, where `<A>` and `<B>` stand for the right answers.
fn read_with(vocabulary: &Vocabulary, cases: &[[&str; 2]], form: &str) -> String {
    let runs = Vec::from_iter(cases.iter().map(|[one, two]| {
        let text = form.replace("<A>", one).replace("<B>", two);
        (Output::new(&text, "qljzarfv", vocabulary), [one, two].map(|it| Some(it.to_string())))
    }));
    let samples = Vec::from_iter(runs.iter().map(|(output, expected)| Sample { output, expected }));
    let layout = Layout::find(&samples, None);
    let answers = layout.read(samples[0], true).map(|it| it.map_or("-".into(), |value| value.text));
    if layout.is_in_doubt() { "?".into() } else { answers.join(" ") }
}

const MAZES: [[&str; 2]; 3] = [["418", "6458"], ["600", "7000"], ["520", "5900"]];

fn read(form: &str) -> String {
    read_with(&Vocabulary::default(), &MAZES, form)
}

#[test]
fn both_answers_are_found_under_any_labels() {
    for form in [
        "<A>\r\n<B>\r\n",
        "<A>\n<B>\nelapsed 5",
        "maze is 121 x 121\n<A>.0\n<B>\ntook 12 ms",
        "debug\nPart 2: <B>\npart1:<A>",
        "Day 20\nFIRST PART <A>\ntook 12 ms\nSECOND PART <B>\n0.25s",
        "Star 1: <A> (3ms)\nStar 2: Some(<B>) in 41 ms",
        "27 portals\nlevel 1\nlevel 2\nMin steps: <A>\nlevel 3\nMin steps: <B>.",
        "--- Part One ---\nstep 1\n<A>\n--- Part Two ---\n<B>\nvisited 500",
        "Part 1, test 1 - failed\nResult:\n20\nPart 1 (in 3.2ms):\n<A>\nPart 2 (in 1s):\n<B>",
        "Part 1 took <A> steps\nPart 2: <B> (visited 500)\nPart 2 visited 9000 states",
        "<A> steps for part 1\n<B> steps for part 2",
        "The flat maze takes <A> steps (9 states)\nThe nested maze takes <B> steps (70 states)",
        "p1 = <A>  p2 = <B>",
        "flat=<A> nested=<B>",
        "Part 1: <A>\nWith levels: <B>",
        "(<A>, <B>)",
        "1: <A>\n2: <B>",
    ] {
        assert_eq!(read(form), "418 6458", "{form}");
    }
}

#[test]
fn one_part_is_read_alone() {
    assert_eq!(read("portals: 27\n<B>"), "- 6458");
    assert_eq!(read("900\n800\n700\n<A>"), "418 -");
    assert_eq!(read("Part 1: <A>\nPart 2: todo\nvisited 7100"), "418 -");
}

#[test]
fn the_right_answer_pulls_nothing_out_of_a_log() {
    assert_eq!(read("step 1\nstep 2\nstep <A>\nPart 1: 419"), "419 -");
    assert_eq!(read("step 1\nstep 2\nstep <A>\n500"), "500 -");
    assert_eq!(read("best so far <A>\nAnswer: 3"), "?");
    assert_eq!(read("<B>\n<A>"), "6458 418");
    assert_eq!(read("Steps: <A>\nSteps with levels: None"), "418 no path");
    assert_eq!(read("Part 1: <A>\nPart 2: -1"), "418 -1");
}

#[test]
fn a_pattern_overrides_the_rule() {
    let patterns = [Some("{} flat".into()), Some("deepest={}".into())];
    let vocabulary = Vocabulary { patterns, ..Vocabulary::default() };
    let form = "Part 1: 7\n1 flat\n<A> flat, deepest=2 (deepest=<B>)\n9";
    assert_eq!(read_with(&vocabulary, &MAZES, form), "418 6458");
}

#[test]
fn a_path_is_told_from_a_number() {
    let labels = [Some("shortest"), Some("longest")];
    let letters = ["UDLR".into(), String::new()];
    let vocabulary = Vocabulary { labels, letters, ..Vocabulary::default() };
    let read = |form: &str| read_with(&vocabulary, &[["DDRRRD", "370"]], form);
    for form in [
        "<A> 6\n<B>",
        "shortest: '<A>', longest: <B>, 58 paths in all",
        "Shortest for qljzarfv: 6 steps, <A>\nLongest: DDDRRR (<B> steps)",
        "Path: <A>\nLongest: <B>",
    ] {
        assert_eq!(read(form), "DDRRRD 370", "{form}");
    }
    assert_eq!(read("6\n10\n366\n<B>"), "- 370");
    assert_eq!(read("None\n<B>"), "no path 370");
}

#[test]
fn an_input_is_served_in_the_form_of_the_users_own() {
    for own in [" a \n b \n", " a\r\n b\r\n", " a \n b ", " a \n b"] {
        assert_eq!(Form::of(own).apply(b" a \n b \n"), own.as_bytes());
    }
}

#[test]
fn a_dump_before_a_crash_is_no_answer() {
    let expected = [Some("418".into()), Some("6458".into())];
    for (text, answer) in [("{420: 6400, 7: 9}", None), ("[420, 6400]", None), ("420", Some("420"))]
    {
        let output = Output::new(text, "", &Vocabulary::default());
        let sample = Sample { output: &output, expected: &expected };
        let [first, _] = Layout::find(&[sample], None).read(sample, false);
        assert_eq!(first.map(|value| value.text).as_deref(), answer, "{text}");
    }
}
