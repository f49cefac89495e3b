//! Reading an answer as people type it.

use aoc_common::answer::{Answer, Part};
use aoc_diagnose::{AnswerKind, Outcome, PuzzleInput, read_reply};
use day17_vault::Passcode;

const PATH: AnswerKind = Passcode::VOCABULARY.kinds.one;

fn read(text: &str, kind: AnswerKind) -> Option<Outcome> {
    read_reply(text, kind).ok().map(|reply| reply.outcome)
}

#[test]
fn numbers() {
    for text in [
        "370",
        " 370.0",
        "370 steps",
        "370.",
        "Part 2: 370",
        "Some(370)",
        "Part two: 370 (0 ms)",
        "370 (default input)",
    ] {
        assert_eq!(read(text, AnswerKind::Steps), Some(Outcome::Answered(Answer::Number(370))));
    }
}

#[test]
fn digits_may_be_grouped() {
    assert_eq!(read("5,998", AnswerKind::Steps), Some(Outcome::Answered(Answer::Number(5998))));
}

#[test]
fn a_number_in_an_error_is_no_answer() {
    for text in [
        "KeyError: 0",
        "Segmentation fault",
        "segfault",
        "thread 'main' panicked at src/main.rs:12:5",
    ] {
        assert_eq!(read(text, AnswerKind::Steps), Some(Outcome::Crashed));
    }
}

#[test]
fn a_label_says_which_part_is_meant() {
    let reply = read_reply("Part 2: 12", AnswerKind::Steps).unwrap();
    assert!(reply.check_is_for(Part::One).is_err() && reply.check_is_for(Part::Two).is_ok());
}

#[test]
fn paths() {
    for text in ["DDRRRD", "\"DDRRRD\"", "ddrrrd", "Part 1: DDRRRD (6)"] {
        let path = Answer::Text("DDRRRD".into());
        assert_eq!(read(text, PATH), Some(Outcome::Answered(path)));
    }
}

#[test]
fn no_path() {
    for text in ["None", "-1", "inf", "no path", "Not found."] {
        assert_eq!(read(text, AnswerKind::Steps), Some(Outcome::Answered(Answer::NoPath)));
    }
    assert_eq!(read("Hang", AnswerKind::Steps), Some(Outcome::TimedOut));
    assert_eq!(read("crash", PATH), Some(Outcome::Crashed));
}

#[test]
fn what_is_no_answer_is_refused() {
    for text in ["", "  ", "banana", "370.5", "12 13", "DDRRRD", "Part 2:"] {
        assert_eq!(read(text, AnswerKind::Steps), None, "{text}");
    }
    for text in ["banana", "url", "DDRRRD RRRDDD"] {
        assert_eq!(read(text, PATH), None, "{text}");
    }
}

#[test]
fn another_spelling_is_pointed_out() {
    let spelling = |text: &str| read_reply(text, PATH).unwrap().site_spelling();
    assert_eq!(spelling("ddrrrd").as_deref(), Some("DDRRRD"));
    assert_eq!(spelling("DDRRRD"), None);
}
