//! Leaving nothing behind, even when a signal ends the run: no draft, and no process of a solver.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

/// What a signal must clear away. Its handler keeps the lock, so nothing is added after that.
static LEFT: Mutex<Leftovers> = Mutex::new(Leftovers { folders: Vec::new(), group: None });

struct Leftovers {
    folders: Vec<PathBuf>,
    /// The process group of the solver that is running.
    group: Option<u32>,
}

fn leftovers() -> MutexGuard<'static, Leftovers> {
    static WATCH: Once = Once::new();
    WATCH.call_once(system::watch_signals);
    LEFT.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `work` to its end before any signal is acted on.
pub(super) fn without_interruption<T>(work: impl FnOnce() -> T) -> T {
    let _held = leftovers();
    work()
}

/// A hidden folder that is removed however the run ends, short of `SIGKILL`.
#[derive(Debug)]
pub(super) struct Scratch(tempfile::TempDir);

impl Scratch {
    pub(super) fn new_in(parent: &Path) -> io::Result<Self> {
        let mut left = leftovers();
        let folder = tempfile::tempdir_in(parent)?;
        left.folders.push(folder.path().into());
        Ok(Self(folder))
    }

    pub(super) fn path(&self) -> &Path {
        self.0.path()
    }
}

/// Starts `command` in a process group of its own.
pub(super) fn start(command: &mut Command) -> io::Result<Child> {
    let mut left = leftovers();
    system::set_apart(command);
    command.spawn().inspect(|child| left.group = Some(child.id()))
}

/// Ends the child and, on Unix, all that it started. Any of them may have ended already.
pub(super) fn end(mut child: Child) {
    let mut left = leftovers();
    let _ = child.kill();
    let _ = child.wait();
    left.group.take().into_iter().for_each(system::end_descendants);
}

pub(super) use system::survive_file_size_limit;

#[cfg(unix)]
mod system {
    use std::fs;
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use rustix::io::Errno;
    use rustix::process::{self, Pid, Signal, WaitOptions};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};

    use crate::cli::{Failure, Verdict, output};

    /// With a handler in place, a write past `ulimit -f` fails like any other.
    pub(in crate::cli) fn survive_file_size_limit() {
        let _ = signal_hook::flag::register(SIGXFSZ, Default::default());
    }

    /// All still works without this, but for the clearing away.
    pub(super) fn watch_signals() {
        let hang_up = (!is_under_nohup()).then_some(SIGHUP);
        let signals = [SIGINT, SIGTERM, SIGQUIT].into_iter().chain(hang_up);
        let Ok(mut signals) = signal_hook::iterator::Signals::new(signals) else { return };
        let _ = std::thread::Builder::new().spawn(move || {
            signals.forever().next();
            let mut left = super::leftovers();
            left.group.take().into_iter().for_each(end_descendants);
            left.folders.iter().for_each(|folder| drop(fs::remove_dir_all(folder)));
            output::to_stderr(
                &Failure::new("the run was interrupted", "nothing is left running or half written")
                    .render(),
            );
            std::process::exit(Verdict::BadInput as i32);
        });
    }

    /// Only Linux tells safe code which signals are ignored. Elsewhere a hang-up is left as it is.
    fn is_under_nohup() -> bool {
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
        ignored
            .and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok())
            .is_none_or(|mask| mask & 1 == 1)
    }

    pub(super) fn set_apart(command: &mut Command) {
        // Orphans then become our children, even those that have left the group.
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        command.process_group(0);
    }

    pub(super) fn end_descendants(group: u32) {
        let _ = Pid::from_raw(group as i32)
            .map(|group| process::kill_process_group(group, Signal::KILL));
        let can_be_killed =
            |&child: &Pid| process::kill_process(child, Signal::KILL) != Err(Errno::PERM);
        while let Some(child) = any_child().filter(can_be_killed) {
            let _ = process::waitpid(Some(child), WaitOptions::empty());
        }
    }

    fn any_child() -> Option<Pid> {
        let own = std::process::id().to_string();
        fs::read_dir("/proc").ok()?.flatten().find_map(|entry| {
            let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            let stat = fs::read(entry.path().join("stat")).ok()?;
            let parent =
                String::from_utf8_lossy(&stat).rsplit_once(") ")?.1.split(' ').nth(1)?.to_owned();
            (parent == own).then_some(pid)
        })
    }
}

/// On Windows, Ctrl-C reaches the solver through the console that it shares.
#[cfg(not(unix))]
mod system {
    pub(in crate::cli) fn survive_file_size_limit() {}
    pub(super) fn watch_signals() {}
    pub(super) fn set_apart(_: &mut std::process::Command) {}
    pub(super) fn end_descendants(_: u32) {}
}
