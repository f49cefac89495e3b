//! `generate`: which seeds, and the folders that their cases go to.

use std::path::{Path, PathBuf};
use std::{fs, io};

use solver_harness::SignalGuard;

use crate::answer::{Answer, Part};
use crate::cli::{Failure, Outcome, Progress, Verdict, output};
use crate::random::seed_of;
use crate::text::is_unprintable;

/// The options of `generate`.
#[derive(Clone, Debug, clap::Args)]
#[group(skip)]
pub struct Generate {
    /// A number or a name. The same seed always gives the same input
    #[arg(long, value_name = "TEXT", value_parser = seed)]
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

fn seed(text: &str) -> Result<String, &'static str> {
    (!text.trim().is_empty()).then(|| text.trim().into()).ok_or("give a number or a name")
}

impl Generate {
    /// Whether several inputs would follow each other on standard output.
    pub fn prints_several(&self) -> bool {
        self.count > 1 && self.output.is_none()
    }

    /// Prints or writes what `make` gives for each seed. It replaces no other case.
    ///
    /// # Errors
    /// If `make` or writing fails, or something else is in a case's place.
    pub fn run(&self, make: impl Fn(u64, &Progress) -> Result<Case, Failure>) -> Outcome {
        self.run_replacing(make, |_, _| None)
    }

    /// As [`run`](Self::run), but replaces a case that other options made. `remake` gives that case,
    /// if the seed can give the text of its input.
    ///
    /// # Errors
    /// As for [`run`](Self::run).
    pub fn run_replacing(
        &self,
        make: impl Fn(u64, &Progress) -> Result<Case, Failure>,
        remake: impl Fn(u64, &str) -> Option<Case>,
    ) -> Outcome {
        self.nth_seed(self.count - 1)?;
        let progress = Progress::counter("generating", Some(self.count));
        for number in 0..self.count {
            let (name, seed) = self.nth_seed(number)?;
            let case = make(seed, &progress)?;
            let print = || output::print(|out| out.write_all(case.input.as_bytes()));
            match &self.output {
                Some(parent) => self.write(&case, parent, &name, |old| remake(seed, old))?,
                None => _ = progress.suspend(print)?,
            }
            progress.add(1);
        }
        Ok(Verdict::Answered)
    }

    /// The name and the value of a seed, counted from 0.
    fn nth_seed(&self, number: u64) -> Result<(String, u64), Failure> {
        let Ok(first) = self.seed.parse::<u64>() else {
            let suffix = if number == 0 { String::new() } else { format!("-{}", number + 1) };
            let name = self.seed.clone() + &suffix;
            return Ok((name.clone(), seed_of(&name)));
        };
        let cause = format!("the seeds would pass {}", u64::MAX);
        let seed =
            first.checked_add(number).ok_or(Failure::new(cause, "lower --seed or --count"))?;
        Ok((seed.to_string(), seed))
    }

    fn write(
        &self,
        case: &Case,
        parent: &Path,
        name: &str,
        remake: impl Fn(&str) -> Option<Case>,
    ) -> Result<(), Failure> {
        let is_special = |symbol: char| is_unprintable(symbol) || r#"/\:*?"<>|"#.contains(symbol);
        if name.contains(is_special) || name.starts_with('.') {
            let cause = format!("the seed `{name}` cannot name a folder");
            return Err(Failure::new(cause, r#"leave out a leading dot, and / \ : * ? " < > |"#));
        }
        let folder = parent.join(name);
        let old = || remake(&fs::read_to_string(folder.join(INPUT_FILE)).ok()?);
        let is_empty = fs::read_dir(&folder).map_or(true, |mut entries| entries.next().is_none());
        let is_ours = || case.is_all_of(&folder) || old().is_some_and(|old| old.is_all_of(&folder));
        if !(self.force || is_empty || is_ours()) {
            let cause = format!("{} holds something other than a generated case", folder.display());
            let help = "name another folder, or add --force to replace its input and answers";
            return Err(Failure::new(cause, help));
        }
        case.write_to(&folder, parent).map_err(|error| {
            let cause = format!("the folder {} cannot be written: {error}", folder.display());
            Failure::new(cause, "name a folder that may be written to and has room")
        })?;
        if SignalGuard::is_interrupted() { Err(Failure::interrupted()) } else { Ok(()) }
    }
}

pub(super) const INPUT_FILE: &str = "input.txt";

pub(super) fn answer_file(part: Part) -> String {
    format!("part{part}.txt")
}

/// An input with both its answers.
#[derive(Clone, Debug)]
pub struct Case {
    /// The text of the input file.
    pub input: String,
    /// Part 1 and part 2.
    pub answers: Vec<Answer>,
}

impl Case {
    fn files(&self) -> impl Iterator<Item = (String, String)> {
        let answers = Part::BOTH.into_iter().zip(&self.answers);
        let answers = answers.map(|(part, answer)| (answer_file(part), format!("{answer}\n")));
        [(INPUT_FILE.into(), self.input.clone())].into_iter().chain(answers)
    }

    /// Whether `folder` holds this case, and nothing else.
    pub(super) fn is_all_of(&self, folder: &Path) -> bool {
        let is_there = |(name, text): (String, String)| {
            fs::read(folder.join(name)).is_ok_and(|bytes| bytes == text.as_bytes())
        };
        self.files().all(is_there)
            && fs::read_dir(folder).is_ok_and(|all| all.count() == self.files().count())
    }

    /// Writes the case to `folder`, where it appears whole or not at all. Other files there stay.
    pub(super) fn write_to(&self, folder: &Path, parent: &Path) -> io::Result<()> {
        fs::create_dir_all(parent)?;
        let _guard = SignalGuard::hold();
        let drafts = tempfile::tempdir_in(parent)?;
        let draft = drafts.path().join("case");
        fs::create_dir(&draft)?;
        self.files().try_for_each(|(name, text)| fs::write(draft.join(name), text))?;
        if !folder.exists() {
            return fs::rename(&draft, folder);
        }
        // The input goes first and comes last, so that even `SIGKILL` leaves no mixed case.
        if folder.join(INPUT_FILE).exists() {
            fs::remove_file(folder.join(INPUT_FILE))?;
        }
        let names: Vec<String> = self.files().map(|(name, _)| name).collect();
        names.iter().rev().try_for_each(|name| fs::rename(draft.join(name), folder.join(name)))
    }
}
