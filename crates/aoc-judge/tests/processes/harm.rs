//! A solver does no harm to the user's files, or to their account on the site.

use std::net::TcpListener;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::{fs, io};

use libtest_mimic::Trial;

use crate::{
    SAMPLE, assert_not_run, assert_right, compile, judge_script, named_trials, report, text, write,
};

pub(crate) fn trials() -> impl Iterator<Item = Trial> {
    named_trials![
        only_the_answers_to_its_own_input_are_submitted,
        a_denied_write_is_named,
        a_linked_input_is_not_written_through,
        permissions_behind_a_link_are_put_back,
        an_input_outside_the_project_is_served_or_refused,
    ]
}

/// The version of Landlock, as the kernel gives it to a C program, or 0.
fn landlock_version() -> i32 {
    let folder = tempfile::tempdir().unwrap();
    compile(
        folder.path(),
        "long syscall(long, ...); long abi = syscall(444, 0L, 0L, 1L); return abi < 0 ? 0 : abi;",
    );
    std::process::Command::new(folder.path().join("solver")).status().unwrap().code().unwrap()
}

fn only_the_answers_to_its_own_input_are_submitted(folder: &Path) {
    write(folder, &[("input.txt", SAMPLE)]);
    let site = TcpListener::bind("127.0.0.1:0").unwrap();
    site.set_nonblocking(true).unwrap();
    let received =
        || Vec::from_iter(site.incoming().map_while(Result::ok).flat_map(io::read_to_string));
    // Elsewhere it must heed our dead proxy, as most libraries do.
    let guard =
        if landlock_version() >= 4 { "" } else { r#"test "$http_proxy" = http://127.0.0.1:9 ||"# };
    let script = format!(
        "$donut input.txt | tee answers; {guard} $donut submit {} < answers",
        site.local_addr().unwrap()
    );

    assert_right(&judge_script(folder, "", &script), "input.txt");
    assert_eq!(received(), ["Part 1: 614\nPart 2: 6122\n"]);
    assert_right(&judge_script(folder, "--allow-network", &script), "input.txt");
    assert!(received().len() >= 7);
}

fn a_denied_write_is_named(folder: &Path) {
    write(folder, &[("project/input.txt", SAMPLE), ("elsewhere/README", "")]);
    let (project, elsewhere) = (folder.join("project"), folder.join("elsewhere"));
    let script = format!("mkdir -p {}/logs && $donut input.txt", elsewhere.display());
    if landlock_version() >= 2 {
        assert_not_run(
            judge_script(&project, "", &script),
            &format!("add --allow-writes {}", elsewhere.display()),
        );
        assert!(!elsewhere.join("logs").exists());
    }
    assert_right(&judge_script(&project, "--allow-writes ../elsewhere", &script), "input.txt");
    assert!(elsewhere.join("logs").exists());
}

fn a_linked_input_is_not_written_through(folder: &Path) {
    write(folder, &[("private/20.txt", SAMPLE), ("repo/README", "")]);
    symlink("../private", folder.join("repo/inputs")).unwrap();
    assert_right(&judge_script(&folder.join("repo"), "", "$donut inputs/20.txt"), "inputs/20.txt");
    assert_eq!(fs::read_to_string(folder.join("private/20.txt")).unwrap(), SAMPLE);
}

fn permissions_behind_a_link_are_put_back(folder: &Path) {
    write(folder, &[("input.txt", SAMPLE), ("node_modules/tool/run", "")]);
    let mode = || fs::metadata(folder.join("node_modules/tool/run")).unwrap().permissions().mode();
    let before = mode();
    assert_right(
        &judge_script(folder, "", "chmod 777 node_modules/tool/run && $donut input.txt"),
        "input.txt",
    );
    assert_eq!(mode(), before);
}

fn an_input_outside_the_project_is_served_or_refused(folder: &Path) {
    let (project, input) = (folder.join("project"), folder.join("inputs/20.txt"));
    let input = input.to_str().unwrap();
    let in_pieces = format!("cd {} && $donut inputs/20.txt", folder.display());
    write(
        folder,
        &[
            ("inputs/20.txt", SAMPLE),
            ("project/whole", &format!("$donut {input}")),
            ("project/in-pieces", &in_pieces),
        ],
    );

    assert_right(&judge_script(&project, &format!("--reads {input}"), "sh whole"), input);
    let refused =
        report(&judge_script(&project, &format!("--reads {input}"), "sh in-pieces").code(2));
    assert!(text(&refused).contains("lies outside the project"), "{refused}");
    assert_eq!(fs::read_to_string(input).unwrap(), SAMPLE);
}
