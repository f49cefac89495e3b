//! How a source file in each language is built and run.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use itertools::{Itertools, chain, iproduct};
use regex_lite::Regex;

use super::sources::Source;
use crate::solver::Program;
use crate::{pattern, project};

/// What a build makes. No submission has a file of this name.
const BUILT: &str = "./built-solver";
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const LIST_SEPARATOR: &str = if cfg!(windows) { ";" } else { ":" };

static MAIN: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?m)(^|\b(fn|func|void|int|auto|signed)\s+)main\s*\("));

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Language {
    Python,
    JavaScript,
    C,
    Cpp,
    Rust,
    Go,
    Java,
}

impl Language {
    pub(super) fn of(file: &Path) -> Option<Self> {
        Some(match file.extension()?.to_str()?.to_lowercase().as_str() {
            "py" => Self::Python,
            "js" | "mjs" | "cjs" => Self::JavaScript,
            "c" => Self::C,
            "cpp" | "cc" | "cxx" => Self::Cpp,
            "rs" => Self::Rust,
            "go" => Self::Go,
            "java" => Self::Java,
            _ => return None,
        })
    }

    pub(super) fn is_a_script(self) -> bool {
        matches!(self, Self::Python | Self::JavaScript)
    }

    pub(super) fn has_main(self, text: &str) -> bool {
        self.is_a_script() || MAIN.is_match(text)
    }
}

/// Where a solver's programs run, and what they need.
pub(super) struct Setup {
    pub(super) folder: PathBuf,
    pub(super) programs: Vec<Program>,
    pub(super) additions: Vec<(PathBuf, String)>,
}

/// For the programs that begin in `starts`. `files` are all that the submission has below its `root`, or none
/// if it is one file.
pub(super) fn setup(
    starts: &[&Source],
    sources: &[Source],
    root: &Path,
    files: &[PathBuf],
) -> Setup {
    let mut setup =
        Setup { folder: starts[0].folder().into(), programs: Vec::new(), additions: Vec::new() };
    for (start, number) in starts.iter().zip(1..) {
        let built = if number == 1 { BUILT.to_owned() } else { format!("{BUILT}-{number}") };
        let program = Job { start, sources, root, files, built, setup: &mut setup }.program();
        setup.programs.push(program);
    }
    setup
}

/// For a `notebook`, with the `files` that run it.
pub(super) fn notebook(notebook: &Path, files: Vec<(PathBuf, String)>) -> Setup {
    let run = words(&[PYTHON], files.iter().map(|(name, _)| name.into()));
    Setup {
        folder: notebook.parent().unwrap_or(notebook).into(),
        programs: vec![started_by(run)],
        additions: files,
    }
}

/// For a `file` that can be started as it is.
pub(super) fn as_it_is(file: &Path) -> Setup {
    let run = vec![Path::new(".").join(file.file_name().unwrap_or_default()).into()];
    Setup {
        folder: file.parent().unwrap_or(file).into(),
        programs: vec![started_by(run)],
        additions: Vec::new(),
    }
}

/// Finding the commands for one program.
struct Job<'a> {
    start: &'a Source,
    sources: &'a [Source],
    root: &'a Path,
    files: &'a [PathBuf],
    built: String,
    setup: &'a mut Setup,
}

impl Job<'_> {
    fn program(&mut self) -> Program {
        match self.start.language {
            Language::Python => self.python(),
            Language::JavaScript => started_by(words(&["node"], [self.word_for(&self.start.path)])),
            Language::C | Language::Cpp => self.make().unwrap_or_else(|| self.c_family()),
            Language::Rust => self.cargo().unwrap_or_else(|| self.rustc()),
            Language::Go => {
                let beside = self
                    .helpers(&[Language::Go])
                    .filter(|helper| helper.folder() == self.start.folder());
                let files = chain!([self.start], beside).map(|source| self.word_for(&source.path));
                self.compiled(vec![words(&["go", "build", "-o", &self.built], files)])
            }
            Language::Java => self.java(),
        }
    }

    /// The files in these `languages` that lie in the start's folder or below, and start no program.
    fn helpers(&self, languages: &[Language]) -> impl Iterator<Item = &Source> {
        self.sources.iter().filter(|source| {
            !source.has_main
                && languages.contains(&source.language)
                && source.path.starts_with(self.start.folder())
                && source.path != self.start.path
        })
    }

    /// The way to `path` from where the solver runs, written so that no tool takes it for an option.
    fn word_for(&self, path: &Path) -> OsString {
        let way = project::way_from(&self.setup.folder, path);
        let needs_a_dot =
            way.as_os_str().as_encoded_bytes().first().is_none_or(|first| b"-@".contains(first));
        if needs_a_dot { Path::new(".").join(way).into() } else { way.into() }
    }

    /// The folders above the start that hold one of these files, the nearest first.
    fn folders_with(&self, names: &[&str]) -> Vec<PathBuf> {
        let has_one =
            |folder: &&Path| names.iter().any(|name| self.files.contains(&folder.join(name)));
        self.start.folder().ancestors().filter(has_one).map(PathBuf::from).collect()
    }

    fn compiled(&self, builds: Vec<Vec<OsString>>) -> Program {
        Program { builds, ..started_by(vec![self.built.as_str().into()]) }
    }

    /// A file that imports from a package that it lies in is run as a module of that.
    fn python(&mut self) -> Program {
        let start = self.start;
        let imported = start.imports().flatten().collect_vec();
        let inside = start
            .folder()
            .ancestors()
            .take_while(|folder| folder.starts_with(self.root) && !self.files.is_empty());
        let named =
            inside.filter(|folder| imported.iter().any(|word| folder.ends_with(word))).last();
        let outermost = self.folders_with(&["__init__.py"]).pop().unwrap_or(start.folder().into());
        let is_relative = start.text.lines().any(|line| line.trim_start().starts_with("from ."));
        let Some(above) = named.or(is_relative.then_some(&outermost)).and_then(Path::parent) else {
            return started_by(words(&[PYTHON], [self.word_for(&start.path)]));
        };
        self.setup.folder = self.root.into();
        let module = start.path.with_extension("");
        let module = module
            .strip_prefix(above)
            .unwrap_or(&module)
            .iter()
            .map(|name| name.to_string_lossy())
            .join(".");
        let path = format!("PYTHONPATH={}", self.word_for(above).to_string_lossy());
        started_by(words(&["env", &path, PYTHON, "-m", &module], []))
    }

    /// What was handed in may hold a build for another machine, so all is made anew.
    fn make(&mut self) -> Option<Program> {
        self.setup.folder =
            self.folders_with(&["Makefile", "makefile", "GNUmakefile"]).into_iter().next()?;
        let run = vec![format!("./{}", self.start.stem()).into()];
        Some(Program { builds: vec![words(&["make", "-B"], [])], run, is_named_by_its_build: true })
    }

    /// The compiler's usual dialect comes first. Neither language has MD5 of its own, so many solvers take OpenSSL's.
    fn c_family(&self) -> Program {
        let is_included = |helper: &&Source| {
            let name = helper.path.file_name().unwrap_or_default().to_string_lossy();
            self.start.text.contains(&format!("{name}\""))
        };
        let with_start = |language: Language| {
            let start = [self.start].into_iter().filter(move |start| start.language == language);
            let helpers = self
                .helpers(&[Language::C, Language::Cpp])
                .filter(move |helper| helper.language == language);
            chain!(start, helpers.filter(|helper| !is_included(helper)))
                .map(|source| self.word_for(&source.path))
                .collect_vec()
        };
        let c_files = with_start(Language::C);
        let cpp_files = with_start(Language::Cpp);
        let headers = self
            .files
            .iter()
            .filter(|file| file.extension().is_some_and(|ending| ending == "h" || ending == "hpp"));
        let mut texts = headers.filter_map(|file| fs::read_to_string(file).ok());
        let has_openssl = self.sources.iter().any(|source| source.text.contains("openssl/"))
            || texts.any(|text| text.contains("openssl/"));
        let mut last_words = words(&["-o", &self.built, "-lm"], []);
        if has_openssl {
            last_words.push("-lcrypto".into());
        }
        if self.start.language == Language::C {
            return self.compiled(vec![words(&["cc", "-O2"], chain!(c_files, last_words))]);
        }
        // A helper in C is declared as such, or else was always compiled as C++.
        let c_marks: &[&[&str]] = if c_files.is_empty() { &[&[]] } else { &[&["-x", "c"], &[]] };
        let dialects: [&[&str]; 3] = [&[], &["-std=gnu++20"], &["-std=gnu++23"]];
        let build = |(dialect, mark): (&[&str], &&[&str])| {
            let files = chain!(words(dialect, cpp_files.clone()), words(mark, c_files.clone()));
            words(&["c++", "-O2"], chain!(files, last_words.clone()))
        };
        self.compiled(iproduct!(dialects, c_marks).map(build).collect())
    }

    fn rustc(&self) -> Program {
        let build = |edition: &str| {
            words(
                &["rustc", "-O", "--edition", edition, "--crate-name=solver", "-o", &self.built],
                [self.word_for(&self.start.path)],
            )
        };
        self.compiled(["2021", "2024", "2018", "2015"].map(build).into())
    }

    /// Cargo builds a package in its workspace, which is the outermost one.
    fn cargo(&mut self) -> Option<Program> {
        let packages = self.folders_with(&["Cargo.toml"]);
        let package = packages.first()?;
        let manifest = fs::read_to_string(package.join("Cargo.toml")).ok()?;
        let name_in = |section: &str| {
            Some(pattern(r#"(?m)^\s*name\s*=\s*["']([^"']+)"#).captures(section)?[1].to_owned())
        };
        let sections: Vec<&str> = manifest.split("\n[").collect();
        let path = self.start.path.strip_prefix(package).ok()?.to_string_lossy().replace('\\', "/");
        let listed =
            sections.iter().find(|section| section.contains("[bin]]") && section.contains(&path));
        let name = match (listed, path.strip_prefix("src/bin/")) {
            (Some(section), _) => name_in(section)?,
            (None, Some(below)) => below.split(['/', '.']).next()?.into(),
            (None, None) if path == "src/main.rs" => {
                name_in(sections.iter().find(|section| section.contains("package]"))?)?
            }
            (None, None) => return None,
        };
        self.setup.folder = package.clone();
        let run = vec![self.word_for(&packages.last()?.join("target/release").join(&name))];
        Some(Program {
            builds: vec![words(&["cargo", "build", "--release", "--bin", &name], [])],
            ..started_by(run)
        })
    }

    fn java(&mut self) -> Program {
        let start = self.start;
        let package = pattern(r"(?m)^\s*package\s+([\w.]+)")
            .captures(&start.text)
            .map(|found| found[1].to_owned());
        let package_folder: PathBuf =
            package.iter().flat_map(|package| package.split('.')).collect();
        let folders_up = if start.folder().ends_with(&package_folder) {
            package_folder.iter().count()
        } else {
            0
        };
        let source_root = start.folder().ancestors().nth(folders_up).unwrap_or(self.root);

        let beside =
            self.helpers(&[Language::Java]).filter(|helper| helper.folder() == start.folder());
        let mut files = Vec::new();
        let mut renamed = Vec::new();
        for source in chain!([start], beside) {
            // `javac` insists that a file is named for its public class, and a learning platform renames files.
            match top_level_classes(&source.text)
                .into_iter()
                .find(|class| class.is_public && class.name != source.stem())
            {
                Some(class) => renamed
                    .push((PathBuf::from(format!("{}.java", class.name)), source.text.clone())),
                None => files.push(self.word_for(&source.path)),
            }
        }
        files.extend(renamed.iter().map(|(name, _)| name.into()));
        self.setup.additions.extend(renamed);

        let main_at = MAIN.find(&start.text).map_or(0, |main| main.start());
        let class = top_level_classes(&start.text).into_iter().rfind(|class| class.start < main_at);
        let class =
            chain!(package, [class.map_or(start.stem().into(), |class| class.name)]).join(".");
        // Its input may be a resource.
        let resources = self.files.iter().filter_map(|file| {
            file.ancestors()
                .find(|folder| folder.ends_with("resources") && folder.starts_with(self.root))
        });
        let folders = chain!([start.folder(), source_root], resources)
            .unique()
            .map(|folder| self.word_for(folder).to_string_lossy().into_owned());
        let class_path = chain!([self.built.clone()], folders).join(LIST_SEPARATOR);
        let source_path = self.word_for(source_root).to_string_lossy().into_owned();
        let build = words(
            &["javac", "-encoding", "UTF-8", "-sourcepath", &source_path, "-d", &self.built],
            files,
        );
        Program {
            builds: vec![build],
            ..started_by(words(&["java", "-cp", &class_path, &class], []))
        }
    }
}

struct JavaClass {
    name: String,
    is_public: bool,
    /// The bytes of the text before it.
    start: usize,
}

fn top_level_classes(text: &str) -> Vec<JavaClass> {
    // Comments and quoted text are matched only so that nothing in them counts.
    let piece = pattern(
        r#"//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[{}]|(public\s+(?:\w+\s+)*?)?\b(?:class|record|enum|interface)\s+(\w+)"#,
    );
    let mut classes = Vec::new();
    let mut depth = 0;
    for found in piece.captures_iter(text) {
        match (&found[0], found.get(2)) {
            ("{", _) => depth += 1,
            ("}", _) => depth -= 1,
            (_, Some(name)) if depth == 0 => classes.push(JavaClass {
                name: name.as_str().into(),
                is_public: found.get(1).is_some(),
                start: name.start(),
            }),
            _ => {}
        }
    }
    classes
}

fn words(fixed: &[&str], more: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    fixed.iter().map(OsString::from).chain(more).collect()
}

fn started_by(run: Vec<OsString>) -> Program {
    Program { builds: Vec::new(), run, is_named_by_its_build: false }
}
