//! A copy of the user's folder, for a solver that finds its input there.

use std::ffi::{OsStr, OsString};
#[cfg(unix)]
use std::os::unix::fs::symlink;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use walkdir::WalkDir;

use crate::Delivery;

const MAX_BYTES: u64 = 256 << 20;
const MAX_FILES: usize = 20_000;

#[derive(Debug)]
pub(crate) struct FolderCopy {
    /// The folder that is copied, and its copy.
    pub(crate) home: PathBuf,
    pub(crate) root: PathBuf,
    /// Where in either the solver runs. A path that climbs makes this more than empty.
    pub(crate) inner: PathBuf,
    delivery: Delivery,
    /// The files that each input goes into, each with its text if the input is only a part of that.
    targets: Vec<(PathBuf, Option<String>)>,
}

impl FolderCopy {
    /// Copies `folder`, or the one that `delivery` climbs to, into `scratch`.
    pub(crate) fn new(folder: &Path, delivery: Delivery, scratch: &Path) -> io::Result<Self> {
        let mut home = folder;
        let mut file = folder.to_owned();
        if let Delivery::File(path) | Delivery::Embedded(path, _) = &delivery {
            for step in path.components() {
                match step {
                    Component::ParentDir => _ = file.pop(),
                    step => file.push(step),
                }
                home = home.ancestors().find(|above| file.starts_with(above)).unwrap_or(home);
            }
            if !path.is_relative() || file.is_dir() {
                return Err(io::Error::other(format!("{path:?} is no relative path to a file")));
            }
        }
        let below = |path: &Path| path.strip_prefix(home).unwrap_or(path).to_owned();
        let root = scratch.join("copy").join(home.file_name().unwrap_or_default());
        let targets = match &delivery {
            Delivery::File(_) => vec![(below(&file), None)],
            Delivery::Embedded(..) => vec![(below(&file), Some(fs::read_to_string(&file)?))],
            _ => Vec::new(),
        };
        let mut copy = Self { home: home.into(), root, inner: below(folder), delivery, targets };
        copy.fill(scratch)?;
        Ok(copy)
    }

    fn fill(&mut self, scratch: &Path) -> io::Result<()> {
        let mut walk = WalkDir::new(&self.home).into_iter();
        let mut files = 0;
        let mut bytes = 0;
        while let Some(entry) = walk.next() {
            // What cannot be read here, the solver could not read either.
            let Ok(entry) = entry else { continue };
            let path = entry.path();
            let name = entry.file_name();
            let below = path.strip_prefix(&self.home).unwrap_or(path);
            let target = self.root.join(below);
            let metadata = entry.metadata()?;
            (files, bytes) = (files + 1, bytes + metadata.len());
            if files > MAX_FILES || bytes > MAX_BYTES {
                let cause = "is too large to copy: the limits are 256 MiB and 20,000 files";
                return Err(io::Error::other(format!("{:?} {cause}", self.home)));
            }
            // Caches are built anew, and installed tools are used where they are.
            let is_tagged = path.join("CACHEDIR.TAG").exists();
            let is_cache = is_tagged || name == ".git" || name == "__pycache__" || path == scratch;
            let is_tools = name == "node_modules" || path.join("pyvenv.cfg").exists();
            if (is_cache || is_tools) && !self.inner.starts_with(below) {
                if is_tools {
                    symlink(path, target)?;
                }
                if metadata.is_dir() {
                    walk.skip_current_dir();
                }
                continue;
            } else if metadata.is_symlink() {
                // A link leads where it led: into the copy, or to the same place outside it.
                let real = fs::canonicalize(path).or_else(|_| fs::read_link(path))?;
                let copied = real.strip_prefix(&self.home).map(|below| self.root.join(below));
                symlink(copied.unwrap_or(real), target)?;
            } else if metadata.is_dir() {
                fs::create_dir_all(target)?;
            } else if metadata.is_file()
                && let Ok(mut source) = fs::File::open(path)
            {
                let mut file = fs::File::create(target)?;
                io::copy(&mut source, &mut file)?;
                file.set_modified(metadata.modified()?)?;
                file.set_permissions(metadata.permissions())?;
            }
            if let Delivery::Replace(old) = &self.delivery
                && path.is_file()
            {
                let text = fs::read_to_string(path).ok().filter(|text| text.contains(old));
                self.targets.extend(text.map(|text| (below.into(), Some(text))));
            }
        }
        Ok(())
    }

    pub(crate) fn has_targets(&self) -> bool {
        !self.targets.is_empty()
    }

    /// Puts `input` where the solver will look for it, and never through a link.
    pub(crate) fn serve(&self, input: &[u8]) -> io::Result<()> {
        for (below, text) in &self.targets {
            let mut path = self.root.clone();
            for step in below {
                // A linked folder on the way becomes a folder of links.
                let linked = fs::read_link(&path).and_then(fs::read_dir).ok();
                if path.is_symlink() {
                    fs::remove_file(&path).or_else(|_| fs::remove_dir(&path))?;
                }
                fs::create_dir_all(&path)?;
                for entry in linked.into_iter().flatten().flatten() {
                    symlink(entry.path(), path.join(entry.file_name()))?;
                }
                path.push(step);
            }
            let old = fs::metadata(&path);
            if path.symlink_metadata().is_ok() {
                fs::remove_file(&path)?;
            }
            let text = text.as_ref().map(|text| self.delivery.rewrite(text, input));
            fs::write(&path, text.as_ref().map_or(input, String::as_bytes))?;
            old.map_or(Ok(()), |old| fs::set_permissions(&path, old.permissions()))?;
        }
        Ok(())
    }

    /// A word of the solver's command, as it must be in the copy.
    pub(crate) fn word(&self, word: &OsStr, is_program: bool, input: &[u8]) -> OsString {
        let at_home = self.home.join(&self.inner).join(word);
        let copied = self.root.join(at_home.strip_prefix(&self.home).unwrap_or(&at_home));
        let is_path =
            Path::new(word).is_absolute() || (is_program && Path::new(word).iter().count() > 1);
        match (&self.delivery, word.to_str()) {
            _ if copied.exists() && is_path => copied.into(),
            _ if copied.exists() => word.into(),
            _ if at_home.is_file() && (is_path || !is_program) => at_home.into(),
            (Delivery::Replace(_), Some(word)) => self.delivery.rewrite(word, input).into(),
            _ => word.into(),
        }
    }

    /// How many files there are, which grows while a build runs.
    pub(crate) fn count_files(&self) -> usize {
        WalkDir::new(&self.root).into_iter().count()
    }
}

/// Making links is a privilege on Windows, so without it a file is copied and a folder left out.
#[cfg(windows)]
fn symlink(real: impl AsRef<Path>, link: PathBuf) -> io::Result<()> {
    if real.as_ref().is_file() {
        return fs::copy(real, link).map(drop);
    }
    std::os::windows::fs::symlink_dir(real, link).or(Ok(()))
}
