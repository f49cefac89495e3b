//! The variables that keep a solver's tools inside the copy.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use itertools::Itertools;
use walkdir::WalkDir;

use crate::project::Project;

/// The variables to set. `temporary` is the solver's own temporary folder.
pub(super) fn variables(project: &Project, temporary: &Path) -> Vec<(&'static str, OsString)> {
    let folder = project.working_folder();
    let in_copy = folder.ancestors().take_while(|above| above.starts_with(project.root()));
    let workspace = in_copy.filter(|above| above.join("Cargo.toml").exists()).last();
    let target = workspace.unwrap_or(&folder).join("target");

    let mut variables = vec![
        ("PWD", folder.clone().into()),
        ("TMPDIR", temporary.into()),
        // Its output is a terminal, but not one for pagers and progress bars.
        ("TERM", "dumb".into()),
        // These beat any setting in Cargo's own files.
        ("CARGO_TARGET_DIR", target.clone().into()),
        ("CARGO_BUILD_BUILD_DIR", target.into()),
        // `uv run` would otherwise point the user's own environment at the copy.
        ("UV_PROJECT_ENVIRONMENT", temporary.join("uv").into()),
        ("PYTHONDONTWRITEBYTECODE", "1".into()),
        ("PYTHONPYCACHEPREFIX", "".into()),
    ];
    for (name, value) in [("PYTHONIOENCODING", "utf-8"), ("PYTHONUNBUFFERED", "1")] {
        if env::var_os(name).is_none() {
            variables.push((name, value.into()));
        }
    }
    variables.extend(python_path(project).map(|paths| ("PYTHONPATH", paths)));
    variables
}

/// An editable install imports the original by its absolute path, so the copy must come before it.
fn python_path(project: &Project) -> Option<OsString> {
    let set_by_user = env::var_os("PYTHONPATH");
    let paths = set_by_user.iter().flat_map(env::split_paths).chain(editable_installs(project));
    let paths: Vec<PathBuf> = paths.map(|path| project.in_copy(&path)).unique().collect();
    if paths.is_empty() { None } else { env::join_paths(paths).ok() }
}

/// The folders of the project that its virtual environments list in their `.pth` files.
fn editable_installs(project: &Project) -> Vec<PathBuf> {
    let beside_us = [project.home().to_owned(), project.resolve(Path::new("."))];
    let mut environments: Vec<PathBuf> =
        env::var_os("VIRTUAL_ENV").map(PathBuf::from).into_iter().collect();
    for entry in beside_us.iter().flat_map(fs::read_dir).flatten().flatten() {
        if entry.path().join("pyvenv.cfg").exists() {
            environments.push(entry.path());
        }
    }
    let mut folders = Vec::new();
    // They lie in `lib/python3.N/site-packages`.
    for entry in
        environments.iter().flat_map(|it| WalkDir::new(it.join("lib")).max_depth(3)).flatten()
    {
        if entry.path().extension().is_some_and(|ending| ending == "pth") {
            let listed = fs::read_to_string(entry.path()).unwrap_or_default();
            folders.extend(
                listed.lines().map(PathBuf::from).filter(|it| it.starts_with(project.home())),
            );
        }
    }
    folders
}
