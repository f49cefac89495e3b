//! How a source file in each language is built and run.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

use crate::solver::Recipe;

/// What a build makes. No submission has a file of this name.
const BUILT: &str = "./built-solver";

pub(super) struct Language {
    endings: &'static [&'static str],
    /// What a file that starts a program holds. In a script, that is anything.
    pub(super) main: Option<&'static str>,
    /// The commands for a file in the current folder.
    recipe: fn(&Source<'_>) -> Recipe,
}

/// The file that starts a solver.
pub(super) struct Source<'a> {
    pub(super) path: &'a Path,
    pub(super) text: &'a str,
    /// The files beside it that are in its language, and start no program.
    pub(super) helpers: &'a [PathBuf],
}

const LANGUAGES: [Language; 7] = [
    Language {
        endings: &["py"],
        main: None,
        recipe: |source| script(if cfg!(windows) { "python" } else { "python3" }, source),
    },
    Language {
        endings: &["js", "mjs", "cjs"],
        main: None,
        recipe: |source| script("node", source),
    },
    Language {
        endings: &["c"],
        main: Some(r"\bmain\s*\("),
        recipe: |source| c_family(&["cc", "-O2"], source),
    },
    Language {
        endings: &["cpp", "cc", "cxx"],
        main: Some(r"\bmain\s*\("),
        recipe: |source| c_family(&["c++", "-O2", "-std=c++20"], source),
    },
    Language {
        endings: &["rs"],
        main: Some(r"\bfn main\s*\("),
        recipe: |source| {
            compiled(
                &["rustc", "-O", "--edition=2021", "--crate-name=solver", "-o", BUILT],
                [word_for(source.path)],
            )
        },
    },
    Language {
        endings: &["go"],
        main: Some(r"\bfunc main\s*\("),
        recipe: |source| compiled(&["go", "build", "-o", BUILT], source.with_helpers()),
    },
    Language { endings: &["java"], main: Some(r"\bvoid\s+main\s*\("), recipe: java },
];

impl Language {
    pub(super) fn of(file: &Path) -> Option<&'static Self> {
        let ending = file.extension()?.to_str()?.to_lowercase();
        LANGUAGES.iter().find(|language| language.endings.contains(&ending.as_str()))
    }

    pub(super) fn is_that_of(&self, file: &Path) -> bool {
        Self::of(file).is_some_and(|other| other.endings == self.endings)
    }

    pub(super) fn recipe(&self, source: &Source<'_>) -> Recipe {
        (self.recipe)(source)
    }
}

impl Source<'_> {
    fn with_helpers(&self) -> Vec<OsString> {
        [self.path]
            .into_iter()
            .chain(self.helpers.iter().map(PathBuf::as_path))
            .map(word_for)
            .collect()
    }
}

/// The name of `file`, written so that no tool takes it for an option.
fn word_for(file: &Path) -> OsString {
    let name = file.file_name().unwrap_or_default();
    if name.as_encoded_bytes().starts_with(b"-") || name.as_encoded_bytes().starts_with(b"@") {
        Path::new(".").join(name).into()
    } else {
        name.into()
    }
}

fn words(fixed: &[&str], more: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    fixed.iter().map(OsString::from).chain(more).collect()
}

fn script(interpreter: &str, source: &Source<'_>) -> Recipe {
    Recipe::Found { build: None, run: words(&[interpreter], [word_for(source.path)]) }
}

fn compiled(compiler: &[&str], files: impl IntoIterator<Item = OsString>) -> Recipe {
    Recipe::Found { build: Some(words(compiler, files)), run: vec![BUILT.into()] }
}

/// Neither language has MD5 of its own, so many solvers take OpenSSL's.
fn c_family(compiler: &[&str], source: &Source<'_>) -> Recipe {
    let is_included =
        |file: &OsString| source.text.contains(&format!("#include \"{}\"", file.display()));
    let files = source.with_helpers().into_iter().filter(|file| !is_included(file));
    let libraries =
        if source.text.contains("openssl/") { ["-lm", "-lcrypto"].as_slice() } else { &["-lm"] };
    compiled(compiler, files.chain(words(&["-o", BUILT], [])).chain(words(libraries, [])))
}

fn java(source: &Source<'_>) -> Recipe {
    let class = source.path.file_stem().unwrap_or_default().to_string_lossy();
    if first_capture(r"\b(?:class|record|enum)\s+(\w+)", source.text, |name| name == class)
        .is_none()
    {
        // `javac` insists that a file is named for its class, and a learning platform renames files.
        return script("java", source);
    }
    let package = first_capture(r"(?m)^\s*package\s+([\w.]+)", source.text, |_| true);
    let folders_up = package.as_ref().map_or(0, |package| package.split('.').count());
    let sources = [".", &"/..".repeat(folders_up)].concat();
    let class = package.map_or(class.to_string(), |package| format!("{package}.{class}"));
    Recipe::Found {
        build: Some(words(
            &["javac", "-encoding", "UTF-8", "-sourcepath", &sources, "-d", BUILT],
            [word_for(source.path)],
        )),
        run: words(&["java", "-cp", BUILT, &class], []),
    }
}

/// For the program that starts in `entry`, in the Cargo package whose folder is `package`. Cargo
/// builds it in `workspace`.
pub(super) fn cargo(entry: &Path, package: &Path, workspace: &Path) -> Option<Recipe> {
    let manifest = fs::read_to_string(package.join("Cargo.toml")).ok()?;
    let name_in =
        |section: &str| first_capture(r#"(?m)^\s*name\s*=\s*["']([^"']+)"#, section, |_| true);
    let sections: Vec<&str> = manifest.split("\n[").collect();
    let path = entry.strip_prefix(package).ok()?.to_string_lossy().replace('\\', "/");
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
    let up = "../".repeat(package.strip_prefix(workspace).ok()?.components().count());
    Some(Recipe::Found {
        build: Some(words(&["cargo", "build", "--release", "--bin", &name], [])),
        run: vec![format!("{up}target/release/{name}").into()],
    })
}

fn first_capture(pattern: &str, text: &str, is_wanted: impl Fn(&str) -> bool) -> Option<String> {
    let pattern = Regex::new(pattern).expect("the patterns above are valid");
    pattern.captures_iter(text).map(|found| found[1].to_owned()).find(|found| is_wanted(found))
}
