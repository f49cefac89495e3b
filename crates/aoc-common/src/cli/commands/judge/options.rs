//! The options of `judge`, and the user's own input among them.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use super::Examiner;
use super::cases::{Exercise, OWN};
use crate::answer::Part;
use crate::cli::options::{part_parser, parts};
use crate::cli::{Failure, JsonOption};
use crate::input;

/// The options of `judge`.
#[derive(Clone, Debug, clap::Args)]
#[group(skip)]
pub struct Judge {
    /// Your own input, which is the first case
    #[arg(conflicts_with = "replace")]
    pub(super) input: Option<PathBuf>,
    /// Your solver opens this file. It runs in a scratch copy of the current folder
    #[arg(long, value_name = "PATH")]
    pub(super) reads: Option<PathBuf>,
    /// Your solver has this passcode in its source. It runs in a scratch copy of the current folder
    #[arg(long, value_name = "TEXT", conflicts_with = "reads", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    pub(super) replace: Option<String>,
    /// Only your own input and inputs like the site's decide the result
    #[arg(long)]
    pub(super) site: bool,
    /// Cases as `generate -o` writes them [default: a built-in mix]
    #[arg(long, value_name = "DIR")]
    pub(super) cases: Option<PathBuf>,
    /// Judge only this part [default: the parts that your solver prints]
    #[arg(short, long, value_parser = part_parser())]
    pub(super) part: Option<Part>,
    /// The time limit for each case
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub(super) timeout: Duration,
    /// Where to save the smallest failing input. A file of your own is never replaced
    #[arg(long, value_name = "FILE", default_value = "judge-failure.txt")]
    pub(super) save: PathBuf,
    /// Print the right answer to your own input too
    #[arg(long)]
    pub(super) reveal: bool,
    #[command(flatten)]
    pub(super) format: JsonOption,
    /// Your solver. By default it gets each input on standard input, or as a file in place of {}
    #[arg(last = true, required = true)]
    pub(super) command: Vec<OsString>,
}

impl Judge {
    pub(super) fn own_input(&self, examiner: Examiner) -> Result<Option<Exercise>, Failure> {
        let is_filled = |path: &&PathBuf| path.metadata().is_ok_and(|file| file.len() > 0);
        if let Some(path) = &self.reads {
            super::copy::inside(path)?;
        }
        let (name, bytes) =
            match (&self.replace, self.input.as_ref().or(self.reads.as_ref().filter(is_filled))) {
                (Some(text), _) => ("--replace".into(), Ok(text.clone().into_bytes())),
                (None, Some(path)) => (path.display().to_string(), input::load(path)),
                (None, None) => return Ok(None),
            };
        let read = bytes.and_then(|bytes| Ok(((examiner.read)(&bytes)?, bytes)));
        let (mut subject, bytes) = read.map_err(|error| Failure::Input(name, error))?;
        Ok(Some(Exercise {
            input: bytes,
            ..Exercise::solved(OWN, &mut *subject, parts(&self.part))
        }))
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|time| !time.is_zero()).ok_or("give a number of seconds above 0, such as 2.5")
}
