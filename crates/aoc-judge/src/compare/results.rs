//! The folder of `-o`: a CSV file, and a report for each solver.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use aoc_common::cli::{Failure, interrupt, output};
use aoc_common::text::{is_unprintable, printable};
use itertools::Itertools;
use md5::{Digest, Md5};

use super::row::Row;

const TABLE: &str = "results.csv";
const HEADINGS: [&str; 9] = [
    "name",
    "part 1",
    "part 2",
    "causes",
    "milliseconds",
    "times ours",
    "command",
    "remark",
    "report",
];
/// It lists the files that we wrote, with their checksums. So a file that the user has edited is theirs.
const LEDGER: &str = ".compare.json";
/// By this, spreadsheets know that the file is UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const MAX_NAME_BYTES: usize = 200;

pub(super) struct Results {
    folder: PathBuf,
    /// The file of each solver's report.
    reports: Vec<String>,
    records: Vec<[String; 9]>,
    ledger: BTreeMap<String, String>,
}

impl Results {
    /// Makes room in `folder` for the results on `solvers`. Earlier results stay until there is a new row.
    pub(super) fn prepare(folder: &Path, solvers: &[PathBuf]) -> Result<Self, Failure> {
        let listed = fs::read(folder.join(LEDGER)).unwrap_or_default();
        let mut ledger: BTreeMap<String, String> =
            serde_json::from_slice(&listed).unwrap_or_default();
        ledger.retain(|name, sum| {
            Path::new(name).file_name().is_some_and(|plain| plain == name.as_str())
                && fs::read(folder.join(name)).is_ok_and(|bytes| checksum(&bytes) == *sum)
        });
        let reports = report_names(solvers);
        let is_the_users = |name: &&str| {
            folder.join(name).symlink_metadata().is_ok() && !ledger.contains_key(*name)
        };
        if let Some(name) = reports.iter().map(String::as_str).chain([TABLE]).find(is_the_users) {
            let cause = format!(
                "{} is not as an earlier run left it, so it is not replaced",
                folder.join(name).display()
            );
            return Err(Failure::new(cause, "move it away, or name another folder"));
        }
        let absolute = std::path::absolute(folder).unwrap_or_default();
        let real =
            absolute.ancestors().find_map(|above| fs::canonicalize(above).ok()).unwrap_or_default();
        let holds_it = |solver: &&PathBuf| {
            fs::canonicalize(solver).is_ok_and(|solver| real.starts_with(solver))
        };
        if let Some(solver) = solvers.iter().find(holds_it).filter(|_| ledger.is_empty()) {
            let cause = format!("{} lies in the solver {}", folder.display(), solver.display());
            return Err(Failure::new(cause, "name a folder outside the solvers"));
        }
        fs::create_dir_all(folder).map_err(|error| {
            Failure::new(
                format!("the folder {} cannot be made: {error}", folder.display()),
                "name another folder",
            )
        })?;
        Ok(Self { folder: folder.into(), reports, records: Vec::new(), ledger })
    }

    /// Adds the next solver's `row`, with its `feedback`. Ctrl-C waits until all files agree.
    pub(super) fn add(&mut self, row: &Row, feedback: &str) -> Result<(), Failure> {
        let _deferral = interrupt::defer();
        if self.records.is_empty() {
            self.ledger.retain(|name, _| {
                name == TABLE || fs::remove_file(self.folder.join(name)).is_err()
            });
        }
        let report = self.reports[self.records.len()].clone();
        self.write(&report, feedback.as_bytes())?;
        let [one, two] = row.verdicts();
        self.records.push([
            as_text(&row.name),
            one.into(),
            two.into(),
            row.causes(),
            row.time().map(|time| format!("{:.2}", time.as_secs_f64() * 1e3)).unwrap_or_default(),
            row.multiple_of_ours().map(|multiple| format!("{multiple:.1}")).unwrap_or_default(),
            row.command.clone(),
            row.remark(),
            as_text(&report),
        ]);
        let table = self.table().expect("writing to memory does not fail");
        self.write(TABLE, &table)
    }

    fn table(&self) -> Option<Vec<u8>> {
        let mut table = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from(BYTE_ORDER_MARK));
        table.write_record(HEADINGS).ok()?;
        self.records.iter().try_for_each(|record| table.write_record(record)).ok()?;
        table.into_inner().ok()
    }

    fn write(&mut self, name: &str, contents: &[u8]) -> Result<(), Failure> {
        output::write_file(&self.folder.join(name), contents)?;
        self.ledger.insert(name.into(), checksum(contents));
        let listed = serde_json::to_vec(&self.ledger).expect("all its keys are strings");
        output::write_file(&self.folder.join(LEDGER), &listed)
    }
}

fn checksum(bytes: &[u8]) -> String {
    Md5::digest(bytes).iter().map(|byte| format!("{byte:02x}")).join("")
}

/// A spreadsheet would take `=1+1` for a formula, and `007` or `true` for a value. With `./` before
/// it, it is the same path, and is text.
fn as_text(path: &str) -> String {
    let starts_as_a_word =
        path.starts_with(|symbol: char| symbol.is_alphabetic() || "/._".contains(symbol));
    let may_be_a_value = !path.contains(['/', '.'])
        && (path.contains(char::is_numeric) || ["true", "false"].contains(&&*path.to_lowercase()));
    printable(&if starts_as_a_word && !may_be_a_value { path.into() } else { format!("./{path}") })
}

/// The last name in each path, numbered if it is taken. Some file systems ignore case.
fn report_names(solvers: &[PathBuf]) -> Vec<String> {
    let mut taken = HashSet::new();
    let mut names = Vec::new();
    for solver in solvers {
        let real = fs::canonicalize(solver).unwrap_or_default();
        let name =
            solver.file_name().or(real.file_name()).unwrap_or("solver".as_ref()).to_string_lossy();
        let name: String = name
            .replace(is_unprintable, "_")
            .char_indices()
            .take_while(|&(at, _)| at < MAX_NAME_BYTES)
            .map(|(_, symbol)| symbol)
            .collect();
        let mut numbered = [format!("{name}.txt")]
            .into_iter()
            .chain((2..).map(|number: u32| format!("{name}-{number}.txt")));
        names.extend(numbered.find(|file| taken.insert(file.to_lowercase())));
    }
    names
}
