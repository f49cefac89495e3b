//! A scratch copy of the current folder, for a solver that finds its input there.
//!
//! Links are copied as what they lead to, so that nothing in the copy leads back to a user's file.

use std::ffi::{OsStr, OsString};
use std::path::{Component, Path, PathBuf};
use std::{env, fs, io};

use walkdir::{DirEntry, WalkDir};

use super::Judge;
use super::child::no_scratch;
use crate::cli::Failure;

const MOST_BYTES: u64 = 256 << 20;
const MOST_FILES: usize = 20_000;

pub(super) struct FolderCopy {
    pub(super) root: PathBuf,
    original: PathBuf,
    reads: Option<PathBuf>,
    replace: Option<String>,
    /// The copied files that hold the text to replace, as they were.
    sources: Vec<(PathBuf, String)>,
}

/// `path` as a plain path below the current folder.
pub(super) fn inside(path: &Path) -> Result<PathBuf, Failure> {
    let relative: PathBuf = path.components().filter(|&step| step != Component::CurDir).collect();
    if relative.components().all(|step| matches!(step, Component::Normal(_))) && !path.is_dir() {
        return Ok(relative);
    }
    let cause =
        format!("{} is a folder, or no relative path inside the current one", path.display());
    Err(Failure::new(
        cause,
        "run judge in a folder that holds both the solver and the file that it opens",
    ))
}

/// History, caches and installed tools: large, and not what a solver reads.
fn is_left_out(entry: &DirEntry) -> bool {
    let is_marked =
        || ["CACHEDIR.TAG", "pyvenv.cfg"].iter().any(|mark| entry.path().join(mark).exists());
    entry.depth() > 0
        && entry.file_type().is_dir()
        && (matches!(entry.file_name().to_str(), Some(".git" | "__pycache__")) || is_marked())
}

impl FolderCopy {
    /// Copies the current folder into `scratch`, if the options call for that.
    pub(super) fn new(options: &Judge, scratch: &Path) -> Result<Option<Self>, Failure> {
        if options.reads.is_none() && options.replace.is_none() {
            return Ok(None);
        }
        let original = env::current_dir().map_err(no_scratch)?;
        let root = scratch.join("copy").join(original.file_name().unwrap_or_default());
        let reads = options.reads.as_deref().map(inside).transpose()?;
        let mut copy =
            Self { root, original, reads, replace: options.replace.clone(), sources: Vec::new() };
        copy.list(scratch)?.iter().try_for_each(|entry| copy.add(entry)).map_err(no_scratch)?;
        let is_argument =
            |text: &str| options.command.iter().any(|word| word.to_string_lossy().contains(text));
        match copy.replace.as_deref().filter(|text| copy.sources.is_empty() && !is_argument(text)) {
            Some(text) => Err(Failure::new(
                format!("`{text}` stands nowhere in this folder's text files"),
                "give your passcode as it is in your source",
            )),
            None => Ok(Some(copy)),
        }
    }

    fn list(&self, scratch: &Path) -> Result<Vec<DirEntry>, Failure> {
        let walk = WalkDir::new(&self.original).follow_links(true).into_iter();
        let entries = walk.filter_entry(|entry| !is_left_out(entry) && entry.path() != scratch);
        let entries: Vec<DirEntry> = entries.flatten().take(MOST_FILES + 1).collect();
        let bytes: u64 = entries.iter().flat_map(DirEntry::metadata).map(|file| file.len()).sum();
        if entries.len() > MOST_FILES || bytes > MOST_BYTES {
            let cause =
                "the current folder is too large to copy: the limits are 256 MiB and 20,000 files";
            return Err(Failure::new(
                cause,
                "run judge in a folder that holds little more than the solver",
            ));
        }
        Ok(entries)
    }

    fn add(&mut self, entry: &DirEntry) -> io::Result<()> {
        let target = self
            .root
            .join(entry.path().strip_prefix(&self.original).unwrap_or(entry.file_name().as_ref()));
        if entry.file_type().is_dir() {
            return fs::create_dir_all(target);
        }
        // What cannot be read here, the solver could not read either.
        if entry.file_type().is_file() && fs::File::open(entry.path()).is_ok() {
            fs::copy(entry.path(), &target)?;
            let source = self
                .replace
                .as_ref()
                .and_then(|old| fs::read_to_string(&target).ok().filter(|text| text.contains(old)));
            self.sources.extend(source.map(|text| (target, text)));
        }
        Ok(())
    }

    /// Puts `input` where the solver will look for it.
    pub(super) fn serve(&self, input: &[u8]) -> io::Result<()> {
        if let Some(path) = self.reads.as_ref().map(|path| self.root.join(path)) {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            overwrite(&path, input)?;
        }
        self.sources
            .iter()
            .try_for_each(|(path, text)| overwrite(path, self.replaced(text, input).as_bytes()))
    }

    fn replaced(&self, text: &str, input: &[u8]) -> String {
        self.replace
            .as_ref()
            .map_or(text.into(), |old| text.replace(old, crate::input::decode(input).trim()))
    }

    /// A word of the solver's command, as it must be in the copy.
    pub(super) fn word(&self, word: &OsStr, is_program: bool, input: &[u8]) -> OsString {
        let path = Path::new(word);
        let relative = path.strip_prefix(&self.original).unwrap_or(path);
        let is_path = relative != path || (is_program && path.components().count() > 1);
        match (self.root.join(relative), self.original.join(relative)) {
            (copied, _) if is_path && copied.exists() => copied.into(),
            (copied, _) if copied.exists() => word.into(),
            (_, left_out) if left_out.is_file() && (is_path || !is_program) => left_out.into(),
            _ => word.to_str().map_or(word.into(), |word| self.replaced(word, input).into()),
        }
    }

    /// How many files there are, which grows while a build runs.
    pub(super) fn count_files(&self) -> usize {
        WalkDir::new(&self.root).into_iter().count()
    }
}

/// Writes a copied file anew, even a read-only one, and keeps its permissions.
fn overwrite(path: &Path, contents: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).and_then(|old| fs::remove_file(path).map(|()| old.permissions()));
    fs::write(path, contents)?;
    old.map_or(Ok(()), |permissions| fs::set_permissions(path, permissions))
}
