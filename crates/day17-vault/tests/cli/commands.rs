//! The subcommands.

use std::fs;

use serde_json::json;

use crate::{BINARY, json, stdout, vault};

#[test]
fn trace_fails_on_a_path_that_does_not_arrive() {
    let trace = |path: &str, code| {
        json(vault(&format!("trace {path} --example 1 --json")).assert().code(code))
    };
    let valid = trace("DDRRRD", 0);
    let short = trace("DD", 1);
    let locked = trace("DDRRRU", 1);
    assert_eq!(
        valid["moves"][0],
        json!({ "room": [1, 1], "digits": "de9f", "open": "DR", "move": "D" })
    );
    let verdicts =
        [valid, short, locked].map(|trace| json!([trace["valid"], trace["first_bad_move"]]));
    assert_eq!(verdicts, [json!([true, null]), json!([false, null]), json!([false, 6])]);
    vault("trace DDx --example 1")
        .assert()
        .code(2)
        .stderr_eq("[..]column 3: `x` is not a move\n...");
}

#[test]
fn paths_lists_all_or_the_longest() {
    let all = vault("paths --example 1").assert();
    let longest = vault("paths --example 1 --longest").assert();
    assert!(stdout(&all).starts_with("DDRRRD\n") && stdout(&all).lines().map(str::len).is_sorted());
    assert_eq!(
        stdout(&all).lines().find(|path| path.len() == 370),
        Some(stdout(&longest).trim_end())
    );
    assert_eq!(json(vault("paths --passcode hijkl --json").assert().success())["paths"], json!([]));
}

#[test]
fn a_command_for_one_passcode_refuses_several() {
    vault("paths -")
        .stdin("abc\ndef\n")
        .assert()
        .code(2)
        .stderr_eq("[..]several passcodes[..]\n...");
}

#[test]
fn the_terminal_pictures_show_moves_and_counts() {
    vault("draw --example 2").assert().success().stdout_eq("...\n[..]3^ 5> 7>[..]\n...");
    vault("draw --example 1 -p 2")
        .assert()
        .success()
        .stdout_eq("...\nLive paths at each length\n...");
}

#[test]
fn markup_in_a_passcode_stays_text_in_svg() {
    let folder = tempfile::tempdir().unwrap();
    for (part, passcode) in itertools::iproduct!([1, 2], ["<script>&\"", "ulqzkmiv"]) {
        let draw = vault(&format!("draw -p {part} -o out.svg --passcode {passcode}"));
        draw.current_dir(folder.path()).assert().success();
        let svg = fs::read_to_string(folder.path().join("out.svg")).unwrap();
        let document = roxmltree::Document::parse(&svg).unwrap();
        assert!(
            document
                .descendants()
                .any(|node| node.text().is_some_and(|text| text.trim().ends_with(passcode)))
        );
        assert!(!document.descendants().any(|node| node.has_tag_name("script")));
    }
}

#[test]
fn generated_cases_can_be_judged() {
    let folder = tempfile::tempdir().unwrap();
    let here = |arguments| vault(arguments).current_dir(folder.path());
    here("generate --seed 3 --count 2 --min-longest 50 -o cases").assert().success();
    let second = fs::read_to_string(folder.path().join("cases/4/input.txt")).unwrap();
    here("generate --seed 3 --count 2 --min-longest 50")
        .assert()
        .stdout_eq(format!("[..]\n{second}"));
    here("judge --cases cases --")
        .args([BINARY, "{}"])
        .assert()
        .success()
        .stdout_eq("Part 1 is right on 2 inputs[..].\n...");
}

#[test]
fn why_takes_a_right_answer_however_it_is_typed() {
    let why = |answer: &str, part: &str| {
        vault("why").args([answer, "--example", "1", "-p", part]).assert()
    };
    for answer in ["370.0", "370 steps", "370.", "Part 2: 370"] {
        why(answer, "2").stdout_eq("370 is right for part 2. On the site, type exactly: 370\n...");
    }
    for answer in ["\"DDRRRD\"", "ddrrrd"] {
        why(answer, "1")
            .stdout_eq("DDRRRD is right for part 1. On the site, type exactly: DDRRRD\n...");
    }
    why("370", "2").stdout_eq("370 is right for part 2.\n...");
    why("DDRRRD", "2").stdout_eq("...\n- other-part: [..]\n...");
    for (answer, part) in [("banana", "1"), ("banana", "2"), ("DDRRRU", "2")] {
        why(answer, part).code(2).stdout_eq("");
    }
}

#[test]
fn why_asks_for_a_fresh_copy_of_a_passcode_that_cannot_be_the_sites() {
    for passcode in ["qljzarf", "ihgpwlahqljzarfv", "Qljzarfv", "aaaaaaab"] {
        let why = || vault("why 500 -p 2 --passcode").arg(passcode);
        why().assert().code(2).stdout_eq("").stderr_eq("[..]a damaged copy\n...\n[..]--as-is\n");
        why().arg("--as-is").assert().success().stdout_eq("500 is wrong[..]\n...");
    }
}
