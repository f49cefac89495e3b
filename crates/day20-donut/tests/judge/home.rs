//! A solver runs as it does at home, and does no harm there. The solvers are shell scripts around
//! our own binary, `$donut`.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use libtest_mimic::Trial;
use serde_json::{Value, json};
use snapbox::cmd::OutputAssert;

use crate::{BINARY, donut, named_trials, report};

const SAMPLE: &str = include_str!("../../inputs/sample.txt");

pub(crate) fn trials() -> impl Iterator<Item = Trial> {
    named_trials![
        a_workspace_member_is_built_with_its_input,
        a_failed_build_is_not_run,
        packages_in_a_parent_folder_are_there,
        ten_years_of_puzzles_fit,
        the_home_folder_is_no_project,
        a_virtual_environment_is_left_alone,
        an_absolute_path_leads_into_the_copy,
        a_program_that_holds_an_absolute_path_is_named,
        a_build_that_holds_an_absolute_path_is_made_again,
        a_linked_input_is_not_written_through,
        a_buffered_first_part_survives_a_crash,
        answers_may_go_to_dev_stdout,
        no_cache_of_a_source_outlives_it,
        an_encoding_that_we_cannot_imitate_is_not_run,
        a_denied_write_is_named,
        memory_is_limited,
        a_report_holds_no_absolute_path,
    ]
}

fn write(folder: &Path, files: &[(&str, &str)]) {
    for (name, text) in files {
        fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        fs::write(folder.join(name), text).unwrap();
    }
}

fn judge_script(folder: &Path, options: &str, script: &str) -> OutputAssert {
    let judge = donut(folder, &format!("judge --json --site {options} -- sh -c"));
    judge.arg(script).env("donut", BINARY).assert()
}

#[track_caller]
fn assert_right(run: &OutputAssert, input: &str) {
    let report = report(run);
    assert_eq!(report["verdicts"], json!({ "1": "right", "2": "right" }), "{report}");
    assert_eq!(report["delivery"], json!(["--reads", input]));
}

#[track_caller]
fn assert_not_run(run: OutputAssert, words: &str) {
    let report = report(&run.code(2));
    assert_eq!(report["verdicts"]["1"], "not-run", "{report}");
    assert!(text(&report).contains(words), "{report}");
}

fn text(report: &Value) -> &str {
    report["report"].as_str().unwrap()
}

/// Whether the kernel can deny writes. Without that, nothing is linked, and nothing is denied.
fn has_sandbox(folder: &Path) -> bool {
    let probe = tempfile::tempdir().unwrap();
    judge_script(folder, "", &format!("touch {}/written", probe.path().display()));
    !probe.path().join("written").exists()
}

fn cargo_workspace(folder: &Path, main: &str) {
    write(
        folder,
        &[
            (
                "Cargo.toml",
                "[workspace]\nmembers = ['day20']\nresolver = '3'\npackage.edition = '2024'",
            ),
            ("day20/Cargo.toml", "[package]\nname = 'day20'\nedition.workspace = true"),
            ("day20/src/main.rs", main),
            ("inputs/20.txt", SAMPLE),
            ("target/not-tagged", ""),
        ],
    );
}

fn a_workspace_member_is_built_with_its_input(folder: &Path) {
    cargo_workspace(folder, r#"fn main() { print!("{}", include_str!("../../inputs/20.txt")); }"#);
    assert_right(
        &judge_script(&folder.join("day20"), "", "cargo run -q | $donut -"),
        "../inputs/20.txt",
    );
    assert_eq!(fs::read_dir(folder.join("target")).unwrap().count(), 1);
}

fn a_failed_build_is_not_run(folder: &Path) {
    cargo_workspace(folder, r#"fn main() { let _: u8 = include_str!("../../inputs/20.txt"); }"#);
    assert_not_run(judge_script(folder, "", "cargo run -q"), "could not compile");
}

fn packages_in_a_parent_folder_are_there(folder: &Path) {
    write(folder, &[("node_modules/solve", "$donut $1"), ("2019/day20/input.txt", SAMPLE)]);
    let run = judge_script(&folder.join("2019/day20"), "", "sh ../../node_modules/solve input.txt");
    assert_right(&run, "input.txt");
}

fn ten_years_of_puzzles_fit(folder: &Path) {
    write(folder, &[("Cargo.toml", ""), ("2019/inputs/20.txt", SAMPLE), ("target/debug/old", "")]);
    for year in (2015..2025).filter(|&year| year != 2019) {
        for file in 0..1000 {
            write(folder, &[(&format!("{year}/{file}.txt"), "data")]);
        }
    }
    fs::File::create(folder.join("target/debug/huge")).unwrap().set_len(1 << 30).unwrap();
    fs::File::create(folder.join("video")).unwrap().set_len(20 << 20).unwrap();
    let script = "test $(find . -type f | wc -l) -le 5001 && ! test -e target \
        && test -z \"$(find . -type f -name video)\" && $donut 2019/inputs/20.txt";
    assert_right(&judge_script(folder, "", script), "2019/inputs/20.txt");
}

fn an_encoding_that_we_cannot_imitate_is_not_run(folder: &Path) {
    let utf16 =
        format!("\u{feff}{SAMPLE}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    fs::write(folder.join("input.txt"), utf16).unwrap();
    let script = "iconv -f utf-16 -t utf-8 input.txt | $donut -";
    assert_not_run(judge_script(folder, "", script), "could not be reached");
}

fn the_home_folder_is_no_project(folder: &Path) {
    write(folder, &[(".git/HEAD", ""), ("diary/secret", ""), ("aoc/input.txt", SAMPLE)]);
    let judge = donut(&folder.join("aoc"), "judge --json --site -- sh -c");
    let judge = judge.arg("! test -e ../diary && $donut input.txt").env("donut", BINARY);
    assert_right(&judge.env("HOME", folder).assert(), "input.txt");
}

/// The script does what `uv run` and an editable install do.
fn a_virtual_environment_is_left_alone(folder: &Path) {
    let sources = fs::canonicalize(folder).unwrap().join("src");
    let listing = ".venv/lib/python3.12/site-packages/aoc.pth";
    write(
        folder,
        &[
            (".venv/pyvenv.cfg", "original"),
            (listing, sources.to_str().unwrap()),
            ("src/input.txt", SAMPLE),
        ],
    );
    let script = format!(
        "mkdir -p $UV_PROJECT_ENVIRONMENT || exit; (echo changed > .venv/pyvenv.cfg) 2>/dev/null
        $donut ${{PYTHONPATH:-$(cat {listing})}}/input.txt"
    );
    assert_right(&judge_script(folder, "", &script), "src/input.txt");
    assert_eq!(fs::read_to_string(folder.join(".venv/pyvenv.cfg")).unwrap(), "original");
}

/// As in the files that `CMake` writes.
fn an_absolute_path_leads_into_the_copy(folder: &Path) {
    let input = fs::canonicalize(folder).unwrap().join("input.txt");
    write(folder, &[("input.txt", SAMPLE), ("build/run", &format!("$donut {}", input.display()))]);
    assert_right(&judge_script(folder, "", "sh build/run"), "input.txt");
}

fn compile(folder: &Path, source: &str) {
    let source = format!("#include <stdio.h>\n#include <stdlib.h>\nint main(void) {{ {source} }}");
    write(folder, &[("input.txt", SAMPLE), ("solver.c", &source)]);
    snapbox::cmd::Command::new("cc")
        .args(["solver.c", "-o", "solver"])
        .current_dir(folder)
        .assert()
        .success();
}

/// Build tools make a program again if a text file that it depends on is newer.
fn a_build_that_holds_an_absolute_path_is_made_again(folder: &Path) {
    let input = fs::canonicalize(folder).unwrap().join("input.txt");
    compile(folder, &format!("return system(\"{BINARY} {}\");", input.display()));
    let script = "if [ solver.c -nt solver ]; then cc solver.c -o solver; fi; ./solver";
    assert_right(&judge_script(folder, "", script), "input.txt");
}

fn a_program_that_holds_an_absolute_path_is_named(folder: &Path) {
    let input = fs::canonicalize(folder).unwrap().join("input.txt");
    compile(folder, &format!("return system(\"{BINARY} {}\");", input.display()));
    assert_not_run(
        donut(folder, "judge --json -- ./solver").assert(),
        "./solver holds the absolute path",
    );
}

fn a_linked_input_is_not_written_through(folder: &Path) {
    write(folder, &[("private/20.txt", SAMPLE), ("repo/README", "")]);
    symlink("../private", folder.join("repo/inputs")).unwrap();
    assert_right(&judge_script(&folder.join("repo"), "", "$donut inputs/20.txt"), "inputs/20.txt");
    assert_eq!(fs::read_to_string(folder.join("private/20.txt")).unwrap(), SAMPLE);
}

fn a_buffered_first_part_survives_a_crash(folder: &Path) {
    let read =
        format!(r#"int steps; fscanf(popen("{BINARY} -q -p 1 input.txt", "r"), "%d", &steps);"#);
    compile(folder, &format!(r#"{read} printf("%d\n", steps); abort();"#));
    let report = report(&donut(folder, "judge --json -- ./solver").assert().code(1));
    assert_eq!(report["verdicts"], json!({ "1": "right", "2": "wrong" }));
}

fn answers_may_go_to_dev_stdout(folder: &Path) {
    write(folder, &[("input.txt", SAMPLE)]);
    let script = "$donut -p 1 input.txt > /dev/stdout; $donut -p 2 input.txt > /dev/stdout";
    assert_right(&judge_script(folder, "", script), "input.txt");
}

fn no_cache_of_a_source_outlives_it(folder: &Path) {
    write(
        folder,
        &[("maze.py", &format!("MAZE = '''{SAMPLE}'''")), ("__pycache__/maze.pyc", SAMPLE)],
    );
    let script =
        "mkdir -p __pycache__; cp -n maze.py __pycache__/maze.pyc; $donut __pycache__/maze.pyc";
    let report = report(&judge_script(folder, "", script).success());
    assert_eq!(report["delivery"], json!(["--embedded", "maze.py"]));
}

fn a_denied_write_is_named(folder: &Path) {
    write(folder, &[("project/input.txt", SAMPLE), ("elsewhere/README", "")]);
    let project = folder.join("project");
    let script = format!("echo log > {}/elsewhere/log && $donut input.txt", folder.display());
    if has_sandbox(&project) {
        assert_not_run(judge_script(&project, "", &script), "--allow-writes");
        assert!(!folder.join("elsewhere/log").exists());
    }
    assert_right(&judge_script(&project, "--allow-writes ../elsewhere", &script), "input.txt");
    assert!(folder.join("elsewhere/log").exists());
}

fn memory_is_limited(folder: &Path) {
    compile(folder, &format!(r#"return malloc(200 << 20) ? system("{BINARY} input.txt") : 1;"#));
    donut(folder, "judge --site -- ./solver").assert().success();
    donut(folder, "judge --site --memory 100M -- ./solver").assert().code(2);
}

fn a_report_holds_no_absolute_path(folder: &Path) {
    write(
        folder,
        &[
            ("input.txt", SAMPLE),
            ("solver", "cat input.txt > /dev/null; echo at $PWD/solver in /opt/bin/sh >&2; exit 1"),
        ],
    );
    let report = report(&judge_script(folder, "", "sh solver").code(1));
    assert!(
        text(&report).contains("| at solver in …/sh") && !report.to_string().contains("/tmp"),
        "{report}"
    );
}
