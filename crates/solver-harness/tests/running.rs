//! A solver runs in a faithful copy of its folder, which it cannot change.
#![cfg(unix)]

use std::os::unix::fs::symlink;
use std::time::{Duration, SystemTime};
use std::{env, fs};

use solver_harness::{Delivery, Exit, Solver};

fn run(delivery: Delivery, script: &str) -> String {
    let mut solver = Solver::new(&["sh", "-c", script].map(Into::into), delivery).unwrap();
    let run = solver.run(b"new\nrows\n", Duration::from_secs(60)).unwrap();
    assert_eq!(run.exit, Exit::Finished, "{script}: {}", run.errors);
    run.output
}

/// One test, because the current folder belongs to the whole process.
#[test]
fn the_copy_is_like_home() {
    let outside = tempfile::tempdir().unwrap();
    let path = |name: &str| outside.path().join(name);
    fs::create_dir_all(path("repo/day20")).unwrap();
    fs::create_dir(path("private")).unwrap();
    env::set_current_dir(path("repo/day20")).unwrap();
    let source = "rows = ['ab', 'cd', 'ef']";
    for (name, text) in [
        ("private/20.txt", "own"),
        ("private/21.txt", "other"),
        ("repo/day20/a.py", source),
        ("repo/day20/stale", ""),
    ] {
        fs::write(path(name), text).unwrap();
    }
    fs::File::open("stale")
        .unwrap()
        .set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(9))
        .unwrap();
    symlink("../private", "../inputs").unwrap();
    symlink("a.py", "link.py").unwrap();

    let climbing = || Delivery::File("../inputs/20.txt".into());
    assert_eq!(run(climbing(), "cat ../inputs/20.txt ../inputs/21.txt"), "new\nrows\nother");
    run(climbing(), "test -L link.py && echo changed > link.py");
    assert_eq!(run(climbing(), "find stale a.py -mtime +1"), "stale\n");
    assert!(run(climbing(), "ls -ld ../../..").starts_with("drwx------"));
    run(climbing(), r#"test "$CARGO_TARGET_DIR" = "$PWD/target""#);
    let embedded = Delivery::Embedded("a.py".into(), vec![9..11, 15..17, 21..23]);
    assert_eq!(run(embedded, "cat link.py"), "rows = ['new', 'rows']");
    assert_eq!(run(Delivery::Replace("cd".into()), "cat a.py"), "rows = ['ab', 'new\nrows', 'ef']");

    assert_eq!(fs::read_to_string(path("private/20.txt")).unwrap(), "own");
    assert_eq!(fs::read_to_string("a.py").unwrap(), source);
}
