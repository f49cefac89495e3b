//! Nothing of a solver outlives the judge, however that ends.

use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;
use std::{fs, thread};

use libtest_mimic::Trial;

use crate::{binary, trial};

/// It starts a process in a group of its own, and says which.
const SOLVER: &str = "timeout 300 sh -c 'echo $$ >> \"$LOG\"/started; exec sleep 300' & wait";

pub(crate) fn trials() -> impl Iterator<Item = Trial> {
    let ended =
        [("HUP", 1), ("INT", 2), ("QUIT", 3), ("KILL", 9), ("TERM", 15)].map(|(signal, number)| {
            trial(&format!("signals::{signal}"), move |folder| {
                let judge = start(folder, "env", "20");
                assert_eq!(end(folder, judge, signal).signal(), Some(number));
            })
        });
    let ignored = trial("signals::nohup", |folder| {
        assert_eq!(end(folder, start(folder, "nohup", "0.2"), "HUP").code(), Some(2));
    });
    ended.into_iter().chain([ignored])
}

fn start(folder: &Path, wrapper: &str, timeout: &str) -> Child {
    fs::create_dir(folder.join("tmp")).unwrap();
    let mut command = Command::new(wrapper);
    command.arg(binary()).env("donut", binary());
    command.args(["judge", "--allow-writes", ".", "--timeout", timeout]);
    command.args(["--", "sh", "-c", &format!("echo starting; {SOLVER}")]);
    command.current_dir(folder).env("TMPDIR", folder.join("tmp")).env("LOG", folder);
    command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
}

/// Signals the judge once its solver runs, checks that nothing is left, and says how it ended.
fn end(folder: &Path, mut judge: Child, signal: &str) -> ExitStatus {
    let started = || fs::read_to_string(folder.join("started")).unwrap_or_default();
    while started().is_empty() && judge.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_millis(5));
    }
    Command::new("sh").arg("-c").arg(format!("kill -{signal} {}", judge.id())).status().unwrap();
    let status = judge.wait().unwrap();
    assert!(!started().is_empty());
    // An orphan that has been killed may take a moment to go, and may linger as a zombie.
    let is_running = |process: &str| {
        fs::read_to_string(format!("/proc/{process}/stat")).is_ok_and(|stat| !stat.contains(") Z"))
    };
    let has_gone = |_| {
        thread::sleep(Duration::from_millis(10));
        !started().lines().any(is_running) && fs::read_dir(folder.join("tmp")).unwrap().count() == 0
    };
    assert!((0..3000).any(has_gone));
    status
}
