//! The temporary folder of one solver, and leaving nothing behind.

use std::collections::VecDeque;
use std::fs::{self, Permissions};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;
use std::{env, io, thread};

use aoc_common::cli::interrupt;
use tempfile::TempDir;

/// After Ctrl-C the program has this long to end by itself.
const GRACE: Duration = Duration::from_millis(300);
const WATCH_INTERVAL: Duration = Duration::from_millis(20);
/// Below the linked folders, the permissions of this many entries are guarded.
const MAX_GUARDED: usize = 20_000;

/// While this lives, Ctrl-C ends the program only once the folder is gone.
#[derive(Debug)]
pub(super) struct Scratch {
    pub(super) path: PathBuf,
    traces: Arc<Mutex<Traces>>,
    _deferral: interrupt::Deferral,
}

#[derive(Debug)]
struct Traces {
    folder: Option<TempDir>,
    /// Of the originals that the copy links to. Landlock does not stop `chmod`.
    permissions: Vec<(PathBuf, Permissions)>,
}

impl Scratch {
    pub(super) fn new() -> io::Result<Self> {
        let _deferral = interrupt::defer();
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix("judge").tempdir_in(std::path::absolute(env::temp_dir())?)?;
        let path = if cfg!(unix) { fs::canonicalize(folder.path())? } else { folder.path().into() };
        let traces = Arc::new(Mutex::new(Traces { folder: Some(folder), permissions: Vec::new() }));
        let watched = Arc::downgrade(&traces);
        thread::spawn(move || watch_for_signals(&watched));
        Ok(Self { path, traces, _deferral })
    }

    /// Notes the permissions of the `linked` paths and of what lies below them, the nearest first.
    pub(super) fn guard(&self, linked: Vec<PathBuf>) {
        let mut permissions = Vec::new();
        let mut queue = VecDeque::from(linked);
        while let Some(path) = queue.pop_front() {
            let Ok(metadata) = fs::metadata(&path) else { continue };
            if metadata.is_dir() && !self.path.starts_with(&path) {
                let entries = fs::read_dir(&path).into_iter().flatten().flatten();
                let entries =
                    entries.filter(|entry| entry.file_type().is_ok_and(|kind| !kind.is_symlink()));
                let room = MAX_GUARDED.saturating_sub(permissions.len() + queue.len());
                queue.extend(entries.take(room).map(|entry| entry.path()));
            }
            permissions.push((path, metadata.permissions()));
        }
        self.traces.lock().expect("clearing does not panic").permissions = permissions;
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        clear(&self.traces);
    }
}

/// The main thread may be deep in some search when the signal comes.
fn watch_for_signals(traces: &Weak<Mutex<Traces>>) {
    while traces.strong_count() > 0 && !interrupt::is_pending() {
        thread::sleep(WATCH_INTERVAL);
    }
    thread::sleep(GRACE);
    if let Some(traces) = traces.upgrade() {
        clear(&traces);
        interrupt::die_if_pending();
    }
}

fn clear(traces: &Mutex<Traces>) {
    let mut traces = traces.lock().expect("clearing does not panic");
    for (path, old) in traces.permissions.drain(..) {
        if fs::metadata(&path).is_ok_and(|now| now.permissions() != old) {
            let _ = fs::set_permissions(path, old);
        }
    }
    if let Some(folder) = traces.folder.take() {
        unlock(folder.path());
    }
}

/// A solver may have made a folder that cannot be emptied.
fn unlock(folder: &Path) {
    #[cfg(unix)]
    let _ = fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            unlock(&entry.path());
        }
    }
}
