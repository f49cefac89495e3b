//! The commands that build and run a submission. A language that needs thought has a module of its own.

mod c_family;
mod java;
mod python;
mod rust;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use itertools::chain;

use super::language::Language;
use super::sources::Source;
use crate::project;
use crate::solver::Program;

/// What a build makes. No submission has a file of this name.
const BUILT: &str = "./built-solver";

/// Where a solver's programs run, and what they need.
pub(super) struct Setup {
    pub(super) folder: PathBuf,
    pub(super) programs: Vec<Program>,
    /// See [`Settings::additions`](crate::solver::Settings::additions).
    pub(super) additions: Vec<(PathBuf, String)>,
}

/// What was handed in.
#[derive(Clone, Copy)]
pub(super) struct Submission<'a> {
    pub(super) root: &'a Path,
    /// All that lie below the root, or none if one file was handed in.
    pub(super) files: &'a [PathBuf],
    pub(super) sources: &'a [Source],
}

impl Setup {
    /// For the programs that begin in `starts`: one, or one for each part in the same folder.
    pub(super) fn of(starts: &[&Source], submission: Submission<'_>) -> Self {
        let job_for = |start, built| Job { start, starts, submission, built };
        let mut setup = job_for(starts[0], BUILT.into()).setup();
        if let [_, second] = starts {
            let Self { programs, additions, .. } = job_for(second, format!("{BUILT}-2")).setup();
            setup.programs.extend(programs);
            setup.additions.extend(additions);
        }
        setup
    }

    /// For a `notebook`, with the `files` that run it.
    pub(super) fn of_notebook(notebook: &Path, files: Vec<(PathBuf, String)>) -> Self {
        let run = words(&[python::PYTHON], files.iter().map(|(name, _)| name.into()));
        let folder = notebook.parent().unwrap_or(notebook);
        Self { additions: files, ..Self::new(folder, Vec::new(), run) }
    }

    /// For a `file` that can be started as it is.
    pub(super) fn of_program(file: &Path) -> Self {
        let name = Path::new(".").join(file.file_name().unwrap_or_default());
        Self::new(file.parent().unwrap_or(file), Vec::new(), vec![name.into()])
    }

    fn new(folder: &Path, builds: Vec<Vec<OsString>>, run: Vec<OsString>) -> Self {
        let program = Program { builds, run, is_named_by_its_build: false };
        Self { folder: folder.into(), programs: vec![program], additions: Vec::new() }
    }
}

/// Finding the commands for the program that begins in `start`.
struct Job<'a> {
    start: &'a Source,
    /// With that of the other part, if it has its own.
    starts: &'a [&'a Source],
    submission: Submission<'a>,
    /// The name for what its build makes.
    built: String,
}

impl Job<'_> {
    fn setup(&self) -> Setup {
        match self.start.language {
            Language::Python => python::setup(self),
            Language::JavaScript => self.script("node"),
            Language::C | Language::Cpp => c_family::setup(self),
            Language::Rust => rust::setup(self),
            Language::Java => java::setup(self),
            Language::Go => {
                let files = self.start_and_neighbours().map(|source| self.word_for(&source.path));
                self.compiled(vec![words(&["go", "build", "-o", &self.built], files)])
            }
        }
    }

    fn script(&self, interpreter: &str) -> Setup {
        let run = words(&[interpreter], [self.word_for(&self.start.path)]);
        Setup::new(self.start.folder(), Vec::new(), run)
    }

    fn compiled(&self, builds: Vec<Vec<OsString>>) -> Setup {
        Setup::new(self.start.folder(), builds, vec![self.built.as_str().into()])
    }

    /// The files in `language` that lie in the start's folder or below, and start no program.
    fn helpers(&self, language: Language) -> impl Iterator<Item = &Source> {
        self.submission.sources.iter().filter(move |source| {
            !source.has_main
                && source.language == language
                && source.path.starts_with(self.start.folder())
                && source.path != self.start.path
        })
    }

    /// The start, and the helpers in its own language and folder.
    fn start_and_neighbours(&self) -> impl Iterator<Item = &Source> {
        let helpers = self.helpers(self.start.language);
        chain!([self.start], helpers.filter(|helper| helper.folder() == self.start.folder()))
    }

    /// The folders above the start that hold one of these files, the nearest first.
    fn folders_with(&self, names: &[&str]) -> Vec<&Path> {
        let files = self.submission.files;
        let has_one = |folder: &&Path| names.iter().any(|name| files.contains(&folder.join(name)));
        self.start.folder().ancestors().filter(has_one).collect()
    }

    fn word_for(&self, path: &Path) -> OsString {
        word_from(self.start.folder(), path)
    }
}

/// The way from `folder` to `path`, written so that no tool takes it for an option.
fn word_from(folder: &Path, path: &Path) -> OsString {
    let way = project::way_from(folder, path);
    let first = way.as_os_str().as_encoded_bytes().first();
    let needs_a_dot = first.is_none_or(|first| b"-@".contains(first));
    if needs_a_dot { Path::new(".").join(way).into() } else { way.into() }
}

fn words(fixed: &[&str], more: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    fixed.iter().map(OsString::from).chain(more).collect()
}
