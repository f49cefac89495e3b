//! `generate`: where fresh inputs go.

use std::fs;
use std::path::{Path, PathBuf};

use crate::answer::{Answer, Part};
use crate::cli::{Failure, Outcome, Progress, Verdict, output};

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
    pub(super) fn write_to(&self, folder: &Path) -> Result<(), Failure> {
        fs::create_dir_all(folder).map_err(|error| {
            let cause = format!("the folder {} cannot be made: {error}", folder.display());
            Failure::new(cause, "name a folder that may be written to")
        })?;
        output::write_file(&folder.join(INPUT_FILE), self.input.as_bytes())?;
        for (part, answer) in Part::BOTH.into_iter().zip(&self.answers) {
            output::write_file(&folder.join(answer_file(part)), format!("{answer}\n").as_bytes())?;
        }
        Ok(())
    }
}

/// The options of `generate`.
#[derive(Clone, Debug, clap::Args)]
#[group(skip)]
pub struct Generate {
    /// The same seed always gives the same input
    #[arg(long, value_name = "N")]
    seed: u64,
    /// How many inputs, from consecutive seeds
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    /// Write DIR/SEED/input.txt, part1.txt and part2.txt, and print nothing
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
}

impl Generate {
    /// Whether several inputs would follow each other on standard output.
    pub fn prints_several(&self) -> bool {
        self.count > 1 && self.output.is_none()
    }

    /// Prints or writes what `make` gives for each seed.
    ///
    /// # Errors
    /// If `make` or writing fails.
    pub fn run(&self, make: impl Fn(u64, &Progress) -> Result<Case, Failure>) -> Outcome {
        let last = self.seed.checked_add(self.count - 1).ok_or_else(|| {
            Failure::new(format!("the seeds would pass {}", u64::MAX), "lower --seed or --count")
        })?;
        let progress = Progress::counter("generating", Some(self.count));
        for seed in self.seed..=last {
            let case = make(seed, &progress)?;
            if let Some(folder) = &self.output {
                case.write_to(&folder.join(seed.to_string()))?;
            } else {
                progress.suspend(|| output::print(|out| out.write_all(case.input.as_bytes())))?;
            }
            progress.add(1);
        }
        Ok(Verdict::Answered)
    }
}
