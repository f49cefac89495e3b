//! The solving contract.

use day17_vault::Backend;
use itertools::Itertools;
use serde_json::Value;

use crate::{json, stdout, vault};

#[test]
fn the_default_input_is_the_sample() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = std::process::Command::new(crate::BINARY);
    let run = command.current_dir(&folder).stdin(std::process::Stdio::null()).output().unwrap();
    assert_eq!(run.stdout, b"Part 1: DRLRDDURDR\nPart 2: 500\n");
}

#[test]
fn inputs_are_answered_in_the_order_that_they_are_named() {
    vault("--passcode hijkl - --example 1 -p 2")
        .stdin("kglvqrro\n")
        .assert()
        .success()
        .stdout_eq("hijkl\nPart 2: no path\nkglvqrro\nPart 2: 492\nihgpwlah\nPart 2: 370\n")
        .stderr_eq("");
}

#[test]
fn a_large_batch_keeps_its_order_on_any_threads() {
    let passcodes = (0..5000).map(|number| format!("code{number}")).collect_vec();
    let run = |threads| {
        vault(&format!("- --json -t {threads}")).stdin(passcodes.join("\n")).assert().success()
    };
    let one = run(1);
    let many = run(8);
    assert_eq!(stdout(&one), stdout(&many));
    let names =
        stdout(&many).lines().map(|line| line.parse::<Value>().unwrap()["passcode"].clone());
    assert_eq!(names.collect_vec(), passcodes);
}

#[test]
fn a_bad_line_or_file_loses_no_other_answer() {
    vault("- ihgpwlah -q -p 1")
        .stdin("ihgpwlah\nmy input\nqljzarfv\n")
        .assert()
        .code(2)
        .stdout_eq("DDRRRD\nDRLRDDURDR\n")
        .stderr_eq("error: -: line 2, column 3: [..]\n...\nerror: ihgpwlah: [..]\n...\n[..]--passcode TEXT\n");
}

#[test]
fn a_lone_odd_passcode_without_a_path_gets_a_note() {
    vault("--passcode \"ihgpwlah\"").assert().success().stderr_eq("note: [..]quotes[..]\n...");
    vault("--passcode qbnycdfw").assert().success().stderr_eq("");
    vault("--passcode oxq").assert().success().stderr_eq("");
}

#[test]
fn backends_are_chosen_and_named() {
    for backend in Backend::available() {
        let report =
            json(vault(&format!("--example 1 --json --time --backend {backend}")).assert());
        assert_eq!(
            (&report["backend"], &report["part2"]),
            (&backend.to_string().into(), &370.into())
        );
    }
    vault("--example 1 --time")
        .assert()
        .stderr_eq(format!("solved in [..] with {}\n", Backend::default()));
    let foreign = if cfg!(target_arch = "aarch64") { "avx2" } else { "neon" };
    vault(&format!("--backend {foreign}"))
        .assert()
        .code(2)
        .stderr_eq("[..]this CPU cannot run[..]\n...");
}

#[test]
fn control_characters_never_come_out_raw() {
    const TEXT: &str = "a\x1b[31m\u{9b}\u{7f}\u{202e}";
    let commands = [
        "--example 1 --passcode",
        "--json --passcode",
        "draw --passcode",
        "",
        "why",
        "trace",
        "--backend",
        "-p",
    ];
    for command in commands {
        let run = vault(command).arg(TEXT).env("CLICOLOR_FORCE", "1").output().unwrap();
        let shown = String::from_utf8([run.stdout, run.stderr].concat()).unwrap();
        assert!(
            !shown.contains("a\x1b[31m") && !shown.contains(['\u{9b}', '\u{7f}', '\u{202e}']),
            "{shown}"
        );
    }
    assert_eq!(json(vault("--json --passcode").arg(TEXT).assert())["passcode"], TEXT);
}

#[test]
fn bad_lines_past_the_first_few_are_counted() {
    let list = "hijkl\nhijkl\ntwo words\n".repeat(100);
    let run = vault("-q -").stdin(list).assert().code(2);
    let errors = String::from_utf8_lossy(&run.get_output().stderr).into_owned();
    assert!(errors.matches("error").count() == 6 && errors.contains("95 more lines"), "{errors}");
}
