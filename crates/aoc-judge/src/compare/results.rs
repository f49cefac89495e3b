//! The folder of `-o`: a CSV file, and a report for each solver.

use std::collections::HashSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use aoc_common::cli::Failure;
use aoc_common::text::{is_unprintable, printable};

use super::ledger::Ledger;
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
/// By this, spreadsheets know that the file is UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const MAX_NAME_BYTES: usize = 200;

/// The cells of a row, in the order of the [`HEADINGS`].
type Record = [String; 9];
const NAME: usize = 0;
const REPORT: usize = 8;

/// It keeps nothing in memory, since another run may write to the same folder.
pub(super) struct Results {
    folder: PathBuf,
}

impl Results {
    /// Checks that `folder` can take the results on `solvers`.
    pub(super) fn prepare(folder: &Path, solvers: &[PathBuf]) -> Result<Self, Failure> {
        let ledger = Ledger::open(folder);
        let records = read_table(&ledger)?;
        for solver in solvers {
            if let Some(record) = records.iter().find(|record| is_about(record, solver)) {
                ledger.read(report_of(record))?;
            }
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
        Ok(Self { folder: folder.into() })
    }

    /// Stores the `row` of `solver` with its `feedback`, in place of any earlier one.
    pub(super) fn add(&self, solver: &Path, row: &Row, feedback: &str) -> Result<(), Failure> {
        let mut ledger = Ledger::open(&self.folder);
        let mut records = read_table(&ledger)?;
        let place = records.iter().position(|record| is_about(record, solver));
        let report = match place {
            Some(place) => report_of(&records[place]).to_owned(),
            None => free_name(solver, &records, &ledger),
        };
        let [one, two] = row.verdicts();
        let record = [
            as_text(&row.name),
            one.into(),
            two.into(),
            row.causes(),
            row.time().map(|time| format!("{:.2}", time.as_secs_f64() * 1e3)).unwrap_or_default(),
            row.multiple_of_ours().map(|multiple| format!("{multiple:.1}")).unwrap_or_default(),
            row.command.clone(),
            row.remark(),
            as_text(&report),
        ];
        match place {
            Some(place) => records[place] = record,
            None => records.push(record),
        }
        let table = table(&records).expect("writing to memory does not fail");
        ledger.write(&[(&report, feedback.as_bytes()), (TABLE, &table)])
    }
}

fn read_table(ledger: &Ledger) -> Result<Vec<Record>, Failure> {
    let bytes = ledger.read(TABLE)?;
    let records: Result<_, _> = csv::Reader::from_reader(&bytes[..]).deserialize().collect();
    records.map_err(|error| {
        Failure::new(format!("{TABLE} cannot be read: {error}"), "name another folder")
    })
}

fn table(records: &[Record]) -> Option<Vec<u8>> {
    let mut table = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    table.write_record(HEADINGS).ok()?;
    records.iter().try_for_each(|record| table.write_record(record)).ok()?;
    table.into_inner().ok()
}

fn report_of(record: &Record) -> &str {
    record[REPORT].strip_prefix("./").unwrap_or(&record[REPORT])
}

/// Whether `record` is the row of `solver`, however each path is spelt.
fn is_about(record: &Record, solver: &Path) -> bool {
    let spelt = printable(&solver.to_string_lossy());
    let [stored, spelt] = [&record[NAME], &spelt].map(|name| {
        PathBuf::from_iter(Path::new(name).components().filter(|&step| step != Component::CurDir))
    });
    let is_the_same_file = || {
        fs::canonicalize(&stored)
            .is_ok_and(|real| fs::canonicalize(solver).is_ok_and(|other| real == other))
    };
    stored == spelt || (stored.file_name() == spelt.file_name() && is_the_same_file())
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

/// The last name in the `solver`'s path, numbered if it is taken. Some file systems ignore case.
fn free_name(solver: &Path, records: &[Record], ledger: &Ledger) -> String {
    let real = fs::canonicalize(solver).unwrap_or_default();
    let name =
        solver.file_name().or(real.file_name()).unwrap_or("solver".as_ref()).to_string_lossy();
    let name = name.replace(is_unprintable, "_");
    let name = String::from_iter(
        name.char_indices().take_while(|&(at, _)| at < MAX_NAME_BYTES).map(|(_, symbol)| symbol),
    );
    let taken: HashSet<String> =
        records.iter().map(|record| report_of(record).to_lowercase()).collect();
    let mut numbered = [format!("{name}.txt")]
        .into_iter()
        .chain((2..).map(|number: u32| format!("{name}-{number}.txt")));
    numbered
        .find(|file| !taken.contains(&file.to_lowercase()) && ledger.read(file).is_ok())
        .expect("some number is free")
}
