//! Putting an input where the solver looks for it, in the copy.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use aoc_diagnose::InputMethod;
use memchr::memmem;

use super::{Project, read_text, replace_path};

/// A method, and the files of the copy that it changes.
#[derive(Debug, Default)]
pub(crate) struct Serving {
    pub(crate) method: InputMethod,
    /// The files that get the input.
    targets: Vec<Original>,
    /// The source files that were changed to name the copy of an input outside the project.
    redirected: Vec<Original>,
    /// Each path that was changed there, and what it was changed to.
    new_paths: Vec<(PathBuf, PathBuf)>,
}

#[derive(Debug)]
struct Original {
    path: PathBuf,
    /// `None` if there was no such file.
    bytes: Option<Vec<u8>>,
}

impl Original {
    fn at(path: PathBuf) -> Self {
        Self { bytes: fs::read(&path).ok(), path }
    }
}

impl Serving {
    pub(crate) fn begin(method: &InputMethod, project: &Project) -> io::Result<Self> {
        let mut serving = Self { method: method.clone(), ..Self::default() };
        match method {
            InputMethod::Direct | InputMethod::PathArgument | InputMethod::TextArgument => {}
            InputMethod::Replace(word) => {
                serving.targets = files_with(word, project).map(Original::at).collect();
            }
            InputMethod::File(file) | InputMethod::Embedded { file, .. } => {
                let original = project.resolve(Path::new(file));
                let copy = project.mirror(&original);
                // An embedded input's place is counted in the bytes as they are now.
                serving.targets.push(Original::at(copy.clone()));
                serving.redirect(&original, &copy, project)?;
            }
        }
        Ok(serving)
    }

    /// Changes the absolute path of `original` to that of its `copy`, wherever the source spells it out.
    fn redirect(&mut self, original: &Path, copy: &Path, project: &Project) -> io::Result<()> {
        let from_home = env::home_dir()
            .and_then(|home| Some(Path::new("~").join(original.strip_prefix(home).ok()?)));
        for spelling in [Some(original.to_owned()), from_home].into_iter().flatten() {
            for file in files_with(&spelling.to_string_lossy(), project) {
                let source = Original::at(file);
                let changed =
                    replace_path(source.bytes.as_deref().unwrap_or_default(), &spelling, copy);
                write_inside(project, &source.path, &changed)?;
                self.redirected.push(source);
            }
            self.new_paths.push((spelling, copy.to_owned()));
        }
        Ok(())
    }

    /// The files that get the input.
    pub(crate) fn targets(&self) -> impl Iterator<Item = &Path> {
        self.targets.iter().map(|target| target.path.as_path())
    }

    /// Those, and the others that it has changed.
    pub(crate) fn changed_files(&self) -> impl Iterator<Item = &Path> {
        self.targets.iter().chain(&self.redirected).map(|file| file.path.as_path())
    }

    pub(crate) fn fill(&self, input: &str, project: &Project) -> io::Result<()> {
        self.targets.iter().try_for_each(|target| {
            let mut filled = self.method.fill(target.bytes.as_deref().unwrap_or_default(), input);
            for (old, new) in &self.new_paths {
                filled = replace_path(&filled, old, new);
            }
            write_inside(project, &target.path, &filled)
        })
    }

    /// Puts back what the files held at first.
    pub(crate) fn end(self, project: &Project) -> io::Result<()> {
        for Original { path, bytes } in self.targets.into_iter().chain(self.redirected).rev() {
            match bytes {
                _ if !is_inside(project, &path) => {}
                Some(bytes) => write_inside(project, &path, &bytes)?,
                None if path.is_file() => fs::remove_file(path)?,
                None => {}
            }
        }
        Ok(())
    }
}

/// The text files of the copy that hold `word`.
pub(crate) fn files_with(word: &str, project: &Project) -> impl Iterator<Item = PathBuf> {
    project.copied_texts().filter(|copy| {
        read_text(copy).is_some_and(|text| memmem::find(&text, word.as_bytes()).is_some())
    })
}

fn is_inside(project: &Project, path: &Path) -> bool {
    let [root, real] = [project.scratch_folder(), path].map(fs::canonicalize);
    root.is_ok_and(|root| real.is_ok_and(|real| real.starts_with(root)))
}

/// Writes a file of the copy, and never through a link that leads out of it.
fn write_inside(project: &Project, path: &Path, contents: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    if !folder
        .ancestors()
        .find(|above| above.exists())
        .is_some_and(|above| is_inside(project, above))
    {
        return Err(io::Error::other("it lies in a folder that could not be copied"));
    }
    fs::create_dir_all(folder)?;
    let path = if is_inside(project, path) { fs::canonicalize(path)? } else { path.to_owned() };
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
