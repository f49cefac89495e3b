//! Writing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::cli::{Failure, interrupt};

/// As many links in a row as Linux follows.
const MAX_LINKS: usize = 40;

/// Writes `contents` to `path`. If that fails, a file that was there stays as it was.
///
/// # Errors
/// If the file cannot be written.
pub fn write_file(path: &Path, contents: &[u8]) -> Result<(), Failure> {
    write(path, contents).map_err(|error| {
        let cause = format!("{} cannot be written: {error}", path.display());
        Failure::new(cause, "check that its folder exists, may be written to and has room")
    })
}

fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let names: Vec<PathBuf> =
        std::iter::successors(Some(std::path::absolute(path)?), follow).take(MAX_LINKS).collect();
    // `/dev/stdout` may lead to a file that the shell has opened, and that is not ours to replace.
    let is_stream =
        names.iter().any(|name| name.starts_with("/proc") || name.starts_with("/dev/fd"));
    match fs::metadata(path) {
        Ok(old) if is_stream || !old.is_file() => {
            File::options().append(true).open(path)?.write_all(contents)
        }
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        // Through a link, it is the link's target that is written, even if that is yet to be made.
        old => replace(&names[names.len() - 1], old.ok(), contents),
    }
}

fn replace(target: &Path, old: Option<fs::Metadata>, contents: &[u8]) -> io::Result<()> {
    let _deferral = interrupt::defer();
    let folder = target.parent().unwrap_or(target);
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.as_file_mut().write_all(contents)?;
    if let Some(old) = old {
        if old.permissions().readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.persist(target)?;
    Ok(())
}
