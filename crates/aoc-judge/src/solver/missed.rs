//! The files that a solver may have looked for in vain. A process does not tell, so these are guesses for
//! the judge to try.

use std::sync::LazyLock;

use aoc_diagnose::{Output, is_data_file};
use itertools::{Itertools, chain};
use regex_lite::Regex;

use crate::pattern;
use crate::project::{self, Project};

/// The most files that are made up for a solver, of each kind of guess.
const MAX_GUESSES: usize = 3;
const MAX_SOURCES: usize = 1000;
const CODE_ENDINGS: [&str; 8] = ["py", "js", "mjs", "rs", "go", "h", "hpp", "json"];

static NOT_FOUND: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        "(?i)no such ?file|ENOENT|not ?found|(cannot|could not|can't|failed to|unable to) (find|open|read)",
    )
});

/// Those that it complained of at `home`. If it read no data there, also those that its source names, since it
/// may have failed to open one without a word.
pub(super) fn files(home: &Output, project: &Project) -> Vec<String> {
    let complaints = home.stderr.lines().chain(home.stdout.lines().rev().take(3));
    let named = complaints.filter(|line| NOT_FOUND.is_match(line)).flat_map(names_in);
    let mut missed = missing(named, project);
    let has_read_data = home.opened.iter().any(|name| is_data_file(name));
    if !has_read_data && !home.never_started() {
        let opened = home.opened.iter().map(|name| project.resolve(name.as_ref())).collect_vec();
        let sources = if opened.is_empty() { project.text_files() } else { &opened };
        let texts = sources
            .iter()
            .take(MAX_SOURCES)
            .filter_map(|file| project::read_text(&project.in_copy(file)));
        let texts = texts.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()).collect_vec();
        let names = texts.iter().flat_map(|text| text.lines()).flat_map(in_quotes);
        let names =
            names.filter(|name| could_be_data(name) && (!name.contains(' ') || name.contains('/')));
        missed.extend(missing(chain!(names, ["input.txt"]), project));
    }
    missed
}

fn missing<'a>(names: impl Iterator<Item = &'a str>, project: &Project) -> Vec<String> {
    let is_missing =
        |name: &&str| !name.is_empty() && !project.mirror(&project.resolve(name.as_ref())).exists();
    let as_typed = |name: &str| {
        if std::path::Path::new(name).is_absolute() {
            name.into()
        } else {
            project.name_of(&project.resolve(name.as_ref()))
        }
    };
    names.unique().filter(is_missing).take(MAX_GUESSES).map(as_typed).collect()
}

/// A name with a gap in it is only a template.
fn could_be_data(name: &str) -> bool {
    is_data_file(name) && !name.contains(['*', '%', '{', '}', '$', '<', '>', '|'])
}

/// What may be the name of an input file in an error message.
fn names_in(line: &str) -> Vec<&str> {
    let is_code = |name: &str| {
        name.rsplit_once('.').is_some_and(|(_, ending)| CODE_ENDINGS.contains(&ending))
    };
    let quoted = in_quotes(line)
        .filter(|name| could_be_data(name) || (!name.contains(' ') && !is_code(name)));
    let words =
        line.split_whitespace().map(|word| word.trim_matches([':', ',', '(', ')', '"', '\'']));
    quoted.chain(words.filter(|word| could_be_data(word) && word.contains(['.', '/']))).collect()
}

fn in_quotes(line: &str) -> impl Iterator<Item = &str> {
    ['"', '\'', '`']
        .into_iter()
        .flat_map(|quote| line.split(quote).skip(1).step_by(2))
        .filter(|text| text.len() < 200)
}
