//! Telling the time that a build takes from the solver's own.

use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use itertools::Itertools;
use walkdir::WalkDir;

/// Only the last programs of a build are built again when the input changes.
const MAX_PRODUCTS: usize = 20;

/// When a file was last made or removed below `folder`, if that was after `start`.
pub(super) fn last_new_file(folder: &Path, start: SystemTime) -> Option<SystemTime> {
    let folders =
        WalkDir::new(folder).into_iter().flatten().filter(|entry| entry.file_type().is_dir());
    folders.filter_map(|folder| changed_after(folder.path(), start)).max()
}

/// The last programs that were built below `folder` since `start`.
pub(crate) fn products(folder: &Path, start: SystemTime) -> Vec<PathBuf> {
    let files =
        WalkDir::new(folder).into_iter().flatten().filter(|entry| entry.file_type().is_file());
    let programs = files
        .filter(|file| file.metadata().is_ok_and(|metadata| is_program(file.path(), &metadata)));
    let built =
        programs.filter_map(|file| Some((changed_after(file.path(), start)?, file.into_path())));
    built.k_largest(MAX_PRODUCTS).map(|(_, path)| path).collect()
}

/// When `path` was last written, if that was after `start`.
pub(super) fn changed_after(path: &Path, start: SystemTime) -> Option<SystemTime> {
    fs::metadata(path).and_then(|metadata| metadata.modified()).ok().filter(|&time| time > start)
}

pub(crate) fn is_program(path: &Path, metadata: &Metadata) -> bool {
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::mode(metadata) & 0o111 != 0 {
        return true;
    }
    metadata.is_file()
        && path
            .extension()
            .is_some_and(|ending| ending == "exe" || ending == "class" || ending == "jar")
}
