//! `compare`: every path gets a true row.

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

use libtest_mimic::Trial;
use serde_json::{Value, json};
use snapbox::cmd::Command;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::{SAMPLE, donut, named_trials, stdout, write};

pub(crate) fn trials() -> impl Iterator<Item = Trial> {
    named_trials![
        each_path_gets_a_true_row,
        a_command_is_run_in_each_folder_alone,
        submissions_are_marked_as_they_come,
        a_zip_stays_within_its_copy_and_its_limit,
        the_same_code_gets_the_same_mark,
    ]
}

fn c_program(command: &str) -> String {
    format!("#include <stdlib.h>\nint main(void) {{ return system(\"{command}\") != 0; }}")
}

pub(crate) fn script(folder: &Path, name: &str, text: &str) {
    write(folder, &[(name, &format!("#!/bin/sh\n{text}\n"))]);
    fs::set_permissions(folder.join(name), PermissionsExt::from_mode(0o755)).unwrap();
}

fn rows(folder: &Path, arguments: &str) -> Vec<Value> {
    let compare = donut(folder, &format!("compare --json {arguments}"));
    let run = compare.env("PATH", path_with_the_real_python()).assert().success();
    stdout(&run).lines().map(|line| line.parse().unwrap()).collect()
}

/// A version manager's stand-in for it takes ten times as long to start.
fn path_with_the_real_python() -> String {
    let script = "import os, sys; print(os.path.dirname(sys.executable), os.environ['PATH'], sep=':', end='')";
    stdout(&Command::new("python3").args(["-c", script]).assert().success()).into()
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
            ("packed/work.tgz", ""),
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
        ("loose.c", "right", "input: maze.txt"),
        ("year", "right", "cd 20 && cc -O2 main.c"),
        ("package", "right", "input: input.txt"),
        ("takes-a-path", "right", "its argument names"),
        ("one-more", "wrong", "off-by-one"),
        ("constant", "not-run", "No input had any effect"),
        ("broken.c", "not-run", "chosen by `compare`"),
        ("two", "not-run", "several entry points: a.c, b.c"),
        ("packed", "not-run", "archive"),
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
        assert!(crate::text(row).contains(words), "{}", crate::text(row));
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

const IN_PYTHON: &str = "import os\ndef solve(part):\n    return os.popen(f'$donut input.txt | grep \"^Part {part}\"').read().strip()\n";

fn zip(folder: &Path, name: &str, files: &[(&str, &[u8])]) {
    let mut archive = ZipWriter::new(File::create(folder.join(name)).unwrap());
    for (name, bytes) in files {
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        archive.start_file(*name, stored).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap();
}

fn submissions_are_marked_as_they_come(folder: &Path) {
    let cells = ["# Day 20", IN_PYTHON, "%time print(solve(1))", "solve(2)"]
        .map(|text| json!({ "cell_type": if text.starts_with('#') { "markdown" } else { "code" }, "source": [text] }));
    let calls_helper = "void solve(void);\nint main(void) { solve(); }";
    let helper =
        "#include <stdlib.h>\nvoid solve(void) { int class = system(COMMAND); (void) class; }";
    let both = "print(solve(1))\nprint(solve(2))";
    write(
        folder,
        &[
            ("work.ipynb", &json!({ "cells": cells }).to_string()),
            ("pair/common.py", IN_PYTHON),
            ("pair/part1.py", "from common import solve\nprint(solve(1).split()[-1])"),
            ("pair/part2.py", "from common import solve\nprint(solve(2).split()[-1])"),
            ("dotted/part1.py", &format!("{IN_PYTHON}if __name__ == '__main__': print(solve(1))")),
            ("dotted/part2.py", "from .part1 import solve\nprint(solve(2))"),
            ("made/Makefile", "maze:\n\tcc -DCOMMAND='\"$$donut\"' main.c helper.c -o maze"),
            ("made/main.c", calls_helper),
            ("made/helper.c", helper),
            ("mixed/main.cpp", &format!("extern \"C\" {calls_helper}")),
            ("mixed/helper.c", &helper.replace("COMMAND", "\"$donut\"")),
            ("package/maze/__init__.py", ""),
            ("package/maze/search.py", IN_PYTHON),
            ("package/maze/__main__.py", &format!("from .search import solve\n{both}")),
            ("with-env/solver.py", &format!("{IN_PYTHON}{both}")),
            ("with-env/mine/pyvenv.cfg", ""),
            ("with-env/mine/bin/tool.py", "print(1)"),
        ],
    );
    let source = c_program("$donut");
    zip(
        folder,
        "work.zip",
        &[("work/main.c", source.as_bytes()), ("__MACOSX/work/._main.c", b"\0")],
    );
    for row in rows(folder, "work.ipynb pair dotted made mixed package with-env work.zip") {
        assert_eq!(row["verdicts"], json!({ "1": "right", "2": "right" }), "{}", crate::text(&row));
    }
}

fn a_zip_stays_within_its_copy_and_its_limit(folder: &Path) {
    let source = c_program("$donut");
    zip(folder, "climbs.zip", &[("main.c", source.as_bytes()), ("../outside.txt", b"")]);
    let names = Vec::from_iter((0..=20_000).map(|number| number.to_string()));
    zip(folder, "many.zip", &Vec::from_iter(names.iter().map(|name| (name.as_str(), &b""[..]))));
    fs::create_dir(folder.join("temporary")).unwrap();

    let compare =
        donut(folder, "compare climbs.zip many.zip").env("TMPDIR", folder.join("temporary"));
    compare.assert().success().stdout_eq(
        "...\nclimbs.zip  right [..]\nmany.zip [..] more than 256 MiB or 20000 files.\n",
    );
    assert_eq!(fs::read_dir(folder.join("temporary")).unwrap().count(), 0);
}

fn the_same_code_gets_the_same_mark(folder: &Path) {
    let code = "test -n \"$(tail -c 1 input.txt)\" && $donut input.txt";
    write(
        folder,
        &[
            ("with/run", code),
            ("with/input.txt", SAMPLE.trim_end_matches('\n')),
            ("without/run", code),
        ],
    );
    for row in rows(folder, "with without -- sh run") {
        assert_eq!(row["verdicts"]["2"], "right", "{}", crate::text(&row));
        assert!(crate::text(&row).contains("line break"), "{}", crate::text(&row));
    }
}
