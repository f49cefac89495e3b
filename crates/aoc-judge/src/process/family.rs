//! The processes that the solver has started, and those that they have.
//!
//! Some leave the solver's process group, as those under GNU `timeout` do. On Linux a process can
//! adopt all orphans among its descendants, so that none of them is lost from sight.

use std::path::PathBuf;
use std::time::Duration;

pub(super) struct Process {
    pub(super) id: i32,
    pub(super) parent: i32,
    /// For a script, this is its interpreter.
    pub(super) program: PathBuf,
    /// It is known on Linux only.
    pub(super) processor_time: Duration,
    /// What it has in memory. Pages that it shares with others count in full.
    bytes: u64,
}

impl Process {
    pub(super) fn name(&self) -> &str {
        self.program.file_name().and_then(|name| name.to_str()).unwrap_or_default()
    }

    pub(super) fn wants_a_processor(&self) -> bool {
        system::wants_a_processor(self)
    }

    /// Has its runtime print where it is, and says whether it has one that does.
    pub(super) fn ask_where(&self) -> bool {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process};

            let is_named = |runtime: &&str| self.name().to_lowercase().starts_with(runtime);
            let signal = if ["python", "pypy", "node", "ruby"].iter().any(is_named) {
                Signal::INT
            } else if is_named(&"java") || self.program.to_string_lossy().contains("go-build") {
                Signal::QUIT
            } else {
                return false;
            };
            Pid::from_raw(self.id).is_some_and(|id| kill_process(id, signal).is_ok())
        }
        #[cfg(not(unix))]
        false
    }
}

/// Whether these `processes` together have more than `limit` in memory. The exact figure is slow to get.
pub(super) fn are_over(processes: &[Process], limit: u64) -> bool {
    let is_over = |bytes: fn(&Process) -> u64| processes.iter().map(bytes).sum::<u64>() > limit;
    is_over(|process| process.bytes) && is_over(system::own_share)
}

#[derive(Debug)]
pub(super) struct Family {
    /// Children that a shell started before it became this process. They are not the solver's.
    inherited: Vec<i32>,
}

impl Family {
    pub(super) fn new() -> Self {
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        let members = Self { inherited: Vec::new() }.members();
        Self { inherited: members.iter().map(|process| process.id).collect() }
    }

    /// Parents come before their children.
    pub(super) fn members(&self) -> Vec<Process> {
        let mut others = system::processes();
        others.retain(|process| !self.inherited.contains(&process.id));
        let mut members = Vec::new();
        let mut parents = vec![std::process::id() as i32];
        while let Some(parent) = parents.pop() {
            for child in others.extract_if(.., |process| process.parent == parent) {
                parents.push(child.id);
                members.push(system::with_program(child));
            }
        }
        members
    }

    /// Ends every member. Elsewhere than on Linux, ending the solver's group or job must do.
    pub(super) fn end_all(&self) {
        #[cfg(target_os = "linux")]
        while self.members().iter().filter(|process| system::end(process)).count() > 0 {}
    }
}

#[cfg(target_os = "linux")]
mod system {
    use std::fs;

    use rustix::process::{self, Pid, Signal, WaitOptions};

    use super::{Duration, PathBuf, Process};

    pub(super) fn processes() -> Vec<Process> {
        let process = |entry: fs::DirEntry| {
            let id = entry.file_name().to_str()?.parse().ok()?;
            let status = fs::read(entry.path().join("stat")).ok()?;
            let status = String::from_utf8_lossy(&status);
            // See proc_pid_stat(5): the name is in brackets, and field 3 follows it.
            let fields: Vec<&str> = status.rsplit_once(')')?.1.split_whitespace().collect();
            let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
            let ticks = field(14)? + field(15)?;
            Some(Process {
                id,
                parent: field(4)? as i32,
                program: PathBuf::new(),
                processor_time: Duration::from_millis(
                    1000 * ticks / rustix::param::clock_ticks_per_second(),
                ),
                bytes: field(24)? * rustix::param::page_size() as u64,
            })
        };
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(process).collect()
    }

    pub(super) fn with_program(process: Process) -> Process {
        Process {
            program: fs::read_link(format!("/proc/{}/exe", process.id)).unwrap_or_default(),
            ..process
        }
    }

    /// Whether one of its threads is running, is ready to, or waits for a disk.
    pub(super) fn wants_a_processor(process: &Process) -> bool {
        let threads =
            fs::read_dir(format!("/proc/{}/task", process.id)).into_iter().flatten().flatten();
        let mut states =
            threads.filter_map(|thread| fs::read_to_string(thread.path().join("stat")).ok());
        states.any(|status| {
            status.rsplit_once(") ").is_some_and(|(_, rest)| rest.starts_with(['R', 'D']))
        })
    }

    /// Its memory, with each page that it shares divided among those that do.
    pub(super) fn own_share(process: &Process) -> u64 {
        let sums =
            fs::read_to_string(format!("/proc/{}/smaps_rollup", process.id)).unwrap_or_default();
        let share = sums.lines().find_map(|line| line.strip_prefix("Pss:")?.strip_suffix("kB"));
        share
            .and_then(|share| share.trim().parse::<u64>().ok())
            .map_or(process.bytes, |kib| kib << 10)
    }

    /// Says whether it has gone.
    pub(super) fn end(process: &Process) -> bool {
        Pid::from_raw(process.id).is_some_and(|id| {
            process::kill_process(id, Signal::KILL).is_ok()
                && process::waitpid(Some(id), WaitOptions::empty()).is_ok()
        })
    }
}

/// Windows has no `ps`, so nothing is seen there.
#[cfg(not(target_os = "linux"))]
mod system {
    use std::process::Command;

    use super::{Duration, PathBuf, Process};

    pub(super) fn processes() -> Vec<Process> {
        let columns = ["-A", "-o", "pid=", "-o", "ppid=", "-o", "rss=", "-o", "comm="];
        let Ok(listing) = Command::new("/bin/ps").args(columns).output() else { return Vec::new() };
        let process = |line: &str| {
            let mut fields = line.split_whitespace();
            Some(Process {
                id: fields.next()?.parse().ok()?,
                parent: fields.next()?.parse().ok()?,
                bytes: fields.next()?.parse::<u64>().ok()? << 10,
                program: PathBuf::from(fields.last()?),
                processor_time: Duration::ZERO,
            })
        };
        String::from_utf8_lossy(&listing.stdout).lines().filter_map(process).collect()
    }

    pub(super) fn with_program(process: Process) -> Process {
        process
    }

    pub(super) fn wants_a_processor(_: &Process) -> bool {
        true
    }

    pub(super) fn own_share(process: &Process) -> u64 {
        process.bytes
    }
}
