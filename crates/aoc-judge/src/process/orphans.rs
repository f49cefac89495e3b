//! Ending the processes that have left the solver's process group, as those under GNU `timeout` do.
//!
//! On Linux, a process can adopt all orphans among its descendants. Once the solver has gone, every
//! process that it left is then our child, or the descendant of one.

#[cfg(target_os = "linux")]
use rustix::process::{self, Pid, Signal, WaitOptions};

#[derive(Debug)]
pub(super) struct Orphanage {
    /// Children that a shell started before it became this process. They are not the solver's.
    #[cfg(target_os = "linux")]
    inherited: Vec<Pid>,
}

#[cfg(target_os = "linux")]
impl Orphanage {
    pub(super) fn open() -> Self {
        let _ = process::set_child_subreaper(Some(process::getpid()));
        Self { inherited: children() }
    }

    /// Ends every adopted process. The end of each may leave further orphans.
    pub(super) fn end_all(&self) {
        loop {
            let is_ended = |child: &Pid| {
                process::kill_process(*child, Signal::KILL).is_ok()
                    && process::waitpid(Some(*child), WaitOptions::empty()).is_ok()
            };
            let adopted = children().into_iter().filter(|child| !self.inherited.contains(child));
            if adopted.filter(is_ended).count() == 0 {
                return;
            }
        }
    }
}

#[cfg(target_os = "linux")]
fn children() -> Vec<Pid> {
    let our_id = std::process::id().to_string();
    let child = |entry: std::fs::DirEntry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        let status = std::fs::read_to_string(entry.path().join("stat")).ok()?;
        // After the name in brackets come the state and the parent.
        let parent = status.rsplit_once(')')?.1.split_whitespace().nth(1)?;
        if parent == our_id { Pid::from_raw(id) } else { None }
    };
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}

/// Windows ends the solver's whole job. On other systems, only its process group is ended.
#[cfg(not(target_os = "linux"))]
impl Orphanage {
    pub(super) fn open() -> Self {
        Self {}
    }

    pub(super) fn end_all(&self) {}
}
