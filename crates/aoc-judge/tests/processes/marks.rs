//! The folder of `compare -o`: no mark and no note of the user's is lost.

use std::fs;
use std::path::Path;
use std::thread;

use libtest_mimic::Trial;

use crate::comparing::script;
use crate::{donut, named_trials, write};

pub(crate) fn trials() -> impl Iterator<Item = Trial> {
    named_trials![
        results_are_text_for_their_readers,
        a_run_replaces_only_its_own_rows,
        a_note_made_during_a_run_is_kept,
        our_own_failure_changes_no_mark,
        two_runs_at_once_keep_all_rows,
        a_folder_opens_wherever_a_run_was_cut_off,
        a_folder_of_version_1_opens,
    ]
}

fn read(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join("marks").join(name)).unwrap()
}

/// The name and the first verdict of each row.
fn marks(folder: &Path) -> Vec<String> {
    let start = |row: &str| Vec::from_iter(row.split(',').take(2)).join(" ");
    read(folder, "results.csv").lines().skip(1).map(start).collect()
}

fn results_are_text_for_their_readers(folder: &Path) {
    script(folder, "=1+1", "$donut");
    script(
        folder,
        "crashes",
        "cat input.txt > /dev/null; echo \"at $PWD/crashes in /opt/bin/sh\" >&2; exit 1",
    );
    script(folder, "unclear", "$donut | awk '{ print $3; print $3 + 7 }'");
    donut(folder, "compare =1+1 unclear -o marks").arg(folder.join("crashes")).assert().success();

    assert_eq!(marks(folder)[..2], ["./=1+1 right", "unclear undecided"]);
    let feedback = read(folder, "crashes.txt");
    assert!(feedback.contains("That input, to copy") && !feedback.contains("/opt"), "{feedback}");
    assert!(!feedback.contains(folder.to_str().unwrap()));
    assert!(read(folder, "results.csv").contains("--part1"));
    assert!(!read(folder, "unclear.txt").contains("--"));
}

fn a_run_replaces_only_its_own_rows(folder: &Path) {
    script(folder, "ada", "true");
    script(folder, "bo", "$donut");
    write(folder, &[("marks/notes.txt", "mine")]);
    donut(folder, "compare ada bo -o marks").assert().success();
    let of_bo = read(folder, "bo.txt");

    script(folder, "ada", "$donut");
    donut(folder, "compare ./ada -o marks").assert().success();
    assert_eq!(marks(folder), ["./ada right", "bo right"]);
    assert_eq!([read(folder, "bo.txt"), read(folder, "notes.txt")], [of_bo, "mine".into()]);
}

fn a_note_made_during_a_run_is_kept(folder: &Path) {
    script(folder, "ada", "$donut");
    script(folder, "bo", "echo note >> $table; $donut");
    let compare = donut(folder, "compare ada bo -o marks --allow-writes").arg(folder);
    compare.env("table", folder.join("marks/results.csv")).assert().code(2);
    assert!(marks(folder)[0] == "ada right" && read(folder, "results.csv").ends_with("note\n"));
}

fn our_own_failure_changes_no_mark(folder: &Path) {
    script(folder, "ada", "$donut");
    donut(folder, "compare ada -o marks").assert().success();
    donut(folder, "compare ada -o marks").env("TMPDIR", folder.join("absent")).assert().code(2);
    assert_eq!(marks(folder), ["ada right"]);
}

fn two_runs_at_once_keep_all_rows(folder: &Path) {
    for name in ["a", "b", "c", "d"] {
        script(folder, name, "$donut");
    }
    thread::scope(|scope| {
        for arguments in ["compare a b -o marks", "compare c d -o marks"] {
            scope.spawn(|| donut(folder, arguments).assert().success());
        }
    });
    let mut marks = marks(folder);
    marks.sort();
    assert_eq!(marks, ["a right", "b right", "c right", "d right"]);
}

/// The ledger is written first, so the table may be one row behind it.
fn a_folder_opens_wherever_a_run_was_cut_off(folder: &Path) {
    script(folder, "ada", "$donut");
    script(folder, "bo", "$donut");
    donut(folder, "compare ada -o marks").assert().success();
    let before = read(folder, "results.csv");
    donut(folder, "compare bo -o marks").assert().success();
    write(folder, &[("marks/results.csv", &before)]);

    donut(folder, "compare bo -o marks").assert().success();
    assert_eq!(marks(folder), ["ada right", "bo right"]);
}

fn a_folder_of_version_1_opens(folder: &Path) {
    fs::create_dir(folder.join("marks")).unwrap();
    for file in fs::read_dir("tests/marks-version-1").unwrap().flatten() {
        fs::copy(file.path(), folder.join("marks").join(file.file_name())).unwrap();
    }
    let of_ada = read(folder, "ada.txt");
    script(folder, "bo", "$donut");
    donut(folder, "compare bo -o marks").assert().success();
    assert_eq!(marks(folder), ["ada right", "bo right"]);
    assert_eq!(read(folder, "ada.txt"), of_ada);
}
