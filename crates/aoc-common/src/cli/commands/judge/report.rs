//! What the judge found, for people: their own question first.

use std::path::Path;

use itertools::Itertools;
use solver_harness::Exit;

use super::cases::Tier;
use super::session::Session;
use crate::answer::Part;
use crate::cli::options::parts;
use crate::diagnose::{Behaviour, Smallest};
use crate::text::{counted, excerpt, printable};

const STUCK: &str = "It fails in the same words on every input, even an empty one. Check that the command works in this folder, and that --reads names the file that it opens.";
const SAFE: &str = "\nYour star is safe: it fails only on inputs unlike the site's. Add --site to leave those out of the exit code.";
const ONLY_OWN: &str = "\nNo other input failed in the same way. `why` has checkpoints for yours.";
/// A larger input is only saved.
const MOST_BYTES_SHOWN: usize = 4000;

pub(super) fn lines(session: &Session<'_>, saved: Option<&Path>) -> Vec<String> {
    let (options, first) = (session.options, &session.trials[0]);
    let verdict = |&part: &Part| format!("Part {part} is {}.", session.verdict_in_words(part));
    let mut lines = parts(&options.part).iter().map(verdict).collect_vec();
    for part in Part::BOTH {
        let line = first.read(part).map(|value| excerpt(&value.line));
        lines.extend(line.map(|line| format!("Part {part} was read from the line: {line}")));
    }
    if first.reason().is_some() && (first.case.is_own() || first.is_unreadable()) {
        let whose = if first.case.is_own() { "your" } else { "the first" };
        lines.push(format!("On {whose} input: {}", first.message(options.reveal)));
    }
    if !session.ignores_input {
        lines.extend(table(session));
    } else if first.run.exit != Exit::Finished {
        lines.push(STUCK.into());
    }
    let causes = &session.findings.causes;
    for cause in causes.iter().map(|(_, cause)| cause).unique() {
        let parts = causes.iter().filter(|(_, other)| other == cause).map(|(part, _)| part);
        let parts = parts.format(" and part ");
        lines.push(format!("\nCause in part {parts}: {}. {}", cause.name, cause.advice));
    }
    let Some(trial) = session.smallest_failure() else { return lines };
    lines.extend(match &session.findings.smallest {
        Some(smallest) => working(smallest, trial.message(true)),
        None if trial.case.is_own() => vec![ONLY_OWN.into()],
        None => {
            let remark = if trial.case.has_path() { "" } else { ", which has no path" };
            vec![format!("\nOn {}{remark}: {}", printable(&trial.case.name), trial.message(true))]
        }
    });
    if let Some(path) = saved {
        let name = printable(&path.to_string_lossy());
        lines.push(format!("The input is saved as {name}. To run your solver on it:"));
        lines.push(format!("  {}", printable(&options.command_for(path))));
    }
    let is_safe = session.deciding().iter().all(|trial| trial.reason().is_none());
    lines.extend((is_safe && options.cases.is_none()).then(|| SAFE.into()));
    lines
}

fn table(session: &Session<'_>) -> Vec<String> {
    let trials = session.trials.iter();
    let kinds = trials.into_group_map_by(|trial| (trial.case.tier, printable(trial.case.kind())));
    let width = kinds.keys().map(|(_, kind)| kind.chars().count()).max().unwrap_or(0);
    let (mut lines, mut needs_heading) = (vec![String::new()], session.options.cases.is_none());
    for ((tier, kind), trials) in kinds.iter().sorted_by_key(|&(key, _)| key) {
        if *tier == Tier::Beyond && std::mem::take(&mut needs_heading) {
            lines.push("Beyond what the site asks:".into());
        }
        let reasons = trials.iter().filter_map(|trial| trial.reason()).counts();
        let (all, passed) = (trials.len(), trials.len() - reasons.values().sum::<usize>());
        let failed = reasons.iter().sorted().map(|(name, count)| format!(", {count} {name}"));
        let counts = format!("{passed} of {all} passed{}", failed.format(""));
        let slowest = trials.iter().map(|trial| trial.run.elapsed).max().unwrap_or_default();
        lines.push(format!("  {kind:width$}  {counts} (slowest {slowest:.1?})"));
    }
    let skipped = counted(session.skipped, "input");
    lines.extend((session.skipped > 0).then(|| format!("Left out after timeouts: {skipped}.")));
    lines
}

/// `fault` is what the run did, in words.
fn working(smallest: &Smallest, fault: String) -> Vec<String> {
    let mut lines = vec!["\nThe smallest failure found:\n".to_owned()];
    let rows = smallest.input.lines().filter(|_| smallest.input.len() <= MOST_BYTES_SHOWN);
    lines.extend(rows.map(|row| printable(row.trim_end())));
    lines.push(format!("\n{}", smallest.summary()));
    let has_stopped = !matches!(smallest.behaviour, Behaviour::Answered(_));
    lines.extend(has_stopped.then(|| format!("On this input: {fault}")));
    lines.extend(smallest.working.remark.clone());
    lines.push(format!("\n{}\n", smallest.working.lines.join("\n")));
    lines.extend(smallest.matters.iter().chain(&smallest.does_not_matter).cloned());
    lines
}
