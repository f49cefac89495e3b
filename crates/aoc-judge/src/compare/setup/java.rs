//! Java, whose files are seldom named and placed as `javac` wants them once they are handed in.

use std::path::{Path, PathBuf};

use itertools::{Itertools, chain};

use super::{Job, Setup, words};
use crate::compare::language::MAIN;
use crate::compare::sources::Source;
use crate::pattern;

const LIST_SEPARATOR: &str = if cfg!(windows) { ";" } else { ":" };

pub(super) fn setup(job: &Job<'_>) -> Setup {
    let start = job.start;
    let package = package_of(start);
    let source_root = source_root(start.folder(), package.as_deref());
    let text_for = |path: &Path| job.word_for(path).to_string_lossy().into_owned();

    let mut files = Vec::new();
    let mut renamed = Vec::new();
    for source in job.start_and_neighbours() {
        match proper_name(source) {
            Some(name) => renamed.push((name, source.text.clone())),
            None => files.push(job.word_for(&source.path)),
        }
    }
    files.extend(renamed.iter().map(|(name, _)| name.into()));
    let source_path = text_for(source_root);
    let javac = ["javac", "-encoding", "UTF-8", "-sourcepath", &source_path, "-d", &job.built];

    // Its input may be a resource.
    let folders = chain!([start.folder(), source_root], resource_folders(job)).unique();
    let class_path = chain!([job.built.clone()], folders.map(text_for)).join(LIST_SEPARATOR);
    let class = chain!(package, [main_class(start)]).join(".");
    let run = words(&["java", "-cp", &class_path, &class], []);
    Setup { additions: renamed, ..Setup::new(start.folder(), vec![words(&javac, files)], run) }
}

fn package_of(source: &Source) -> Option<String> {
    Some(pattern(r"(?m)^\s*package\s+([\w.]+)").captures(&source.text)?[1].into())
}

/// The folder above those of the `package`, if `folder` lies in such.
fn source_root<'a>(folder: &'a Path, package: Option<&str>) -> &'a Path {
    let package: PathBuf = package.iter().flat_map(|package| package.split('.')).collect();
    let levels = if folder.ends_with(&package) { package.iter().count() } else { 0 };
    folder.ancestors().nth(levels).unwrap_or(folder)
}

fn resource_folders<'a>(job: &'a Job<'_>) -> impl Iterator<Item = &'a Path> {
    let is_one =
        |folder: &&Path| folder.ends_with("resources") && folder.starts_with(job.submission.root);
    job.submission.files.iter().filter_map(move |file| file.ancestors().find(is_one))
}

/// `javac` insists that a file is named for its public class. `None` if it is.
fn proper_name(source: &Source) -> Option<PathBuf> {
    let mut classes = top_level_classes(&source.text).into_iter();
    let class = classes.find(|class| class.is_public && class.name != source.stem())?;
    Some(format!("{}.java", class.name).into())
}

fn main_class(source: &Source) -> String {
    let main_at = MAIN.find(&source.text).map_or(0, |main| main.start());
    let class = top_level_classes(&source.text).into_iter().rfind(|class| class.start < main_at);
    class.map_or(source.stem().into(), |class| class.name)
}

struct Class {
    name: String,
    is_public: bool,
    /// The bytes of the text before it.
    start: usize,
}

fn top_level_classes(text: &str) -> Vec<Class> {
    // Comments and quoted text are matched only so that nothing in them counts.
    let comment = r"//.*|/\*(?s:.*?)\*/";
    let quoted = r#""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"#;
    let class =
        r"(?<public>public\s+(?:\w+\s+)*?)?\b(?:class|record|enum|interface)\s+(?<name>\w+)";
    let mut classes = Vec::new();
    let mut depth = 0;
    for found in pattern(&[comment, quoted, "[{}]", class].join("|")).captures_iter(text) {
        match (&found[0], found.name("name")) {
            ("{", _) => depth += 1,
            ("}", _) => depth -= 1,
            (_, Some(name)) if depth == 0 => classes.push(Class {
                name: name.as_str().into(),
                is_public: found.name("public").is_some(),
                start: name.start(),
            }),
            _ => {}
        }
    }
    classes
}
