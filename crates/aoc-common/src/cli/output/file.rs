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
    let names = names_of(path)?;
    // `/dev/stdout` may lead to a file that the shell has opened, and that is not ours to replace.
    let is_stream =
        names.iter().any(|name| name.starts_with("/proc") || name.starts_with("/dev/fd"));
    // Through a link, it is the link's target that is written, even if that is yet to be made.
    let target = &names[names.len() - 1];
    match fs::metadata(path) {
        Ok(old) if old.is_file() && !is_stream => replace(target, Some(old), contents),
        Ok(_) => File::options().append(true).open(path)?.write_all(contents),
        Err(error) if error.kind() == io::ErrorKind::NotFound => replace(target, None, contents),
        Err(error) => Err(error),
    }
}

/// `path`, and then each path that a link leads on to.
fn names_of(path: &Path) -> io::Result<Vec<PathBuf>> {
    let follow = |link: &PathBuf| {
        let target = fs::read_link(link).ok()?;
        Some(link.parent()?.join(target))
    };
    Ok(std::iter::successors(Some(std::path::absolute(path)?), follow).take(MAX_LINKS).collect())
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
