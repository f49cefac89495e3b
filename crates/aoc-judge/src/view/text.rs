//! A report in words, as paragraphs.

use std::sync::LazyLock;

use aoc_common::answer::Part;
use aoc_common::cli::shell_command;
use aoc_common::text::printable;
use aoc_diagnose::{
    Choice, Failure, Finding, InputMethod, NotRun, Origin, Remedy, Report, Verdict,
};
use itertools::Itertools;
use regex_lite::Regex;

use super::{kind_of, method_flags, pattern_flags};
use crate::Day;

/// What is known while the judge still works. No paragraph changes once it is there.
pub(crate) fn news<D: Day>(report: &Report, names_the_method: bool) -> Vec<String> {
    let mut paragraphs = Vec::new();
    if let Some(earlier) = &report.earlier {
        let name = printable(&earlier.name);
        paragraphs.push(match earlier.failing.iter().join(" and part ").as_str() {
            "" => format!("The failure saved in {name} is fixed."),
            parts => format!("The failure saved in {name} still fails, in part {parts}."),
        });
    }
    if let Some(method) = report.method.as_ref().filter(|_| names_the_method) {
        let place = match method {
            InputMethod::Direct => "standard input".into(),
            InputMethod::PathArgument => "the file that its argument names".into(),
            InputMethod::TextArgument => "its argument".into(),
            _ => shell_command(method_flags::<D>(method)),
        };
        let remark = if report.has_an_example {
            " (that is one of the puzzle's examples, and not your own input)"
        } else {
            ""
        };
        paragraphs.push(format!("Found your solver's input: {place}{remark}"));
    }
    let findings = report.findings.iter().filter(|finding| finding.verdict != Verdict::NotRun);
    paragraphs.extend(findings.map(with_remedy));
    paragraphs
}

fn with_remedy(finding: &Finding) -> String {
    let Finding { part, sentence, .. } = finding;
    let mut text = match &finding.remedy {
        None => sentence.clone(),
        Some(Remedy::Choose(choices)) => format!("{sentence} {}", offer(*part, choices)),
        Some(Remedy::SayWhere) => format!(
            "{sentence} If it is printed, give the text around it to --part{part}, with {{}} for the answer."
        ),
        Some(Remedy::Wait) => format!(
            "{sentence} A busy machine can cause that too. To wait longer, use --timeout SECONDS."
        ),
        Some(Remedy::SkipPart) => {
            format!("{sentence} To judge only the other part, add -p {}.", part.other())
        }
    };
    if let Some(pattern) = &finding.chosen {
        text += &format!(
            "\nTo skip that question next time, add: {}",
            shell_command(pattern_flags(*part, pattern))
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
    format!("Add the flags for the one that is meant:{}", rows.format(""))
}

/// The line of a choice, with its value marked.
pub(crate) fn marked(choice: &Choice) -> String {
    match &choice.line {
        Some([before, value, after]) => format!("{before}>>{value}<<{after}"),
        None => "(it is not printed)".into(),
    }
}

/// The rest, once the judge is done. `obstacles` are what may have kept the input from the solver.
pub(crate) fn conclusion(report: &Report, obstacles: &[String], has_a_table: bool) -> Vec<String> {
    if let Some(reason) = &report.not_run {
        return vec![quotes_without_folders(&not_run(reason, obstacles))];
    }
    let mut paragraphs = report.evidence();
    if has_a_table {
        paragraphs.push(table(report));
    } else if report.cases.iter().any(|case| !case.counts && case.fault.is_some()) {
        paragraphs.push("--strict looks into the failures that do not count.".into());
    }
    let causes = report.causes.iter().chunk_by(|cause| (cause.name, &cause.advice));
    for ((name, advice), same) in &causes {
        let parts = same.map(|cause| cause.part).join(" and part ");
        paragraphs.push(format!("\nCause in part {parts}: {name}. {advice}"));
    }
    paragraphs.extend(report.smallest.as_ref().map(smallest));
    let hint = if report.has_failed { " `why` has checkpoints for your own." } else { "" };
    paragraphs.extend(report.last_word().map(|last_word| last_word + hint));
    paragraphs.iter().map(|paragraph| quotes_without_folders(paragraph)).collect()
}

fn not_run(reason: &NotRun, obstacles: &[String]) -> String {
    let hints = match reason {
        NotRun::BrokeOff(_) => vec![
            "Check that the command works in this folder. If it opens a file that is missing, name that with --reads PATH.",
        ],
        NotRun::Unreached(_) => vec![
            "If the input is compiled in, give a command that builds it again, such as `cargo run`.",
            "If it opens a file, name that with --reads PATH. If it takes a path, add {} to the command.",
            "If the input stands in the source, use --replace TEXT or --embedded FILE.",
        ],
        NotRun::Unfit(_) | NotRun::Blocked(_) | NotRun::BadInput(..) => Vec::new(),
    };
    let obstacles =
        obstacles.iter().map(String::as_str).filter(|_| matches!(reason, NotRun::Unreached(_)));
    let hints = hints.into_iter().chain(obstacles).map(|hint| format!("\n- {hint}"));
    format!("{}{}", reason.explanation(), hints.format(""))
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
        let reasons = cases.iter().filter_map(|case| Some(case.fault.as_ref()?.reason)).counts();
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

fn smallest(failure: &Failure) -> String {
    let heading = if failure.is_tiny {
        "The smallest failure found:"
    } else {
        "No tiny input was seen to fail. The smallest that does:"
    };
    let mut lines = vec![String::new(), heading.into(), failure.summary()];
    lines.extend(failure.mishap.iter().map(|mishap| format!("It {mishap}")));
    lines.extend(failure.caveats.iter().map(|&caveat| caveat.into()));
    lines.extend(failure.working.remark.clone());
    lines.push(format!(
        "\n{}\n",
        failure.working.lines.iter().map(|line| printable(line)).join("\n")
    ));
    lines.extend(failure.matters.iter().chain(&failure.does_not_matter).cloned());
    lines.join("\n")
}

fn quotes_without_folders(paragraph: &str) -> String {
    let shortened =
        |line: &str| if line.starts_with("  | ") { without_folders(line) } else { line.into() };
    paragraph.split('\n').map(shortened).join("\n")
}

/// A report may be handed to a student, and should not show where the teacher's files lie.
pub(crate) fn without_folders(text: &str) -> String {
    static FOLDERS: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"(?m)(^|[\s"'`(=]|file://)/(?:[^\s/"']+/)+"#).expect("the pattern is valid")
    });
    FOLDERS.replace_all(text, "${1}…/").into_owned()
}
