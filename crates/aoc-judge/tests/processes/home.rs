//! A solver runs as it does at home.

use std::fs;
use std::path::Path;

use libtest_mimic::Trial;
use serde_json::json;

use crate::{
    SAMPLE, assert_not_run, assert_right, compile, donut, judge_script, named_trials, report, text,
    write,
};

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
        a_buffered_first_part_survives_a_crash,
        answers_may_go_to_dev_stdout,
        no_cache_of_a_source_outlives_it,
        an_encoding_that_we_cannot_imitate_is_not_run,
        a_package_beside_the_project_is_there,
        a_flat_editable_install_leads_into_the_copy,
        the_terminal_has_a_size,
        a_missing_input_file_is_served,
        a_file_that_holds_no_input_is_named,
        a_sketch_in_a_comment_is_no_input,
        a_maze_below_a_rewritten_path_is_served_whole,
        a_test_is_no_answer_until_it_prints_one,
        a_report_holds_no_absolute_path,
    ]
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
        &judge_script(&folder.join("day20"), "", "cargo run -q | $donut"),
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
    let script = "iconv -f utf-16 -t utf-8 input.txt | $donut";
    assert_not_run(judge_script(folder, "", script), "No input had any effect");
}

fn the_home_folder_is_no_project(folder: &Path) {
    write(folder, &[(".git/HEAD", ""), ("diary/secret", ""), ("aoc/input.txt", SAMPLE)]);
    let judge = donut(&folder.join("aoc"), "judge --json --site -- sh -c");
    let judge = judge.arg("! test -e ../diary && $donut input.txt");
    assert_right(&judge.env("HOME", folder).assert(), "input.txt");
}

/// The script does what `uv run` and an editable install do.
fn a_virtual_environment_is_left_alone(folder: &Path) {
    let sources = folder.join("src");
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
    let input = folder.join("input.txt");
    write(folder, &[("input.txt", SAMPLE), ("build/run", &format!("$donut {}", input.display()))]);
    assert_right(&judge_script(folder, "", "sh build/run"), "input.txt");
}

/// Build tools make a program again if a text file that it depends on is newer.
fn a_build_that_holds_an_absolute_path_is_made_again(folder: &Path) {
    let input = folder.join("input.txt");
    compile(folder, &format!("return system(\"$donut {}\");", input.display()));
    let script = "if [ solver.c -nt solver ]; then cc solver.c -o solver; fi; ./solver";
    assert_right(&judge_script(folder, "", script), "input.txt");
}

fn a_program_that_holds_an_absolute_path_is_named(folder: &Path) {
    let input = folder.join("input.txt");
    compile(folder, &format!("return system(\"$donut {}\");", input.display()));
    assert_not_run(
        donut(folder, "judge --json -- ./solver").assert(),
        "./solver holds the absolute path",
    );
}

fn a_buffered_first_part_survives_a_crash(folder: &Path) {
    let read = r#"int steps; fscanf(popen("$donut input.txt", "r"), "Part 1: %d", &steps);"#;
    compile(folder, &format!(r#"{read} printf("Part 1: %d\n", steps); abort();"#));
    let report = report(&donut(folder, "judge --json -- ./solver").assert().code(1));
    assert_eq!(report["verdicts"], json!({ "1": "right", "2": "wrong" }));
}

fn answers_may_go_to_dev_stdout(folder: &Path) {
    write(folder, &[("input.txt", SAMPLE)]);
    let script = "for end in head tail; do $donut input.txt | $end -n 1 > /dev/stdout; done";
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

fn a_package_beside_the_project_is_there(folder: &Path) {
    write(
        folder,
        &[
            (
                "common/Cargo.toml",
                "[package]\nname = 'common'\n[dependencies]\ndeep.path = '../deep'",
            ),
            ("common/src/lib.rs", ""),
            ("deep/Cargo.toml", "[package]\nname = 'deep'"),
            ("deep/src/lib.rs", ""),
            (
                "day20/Cargo.toml",
                "[package]\nname = 'day20'\n[dependencies]\ncommon.path = '../common'",
            ),
            ("day20/src/main.rs", "fn main() {}"),
            ("day20/input.txt", SAMPLE),
        ],
    );
    assert_right(
        &judge_script(&folder.join("day20"), "", "cargo run -q && $donut input.txt"),
        "input.txt",
    );
}

/// The script does what Python does with the finder that setuptools writes.
fn a_flat_editable_install_leads_into_the_copy(folder: &Path) {
    let finder = format!("MAPPING: dict[str, str] = {{'aoc': '{}/aoc'}}", folder.display());
    let listing = ".venv/lib/python3.12/site-packages/__editable___aoc_1_finder.py";
    write(folder, &[(".venv/pyvenv.cfg", ""), (listing, &finder), ("aoc/input.txt", SAMPLE)]);
    assert_right(&judge_script(folder, "", "$donut $PYTHONPATH/aoc/input.txt"), "aoc/input.txt");
}

fn the_terminal_has_a_size(folder: &Path) {
    write(folder, &[("input.txt", SAMPLE)]);
    let script = "exec 3>&1; test \"$(stty size <&3)\" = '24 80' && $donut input.txt";
    assert_right(&judge_script(folder, "", script), "input.txt");
}

fn a_missing_input_file_is_served(folder: &Path) {
    assert_right(&judge_script(folder, "", "$donut ../data/day20"), "../data/day20");
    compile(folder, r#"if (!fopen("maze.in", "r")) abort(); return system("$donut maze.in");"#);
    assert_right(&judge_script(folder, "", "./solver"), "maze.in");
    assert!(!folder.join("maze.in").exists());
}

fn a_file_that_holds_no_input_is_named(folder: &Path) {
    write(folder, &[("input.txt", "404 Not Found"), ("self-test", day20_donut::EXAMPLES[0])]);
    assert_not_run(
        judge_script(folder, "", "$donut input.txt"),
        "reads input.txt, which holds no sound input",
    );
}

fn a_sketch_in_a_comment_is_no_input(folder: &Path) {
    write(folder, &[("solver", "#   ##.##\n# BC...##\n#   ##.##\n$donut")]);
    assert_eq!(report(&judge_script(folder, "", "sh solver").success())["delivery"], json!([]));
}

/// In the home folder, paths are rewritten only while an input is served.
fn a_maze_below_a_rewritten_path_is_served_whole(folder: &Path) {
    write(
        folder,
        &[("solver", &format!("# {}/solver\n$donut <<END\n{SAMPLE}END\n", folder.display()))],
    );
    let run = donut(folder, "judge --json --site -- sh solver").env("HOME", folder).assert();
    assert_eq!(report(&run.success())["delivery"], json!(["--embedded", "solver"]));
}

fn a_test_is_no_answer_until_it_prints_one(folder: &Path) {
    let tests = r#"fn main() {}
        #[test] fn part1() {
            let run = std::process::Command::new(std::env::var("donut").unwrap()).arg("input.txt").output().unwrap();
            println!("{}", String::from_utf8_lossy(&run.stdout).lines().next().unwrap());
        }
        #[test] fn part2() { assert_eq!(1000, 6122) }"#;
    write(
        folder,
        &[
            ("Cargo.toml", "[package]\nname = 'day20'"),
            ("src/main.rs", tests),
            ("input.txt", SAMPLE),
        ],
    );
    assert_not_run(
        donut(folder, "judge --json --site -- cargo test").assert(),
        "add `-- --nocapture`",
    );
    let printing = donut(folder, "judge --json --site -- cargo test -- --nocapture").assert();
    assert_eq!(report(&printing)["verdicts"], json!({ "1": "right", "2": "undecided" }));
}
