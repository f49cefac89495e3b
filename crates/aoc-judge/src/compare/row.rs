//! One solver's row, and its report.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use aoc_common::answer::Part;
use aoc_common::cli::shell_command;
use aoc_common::text::{excerpt, printable};
use aoc_diagnose::{Grounds, NotRun, Obstacle, Paragraph, Report, Verdict};
use itertools::{Itertools, chain};
use serde::Serialize;

use super::entry::Entry;
use super::race;
use crate::Day;
use crate::solver::Recipe;
use crate::view::json::ReportJson;
use crate::view::pattern_flags;
use crate::view::text::{self, Reader};

const OUR_COMMAND: &str =
    "The command that builds it was chosen by `compare`, and may not be its author's.";

pub(super) struct Row {
    /// The path as it was given.
    pub(super) name: String,
    /// Empty if nothing was run.
    pub(super) command: String,
    /// Whether that was found from its files.
    pub(super) is_our_command: bool,
    pub(super) report: Report,
    /// What whoever runs `compare` can do about a solver that is unfit.
    pub(super) advice: &'static str,
    /// Our own work on the same inputs.
    pub(super) ours: Duration,
}

#[derive(Serialize)]
pub(super) struct RowJson<'a> {
    name: &'a str,
    command: Option<&'a str>,
    elapsed_ns: Option<u64>,
    #[serde(flatten)]
    report: ReportJson,
}

/// What is run for `entry` by this `recipe`, as it is typed at a shell.
pub(super) fn command_of(entry: &Entry, recipe: &Recipe) -> String {
    let below = entry.folder.strip_prefix(&entry.path).ok().filter(|below| *below != Path::new(""));
    let change: Option<Vec<OsString>> = below.map(|below| vec!["cd".into(), below.into()]);
    let commands = match recipe {
        Recipe::Typed(command) => vec![command],
        Recipe::Found(programs) => {
            let builds = programs.iter().filter_map(|program| program.builds.first());
            builds.chain(programs.iter().map(|program| &program.run)).dedup().collect()
        }
    };
    chain!(&change, commands)
        .map(|words| shell_command(words.iter().map(|word| word.to_string_lossy())))
        .join(" && ")
}

impl Row {
    /// That of a part that was not asked for is empty.
    pub(super) fn verdicts(&self) -> [&'static str; 2] {
        Part::BOTH.map(|part| self.report.verdict(part).map_or("", Verdict::name))
    }

    /// Only a solver that is right in each part has one.
    pub(super) fn time(&self) -> Option<Duration> {
        let is_right =
            self.report.findings.iter().all(|finding| finding.verdict() == Verdict::Right);
        if is_right { self.report.median_time() } else { None }
    }

    /// We solve both parts, so a solver that is judged on one has none.
    pub(super) fn multiple_of_ours(&self) -> Option<f64> {
        self.time().filter(|_| self.report.findings.len() == 2)?;
        Some(race::work(&self.report)?.div_duration_f64(self.ours))
    }

    pub(super) fn causes(&self) -> String {
        self.report.causes.iter().map(|cause| cause.name).unique().join(" ")
    }

    pub(super) fn has_a_question(&self) -> bool {
        self.report.findings.iter().any(|finding| !finding.choices.is_empty())
    }

    fn failed_by_our_build(&self) -> bool {
        self.is_our_command
            && self
                .report
                .first_blocked()
                .is_some_and(|output| output.obstacle() == Some(Obstacle::Build))
    }

    /// The cause or the reason, on one line, for whoever runs `compare`.
    pub(super) fn remark(&self) -> String {
        let report = &self.report;
        let mut sentences = match &report.not_run {
            Some(NotRun::Unfit(reason)) => vec![reason.clone(), self.advice.into()],
            Some(NotRun::Blocked(output)) if self.failed_by_our_build() => {
                let first_error =
                    output.ending_in_words().quote.into_iter().next().unwrap_or_default();
                vec![format!(
                    "Our command could not build it ({}). If it has its own, give that after `--`.",
                    first_error.trim()
                )]
            }
            Some(reason) => reason.explanation().first().map(gist).into_iter().collect(),
            None if !report.causes.is_empty() => {
                vec![format!("Cause: {}.", self.causes().replace(' ', ", "))]
            }
            None => self.on_the_findings(),
        };
        sentences.extend(report.first_blocked().and_then(|output| output.advice.clone()));
        sentences.extend(
            report
                .delivery
                .as_ref()
                .and_then(|delivery| Some(delivery.condition_in_words()?.into())),
        );
        if self.time().is_some() && race::work(report).is_none() {
            sentences.push("Its work is within the noise of its start-up.".into());
        }
        text::without_folders(sentences.join(" ").trim())
    }

    fn on_the_findings(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        for finding in &self.report.findings {
            match (&finding.grounds, &self.report.smallest) {
                (Grounds::Right(_), _) => {}
                (Grounds::Wrong { .. }, Some(failure)) if failure.part == finding.part => {
                    sentences.push(format!(
                        "On the input in its report: {}",
                        excerpt(&failure.summary())
                    ));
                }
                (Grounds::Stopped { .. }, _) => {
                    sentences.push(finding.sentence() + " To wait longer, use --timeout SECONDS.");
                }
                _ => sentences.push(finding.sentence()),
            }
            if !finding.choices.is_empty() {
                let mut flags = finding
                    .choices
                    .iter()
                    .map(|choice| shell_command(pattern_flags(finding.part, &choice.pattern)));
                sentences.push(format!(
                    "Compare it again on a terminal, or with {}.",
                    flags.join(" or ")
                ));
            }
        }
        sentences
    }

    /// The whole report, for the solver's author.
    pub(super) fn feedback<D: Day>(&self) -> String {
        let name = Path::new(&self.name).file_name().unwrap_or_default().to_string_lossy();
        let mut paragraphs = vec![format!("Solver: {}", printable(&name))];
        if !self.command.is_empty() {
            paragraphs.push(format!("Run as: {}", self.command));
        }
        paragraphs.extend(text::news(&self.report, Reader::Author));
        paragraphs.extend(text::conclusion::<D>(&self.report, Reader::Author));
        if self.failed_by_our_build() {
            paragraphs.push(OUR_COMMAND.into());
        }
        if let Some(failure) = &self.report.smallest {
            paragraphs.push(format!("\nThat input, to copy:\n\n{}", failure.input));
        }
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

/// Our words, and the most telling of the solver's lines that go with them.
fn gist(Paragraph { text, quote }: &Paragraph) -> String {
    let names_an_error = |line: &&String| {
        let line = line.to_lowercase();
        !line.starts_with(' ')
            && ["error", "exception", "panic"].iter().any(|word| line.contains(word))
    };
    match quote.iter().find(names_an_error).or(quote.last()) {
        Some(line) => format!("{} ({}).", text.trim_end_matches([':', '.']), line.trim()),
        None => text.clone(),
    }
}
