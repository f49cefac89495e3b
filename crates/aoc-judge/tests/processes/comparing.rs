//! `compare`: every path gets a true row, and only our own results are replaced.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

use libtest_mimic::Trial;
use serde_json::Value;

use crate::{SAMPLE, donut, named_trials, stdout, write};

pub(crate) fn trials() -> impl Iterator<Item = Trial> {
    named_trials![
        each_path_gets_a_true_row,
        a_command_is_run_in_each_folder_alone,
        results_are_text_and_replace_only_their_own,
    ]
}

fn c_program(command: &str) -> String {
    format!("#include <stdlib.h>\nint main(void) {{ return system(\"{command}\") != 0; }}")
}

fn script(folder: &Path, name: &str, text: &str) {
    write(folder, &[(name, &format!("#!/bin/sh\n{text}\n"))]);
    fs::set_permissions(folder.join(name), PermissionsExt::from_mode(0o755)).unwrap();
}

fn rows(folder: &Path, arguments: &str) -> Vec<Value> {
    let run = donut(folder, &format!("compare --json {arguments}")).assert().success();
    stdout(&run).lines().map(|line| line.parse().unwrap()).collect()
}

fn each_path_gets_a_true_row(folder: &Path) {
    let compiled_in = r#"fn main() {
        std::fs::write("copy", include_str!("../input.txt")).unwrap();
        std::process::Command::new(std::env::var("donut").unwrap()).arg("copy").status().unwrap();
    }"#;
    write(
        folder,
        &[
            ("loose.c", &c_program("$donut maze.txt")),
            ("year/19/main.c", &c_program("false")),
            ("year/20/main.c", &c_program("$donut")),
            ("package/Cargo.toml", "[package]\nname = 'maze'"),
            ("package/src/main.rs", compiled_in),
            ("broken.c", "int main(void) { oops }"),
            ("two/a.c", &c_program("true")),
            ("two/b.c", &c_program("true")),
            ("zipped/work.zip", ""),
            ("work.ipynb", "{}"),
        ],
    );
    fs::create_dir(folder.join("empty")).unwrap();
    write(folder, &[("shared-target/CACHEDIR.TAG", "")]);
    symlink("../shared-target", folder.join("package/target")).unwrap();
    script(folder, "takes-a-path", "$donut \"$1\"");
    script(folder, "one-more", "$donut | awk '{ print $1, $2, $3 + 1 }'");
    script(folder, "constant", "echo 614; echo 6122");
    let expected = [
        ("loose.c", "right", "--reads maze.txt"),
        ("year", "right", "cd 20 && cc -O2 main.c"),
        ("package", "right", "--reads input.txt"),
        ("takes-a-path", "right", "its argument names"),
        ("one-more", "wrong", "off-by-one"),
        ("constant", "not-run", "prints the same for every input"),
        ("broken.c", "not-run", "could not be built"),
        ("two", "not-run", "several entry points: a.c, b.c"),
        ("zipped", "not-run", "archive"),
        ("work.ipynb", "not-run", "notebook"),
        ("empty", "not-run", "empty"),
        ("absent", "not-run", "cannot be read"),
    ];
    let rows = rows(folder, &expected.map(|(name, ..)| name).join(" "));
    assert_eq!(rows.len(), expected.len());
    for (row, (name, verdict, words)) in rows.iter().zip(expected) {
        assert_eq!(
            [&row["name"], &row["verdicts"]["1"], &row["verdicts"]["2"]],
            [name, verdict, verdict],
            "{row}"
        );
        assert!(crate::text(row).contains(words), "{row}");
        assert_eq!(row["elapsed_ns"].is_u64(), verdict == "right");
    }
    assert!(!folder.join("package/target/release").exists() && !folder.join("maze.txt").exists());
}

fn a_command_is_run_in_each_folder_alone(folder: &Path) {
    write(
        folder,
        &[
            (".git/HEAD", ""),
            ("ada/run", "$donut input.txt"),
            ("ada/input.txt", "404"),
            ("copier/run", "sh ../ada/run"),
            ("copier/input.txt", SAMPLE),
        ],
    );
    let rows = rows(folder, "ada copier -- sh run");
    assert_eq!([&rows[0]["verdicts"]["1"], &rows[1]["verdicts"]["1"]], ["right", "not-run"]);
    assert_eq!(rows[0]["command"], "sh run");
}

fn results_are_text_and_replace_only_their_own(folder: &Path) {
    script(folder, "=1+1", "$donut");
    script(
        folder,
        "crashes",
        "cat > /dev/null; echo \"at $PWD/crashes in /opt/bin/sh\" >&2; exit 1",
    );
    write(folder, &[("marks/notes.txt", "mine")]);
    let read = |name: &str| fs::read_to_string(folder.join("marks").join(name));

    donut(folder, "compare =1+1 -o marks").arg(folder.join("crashes")).assert().success();
    assert!(
        read("results.csv").unwrap().lines().nth(1).unwrap().starts_with("./=1+1,right,right,")
    );
    let feedback = read("crashes.txt").unwrap();
    assert!(feedback.contains("That input, to copy") && !feedback.contains("/opt"), "{feedback}");
    assert!(!feedback.contains(folder.to_str().unwrap()));

    donut(folder, "compare =1+1 -o marks").assert().success();
    assert!(read("crashes.txt").is_err() && read("notes.txt").unwrap() == "mine");
    write(folder, &[("marks/results.csv", "edited")]);
    donut(folder, "compare =1+1 -o marks").assert().code(2);
    assert_eq!(read("results.csv").unwrap(), "edited");
}
