//! Where `judge` finds a passcode. The solver is a script around this binary.

use std::fs;

use serde_json::json;

use crate::{BINARY, json, vault};

#[test]
fn a_passcode_is_found_in_a_latin_1_source_or_in_the_command() {
    let folder = tempfile::tempdir().unwrap();
    let source = b"code='qljzarfv' # caf\xe9, not \"ihgpwlah\"\n$vault --passcode $code\n";
    fs::write(folder.path().join("solver.sh"), source).unwrap();
    let judge = |options: &str| {
        vault(&format!("judge --json --site {options} --"))
            .env("vault", BINARY)
            .current_dir(&folder)
    };
    for command in [["sh", "solver.sh"].as_slice(), &[BINARY, "--passcode", "qljzarfv"]] {
        let report = json(judge("").args(command).assert().success());
        assert_eq!(report["delivery"], json!(["--replace", "qljzarfv"]));
    }
    judge("--replace kglvqrro")
        .arg("true")
        .assert()
        .code(2)
        .stderr_eq("[..]is in no text file[..]\n...");
    assert_eq!(fs::read(folder.path().join("solver.sh")).unwrap(), source);
}
