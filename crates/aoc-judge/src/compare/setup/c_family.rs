//! C and C++, by their Makefile if they have one.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use itertools::chain;

use super::{Job, Setup, words};
use crate::compare::language::Language;
use crate::compare::sources::Source;
use crate::solver::Program;

/// The compiler's usual one comes first.
const DIALECTS: [&[&str]; 3] = [&[], &["-std=gnu++20"], &["-std=gnu++23"]];

pub(super) fn setup(job: &Job<'_>) -> Setup {
    match job.folders_with(&["Makefile", "makefile", "GNUmakefile"]).first() {
        Some(folder) => by_make(folder, job.start),
        None => job.compiled(builds(job)),
    }
}

/// What was handed in may hold a build for another machine, so all is made anew.
fn by_make(folder: &Path, start: &Source) -> Setup {
    let program = Program {
        builds: vec![words(&["make", "-B"], [])],
        run: vec![format!("./{}", start.stem()).into()],
        is_named_by_its_build: true,
    };
    Setup { folder: folder.into(), programs: vec![program], additions: Vec::new() }
}

fn builds(job: &Job<'_>) -> Vec<Vec<OsString>> {
    let c_files = files_in(Language::C, job);
    let mut linking = words(&["-o", &job.built, "-lm"], []);
    if includes_openssl(job) {
        linking.push("-lcrypto".into());
    }
    if job.start.language == Language::C {
        return vec![words(&["cc", "-O2"], chain!(c_files, linking))];
    }

    // A helper in C is compiled as such, unless its author always compiled it as C++.
    let c_marks: &[&[&str]] = if c_files.is_empty() { &[&[]] } else { &[&["-x", "c"], &[]] };
    let mut builds = Vec::new();
    for dialect in DIALECTS {
        for c_mark in c_marks {
            let cpp = words(dialect, files_in(Language::Cpp, job));
            let c = words(c_mark, c_files.clone());
            builds.push(words(&["c++", "-O2"], chain!(cpp, c, linking.clone())));
        }
    }
    builds
}

/// Those in `language` that the compiler is given. One that the start includes is not among them.
fn files_in(language: Language, job: &Job<'_>) -> Vec<OsString> {
    let is_included = |helper: &Source| {
        let name = helper.path.file_name().unwrap_or_default().to_string_lossy();
        job.start.text.contains(&format!("{name}\""))
    };
    let start = (job.start.language == language).then_some(job.start);
    let helpers = job.helpers(language).filter(|helper| !is_included(helper));
    chain!(start, helpers).map(|source| job.word_for(&source.path)).collect()
}

/// Neither language has MD5 of its own, so many solvers take OpenSSL's.
fn includes_openssl(job: &Job<'_>) -> bool {
    let is_a_header =
        |file: &Path| file.extension().is_some_and(|ending| ending == "h" || ending == "hpp");
    let headers = job.submission.files.iter().filter(|file| is_a_header(file));
    job.submission.sources.iter().any(|source| source.text.contains("openssl/"))
        || headers.flat_map(fs::read_to_string).any(|text| text.contains("openssl/"))
}
