//! `generate`.

use std::fs;

use crate::donut;

#[test]
fn each_seed_gets_its_input_and_bare_answers() {
    let folder = tempfile::tempdir().unwrap();
    donut("generate --seed 8 --count 2 --kind no-path -o out")
        .current_dir(folder.path())
        .assert()
        .success();
    let read = |name| fs::read_to_string(folder.path().join("out/9").join(name)).unwrap();
    donut("generate --seed 9 --kind no-path").assert().success().stdout_eq(read("input.txt"));
    donut("- -q")
        .stdin(read("input.txt"))
        .assert()
        .stdout_eq(read("part1.txt") + &read("part2.txt"));
    assert_eq!(read("part2.txt"), "no path\n");
}

#[test]
fn impossible_requests_are_errors() {
    let refused =
        |arguments: &str| donut(&format!("generate {arguments}")).assert().code(2).stdout_eq("");
    refused("--seed 1 --size 21x21 --portals 27")
        .stderr_eq("...\n[..]29x29, and up to 14 would fit in 21x21\n");
    for arguments in
        ["--seed 1 --size 21", "--seed 1 --count 2", "--seed 18446744073709551615 --count 2 -o out"]
    {
        refused(arguments);
    }
}
