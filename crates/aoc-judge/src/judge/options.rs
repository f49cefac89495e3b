//! The options of `judge`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use aoc_common::answer::PerPart;
use aoc_common::cli::{JsonOption, PartsOption};
use aoc_diagnose::{Instructions, Pattern};
use bytesize::ByteSize;
use clap::builder::NonEmptyStringValueParser;

use crate::process::Allowance;

pub(super) const DEFAULT_SAVE: &str = "judge-failure.txt";
/// With less, no program would start.
const MIN_MEMORY: ByteSize = ByteSize::mib(1);

/// The options of `judge`.
#[derive(Clone, Debug, clap::Args)]
#[group(skip)]
pub struct Judge {
    /// Your own input, if your solver does not open it by itself
    #[arg(conflicts_with = "replace")]
    pub(super) input: Option<PathBuf>,
    /// Your solver opens this file [default: found by experiment]
    #[arg(long, value_name = "PATH")]
    pub(super) reads: Option<PathBuf>,
    /// Your solver has this input in its source or its arguments
    #[arg(long, value_name = "TEXT", conflicts_with = "reads", value_parser = NonEmptyStringValueParser::new())]
    pub(super) replace: Option<String>,
    /// Your solver has its input in this source file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["input", "reads", "replace"])]
    pub(super) embedded: Option<PathBuf>,
    #[command(flatten)]
    pub(super) answers: Answers,
    /// Only run your solver on this file: show what it prints, and whether that is right
    #[arg(long, value_name = "FILE", conflicts_with = "json")]
    pub(super) once: Option<PathBuf>,
    /// Leave out the inputs that are unlike the site's
    #[arg(long, conflicts_with = "strict")]
    pub(super) site: bool,
    /// Count failures on inputs that are unlike the site's too, and shrink them
    #[arg(long)]
    pub(super) strict: bool,
    /// Cases as `generate -o` writes them [default: a built-in mix]
    #[arg(long, value_name = "DIR")]
    pub(super) cases: Option<PathBuf>,
    #[command(flatten)]
    pub(super) limits: Limits,
    /// Let your solver use the network on every input, and not only on its own
    #[arg(long)]
    pub(super) allow_network: bool,
    /// Where to save the smallest failing input. A file of your own is never replaced
    #[arg(long, value_name = "FILE", default_value = DEFAULT_SAVE)]
    pub(super) save: PathBuf,
    /// Print the right answer to your own input too
    #[arg(long)]
    pub(super) reveal: bool,
    #[command(flatten)]
    pub(super) format: JsonOption,
    /// Your solver, as you would run it. Write {} where it takes the path of its input
    #[arg(last = true, required = true)]
    pub(super) command: Vec<OsString>,
}

/// Which answers are judged, and where they stand.
#[derive(Clone, Debug, clap::Args)]
#[group(skip)]
pub(crate) struct Answers {
    /// Where part 1's answer stands in the output, such as 'steps={}'; or none. The last match counts
    #[arg(long, value_name = "PATTERN", allow_hyphen_values = true)]
    part1: Option<Pattern>,
    /// The same for part 2
    #[arg(long, value_name = "PATTERN", allow_hyphen_values = true)]
    part2: Option<Pattern>,
    #[command(flatten)]
    pub(super) parts: PartsOption,
}

impl Answers {
    pub(crate) fn instructions(&self) -> Instructions {
        Instructions {
            only: self.parts.part,
            patterns: PerPart { one: self.part1.clone(), two: self.part2.clone() },
        }
    }
}

/// The limits on a solver.
#[derive(Clone, Debug, clap::Args)]
#[group(skip)]
pub(crate) struct Limits {
    /// The time limit for each run [default: 10 at first, and then by the solver's own time]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub(crate) timeout: Option<Duration>,
    /// The most memory that a solver may have in use, such as 500M
    #[arg(long, value_name = "SIZE", default_value = "2GiB", value_parser = parse_size)]
    memory: u64,
    /// A folder outside the copy of its project that a solver may write to
    #[arg(long, value_name = "DIR", value_parser = parse_folder)]
    allow_writes: Vec<PathBuf>,
}

impl Limits {
    pub(crate) fn allowance(&self, network: Option<bool>) -> Allowance {
        Allowance {
            memory_bytes: self.memory,
            also_writable: self.allow_writes.clone(),
            has_fixed_time: self.timeout.is_some(),
            network,
        }
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|time| !time.is_zero()).ok_or("give a number of seconds above 0, such as 2.5")
}

fn parse_size(text: &str) -> Result<u64, &'static str> {
    let size = text.parse::<ByteSize>().ok().filter(|&size| size >= MIN_MEMORY);
    size.map(|size| size.as_u64()).ok_or("give a size with its unit, such as 500M or 4G")
}

fn parse_folder(text: &str) -> Result<PathBuf, &'static str> {
    std::fs::canonicalize(text).ok().filter(|path| path.is_dir()).ok_or("there is no such folder")
}
