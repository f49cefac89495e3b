//! Copying a project, the folders nearest to the solver first.
//!
//! The copy has a budget, so that a repository with ten years of puzzles is still quick. What does
//! not fit is linked if the kernel keeps the solver from writing through links, and else left out.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fs::{self, File, Metadata};
use std::io;
use std::path::{Path, PathBuf};

use aoc_common::cli::interrupt;
use walkdir::WalkDir;

use super::{Project, read_text, root};

const MAX_FILES: usize = 5000;
const MAX_BYTES: u64 = 256 << 20;
/// A larger file is data, which a link serves as well.
const MAX_FILE_BYTES: u64 = 16 << 20;

pub(super) struct Copier<'a> {
    project: &'a mut Project,
    /// The current folder and the files that the command names. They are copied whatever the budget.
    needed: &'a [PathBuf],
    year: u32,
    may_link: bool,
    files_left: usize,
    bytes_left: u64,
    queue: BinaryHeap<Reverse<Waiting>>,
    linked: Vec<PathBuf>,
}

/// A folder that is yet to be copied. The fields are in the order that they delay it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    is_optional: bool,
    kind: Kind,
    is_of_another_year: bool,
    is_elsewhere: bool,
    depth: usize,
    path: PathBuf,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Source,
    /// Cargo's `target`. With it, dependencies need not be built again; half of it is of no use.
    Build,
    /// Installed packages, which are used where they are if that is safe.
    Packages,
    /// It is made anew when needed, or is no part of the project.
    Unwanted,
}

impl<'a> Copier<'a> {
    pub(super) fn new(
        project: &'a mut Project,
        needed: &'a [PathBuf],
        year: u32,
        may_link: bool,
    ) -> Self {
        let queue = BinaryHeap::new();
        Self {
            project,
            needed,
            year,
            may_link,
            files_left: MAX_FILES,
            bytes_left: MAX_BYTES,
            queue,
            linked: Vec::new(),
        }
    }

    /// Copies only `file`. Returns the originals that it has linked to.
    pub(super) fn copy_one(mut self, file: &Path) -> io::Result<Vec<PathBuf>> {
        self.copy_source_file(file, &fs::metadata(file)?)?;
        Ok(self.linked)
    }

    /// Copies the whole project. Returns the originals that it has linked to.
    pub(super) fn copy_all(mut self) -> io::Result<Vec<PathBuf>> {
        self.enqueue(self.project.home.clone(), Kind::Source);
        while let Some(Reverse(folder)) = self.queue.pop() {
            match folder.kind {
                Kind::Source if !folder.is_optional || self.has_room_for(&folder.path, 1) => {
                    self.copy_entries(&folder.path)?;
                }
                Kind::Packages if self.may_link => self.link_or_leave_out(&folder.path)?,
                Kind::Build | Kind::Packages if self.has_room_for(&folder.path, usize::MAX) => {
                    self.copy_whole(&folder.path)?;
                }
                Kind::Source | Kind::Packages => self.link_or_leave_out(&folder.path)?,
                Kind::Build | Kind::Unwanted => self.copy_only_needed(&folder.path)?,
            }
        }
        Ok(self.linked)
    }

    fn enqueue(&mut self, path: PathBuf, kind: Kind) {
        let below_home = path.strip_prefix(&self.project.home).unwrap_or(&path);
        let names_a_year = |year: u32| below_home.to_string_lossy().contains(&year.to_string());
        let holds_current = self.project.current.starts_with(&path);
        self.queue.push(Reverse(Waiting {
            is_optional: !self.is_needed(&path),
            kind: if holds_current { Kind::Source } else { kind },
            is_of_another_year: !names_a_year(self.year) && (2015..2050).any(names_a_year),
            is_elsewhere: !path.starts_with(&self.project.current),
            depth: below_home.components().count(),
            path,
        }));
    }

    fn is_needed(&self, path: &Path) -> bool {
        self.needed.iter().any(|needed| needed.starts_with(path))
    }

    /// Whether the budget holds what lies in `folder`, down to `depth`.
    fn has_room_for(&self, folder: &Path, depth: usize) -> bool {
        let mut bytes = 0;
        for (count, entry) in files_below(folder, depth).enumerate() {
            if depth > 1 {
                bytes += entry.metadata().map_or(0, |metadata| metadata.len());
            }
            if count >= self.files_left || bytes > self.bytes_left {
                return false;
            }
        }
        true
    }

    fn copy_entries(&mut self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(self.project.in_copy(folder))?;
        let is_a_project = !root::holds_everything(folder);
        // What cannot be read here, the solver could not read either.
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let path = entry.path();
            let (Ok(metadata), Ok(real)) = (fs::metadata(&path), fs::canonicalize(&path)) else {
                continue;
            };
            if path.is_symlink() && real.starts_with(&self.project.home) {
                symlink(&self.project.in_copy(&real), &self.project.in_copy(&path))?;
            } else if metadata.is_file() {
                self.copy_source_file(&path, &metadata)?;
            } else if !metadata.is_dir()
                || self.project.scratch_folder().starts_with(&real) && !self.is_needed(&path)
            {
                continue;
            } else if is_a_project && !folder.starts_with(&real) || self.is_needed(&path) {
                let kind = kind_of(&path);
                self.enqueue(path, kind);
            } else if self.may_link {
                self.link_or_leave_out(&path)?;
            }
        }
        Ok(())
    }

    fn copy_source_file(&mut self, path: &Path, metadata: &Metadata) -> io::Result<()> {
        let fits = self.files_left > 0 && metadata.len() <= self.bytes_left.min(MAX_FILE_BYTES);
        if !fits && !self.is_needed(path) {
            return self.link_or_leave_out(path);
        }
        let Some(text) = read_text(path) else { return self.copy_file(path, metadata) };
        let copy = self.project.in_copy(path);
        let relocated = self.project.relocate(&text);
        fs::write(&copy, &relocated)?;
        self.finish(&copy, metadata)?;
        // An old build would still hold the path of the original, so it must seem out of date.
        if relocated != text || path.extension().is_some_and(|ending| ending == "rs") {
            File::open(&copy)?.set_modified(std::time::SystemTime::now()).ok();
        }
        self.project.text_files.push(path.to_owned());
        Ok(())
    }

    fn copy_whole(&mut self, folder: &Path) -> io::Result<()> {
        for entry in files_below(folder, usize::MAX) {
            let copy = self.project.in_copy(entry.path());
            let metadata = entry.metadata()?;
            // The folder itself may be a link.
            if entry.depth() == 0 || metadata.is_dir() {
                fs::create_dir_all(copy)?;
            } else if metadata.is_symlink() {
                symlink(&fs::read_link(entry.path())?, &copy)?;
            } else if metadata.is_file() {
                self.copy_file(entry.path(), &metadata)?;
            }
        }
        Ok(())
    }

    /// Such as the one program in a build folder that the command names.
    fn copy_only_needed(&mut self, folder: &Path) -> io::Result<()> {
        for path in self.needed.iter().filter(|path| path.starts_with(folder) && path.is_file()) {
            fs::create_dir_all(self.project.in_copy(path.parent().unwrap_or(folder)))?;
            self.copy_file(path, &fs::metadata(path)?)?;
        }
        Ok(())
    }

    fn copy_file(&mut self, path: &Path, metadata: &Metadata) -> io::Result<()> {
        let Ok(mut original) = File::open(path) else { return Ok(()) };
        let copy = self.project.in_copy(path);
        io::copy(&mut original, &mut File::create(&copy)?)?;
        self.finish(&copy, metadata)
    }

    /// Gives a copied file the time and the permissions of its original, and counts it.
    fn finish(&mut self, copy: &Path, original: &Metadata) -> io::Result<()> {
        if interrupt::is_pending() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        self.files_left = self.files_left.saturating_sub(1);
        self.bytes_left = self.bytes_left.saturating_sub(original.len());
        let file = File::options().write(true).open(copy)?;
        file.set_modified(original.modified()?)?;
        file.set_permissions(original.permissions())
    }

    fn link_or_leave_out(&mut self, path: &Path) -> io::Result<()> {
        if self.may_link {
            self.linked.push(path.to_owned());
            return symlink(path, &self.project.in_copy(path));
        }
        self.project.left_out.push(path.to_owned());
        Ok(())
    }
}

fn kind_of(folder: &Path) -> Kind {
    let name = folder.file_name().unwrap_or_default();
    let is_cargos =
        folder.with_file_name("Cargo.toml").exists() || folder.join(".rustc_info.json").exists();
    if name == "node_modules" || folder.join("pyvenv.cfg").exists() {
        Kind::Packages
    } else if name == "target" && (is_cargos || folder.join("CACHEDIR.TAG").exists()) {
        Kind::Build
    } else if [".git", ".hg", ".jj", "__pycache__"].iter().any(|unwanted| name == *unwanted)
        || folder.join("CACHEDIR.TAG").exists()
    {
        Kind::Unwanted
    } else {
        Kind::Source
    }
}

/// `folder` and all below it, but for the compiler's large `incremental` folders.
fn files_below(folder: &Path, depth: usize) -> impl Iterator<Item = walkdir::DirEntry> {
    let walk = WalkDir::new(folder).max_depth(depth).into_iter();
    walk.filter_entry(|entry| entry.depth() != 2 || entry.file_name() != "incremental").flatten()
}

#[cfg(unix)]
pub(super) fn symlink(real: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(real, link)
}

/// Making links is a privilege on Windows, so without it the link is left out.
#[cfg(windows)]
pub(super) fn symlink(real: &Path, link: &Path) -> io::Result<()> {
    use std::os::windows::fs::{symlink_dir, symlink_file};
    let _ = if real.is_dir() { symlink_dir(real, link) } else { symlink_file(real, link) };
    Ok(())
}
