//! A report for the terminal: its own words, and what to type next.

use std::sync::LazyLock;

use aoc_common::answer::Part;
use aoc_common::cli::shell_command;
use aoc_common::text::printable;
use aoc_diagnose::{
    Choice, Failure, Finding, Grounds, InputMethod, NotRun, Obstacle, Origin, Output, Paragraph,
    Report, Verdict,
};
use itertools::{Itertools, chain};
use regex_lite::Regex;

use super::{kind_of, method_flags, pattern_flags};
use crate::{Day, pattern};

const HOW_TO_TYPE: &str = r#"If it waits for typing, pipe the keys in, as in: judge -- sh -c 'printf "2\n3\n" | YOUR COMMAND'"#;

/// Who reads the report.
#[derive(Clone, Copy)]
pub(crate) enum Reader<'a> {
    /// The one who runs `judge`, and is told which flags would help.
    User {
        /// Whether their flags say where the input goes.
        knows_the_place: bool,
        /// Whether they have chosen the cases, and so get a table of them.
        wants_a_table: bool,
        /// What may have kept the input from the solver, or its answers from us.
        hindrances: &'a [String],
    },
    /// The author of a solver that someone else has judged.
    Author,
}

/// What is known while the judge still works. No paragraph changes once it is there.
pub(crate) fn news(report: &Report, reader: Reader<'_>) -> Vec<String> {
    let findings = report.findings.iter().filter(|finding| finding.verdict() != Verdict::NotRun);
    let earlier = report.earlier.iter().map(|earlier| {
        earlier.sentence(&format!("The failure saved in {}", printable(&earlier.name)))
    });
    let findings = findings.map(|finding| match reader {
        Reader::User { .. } => with_remedy(finding),
        Reader::Author => finding.sentence(),
    });
    earlier.chain(findings).collect()
}

fn with_remedy(finding: &Finding) -> String {
    let part = finding.part;
    let remedy = match &finding.grounds {
        Grounds::NotPrinted | Grounds::Unreadable { .. } => {
            format!(
                "If it is printed, give the text around it to --part{part}, with {{}} for the answer."
            )
        }
        Grounds::Stopped { .. } => {
            "It may only be slow. To wait longer, use --timeout SECONDS.".into()
        }
        Grounds::NeverFinds => format!("To judge only the other part, add -p {}.", part.other()),
        _ => String::new(),
    };
    let mut text = format!("{} {remedy}", finding.sentence()).trim_end().to_owned();
    if !finding.choices.is_empty() {
        text += &format!(" {}", offer(part, &finding.choices));
    }
    if let Some(pattern) = &finding.chosen {
        text += &format!(
            "\nTo skip that question next time, add: {}",
            shell_command(pattern_flags(part, pattern))
        );
    }
    text
}

/// The flags for each of the `choices`, beside the line that they select.
pub(crate) fn offer(part: Part, choices: &[Choice]) -> String {
    let flags = choices
        .iter()
        .map(|choice| shell_command(pattern_flags(part, &choice.pattern)))
        .collect_vec();
    let width = flags.iter().map(|flags| flags.chars().count()).max().unwrap_or(0);
    let rows = flags
        .iter()
        .zip(choices)
        .map(|(flags, choice)| format!("\n  {flags:width$}   {}", marked(choice)));
    format!("Add the flags for the line that answers part {part}:{}", rows.format(""))
}

/// The line of a choice, with its value marked.
pub(crate) fn marked(choice: &Choice) -> String {
    match &choice.line {
        Some([before, value, after]) => format!("{before}>>{value}<<{after}"),
        None => "(it is not printed)".into(),
    }
}

/// The rest, once the judge is done.
pub(crate) fn conclusion<D: Day>(report: &Report, reader: Reader<'_>) -> Vec<String> {
    if let Some(reason) = &report.not_run {
        return not_run(reason, reader);
    }
    let mut paragraphs = Vec::new();
    if let Some(delivery) = &report.delivery {
        paragraphs.extend(delivery.condition_in_words().map(String::from));
        if !delivery.has_an_effect || !matches!(reader, Reader::User { knows_the_place: true, .. })
        {
            paragraphs.push(delivery.sentence(&place::<D>(&delivery.method, reader)));
        }
    }
    paragraphs.extend(report.evidence().iter().map(shown));
    if let Reader::User { wants_a_table, .. } = reader {
        paragraphs.extend(report.first_blocked().and_then(how_to_lift).map(String::from));
        if wants_a_table {
            paragraphs.push(table(report));
        } else if report.cases.iter().any(|case| !case.counts && case.fault.is_some()) {
            paragraphs.push("--strict looks into the failures that do not count.".into());
        }
    }
    for (heading, cause) in report.causes_in_words() {
        paragraphs.push(format!("\n{heading}: {}. {}", cause.name, cause.advice));
    }
    for (failure, number) in report.failures().into_iter().zip(1..) {
        let heading = if number == 1 {
            failure.heading().into()
        } else {
            format!("For the cause in part {}:", failure.part)
        };
        paragraphs.push(format!("\n{heading}\n{}", with_working(failure)));
    }
    paragraphs.extend(report.last_word());
    paragraphs
}

fn place<D: Day>(method: &InputMethod, reader: Reader<'_>) -> String {
    match (method, reader) {
        (InputMethod::Direct, _) => "standard input".into(),
        (InputMethod::PathArgument, _) => "the file that its argument names".into(),
        (InputMethod::TextArgument, _) => "its argument".into(),
        (
            InputMethod::File(name)
            | InputMethod::Replace(name)
            | InputMethod::Embedded { file: name, .. },
            Reader::Author,
        ) => printable(name),
        (_, Reader::User { .. }) => shell_command(method_flags::<D>(method)),
    }
}

pub(crate) fn not_run(reason: &NotRun, reader: Reader<'_>) -> Vec<String> {
    let mut paragraphs = reason.explanation().iter().map(shown).collect_vec();
    let Reader::User { hindrances, .. } = reader else { return paragraphs };
    let hints = match reason {
        NotRun::BrokeOff(_) => vec![
            "Check that the command works in this folder. If it opens a file that is missing, name that with --reads PATH.",
        ],
        NotRun::Unreached(_) => vec![
            "If the input is compiled in, give a command that builds it again, such as `cargo run`.",
            "If it opens a file, name that with --reads PATH. If it takes a path, add {} to the command.",
            "If the input stands in the source, use --replace TEXT or --embedded FILE.",
        ],
        NotRun::Unanswered(_) => vec![
            HOW_TO_TYPE,
            "If it does take the puzzle's input there, name yours: judge input.txt -- YOUR COMMAND",
        ],
        NotRun::Blocked(output) => Vec::from_iter(how_to_lift(output)),
        NotRun::Unmoved(..) => vec!["If it is only slow to start, use --timeout SECONDS."],
        NotRun::Unfit(_) | NotRun::BadInput(..) => Vec::new(),
    };
    paragraphs.extend(
        chain!(hindrances.iter().map(String::as_str), hints).map(|hint| format!("- {hint}")),
    );
    paragraphs
}

fn how_to_lift(output: &Output) -> Option<&str> {
    if output.obstacle() == Some(Obstacle::Typing) {
        Some(HOW_TO_TYPE)
    } else {
        output.advice.as_deref()
    }
}

/// A line for each kind of case.
fn table(report: &Report) -> String {
    let kinds = report
        .cases
        .iter()
        .into_group_map_by(|case| -> (Origin, String) { (case.origin, printable(kind_of(case))) });
    let width = kinds.keys().map(|(_, kind)| kind.chars().count()).max().unwrap_or(0);
    let mut table = String::new();
    for ((_, kind), cases) in kinds.iter().sorted_by_key(|&(key, _)| key) {
        let reasons = cases.iter().filter_map(|case| Some(case.fault.as_ref()?.reason())).counts();
        let passed = cases.len() - reasons.values().sum::<usize>();
        let failed = reasons
            .iter()
            .sorted()
            .map(|(reason, count)| format!(", {count} {}", reason.name()))
            .join("");
        table += &format!("\n  {kind:width$}  {passed} of {} passed{failed}", cases.len());
    }
    table
}

fn with_working(failure: &Failure) -> String {
    let mut lines = vec![failure.summary()];
    lines.extend(failure.remarks().iter().map(shown));
    lines.push(format!(
        "\n{}\n",
        failure.working.lines.iter().map(|line| printable(line)).join("\n")
    ));
    lines.extend(failure.matters.iter().chain(&failure.does_not_matter).cloned());
    lines.join("\n")
}

pub(crate) fn shown(paragraph: &Paragraph) -> String {
    let quote = paragraph.quote.iter().map(|line| without_folders(line)).collect();
    Paragraph { text: paragraph.text.clone(), quote }.to_string()
}

/// A report may be handed to a student, and should not show where the teacher's files lie.
pub(crate) fn without_folders(text: &str) -> String {
    static FOLDERS: LazyLock<Regex> =
        LazyLock::new(|| pattern(r#"(?m)(^|[\s"'`(=]|file://)/(?:[^\s/"']+/)+"#));
    FOLDERS.replace_all(text, "${1}…/").into_owned()
}
