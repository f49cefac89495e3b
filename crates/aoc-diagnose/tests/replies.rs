//! Reading an answer as people type it.

use aoc_common::answer::Answer;
use aoc_diagnose::{AnswerKind, Outcome, read_reply};

fn read(text: &str, kind: AnswerKind) -> Option<Outcome> {
    read_reply(text, kind).ok().map(|reply| reply.outcome)
}

#[test]
fn numbers() {
    for text in ["370", " 370.0", "370 steps", "370.", "Part 2: 370", "Some(370)"] {
        assert_eq!(read(text, AnswerKind::Steps), Some(Outcome::Answered(Answer::Number(370))));
    }
}

#[test]
fn paths() {
    for text in ["DDRRRD", "\"DDRRRD\"", "ddrrrd", "Part 1: DDRRRD (6)"] {
        let path = Answer::Text("DDRRRD".into());
        assert_eq!(read(text, AnswerKind::Path), Some(Outcome::Answered(path)));
    }
}

#[test]
fn no_path() {
    for text in ["None", "-1", "inf", "no path", "Not found."] {
        assert_eq!(read(text, AnswerKind::Steps), Some(Outcome::Answered(Answer::NoPath)));
    }
    assert_eq!(read("Hang", AnswerKind::Steps), Some(Outcome::TimedOut));
    assert_eq!(read("crash", AnswerKind::Path), Some(Outcome::Crashed));
}

#[test]
fn what_is_no_answer_is_refused() {
    for text in ["", "  ", "banana", "370.5", "12 13", "DDRRRD"] {
        assert_eq!(read(text, AnswerKind::Steps), None, "{text}");
    }
    for text in ["banana", "url", "DDRRRD RRRDDD"] {
        assert_eq!(read(text, AnswerKind::Path), None, "{text}");
    }
}

#[test]
fn another_spelling_is_pointed_out() {
    let spelling = |text: &str| read_reply(text, AnswerKind::Path).unwrap().site_spelling();
    assert_eq!(spelling("ddrrrd").as_deref(), Some("DDRRRD"));
    assert_eq!(spelling("DDRRRD"), None);
}
