//! Submissions that are no source files as they stand: zips and notebooks.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use aoc_common::cli::Failure;
use itertools::Itertools;
use serde::Deserialize;
use tempfile::TempDir;
use zip::ZipArchive;

use crate::solver;

/// What a zip may hold.
const MAX_BYTES: u64 = 256 << 20;
const MAX_FILES: usize = 20_000;

const CELLS_FILE: &str = "notebook-cells.py";
const RUNNER_FILE: &str = "run-notebook.py";
/// A notebook shows the value that a cell ends with.
const RUNNER: &str = r#"import ast, re, sys

names = {"__name__": "__main__", "display": print}
lines_before = 0
for cell in re.split(r"(?m)^# %%\n", open(sys.argv[1], encoding="utf-8").read()):
    body = ast.parse("\n" * lines_before + cell, sys.argv[1]).body
    exec(compile(ast.Module(body[:-1], []), sys.argv[1], "exec"), names)
    mode = "single" if body and isinstance(body[-1], ast.Expr) else "exec"
    last = ast.Interactive(body[-1:]) if mode == "single" else ast.Module(body[-1:], [])
    exec(compile(last, sys.argv[1], mode), names)
    lines_before += cell.count("\n") + 1
"#;

/// Unpacks `zip` into a temporary folder. Links, and names that lead out of it, are left out.
///
/// The inner error is the submission's fault, and the outer one ours.
pub(super) fn zip(zip: &Path) -> Result<Result<TempDir, String>, Failure> {
    let folder =
        tempfile::Builder::new().prefix("submission").tempdir().map_err(solver::cannot_run)?;
    match extract(zip, folder.path()) {
        Ok(()) => Ok(Ok(folder)),
        Err(error) if solver::is_full(&error) => Err(solver::cannot_run(error)),
        Err(error) => Ok(Err(format!("The zip cannot be unpacked: {error}."))),
    }
}

fn extract(zip: &Path, folder: &Path) -> io::Result<()> {
    let too_large = || {
        io::Error::other(format!("it holds more than {} MiB or {MAX_FILES} files", MAX_BYTES >> 20))
    };
    let mut archive = ZipArchive::new(File::open(zip)?)?;
    if archive.len() > MAX_FILES {
        return Err(too_large());
    }
    let mut bytes_left = MAX_BYTES;
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index)?;
        let Some(name) = entry.enclosed_name().filter(|_| entry.is_file()) else { continue };
        if entry.size() > bytes_left {
            return Err(too_large());
        }
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        let mut file = File::create(path)?;
        // The size that it states may be false.
        let written = io::copy(&mut (&mut entry).take(bytes_left + 1), &mut file)?;
        bytes_left = bytes_left.checked_sub(written).ok_or_else(too_large)?;
        #[cfg(unix)]
        if entry.unix_mode().is_some_and(|mode| mode & 0o100 != 0) {
            file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        }
    }
    Ok(())
}

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: CellSource,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum CellSource {
    Whole(String),
    Lines(Vec<String>),
}

/// The files that run the code cells of a Python notebook: the runner, and then its argument.
pub(super) fn notebook(path: &Path) -> Result<Vec<(PathBuf, String)>, String> {
    let bytes = aoc_common::input::load(path)
        .map_err(|error| format!("The notebook cannot be read: {error}."))?;
    let notebook: Notebook = serde_json::from_str(&aoc_common::input::decode(&bytes))
        .map_err(|error| format!("The notebook cannot be read: {error}."))?;
    let code = |cell: Cell| {
        let text = match cell.source {
            CellSource::Whole(text) => text,
            CellSource::Lines(lines) => lines.concat(),
        };
        // Of the notebook's own commands, `%time` runs the rest of its line. The others are no Python.
        let lines = text.lines().map(|line| line.strip_prefix("%time ").unwrap_or(line));
        lines.filter(|line| !line.starts_with(['%', '!'])).map(|line| format!("{line}\n")).join("")
    };
    let cells =
        notebook.cells.into_iter().filter(|cell| cell.cell_type == "code").map(code).join("# %%\n");
    Ok(vec![(RUNNER_FILE.into(), RUNNER.into()), (CELLS_FILE.into(), cells)])
}
