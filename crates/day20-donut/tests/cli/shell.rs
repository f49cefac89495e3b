//! The binary in a real shell, where files can be lost.

use snapbox::cmd::{Command, OutputAssert};

use crate::BINARY;

/// Runs `script` in an empty folder, with `$donut` for the binary.
fn bash(script: &str) -> OutputAssert {
    let folder = tempfile::tempdir().unwrap();
    Command::new("bash")
        .args(["-c", script])
        .env("donut", BINARY)
        .current_dir(folder.path())
        .assert()
}

#[test]
fn bash_completes_after_a_subcommand() {
    let script =
        "source <($donut completions bash); COMP_WORDS=(day20-donut judge --rea); COMP_CWORD=2
        _day20__donut day20-donut --rea judge; echo ${COMPREPLY[*]}";
    bash(script).stdout_eq("--reads\n");
}

#[test]
fn generate_replaces_only_its_own_cases() {
    let script = "mkdir -p aoc/20; $donut generate --seed 7 > aoc/20/input.txt; cp aoc/20/input.txt mine
        $donut generate --seed 20 -o aoc; echo $?; cmp mine aoc/20/input.txt
        touch aoc/20/notes; $donut generate --seed 20 -o aoc --force; ls aoc/20 | xargs
        $donut generate --seed 1 --size 31x31 -o aoc && $donut generate --seed 1 --kind deep -o aoc; echo $?
        $donut generate --seed ada --count 2 -o aoc; $donut generate --seed ../ada -o aoc; echo $?
        ls -A aoc | xargs; $donut generate --seed ada-2 | cmp - aoc/ada-2/input.txt";
    bash(script)
        .success()
        .stdout_eq("2\ninput.txt notes part1.txt part2.txt\n0\n2\n1 20 ada ada-2\n");
}

#[test]
fn two_runs_of_generate_can_share_a_folder() {
    let script = "for size in 31x31 33x33 31x31 33x33; do
            $donut generate --seed 1 --count 60 --size $size -o cases || echo failed &
        done; wait; ls -A cases | wc -l";
    bash(script).stdout_eq("60\n").stderr_eq("");
}

#[test]
fn a_file_is_written_where_its_name_leads() {
    let script = "echo kept > log; $donut draw --example 1 -o /dev/stdout >> log; head -1 log
        ln -s later.svg link.svg; $donut draw --example 1 -o link.svg; readlink link.svg; head -c 4 later.svg";
    bash(script).success().stdout_eq("kept\nlater.svg\n<svg");
}

#[test]
fn a_write_past_the_size_limit_leaves_nothing() {
    let script = "ulimit -f 1; $donut draw --example 3 -o a.svg; echo $?; $donut generate --seed 1 -o .; echo $?; ls -A";
    bash(script).stdout_eq("2\n2\n").stderr_eq("error: a.svg cannot be written[..]\n...");
}

#[test]
fn a_closed_pipe_keeps_the_verdict() {
    let script = "$donut generate --seed 1 --size 31x31 -o c; exec 3> >(exit); wait $!
        $donut judge --cases c -- sh -c 'cat; echo Part 1: 1' >&3";
    bash(script).code(1);
}

#[test]
fn a_first_build_is_no_timeout() {
    let script = r#"$donut generate --seed 1 --size 31x31 -o c
        echo 'test -e built || for step in 1 2 3 built; do sleep 0.5; touch $step; done; $donut -q in/put' > run
        $donut judge --cases c --timeout 1.5 --reads in/put -- bash run > /dev/null; echo $?; ls | xargs"#;
    bash(script).stdout_eq("0\nc run\n");
}

#[test]
fn judge_ends_only_the_solvers_processes() {
    let script = "$donut generate --seed 1 --size 31x31 -o c
        (exec $donut judge --cases c -- $donut - > >(cat > log; touch done))
        for _ in {1..500}; do test -e done || sleep 0.02; done; grep '^Part 1 is' log";
    bash(script).stdout_eq("Part 1 is right on an input unlike the site's.\n");
}
