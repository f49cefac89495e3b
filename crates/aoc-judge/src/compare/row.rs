//! One solver's row, and its report.

use std::path::Path;
use std::time::Duration;

use aoc_common::answer::Part;
use aoc_common::cli::shell_command;
use aoc_common::text::{excerpt, printable};
use aoc_diagnose::{NotRun, Report, Verdict};
use itertools::{Itertools, chain};
use serde::Serialize;

use super::entry::Entry;
use crate::Day;
use crate::solver::Recipe;
use crate::view::json::ReportJson;
use crate::view::text;

const MEND_IT: &str = "Mend that, or give its command after `--`.";

pub(super) struct Row {
    /// The path as it was given.
    pub(super) name: String,
    /// Empty if nothing was run.
    pub(super) command: String,
    pub(super) report: Report,
    /// Our own median time on the same inputs.
    pub(super) ours: Option<Duration>,
}

#[derive(Serialize)]
pub(super) struct RowJson<'a> {
    name: &'a str,
    command: Option<&'a str>,
    elapsed_ns: Option<u64>,
    #[serde(flatten)]
    report: ReportJson,
}

/// What is run for `entry`, as it is typed at a shell.
pub(super) fn command_of(entry: &Entry) -> String {
    let below = entry.folder.strip_prefix(&entry.path).ok().filter(|below| *below != Path::new(""));
    let change = below.map(|below| vec!["cd".into(), below.into()]);
    let build =
        if let Recipe::Found { build, .. } = &entry.recipe { build.as_deref() } else { None };
    let commands = chain!(change.as_deref(), build, [entry.recipe.command()]);
    commands
        .map(|words| shell_command(words.iter().map(|word| word.to_string_lossy())))
        .join(" && ")
}

impl Row {
    pub(super) fn verdicts(&self) -> [&'static str; 2] {
        Part::BOTH.map(|part| self.report.verdict(part).unwrap_or(Verdict::NotRun).name())
    }

    /// Only a solver that is right in both parts has one.
    pub(super) fn time(&self) -> Option<Duration> {
        let is_right =
            Part::BOTH.iter().all(|&part| self.report.verdict(part) == Some(Verdict::Right));
        self.report.median_time().filter(|_| is_right)
    }

    pub(super) fn multiple_of_ours(&self) -> Option<f64> {
        Some(self.time()?.div_duration_f64(self.ours?))
    }

    pub(super) fn causes(&self) -> String {
        self.report.causes.iter().map(|cause| cause.name).unique().join(" ")
    }

    /// The cause or the reason, on one line.
    pub(super) fn remark(&self) -> String {
        let report = &self.report;
        let remark = match &report.not_run {
            _ if report.is_constant => "It prints the same for every input.".into(),
            Some(NotRun::Unfit(reason)) => reason.clone(),
            Some(NotRun::Blocked(mishap)) if !mishap.starts_with("could not be") => {
                format!("It {}", gist(mishap))
            }
            Some(NotRun::BrokeOff(mishap) | NotRun::Blocked(mishap)) => {
                format!("It {} {MEND_IT}", gist(mishap))
            }
            Some(NotRun::Unreached(did)) => {
                format!("Its input could not be reached. It {} {MEND_IT}", gist(did))
            }
            Some(reason @ NotRun::BadInput(..)) => gist(&reason.explanation()),
            None if !report.causes.is_empty() => {
                format!("Cause: {}.", self.causes().replace(' ', ", "))
            }
            None => {
                let open =
                    report.findings.iter().filter(|finding| finding.verdict != Verdict::Right);
                let open = open.filter(|finding| {
                    finding.verdict != Verdict::Wrong || report.smallest.is_none()
                });
                let failure = report
                    .smallest
                    .iter()
                    .filter(|failure| report.verdict(failure.part) == Some(Verdict::Wrong));
                let failure = failure.map(|failure| {
                    format!("On the input in its report: {}", excerpt(&failure.summary()))
                });
                failure.chain(open.map(|finding| finding.sentence.clone())).join(" ")
            }
        };
        text::without_folders(&remark)
    }

    /// The whole report, for the solver's author.
    pub(super) fn feedback<D: Day>(&self) -> String {
        let name = Path::new(&self.name).file_name().unwrap_or_default().to_string_lossy();
        let mut paragraphs = vec![format!("Solver: {}", printable(&name))];
        paragraphs.extend((!self.command.is_empty()).then(|| format!("Run as: {}", self.command)));
        paragraphs.extend(text::news::<D>(&self.report, true));
        paragraphs.extend(text::conclusion(&self.report, &[], false));
        paragraphs.extend(
            self.report
                .smallest
                .iter()
                .map(|failure| format!("\nThat input, to copy:\n\n{}", failure.input)),
        );
        text::without_folders(&paragraphs.join("\n")) + "\n"
    }

    pub(super) fn to_json<D: Day>(&self) -> RowJson<'_> {
        RowJson {
            name: &self.name,
            command: Some(self.command.as_str()).filter(|command| !command.is_empty()),
            elapsed_ns: self.time().map(|time| time.as_nanos() as u64),
            report: ReportJson::new::<D>(&self.report, self.feedback::<D>(), None),
        }
    }
}

/// The first line of `text`, and the most telling of the solver's lines that it quotes.
fn gist(text: &str) -> String {
    let mut lines = text.lines();
    let first = lines.next().unwrap_or_default().trim_end_matches([':', '.']);
    let quoted = lines.filter_map(|line| line.strip_prefix("  | ")).collect_vec();
    let names_an_error = |line: &&&str| {
        let line = line.to_lowercase();
        !line.starts_with(' ')
            && ["error", "exception", "panic"].iter().any(|word| line.contains(word))
    };
    match quoted.iter().find(names_an_error).or(quoted.last()) {
        Some(line) => format!("{first} ({}).", line.trim()),
        None => format!("{first}."),
    }
}
