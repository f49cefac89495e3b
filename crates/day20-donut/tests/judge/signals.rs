//! Nothing of a solver outlives the judge, however that ends.

use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use libtest_mimic::Trial;

use crate::running::make_one_case;
use crate::{BINARY, trial};

/// It starts a process, and says which.
const SOLVER: &str = "sh -c 'echo $$ >> started; exec sleep 300' & wait";

pub(crate) fn trials() -> impl Iterator<Item = Trial> {
    let ended = ["INT", "TERM", "QUIT"].map(|signal| {
        trial(&format!("signals::{signal}"), move |folder| {
            let judge = start(folder, "env", "300");
            assert_eq!(end(folder, judge, signal), Some(2));
        })
    });
    let ignored = trial("signals::nohup", |folder| {
        assert_eq!(end(folder, start(folder, "nohup", "1"), "HUP"), Some(1));
    });
    ended.into_iter().chain([ignored])
}

fn start(folder: &Path, wrapper: &str, timeout: &str) -> Child {
    make_one_case(folder);
    fs::create_dir(folder.join("tmp")).unwrap();
    let mut command = Command::new(wrapper);
    command.args([
        BINARY,
        "judge",
        "--cases",
        "cases",
        "--timeout",
        timeout,
        "--",
        "sh",
        "-c",
        SOLVER,
    ]);
    command.current_dir(folder).env("TMPDIR", folder.join("tmp"));
    command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
}

/// Signals the judge once its solver runs, checks that nothing is left, and gives the exit code.
fn end(folder: &Path, mut judge: Child, signal: &str) -> Option<i32> {
    let started = || fs::read_to_string(folder.join("started")).unwrap_or_default();
    while started().is_empty() && judge.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_millis(5));
    }
    Command::new("sh").arg("-c").arg(format!("kill -{signal} {}", judge.id())).status().unwrap();
    let code = judge.wait().unwrap().code();
    assert!(!started().is_empty());
    // An orphan that has been killed may take a moment to go, and may linger as a zombie.
    let is_running = |process: &str| {
        fs::read_to_string(format!("/proc/{process}/stat")).is_ok_and(|stat| !stat.contains(") Z"))
    };
    let has_gone = |_| {
        thread::sleep(Duration::from_millis(10));
        !started().lines().any(is_running)
    };
    assert!((0..3000).any(has_gone));
    assert_eq!(fs::read_dir(folder.join("tmp")).unwrap().count(), 0);
    code
}
