//! A solver is never blamed for a limit of ours.

use std::path::Path;

use libtest_mimic::Trial;
use snapbox::cmd::Command;

use crate::{
    SAMPLE, assert_not_run, assert_right, compile, donut, judge_script, named_trials, report, write,
};

pub(crate) fn trials() -> impl Iterator<Item = Trial> {
    named_trials![
        only_memory_in_use_counts,
        an_endless_search_is_stopped_at_the_memory_limit,
        a_flood_is_named,
        a_full_temporary_folder_is_named,
        the_time_limit_holds_for_the_first_run_and_for_one_alone,
        a_build_tools_name_does_not_stop_the_clock,
        landlocks_first_version_counts_as_none,
    ]
}

fn only_memory_in_use_counts(folder: &Path) {
    compile(
        folder,
        r#"char *volatile all = malloc(3L << 30); all[5] = 1; return system("$donut input.txt");"#,
    );
    assert_right(&judge_script(folder, "--memory 100M", "./solver"), "input.txt");
}

fn an_endless_search_is_stopped_at_the_memory_limit(folder: &Path) {
    compile(folder, "for (;;) memset(malloc(1 << 20), 1, 1 << 20);");
    let run = judge_script(folder, "--memory 50MiB", "cat input.txt > /dev/null; ./solver");
    assert_not_run(run, "memory limit of 50.0 MiB.\n- If it really needs more, add --memory SIZE");
}

fn a_flood_is_named(folder: &Path) {
    assert_not_run(
        judge_script(folder, "--reads input.txt", "head -c 17000000 /dev/zero >&2"),
        "16 MiB",
    );
}

fn a_full_temporary_folder_is_named(folder: &Path) {
    write(folder, &[("input.txt", SAMPLE)]);
    assert_not_run(
        judge_script(folder, "", "cat input.txt > /dev/full"),
        "is full. Make room there, or set TMPDIR",
    );
}

/// The solver would answer within the time that a first run gets by default.
fn the_time_limit_holds_for_the_first_run_and_for_one_alone(folder: &Path) {
    write(folder, &[("input.txt", SAMPLE)]);
    let script = "cat input.txt > copy; sleep 5; $donut copy";
    let report = report(&judge_script(folder, "--timeout 0.2", script));
    assert_eq!(report["passed"], 0);
    let once = donut(folder, "judge --timeout 0.2 --once input.txt -- sh -c").arg(script);
    once.assert().code(1).stderr_eq("[..]was stopped after 0.2 s.\n");
}

fn a_build_tools_name_does_not_stop_the_clock(folder: &Path) {
    write(folder, &[("input.txt", SAMPLE)]);
    let script = "cat input.txt > copy; cp /bin/sleep rustc; ./rustc 5; $donut copy";
    assert_eq!(report(&judge_script(folder, "--timeout 0.2", script))["passed"], 0);
}

/// That version denies every link and rename across folders.
fn landlocks_first_version_counts_as_none(folder: &Path) {
    let mock = r#"
        #define _GNU_SOURCE
        #include <dlfcn.h>
        long syscall(long number, long a, long b, long c, long d, long e, long f) {
            long (*real)() = dlsym(RTLD_NEXT, "syscall");
            int asks_for_the_version = number == 444 && (int)c == 1;
            return asks_for_the_version ? 1 : ((long (*)(long, ...))real)(number, a, b, c, d, e, f);
        }"#;
    write(folder, &[("input.txt", SAMPLE), ("mock.c", mock)]);
    Command::new("cc")
        .args("-shared -fPIC mock.c -o mock.so".split(' '))
        .current_dir(folder)
        .assert()
        .success();
    let judge =
        donut(folder, "judge --json --site -- sh -c").env("LD_PRELOAD", folder.join("mock.so"));
    let script = "mkdir -p deps && ln -f mock.c deps/built && $donut input.txt";
    assert_right(&judge.arg(script).assert(), "input.txt");
}
