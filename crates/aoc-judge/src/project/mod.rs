//! A private copy of the solver's project, and putting an input where the solver looks for it.

mod copy;
mod root;
mod scratch;
mod serving;

use std::ffi::{OsStr, OsString};
use std::fs::{self, File, FileTimes};
use std::io;
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;

use copy::Copier;
use memchr::memmem;
use scratch::Scratch;
pub(crate) use serving::{Serving, files_with};

/// A larger file is neither source code nor an input from the site.
const MAX_TEXT_BYTES: u64 = 1 << 20;

/// Paths of the original are absolute, and [`in_copy`](Self::in_copy) gives their counterparts.
#[derive(Debug)]
pub(crate) struct Project {
    /// The root of the original.
    home: PathBuf,
    /// The folder of the original that the solver is run in.
    current: PathBuf,
    /// The root of the copy.
    copy: PathBuf,
    /// The copied files that are text.
    text_files: Vec<PathBuf>,
    /// What could be neither copied nor linked.
    left_out: Vec<PathBuf>,
    scratch: Scratch,
}

/// What to copy, and how.
pub(crate) struct Request<'a> {
    pub(crate) current: &'a Path,
    pub(crate) scope: Scope<'a>,
    pub(crate) year: u32,
    /// Whether the solver is kept from writing through a link.
    pub(crate) may_link: bool,
}

/// How much belongs to a solver.
#[derive(Clone, Copy)]
pub(crate) enum Scope<'a> {
    /// The project around the current folder, and the files among these words.
    Around(&'a [OsString]),
    /// This file or folder, and nothing beside it.
    Only(&'a Path),
}

impl Project {
    pub(crate) fn copy(request: &Request<'_>) -> io::Result<Self> {
        let current = request.current;
        let (home, needed) = match request.scope {
            Scope::Around(words) => root::find(current, words),
            Scope::Only(path) if path.is_dir() => (path.to_owned(), vec![current.to_owned()]),
            Scope::Only(file) => (current.to_owned(), vec![file.to_owned()]),
        };
        let mut project = Self {
            home,
            current: current.into(),
            copy: PathBuf::new(),
            text_files: Vec::new(),
            left_out: Vec::new(),
            scratch: Scratch::new()?,
        };
        project.copy = project.mirror(&project.home);
        fs::create_dir_all(&project.copy)?;
        fs::create_dir(project.temporary_folder())?;

        let copier = Copier::new(&mut project, &needed, request.year, request.may_link);
        let mut linked = match request.scope {
            Scope::Only(file) if !file.is_dir() => copier.copy_one(file)?,
            _ => copier.copy_all()?,
        };
        // Node looks for packages in every folder above, even the home folder.
        let mut above = project.home.ancestors().skip(1).map(|folder| folder.join("node_modules"));
        if request.may_link
            && let Some(packages) = above.find(|path| path.is_dir())
        {
            copy::symlink(&packages, &project.scratch.path.join("node_modules"))?;
            linked.push(packages);
        }
        project.scratch.guard(linked);
        Ok(project)
    }

    /// Puts a file into the copy that the original lacks.
    pub(crate) fn add(&mut self, name: &Path, text: &str) -> io::Result<()> {
        let original = self.resolve(name);
        let copy = self.in_copy(&original);
        // It may be a link to an original.
        let _ = fs::remove_file(&copy);
        fs::write(copy, text)?;
        self.text_files.push(original);
        Ok(())
    }

    /// The folder that holds the copy and the solver's temporary folder.
    pub(crate) fn scratch_folder(&self) -> &Path {
        &self.scratch.path
    }

    pub(crate) fn temporary_folder(&self) -> PathBuf {
        self.scratch.path.join("tmp")
    }

    /// Where a copy of `original` belongs. All folders above it are mirrored, so that `..` leads to no original.
    pub(crate) fn mirror(&self, original: &Path) -> PathBuf {
        let names = original.components().filter(|step| matches!(step, Component::Normal(_)));
        self.scratch.path.join("copy").components().chain(names).collect()
    }

    pub(crate) fn home(&self) -> &Path {
        &self.home
    }

    /// The root of the copy.
    pub(crate) fn root(&self) -> &Path {
        &self.copy
    }

    /// The folder of the copy that the solver runs in.
    pub(crate) fn working_folder(&self) -> PathBuf {
        self.in_copy(&self.current)
    }

    pub(crate) fn text_files(&self) -> &[PathBuf] {
        &self.text_files
    }

    /// The counterparts of the [`text_files`](Self::text_files).
    pub(crate) fn copied_texts(&self) -> impl Iterator<Item = PathBuf> {
        self.text_files.iter().map(|file| self.in_copy(file))
    }

    pub(crate) fn left_out(&self) -> &[PathBuf] {
        &self.left_out
    }

    /// The counterpart of `original`. A path outside the project is its own.
    pub(crate) fn in_copy(&self, original: &Path) -> PathBuf {
        if original.starts_with(&self.home) { self.mirror(original) } else { original.to_owned() }
    }

    /// The original that `typed` means in the current folder.
    pub(crate) fn resolve(&self, typed: &Path) -> PathBuf {
        root::resolve(&self.current, typed)
    }

    /// `original` as the user would type it in the current folder.
    pub(crate) fn as_typed(&self, original: &Path) -> PathBuf {
        way_from(&self.current, original)
    }

    /// The same as text.
    pub(crate) fn name_of(&self, original: &Path) -> String {
        self.as_typed(original).to_string_lossy().into_owned()
    }

    /// A word of the solver's command, as it must be in the copy.
    pub(crate) fn command_word(&self, word: &OsStr) -> OsString {
        let original = self.resolve(Path::new(word));
        let is_only_at_home = original.is_file() && !self.in_copy(&original).exists();
        if is_only_at_home {
            return original.into();
        }
        match word.to_str() {
            Some(word) => String::from_utf8_lossy(&self.relocate(word.as_bytes())).as_ref().into(),
            None => word.into(),
        }
    }

    /// `text` with the copy's path for each absolute path of the original. Otherwise a solver with
    /// such a path in its source or its build files would go back to the original.
    fn relocate(&self, text: &[u8]) -> Vec<u8> {
        if root::holds_everything(&self.home) {
            return text.into();
        }
        replace_path(text, &self.home, &self.copy)
    }

    /// What the solver printed, with paths as they are from the current folder.
    pub(crate) fn as_at_home(&self, printed: &str) -> String {
        let with_slash = |folder: &Path| folder.join("").to_string_lossy().into_owned();
        let mut printed = printed.replace(&*self.input_file().to_string_lossy(), "INPUT");
        if printed.contains(&*self.scratch.path.to_string_lossy()) {
            for folder in self.current.ancestors() {
                printed = printed.replace(
                    &with_slash(&self.mirror(folder)),
                    &with_slash(&self.as_typed(folder)),
                );
                printed = String::from_utf8_lossy(&replace_path(
                    printed.as_bytes(),
                    &self.mirror(folder),
                    &self.as_typed(folder).join("."),
                ))
                .into();
            }
        }
        printed
    }

    /// The file for standard input, and for a solver that takes a path.
    pub(crate) fn input_file(&self) -> PathBuf {
        self.scratch.path.join("input.txt")
    }

    /// The file for standard input when that holds no input.
    pub(crate) fn empty_file(&self) -> PathBuf {
        self.scratch.path.join("empty")
    }

    /// Whether the file at `path` of the copy has the original's absolute path in it.
    pub(crate) fn refers_to_home(&self, path: &Path) -> bool {
        let home = self.home.as_os_str().as_encoded_bytes();
        path.is_file() && fs::read(path).is_ok_and(|bytes| memmem::find(&bytes, home).is_some())
    }
}

/// The relative path from `start` to `goal`, which are both absolute.
pub(crate) fn way_from(start: &Path, goal: &Path) -> PathBuf {
    let mut way = PathBuf::new();
    for folder in start.ancestors() {
        if let Ok(below) = goal.strip_prefix(folder) {
            return way.join(below);
        }
        way.push("..");
    }
    goal.to_owned()
}

/// Resets the time of the last read, for [`was_read`].
pub(crate) fn forget_reads(path: &Path) {
    let never = FileTimes::new().set_accessed(SystemTime::UNIX_EPOCH);
    let _ = File::open(path).and_then(|file| file.set_times(never));
}

/// Whether `path` was read since [`forget_reads`]. Some file systems never tell, so `false` proves nothing.
pub(crate) fn was_read(path: &Path) -> bool {
    fs::metadata(path)
        .and_then(|metadata| metadata.accessed())
        .is_ok_and(|time| time > SystemTime::UNIX_EPOCH)
}

/// The bytes of a file that is small and not binary, in whatever encoding.
pub(crate) fn read_text(path: &Path) -> Option<Vec<u8>> {
    if fs::metadata(path).ok()?.len() > MAX_TEXT_BYTES {
        return None;
    }
    let bytes = fs::read(path).ok()?;
    if aoc_common::input::decode(&bytes).contains('\0') { None } else { Some(bytes) }
}

/// `text` with `new` wherever the path `old` stands, and is not just part of a longer name.
fn replace_path(text: &[u8], old: &Path, new: &Path) -> Vec<u8> {
    let [old, new] = [old, new].map(|path| path.as_os_str().as_encoded_bytes());
    let is_in_a_name = |byte: &u8| byte.is_ascii_alphanumeric() || b"._-".contains(byte);
    let mut replaced = Vec::with_capacity(text.len());
    let mut copied_to = 0;
    for start in memmem::find_iter(text, old) {
        // A compiler's `-I/path` has a letter before it.
        let before =
            text[..start].last().filter(|_| !matches!(text[..start], [.., b'-', b'A'..=b'Z']));
        if !before.is_some_and(is_in_a_name)
            && !text.get(start + old.len()).is_some_and(is_in_a_name)
        {
            replaced.extend([&text[copied_to..start], new].concat());
            copied_to = start + old.len();
        }
    }
    [&replaced, &text[copied_to..]].concat()
}
