//! The variables that keep a solver's tools inside the copy and within its limits.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use itertools::Itertools;

use crate::project::Project;

/// Nothing listens on this port.
const DEAD_PROXY: &str = "http://127.0.0.1:9";
/// Where the kernel cannot close the network, these keep most libraries off it. They also tell
/// package managers to use what they have.
pub(super) const OFFLINE: [(&str, &str); 13] = [
    ("http_proxy", DEAD_PROXY),
    ("HTTP_PROXY", DEAD_PROXY),
    ("https_proxy", DEAD_PROXY),
    ("HTTPS_PROXY", DEAD_PROXY),
    ("all_proxy", DEAD_PROXY),
    ("ALL_PROXY", DEAD_PROXY),
    ("no_proxy", ""),
    ("NO_PROXY", ""),
    ("NODE_USE_ENV_PROXY", "1"),
    ("CARGO_NET_OFFLINE", "true"),
    ("UV_OFFLINE", "1"),
    ("npm_config_offline", "true"),
    ("GOPROXY", "off"),
];

/// The variables to set for `program`.
pub(super) fn variables(
    project: &Project,
    program: &Path,
    memory_bytes: u64,
) -> Vec<(&'static str, OsString)> {
    let temporary = project.temporary_folder();
    let folder = project.working_folder();
    let in_copy = folder.ancestors().take_while(|above| above.starts_with(project.root()));
    let workspace = in_copy.filter(|above| above.join("Cargo.toml").exists()).last();
    let target = workspace.unwrap_or(&folder).join("target");

    let mut variables = vec![
        ("PWD", folder.clone().into()),
        ("TMPDIR", temporary.clone().into()),
        ("XDG_RUNTIME_DIR", temporary.clone().into()),
        ("JAVA_TOOL_OPTIONS", java_options(&temporary, memory_bytes)),
        // Its output is a terminal, but not one for pagers and progress bars.
        ("TERM", "dumb".into()),
        // These beat any setting in Cargo's own files.
        ("CARGO_TARGET_DIR", target.clone().into()),
        ("CARGO_BUILD_BUILD_DIR", target.into()),
        // `uv run` would otherwise point the user's own environment at the copy.
        ("UV_PROJECT_ENVIRONMENT", temporary.join("uv").into()),
        // On a signal, Node then says where it is.
        ("NODE_OPTIONS", in_front_of("NODE_OPTIONS", "--trace-sigint")),
        // pytest's own words then keep to lines and forms that can be taken out.
        ("PYTEST_ADDOPTS", in_front_of("PYTEST_ADDOPTS", "-vvv --tb=no -rN")),
        ("PYTHONDONTWRITEBYTECODE", "1".into()),
        ("PYTHONPYCACHEPREFIX", "".into()),
    ];
    for (name, value) in [("PYTHONIOENCODING", "utf-8"), ("PYTHONUNBUFFERED", "1")] {
        if env::var_os(name).is_none() {
            variables.push((name, value.into()));
        }
    }
    variables.extend(python_path(project, program).map(|paths| ("PYTHONPATH", paths)));
    variables
}

/// The JVM ignores `TMPDIR`. And on a large machine, it would let garbage fill all that we allow.
fn java_options(temporary: &Path, memory_bytes: u64) -> OsString {
    let for_new_objects = (memory_bytes / 4).clamp(16 << 20, 512 << 20);
    let ours =
        format!("-XX:MaxNewSize={for_new_objects} \"-Djava.io.tmpdir={}\"", temporary.display());
    in_front_of("JAVA_TOOL_OPTIONS", &ours)
}

/// Our `options`, and then what the user has in that `variable`.
fn in_front_of(variable: &str, options: &str) -> OsString {
    format!("{options} {}", env::var(variable).unwrap_or_default()).into()
}

/// An editable install imports the original by its absolute path, so the copy must come before it.
fn python_path(project: &Project, program: &Path) -> Option<OsString> {
    let set_by_user = env::var_os("PYTHONPATH");
    let paths =
        set_by_user.iter().flat_map(env::split_paths).chain(editable_installs(project, program));
    let paths: Vec<PathBuf> = paths.map(|path| project.in_copy(&path)).unique().collect();
    if paths.is_empty() { None } else { env::join_paths(paths).ok() }
}

/// The folders of the project from which Python imports through an editable install.
fn editable_installs(project: &Project, program: &Path) -> Vec<PathBuf> {
    let libraries = python_environments(project, program)
        .into_iter()
        .flat_map(|root| entries(&root.join("lib")));
    let mut folders = Vec::new();
    for file in libraries.flat_map(|library| entries(&library.join("site-packages"))) {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let text = || fs::read_to_string(&file).unwrap_or_default();
        if name.ends_with(".pth") {
            folders.extend(text().lines().map(PathBuf::from));
        } else if name.starts_with("__editable__") && name.ends_with("finder.py") {
            // For a flat layout, setuptools lists the path of each package in quotes.
            let text = text();
            folders.extend(
                text.split(['\'', '"'])
                    .filter_map(|path| Some(Path::new(path).parent()?.to_owned())),
            );
        }
    }
    folders.retain(|folder| folder.starts_with(project.home()));
    folders
}

/// The active one, that of the `program`, the user's own, and those in the project.
fn python_environments(project: &Project, program: &Path) -> Vec<PathBuf> {
    let active =
        ["VIRTUAL_ENV", "CONDA_PREFIX"].into_iter().filter_map(env::var_os).map(PathBuf::from);
    let search_path = env::var_os("PATH").unwrap_or_default();
    let mut programs = env::split_paths(&search_path)
        .map(|folder| folder.join(program))
        .chain([project.resolve(program)]);
    let of_the_program = programs
        .find(|path| path.is_file())
        .and_then(|path| Some(path.parent()?.parent()?.to_owned()));
    let beside_us = [project.home(), &project.resolve(Path::new("."))].map(entries).concat();
    active
        .chain(of_the_program)
        .chain(env::home_dir().map(|home| home.join(".local")))
        .chain(beside_us.into_iter().filter(|folder| folder.join("pyvenv.cfg").exists()))
        .collect()
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}
