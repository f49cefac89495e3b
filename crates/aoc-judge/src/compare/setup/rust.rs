//! Rust, by Cargo if the file is a program of a package.

use std::fs;
use std::path::Path;

use super::{Job, Setup, word_from, words};
use crate::pattern;

/// A lone file does not say which it is written in.
const EDITIONS: [&str; 4] = ["2021", "2024", "2018", "2015"];

pub(super) fn setup(job: &Job<'_>) -> Setup {
    by_cargo(job).unwrap_or_else(|| by_rustc(job))
}

fn by_rustc(job: &Job<'_>) -> Setup {
    let build = |edition: &str| {
        let rustc = ["rustc", "-O", "--edition", edition, "--crate-name=solver", "-o", &job.built];
        words(&rustc, [job.word_for(&job.start.path)])
    };
    job.compiled(EDITIONS.map(build).into())
}

/// Cargo builds a package in its workspace, which is the outermost one.
fn by_cargo(job: &Job<'_>) -> Option<Setup> {
    let packages = job.folders_with(&["Cargo.toml"]);
    let (package, workspace) = (packages.first()?, packages.last()?);
    let name = program_name(package, &job.start.path)?;
    let build = words(&["cargo", "build", "--release", "--bin", &name], []);
    let program = word_from(package, &workspace.join("target/release").join(&name));
    Some(Setup::new(package, vec![build], vec![program]))
}

/// What Cargo calls the program of `package` that begins in `file`.
fn program_name(package: &Path, file: &Path) -> Option<String> {
    let manifest = fs::read_to_string(package.join("Cargo.toml")).ok()?;
    let name_in = |section: &str| {
        Some(pattern(r#"(?m)^\s*name\s*=\s*["']([^"']+)"#).captures(section)?[1].to_owned())
    };
    let path = file.strip_prefix(package).ok()?.to_string_lossy().replace('\\', "/");
    let sections = || manifest.split("\n[");
    let listed = sections().find(|section| section.contains("[bin]]") && section.contains(&path));
    match (listed, path.strip_prefix("src/bin/")) {
        (Some(section), _) => name_in(section),
        (None, Some(below)) => below.split(['/', '.']).next().map(String::from),
        (None, None) if path == "src/main.rs" => {
            name_in(sections().find(|section| section.contains("package]"))?)
        }
        (None, None) => None,
    }
}
