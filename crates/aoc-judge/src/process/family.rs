//! The processes that the solver has started, and those that they have.
//!
//! Some leave the solver's process group, as those under GNU `timeout` do. On Linux a process can
//! adopt all orphans among its descendants, so that none of them is lost from sight.

/// While one of these runs, the solver is being built.
const BUILD_TOOLS: [&str; 16] = [
    "cargo", "rustc", "rustup", "cc1", "cc1plus", "clang", "clang++", "as", "ld", "compile",
    "link", "cgo", "javac", "ghc", "ocamlopt", "swiftc",
];

struct Process {
    id: i32,
    parent: i32,
    name: String,
    /// What it has in memory. Pages that it shares with others count in full.
    bytes: u64,
}

#[derive(Debug)]
pub(super) struct Family {
    /// Children that a shell started before it became this process. They are not the solver's.
    inherited: Vec<i32>,
}

/// What a family is doing at one moment.
pub(super) struct Census {
    pub(super) is_building: bool,
    pub(super) is_over_the_limit: bool,
}

impl Family {
    pub(super) fn new() -> Self {
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        let members = Self { inherited: Vec::new() }.members();
        Self { inherited: members.iter().map(|process| process.id).collect() }
    }

    /// Parents come before their children.
    fn members(&self) -> Vec<Process> {
        let mut others = system::processes();
        others.retain(|process| !self.inherited.contains(&process.id));
        let mut members = Vec::new();
        let mut parents = vec![std::process::id() as i32];
        while let Some(parent) = parents.pop() {
            for child in others.extract_if(.., |process| process.parent == parent) {
                parents.push(child.id);
                members.push(child);
            }
        }
        members
    }

    pub(super) fn census(&self, memory_limit: u64) -> Census {
        let members = self.members();
        let is_over =
            |bytes: fn(&Process) -> u64| members.iter().map(bytes).sum::<u64>() > memory_limit;
        Census {
            is_building: members.iter().any(|process| BUILD_TOOLS.contains(&process.name.as_str())),
            // The exact figure is slow to get.
            is_over_the_limit: is_over(|process| process.bytes) && is_over(system::own_share),
        }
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

    use super::Process;

    pub(super) fn processes() -> Vec<Process> {
        let process = |entry: fs::DirEntry| {
            let id = entry.file_name().to_str()?.parse().ok()?;
            let status = fs::read(entry.path().join("stat")).ok()?;
            let status = String::from_utf8_lossy(&status);
            // See proc_pid_stat(5): the name is in brackets, and fields 4 and 24 follow it.
            let (name, rest) = status.split_once('(')?.1.rsplit_once(')')?;
            let fields: Vec<&str> = rest.split_whitespace().collect();
            let pages: u64 = fields.get(21)?.parse().ok()?;
            let bytes = pages * rustix::param::page_size() as u64;
            Some(Process { id, parent: fields[1].parse().ok()?, name: name.into(), bytes })
        };
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(process).collect()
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

    use super::Process;

    pub(super) fn processes() -> Vec<Process> {
        let columns = ["-A", "-o", "pid=", "-o", "ppid=", "-o", "rss=", "-o", "comm="];
        let Ok(listing) = Command::new("/bin/ps").args(columns).output() else { return Vec::new() };
        let process = |line: &str| {
            let mut fields = line.split_whitespace();
            Some(Process {
                id: fields.next()?.parse().ok()?,
                parent: fields.next()?.parse().ok()?,
                bytes: fields.next()?.parse::<u64>().ok()? << 10,
                name: fields.last()?.rsplit('/').next()?.into(),
            })
        };
        String::from_utf8_lossy(&listing.stdout).lines().filter_map(process).collect()
    }

    pub(super) fn own_share(process: &Process) -> u64 {
        process.bytes
    }
}
