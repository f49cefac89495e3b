//! A private copy of the solver's project, and putting an input where the solver looks for it.

mod copy;
mod delivery;
mod form;
mod root;

use std::ffi::{OsStr, OsString};
use std::fs::{self, File, FileTimes};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use copy::Copier;
pub(crate) use delivery::{Delivery, Inlet};
pub(crate) use form::Form;
use memchr::memmem;

/// A larger file is neither source code nor an input from the site.
const MAX_TEXT_BYTES: u64 = 1 << 20;

/// Paths of the original are absolute, and [`in_copy`](Self::in_copy) gives their counterparts.
#[derive(Debug)]
pub(crate) struct Project {
    /// The root of the original.
    home: PathBuf,
    /// The folder of the original that `judge` was started in.
    current: PathBuf,
    /// The root of the copy.
    copy: PathBuf,
    /// The copied files that are text.
    text_files: Vec<PathBuf>,
    /// What could be neither copied nor linked.
    left_out: Vec<PathBuf>,
}

/// What to copy, and how.
pub(crate) struct Request<'a> {
    pub(crate) current: &'a Path,
    pub(crate) command: &'a [OsString],
    /// A file that the user has said the solver reads.
    pub(crate) input_file: Option<&'a Path>,
    pub(crate) year: u32,
    /// Whether the solver is kept from writing through a link.
    pub(crate) may_link: bool,
}

impl Project {
    /// Copies the project into `scratch`.
    pub(crate) fn copy(request: &Request<'_>, scratch: &Path) -> io::Result<Self> {
        let current = request.current;
        let mut needed = root::named_files(current, request.command.iter().map(Path::new));
        let input_file = request.input_file.filter(|path| path.is_relative());
        needed.extend(input_file.map(|path| root::resolve(current, path)));
        needed.push(current.to_owned());
        let home = root::find(current, &needed);
        needed.extend(request.command.iter().map(PathBuf::from).filter(|it| it.starts_with(&home)));

        let copy = scratch.join("copy").join(home.file_name().unwrap_or_default());
        let mut project = Self {
            home,
            current: current.into(),
            copy,
            text_files: Vec::new(),
            left_out: Vec::new(),
        };
        Copier::new(&mut project, &needed, request.year, request.may_link).run()?;
        // Node looks for packages in every folder above, even the home folder.
        let mut above = project.home.ancestors().skip(1).map(|folder| folder.join("node_modules"));
        if request.may_link
            && let Some(packages) = above.find(|path| path.is_dir())
        {
            copy::symlink(&packages, &scratch.join("node_modules"))?;
        }
        Ok(project)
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

    pub(crate) fn left_out(&self) -> &[PathBuf] {
        &self.left_out
    }

    /// The counterpart of `original`. A path outside the project is its own.
    pub(crate) fn in_copy(&self, original: &Path) -> PathBuf {
        match original.strip_prefix(&self.home) {
            Ok(below) => self.copy.iter().chain(below).collect(),
            Err(_) => original.to_owned(),
        }
    }

    /// The original that `typed` means in the current folder.
    pub(crate) fn resolve(&self, typed: &Path) -> PathBuf {
        root::resolve(&self.current, typed)
    }

    /// `original` as the user would type it in the current folder.
    pub(crate) fn as_typed(&self, original: &Path) -> PathBuf {
        let mut typed = PathBuf::new();
        for folder in self.current.ancestors() {
            if let Ok(below) = original.strip_prefix(folder) {
                return typed.join(below);
            }
            typed.push("..");
        }
        original.to_owned()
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
        let home = self.home.as_os_str().as_encoded_bytes();
        let is_in_a_name = |byte: Option<&u8>| {
            byte.is_some_and(|it| it.is_ascii_alphanumeric() || b"._-".contains(it))
        };
        let is_whole = |start: usize| {
            // A compiler's `-I/path` has a letter before it.
            let before = start
                .checked_sub(1)
                .and_then(|at| text.get(at))
                .filter(|it| !it.is_ascii_uppercase());
            !is_in_a_name(before) && !is_in_a_name(text.get(start + home.len()))
        };
        replace_where(text, home, self.copy.as_os_str().as_encoded_bytes(), is_whole)
    }

    /// What the solver printed, with paths as they are from the current folder.
    pub(crate) fn as_at_home(&self, printed: &str) -> String {
        let with_slash = |folder: &Path| folder.join("").to_string_lossy().into_owned();
        let root = self.as_typed(&self.home);
        printed
            .replace(&with_slash(&self.working_folder()), "")
            .replace(&with_slash(&self.copy), &with_slash(&root))
            .replace(&*self.copy.to_string_lossy(), &root.join(".").to_string_lossy())
    }

    /// Whether the file at `path` of the copy has the original's absolute path in it.
    pub(crate) fn refers_to_home(&self, path: &Path) -> bool {
        let home = self.home.as_os_str().as_encoded_bytes();
        path.is_file() && fs::read(path).is_ok_and(|bytes| memmem::find(&bytes, home).is_some())
    }
}

/// Resets the time of the last read, for [`was_read`].
pub(crate) fn forget_reads(path: &Path) {
    let never = FileTimes::new().set_accessed(SystemTime::UNIX_EPOCH);
    let _ = File::open(path).and_then(|file| file.set_times(never));
}

/// Whether `path` was read since [`forget_reads`]. Some file systems never tell, so `false` proves nothing.
pub(crate) fn was_read(path: &Path) -> bool {
    fs::metadata(path).and_then(|it| it.accessed()).is_ok_and(|time| time > SystemTime::UNIX_EPOCH)
}

/// The bytes of a file that is small and not binary, in whatever encoding.
pub(crate) fn read_text(path: &Path) -> Option<Vec<u8>> {
    if fs::metadata(path).ok()?.len() > MAX_TEXT_BYTES {
        return None;
    }
    let bytes = fs::read(path).ok()?;
    if aoc_common::input::decode(&bytes).contains('\0') { None } else { Some(bytes) }
}

/// `text` with `new` for each `old` whose place is `wanted`.
fn replace_where(text: &[u8], old: &[u8], new: &[u8], wanted: impl Fn(usize) -> bool) -> Vec<u8> {
    let mut replaced = Vec::with_capacity(text.len());
    let mut copied_to = 0;
    for start in memmem::find_iter(text, old).filter(|&start| wanted(start)) {
        replaced.extend_from_slice(&text[copied_to..start]);
        replaced.extend_from_slice(new);
        copied_to = start + old.len();
    }
    replaced.extend_from_slice(&text[copied_to..]);
    replaced
}
