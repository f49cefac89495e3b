//! Which files of a folder are as we left them. Any other file is the user's, and is never written over.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use aoc_common::cli::{Failure, output};

use crate::checksum;

/// It has the checksums that each file may have, with spaces between them.
const NAME: &str = ".compare.json";

/// While this lives, no other run changes the folder.
pub(super) struct Ledger {
    folder: PathBuf,
    checksums: BTreeMap<String, String>,
    _lock: Option<File>,
}

impl Ledger {
    /// Waits for any other run. Where a folder cannot be locked, it does not.
    pub(super) fn open(folder: &Path) -> Self {
        let lock = File::open(folder).ok().filter(|folder| folder.lock().is_ok());
        let listed = fs::read(folder.join(NAME)).unwrap_or_default();
        Self {
            folder: folder.into(),
            checksums: serde_json::from_slice(&listed).unwrap_or_default(),
            _lock: lock,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.checksums.is_empty()
    }

    /// What the file holds, which is nothing if it does not exist. Fails if it is the user's.
    pub(super) fn read(&self, name: &str) -> Result<Vec<u8>, Failure> {
        let path = self.folder.join(name);
        let is_plain = Path::new(name).file_name().is_some_and(|plain| plain == name);
        if is_plain && path.symlink_metadata().is_err() {
            return Ok(Vec::new());
        }
        let is_listed = |bytes: &Vec<u8>| {
            self.checksums.get(name).is_some_and(|known| known.contains(&checksum(bytes)))
        };
        fs::read(&path).ok().filter(|bytes| is_plain && is_listed(bytes)).ok_or_else(|| {
            let cause = format!(
                "{} is not as an earlier run left it, so it is not replaced",
                path.display()
            );
            Failure::new(cause, "move it away, or name another folder")
        })
    }

    /// Replaces these files, each after its name. Both the old and the new checksum are listed first, so
    /// that each file is known for ours wherever this is cut off.
    pub(super) fn write(&mut self, files: &[(&str, &[u8])]) -> Result<(), Failure> {
        for &(name, contents) in files {
            let old = self.read(name)?;
            self.checksums
                .insert(name.into(), format!("{} {}", checksum(&old), checksum(contents)));
        }
        let listed = serde_json::to_vec(&self.checksums).expect("all its keys are strings");
        output::write_file(&self.folder.join(NAME), &listed)?;
        files
            .iter()
            .try_for_each(|(name, contents)| output::write_file(&self.folder.join(name), contents))
    }
}
