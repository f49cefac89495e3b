//! What a running solver has used so far.

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

use super::family::Process;

/// Programs that build a solver.
const BUILD_TOOLS: [&str; 17] = [
    "cargo", "rustc", "rustup", "cc1", "cc1plus", "clang", "clang++", "as", "ld", "lld", "compile",
    "link", "cgo", "javac", "ghc", "ocamlopt", "swiftc",
];

#[derive(Default)]
pub(super) struct Meter {
    /// The time in which a build tool was at work.
    pub(super) compiling: Duration,
    /// The time in which nothing wanted a processor.
    idle: Duration,
    /// The processor time of each other process, as it was last seen.
    by_process: HashMap<i32, Duration>,
    last_reading: Duration,
}

impl Meter {
    /// Takes a reading of the solver's `processes`, when it has run for `elapsed`. A program below `scratch`
    /// is its own, whatever its name.
    pub(super) fn read(&mut self, processes: &[Process], elapsed: Duration, scratch: &Path) {
        let interval = elapsed - std::mem::replace(&mut self.last_reading, elapsed);
        let is_a_tool = |process: &&Process| {
            !process.program.starts_with(scratch)
                && process.name().split(['-', '.']).any(|word| BUILD_TOOLS.contains(&word))
        };
        let (tools, own): (Vec<&Process>, Vec<&Process>) = processes.iter().partition(is_a_tool);
        // A tool that has started something only waits for that, as Cargo does for a test.
        let is_at_work = |tool: &&Process| processes.iter().all(|other| other.parent != tool.id);
        let before = self.processor_time();
        self.by_process.extend(own.iter().map(|process| (process.id, process.processor_time)));
        if tools.iter().any(is_at_work) {
            self.compiling += interval;
        } else if self.processor_time() == before
            && !processes.iter().any(Process::wants_a_processor)
        {
            self.idle += interval;
        }
    }

    pub(super) fn processor_time(&self) -> Duration {
        self.by_process.values().sum()
    }

    /// The time that a busy machine adds nothing to. `None` where processor time cannot be seen.
    pub(super) fn own_time(&self) -> Option<Duration> {
        cfg!(target_os = "linux").then(|| self.processor_time() + self.idle)
    }
}
