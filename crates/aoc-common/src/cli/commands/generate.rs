//! `generate`: which seeds, and where their cases go.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::cli::case_folder::{self, CaseFiles, INPUT_FILE};
use crate::cli::{CommandResult, Failure, Progress, Status, interrupt, output};
use crate::random::seed_of;
use crate::text::is_unprintable;

/// The options of `generate`.
#[derive(Clone, Debug, clap::Args)]
#[group(skip)]
pub struct Generate {
    /// A number or a name. The same seed always gives the same input
    #[arg(long, value_name = "TEXT", value_parser = parse_seed)]
    seed: String,
    /// How many inputs: from consecutive numbers, or from NAME, NAME-2, NAME-3 and so on
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    /// Write DIR/SEED/input.txt, part1.txt and part2.txt, and print nothing
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    /// Write into a folder that holds something other than a generated case
    #[arg(long, requires = "output")]
    force: bool,
}

fn parse_seed(text: &str) -> Result<String, &'static str> {
    match text.trim() {
        "" => Err("give a number or a name"),
        seed => Ok(seed.into()),
    }
}

impl Generate {
    /// Whether several inputs would follow each other on standard output.
    pub fn prints_several(&self) -> bool {
        self.count > 1 && self.output.is_none()
    }

    /// Prints or writes what `make` gives for each seed.
    ///
    /// It replaces only a case that the same seed gave with other options. `remake` is given the
    /// seed and the old input, and returns that case if the seed can give it.
    ///
    /// # Errors
    /// If `make` or writing fails, or something else is in a case's place.
    pub fn run(
        &self,
        make: impl Fn(u64, &Progress) -> Result<CaseFiles, Failure>,
        remake: impl Fn(u64, &str) -> Option<CaseFiles>,
    ) -> CommandResult {
        // If the last seed is out of range, fail before any is written.
        self.nth_seed(self.count - 1)?;
        let progress = Progress::counter("generating", Some(self.count));
        for index in 0..self.count {
            let name = self.nth_seed(index)?;
            let seed = seed_of(&name);
            let case = make(seed, &progress)?;
            if let Some(parent) = &self.output {
                self.write(&case, parent, &name, |old_input| remake(seed, old_input))?;
            } else {
                progress.suspend(|| output::print(|out| out.write_all(case.input.as_bytes())))?;
            }
            progress.add(1);
        }
        Ok(Status::Success)
    }

    /// The name of a seed, counted from 0.
    fn nth_seed(&self, index: u64) -> Result<String, Failure> {
        match self.seed.parse::<u64>() {
            Ok(first) => first.checked_add(index).map(|seed| seed.to_string()).ok_or_else(|| {
                Failure::new(
                    format!("the seeds would pass {}", u64::MAX),
                    "lower --seed or --count",
                )
            }),
            Err(_) if index == 0 => Ok(self.seed.clone()),
            Err(_) => Ok(format!("{}-{}", self.seed, index + 1)),
        }
    }

    fn write(
        &self,
        case: &CaseFiles,
        parent: &Path,
        name: &str,
        remake: impl Fn(&str) -> Option<CaseFiles>,
    ) -> Result<(), Failure> {
        check_folder_name(name)?;
        let folder = parent.join(name);
        let cannot_write = |error: io::Error| {
            let cause = format!("the folder {} cannot be written: {error}", folder.display());
            Failure::new(cause, "name a folder that may be written to and has room")
        };
        fs::create_dir_all(parent).map_err(cannot_write)?;
        let _lock = case_folder::lock(parent);
        if !self.force && !may_replace(&folder, case, remake) {
            let cause = format!("{} holds something other than a generated case", folder.display());
            let help = "name another folder, or add --force to replace its input and answers";
            return Err(Failure::new(cause, help));
        }
        let _deferral = interrupt::defer();
        case.write_to(&folder, parent).map_err(cannot_write)?;
        if interrupt::is_pending() {
            return Err(Failure::interrupted());
        }
        Ok(())
    }
}

fn check_folder_name(name: &str) -> Result<(), Failure> {
    let is_special = |symbol: char| is_unprintable(symbol) || r#"/\:*?"<>|"#.contains(symbol);
    if name.contains(is_special) || name.starts_with('.') {
        let cause = format!("the seed `{name}` cannot name a folder");
        return Err(Failure::new(cause, r#"leave out a leading dot, and / \ : * ? " < > |"#));
    }
    Ok(())
}

/// Whether `folder` holds nothing, or nothing but a case of the same seed.
fn may_replace(folder: &Path, new: &CaseFiles, remake: impl Fn(&str) -> Option<CaseFiles>) -> bool {
    let has_entries = fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some());
    if !has_entries || new.are_all_of(folder) {
        return true;
    }
    let Ok(old_input) = fs::read_to_string(folder.join(INPUT_FILE)) else { return false };
    remake(&old_input).is_some_and(|old| old.are_all_of(folder))
}
