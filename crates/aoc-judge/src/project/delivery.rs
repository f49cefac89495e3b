//! How a solver gets its input.

use std::ffi::{OsStr, OsString};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::{fs, io};

use itertools::Itertools;
use memchr::memmem;

use super::{Project, read_text, replace_where};

/// Where a solver looks for its input. Paths are as the user would type them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Delivery {
    /// On standard input, or in the file whose path takes the place of the argument `{}`.
    Direct,
    /// In this file.
    File(PathBuf),
    /// Wherever this word stands, in its files or its arguments.
    Replace(String),
    /// In a source file.
    Embedded {
        file: PathBuf,
        /// The bytes that each of its rows takes up there. There are at least two.
        spans: Vec<Range<usize>>,
        /// Which of the file's inputs it is, from 1, if there are several.
        number: Option<usize>,
    },
}

impl Delivery {
    /// The flags of `judge` that select it.
    pub(crate) fn flags(&self) -> Vec<String> {
        let path = |path: &Path| path.to_string_lossy().into_owned();
        match self {
            Self::Direct => Vec::new(),
            Self::File(file) => vec!["--reads".into(), path(file)],
            Self::Replace(word) => vec!["--replace".into(), word.clone()],
            Self::Embedded { file, number: None, .. } => vec!["--embedded".into(), path(file)],
            Self::Embedded { file, number: Some(number), .. } => {
                vec!["--embedded".into(), path(file), "--maze".into(), number.to_string()]
            }
        }
    }
}

/// A delivery, and the files of the copy that it writes to.
#[derive(Debug)]
pub(crate) struct Inlet {
    pub(crate) delivery: Delivery,
    targets: Vec<Target>,
}

#[derive(Debug)]
struct Target {
    path: PathBuf,
    /// What it held at first.
    original: Vec<u8>,
}

impl Inlet {
    pub(crate) fn new(delivery: Delivery, project: &Project) -> Self {
        let target = |path: PathBuf| Target { original: fs::read(&path).unwrap_or_default(), path };
        let targets = match &delivery {
            Delivery::Direct => Vec::new(),
            Delivery::File(file) | Delivery::Embedded { file, .. } => {
                let path = project.in_copy(&project.resolve(file));
                if path.starts_with(project.root()) { vec![target(path)] } else { Vec::new() }
            }
            Delivery::Replace(word) => {
                let holds_it = |path: &PathBuf| {
                    read_text(path)
                        .is_some_and(|text| memmem::find(&text, word.as_bytes()).is_some())
                };
                let copies = project.text_files().iter().map(|file| project.in_copy(file));
                copies.filter(holds_it).map(target).collect()
            }
        };
        Self { delivery, targets }
    }

    /// The files of the copy that it writes to.
    pub(crate) fn files(&self) -> impl Iterator<Item = &Path> {
        self.targets.iter().map(|target| target.path.as_path())
    }

    /// Puts `input` where the solver will look for it.
    pub(crate) fn fill(&self, input: &str, project: &Project) -> io::Result<()> {
        for target in &self.targets {
            write_inside(project, &target.path, &self.contents(target, input))?;
        }
        Ok(())
    }

    /// Whether the files would be just as they are at home, with `input` put in.
    pub(crate) fn is_unchanged_by(&self, input: &str) -> bool {
        self.targets.iter().all(|target| self.contents(target, input) == target.original)
    }

    fn contents(&self, target: &Target, input: &str) -> Vec<u8> {
        match &self.delivery {
            Delivery::Direct | Delivery::File(_) => input.into(),
            Delivery::Replace(word) => {
                replace_where(&target.original, word.as_bytes(), input.trim().as_bytes(), |_| true)
            }
            Delivery::Embedded { spans, .. } => with_rows(&target.original, spans, input),
        }
    }

    /// Puts back what the files held at first.
    pub(crate) fn restore(&self, project: &Project) -> io::Result<()> {
        self.targets.iter().try_for_each(|it| write_inside(project, &it.path, &it.original))
    }

    /// A word of the command, with `input` in it if that is where it goes. `input_file` holds it too.
    pub(crate) fn command_word(
        &self,
        word: &OsStr,
        input: &str,
        input_file: &Path,
    ) -> Option<OsString> {
        match &self.delivery {
            _ if word == "{}" => Some(input_file.into()),
            // A file outside the project cannot be written, but the command can name another.
            Delivery::File(file) if self.targets.is_empty() && word == file => {
                Some(input_file.into())
            }
            Delivery::Replace(old) if !Path::new(word).exists() => {
                let word = word.to_str().filter(|word| word.contains(old.as_str()))?;
                Some(word.replace(old, input.trim()).into())
            }
            _ => None,
        }
    }
}

/// `source` with the rows of `input` in place of those at `spans`.
fn with_rows(source: &[u8], spans: &[Range<usize>], input: &str) -> Vec<u8> {
    // What stands between two rows is the quoting of them all.
    let middle = spans.len() / 2;
    let between = String::from_utf8_lossy(&source[spans[middle - 1].end..spans[middle].start]);
    let rows = input.lines().join(&between);
    [&source[..spans[0].start], rows.as_bytes(), &source[spans[spans.len() - 1].end..]].concat()
}

/// Writes a file of the copy, and never through a link that leads out of it.
fn write_inside(project: &Project, path: &Path, contents: &[u8]) -> io::Result<()> {
    let root = fs::canonicalize(project.root())?;
    let is_inside = |path: &Path| fs::canonicalize(path).is_ok_and(|real| real.starts_with(&root));
    let folder = path.parent().unwrap_or(path);
    if !folder.ancestors().find(|above| above.exists()).is_some_and(is_inside) {
        return Err(io::Error::other("its input lies in a folder that could not be copied"));
    }
    fs::create_dir_all(folder)?;
    let path = if is_inside(path) { fs::canonicalize(path)? } else { path.to_owned() };
    let old = fs::metadata(&path);
    if path.symlink_metadata().is_ok() {
        fs::remove_file(&path)?;
    }
    fs::write(&path, contents)?;
    if let Ok(old) = old {
        fs::set_permissions(&path, old.permissions())?;
    }
    // Python takes its cache for fresh if the source has the same size and second.
    let _ = fs::remove_dir_all(folder.join("__pycache__"));
    Ok(())
}
