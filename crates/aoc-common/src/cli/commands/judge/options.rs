//! The options of `judge`, and the user's own input among them.

use std::ffi::OsString;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;

use itertools::Itertools;
use solver_harness::{Case, Delivery, Form, NO_PATH, Settings, Vocabulary};

use super::Examiner;
use super::cases::{bad, load};
use crate::answer::{Answer, Part};
use crate::cli::part_parser;
use crate::cli::{Failure, JsonOption, output, shell_word};
use crate::input::InputError;

type RowSpans = fn(&str, Option<usize>) -> Result<Vec<Range<usize>>, InputError>;

/// The options of `judge`.
#[derive(Clone, Debug, clap::Args)]
#[group(skip)]
pub struct Judge {
    /// Your own input, which is the first case
    #[arg(conflicts_with = "replace")]
    input: Option<PathBuf>,
    /// Your solver opens this file. It runs in a scratch copy of the current folder
    #[arg(long, value_name = "PATH")]
    pub(super) reads: Option<PathBuf>,
    /// Your solver has this passcode in its source. It runs in a scratch copy of the current folder
    #[arg(long, value_name = "TEXT", conflicts_with = "reads", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    pub(super) replace: Option<String>,
    /// Your solver has its maze in this source file. It runs in a scratch copy of the current folder
    #[arg(long, value_name = "FILE", conflicts_with_all = ["input", "reads", "replace"])]
    embedded: Option<PathBuf>,
    /// The Nth maze of a file that holds several
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    maze: Option<u32>,
    /// Where part 1's answer stands in the output, such as 'steps={}'. The last match counts
    #[arg(long, value_name = "PATTERN", value_parser = pattern, allow_hyphen_values = true)]
    pub(super) part1: Option<String>,
    /// The same for part 2
    #[arg(long, value_name = "PATTERN", value_parser = pattern, allow_hyphen_values = true)]
    pub(super) part2: Option<String>,
    /// Only run your solver on this file, and show what it prints
    #[arg(long, value_name = "FILE", conflicts_with = "json")]
    pub(super) once: Option<PathBuf>,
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
    #[arg(skip)]
    row_spans: Option<RowSpans>,
}

/// The user's own input, after what to call it.
pub(super) type OwnInput = (PathBuf, Vec<u8>);

impl Judge {
    /// Serves `--embedded` and `--maze`, given how to find an input's lines in other text.
    #[doc(hidden)]
    #[must_use]
    pub fn with_row_spans(self, row_spans: RowSpans) -> Self {
        Self { row_spans: Some(row_spans), ..self }
    }

    /// How the solver gets its input, and the user's own if there is one.
    pub(super) fn delivery(&self) -> Result<(Delivery, Option<OwnInput>), Failure> {
        if let Some(text) = self.replace.clone() {
            return Ok((Delivery::Replace(text.clone()), Some(("--replace".into(), text.into()))));
        }
        let mut delivery = self.reads.clone().map_or(Delivery::Direct, Delivery::File);
        let is_filled =
            |path: &&PathBuf| path.metadata().is_ok_and(|it| it.is_file() && it.len() > 0);
        let named = self.embedded.as_ref().or(self.input.as_ref());
        let Some(path) = named.or(self.reads.as_ref().filter(is_filled)) else {
            if let Some(path) = &self.reads {
                output::note(&format!("there is no input of your own in {}", path.display()));
            }
            return Ok((delivery, None));
        };
        let mut own = load(path)?;
        if self.embedded.is_some() || self.maze.is_some() {
            let no_mazes = Failure::new("this puzzle has no mazes", "use --replace TEXT");
            let text = String::from_utf8_lossy(&own);
            let index = self.maze.map(|nth| nth as usize - 1);
            let rows = self.row_spans.ok_or(no_mazes)?(&text, index).map_err(|it| bad(path, it))?;
            own = (rows.iter().map(|row| &text[row.clone()]).join("\n") + "\n").into();
            delivery =
                self.embedded.clone().map_or(delivery, |file| Delivery::Embedded(file, rows));
        }
        Ok((delivery, Some((path.clone(), own))))
    }

    pub(super) fn settings(&self, form: Form, cases: &[Case], day: Option<Examiner>) -> Settings {
        let is_path = [0, 1].map(|part| {
            let mut answers = cases.iter().flat_map(|case| &case.expected[part]);
            answers.any(|answer| answer != NO_PATH && answer.parse::<u64>().is_err())
        });
        let vocabulary = Vocabulary {
            patterns: [self.part1.clone(), self.part2.clone()],
            labels: [is_path[0].then_some("shortest"), Some("longest")],
            letters: is_path.map(|is_path| if is_path { "UDLR" } else { "" }.into()),
        };
        let ties = Box::new(move |case: &Case, part: usize, given: &str| {
            let mut both =
                case.expected[part].as_deref().into_iter().chain([given]).map(Answer::read);
            let subject = day.and_then(|day| (day.read)(&case.input).ok());
            subject.is_some_and(|mut it| both.all(|answer| it.is_right(Part::BOTH[part], &answer)))
        });
        let only = self.part.map(Part::index);
        let skips_slow_kinds = self.cases.is_none();
        Settings { timeout: self.timeout, skips_slow_kinds, only, form, vocabulary, ties }
    }

    /// The command that runs the solver on `file`.
    pub(super) fn command_for(&self, file: &Path) -> String {
        let file = shell_word(&file.to_string_lossy());
        let solver = self.command.iter().map(|word| shell_word(&word.to_string_lossy())).join(" ");
        if self.reads.is_some() || self.replace.is_some() || self.embedded.is_some() {
            let ours = std::env::args_os().take_while(|word| word != "--").collect_vec();
            let ours = ours.iter().map(|word| shell_word(&word.to_string_lossy())).join(" ");
            format!("{ours} --once {file} -- {solver}")
        } else if solver.contains("'{}'") {
            solver.replace("'{}'", &file)
        } else {
            format!("{solver} < {file}")
        }
    }
}

fn pattern(text: &str) -> Result<String, &'static str> {
    let has_one_gap = text.matches("{}").count() == 1;
    has_one_gap.then(|| text.into()).ok_or("write {} once, where the answer stands")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|time| !time.is_zero()).ok_or("give a number of seconds above 0, such as 2.5")
}
