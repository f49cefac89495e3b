//! Traces, and each mistake on a passcode where it changes the answer.

use aoc_common::answer::Part::{self, One, Two};
use aoc_common::grid::Direction;
use aoc_diagnose::{PuzzleInput, read_reply};
use day17_vault::{Diagnosis, Ending, Passcode, Room, Trace, Vault, reference, why};
use itertools::Itertools;

use crate::passcode;

fn trace(code: &str, path: &str) -> Trace {
    Trace::new(&passcode(code), &path.parse().unwrap())
}

fn diagnose(code: &str, part: Part, given: &str) -> Diagnosis {
    why(
        &passcode(code),
        part,
        read_reply(given, Passcode::VOCABULARY.widest_kind()).unwrap().answer(),
    )
}

#[track_caller]
fn assert_matches(code: &str, part: Part, given: &str, name: &str) {
    let names =
        diagnose(code, part, given).matches.iter().map(|mistake| mistake.name).collect_vec();
    assert!(names.contains(&name), "{names:?}");
}

#[test]
fn a_trace_shows_digits_and_doors() {
    let moves = trace("hijkl", "DUR").moves;
    assert_eq!(moves.iter().map(|step| step.digits).join(" "), "ced9 f2bc 528e");
    assert_eq!(moves[1].open_doors().collect_vec(), [Direction::Up, Direction::Right]);
}

#[test]
fn a_trace_names_the_first_bad_move() {
    let endings = [
        ("DDRRRD", Ending::Arrives, None),
        ("", Ending::StopsShort(Room::START), None),
        ("DLUU", Ending::Wall, Some(2)),
        ("DDRRRU", Ending::LockedDoor, Some(6)),
        ("DDRRRDUD", Ending::PastTheVault, Some(7)),
    ];
    for (path, ending, first_bad_move) in endings {
        let trace = trace("ihgpwlah", path);
        assert_eq!((trace.ending, trace.first_bad_move()), (ending, first_bad_move));
    }
}

/// The wrong answers come from a separate solver that really makes each mistake.
#[test]
fn wrong_rules() {
    assert_matches("ulqzkmiv", One, "DRDDRR", "a-is-open");
    assert_matches("bfxy", Two, "8", "a-is-open");
    assert_matches("dafbirvm", One, "RDLDRRRD", "lower-case-path");
    assert_matches("dafbirvm", One, "rdldrrrd", "lower-case-path");
    assert_matches("oxq", Two, "212", "through-the-vault");
    assert_matches("ihgpwlah", One, "DDDRRLRR", "door-order");
    assert!(diagnose("ihgpwlah", One, "DDDRRLRR").matches[0].advice.contains("LRUD"));
}

#[test]
fn a_hashed_line_end() {
    for line_end in ["\n", "\r\n"] {
        let solve = |code: &str| reference::solve(&passcode(&format!("{code}{line_end}")));
        let found = (0..1000)
            .map(|number| format!("code{number}"))
            .find_map(|code| Some((solve(&code)?, code)));
        let (wrong, code) = found.unwrap();
        assert_matches(&code, One, &wrong.shortest.to_string(), "newline-hashed");
    }
}

#[test]
fn wrong_reports() {
    assert_matches("ihgpwlah", One, "370", "other-part");
    assert_matches("ihgpwlah", Two, "DDRRRD", "other-part");
    assert_matches("ihgpwlah", Two, "371", "off-by-one");
    assert_matches("ihgpwlah", Two, "378", "passcode-counted");
    assert_matches("ihgpwlah", One, "ihgpwlahDDRRRD", "passcode-counted");
    assert_matches("ihgpwlah", One, "6", "length-not-path");
    let longest = Vault::new(&passcode("ihgpwlah")).longest_path().unwrap();
    assert_matches("ihgpwlah", One, &longest.to_string(), "not-shortest");
}

#[test]
fn endless_rules_are_undecided() {
    let diagnosis = diagnose("ihgpwlah", Two, "5001");
    assert_eq!(
        (diagnosis.matches.len(), diagnosis.undecided),
        (0, vec!["a-is-open", "grid-size", "through-the-vault"])
    );
    assert!(diagnosis.hints.traps[0].contains("even"));
}

#[test]
fn a_right_answer_matches_nothing() {
    for diagnosis in [
        diagnose("hijkl", One, "none"),
        diagnose("ihgpwlah", Two, "370"),
        diagnose("hcrbodzb", One, "RDUDRRUDLDDR"),
    ] {
        assert!(diagnosis.is_correct && diagnosis.matches.is_empty());
    }
}
