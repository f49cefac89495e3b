//! What the judge found, for people: their own question first.

use itertools::Itertools;
use solver_harness::{Exit, NO_PATH, OUTPUT_LIMIT, Tier, Trial};

use super::Judgement;
use crate::answer::Part;
use crate::cli::parts;
use crate::diagnose::{Behaviour, Smallest};
use crate::text::{counted, excerpt, printable};

const WAIT: &str = "A busy machine can cause that too. To wait longer, use --timeout SECONDS";
const STUCK: &str = "It fails in the same words on every input, even an empty one. Check that the command works here, that all it needs is in this folder, and that any --reads names the file that it opens.";
const SAFE: &str = "\nYour star is safe: it fails only on inputs unlike the site's. Add --site to leave those out of the exit code.";
const ONLY_OWN: &str =
    "\nNo small input was seen to fail in the same way. `why` has checkpoints for yours.";
/// A larger input is only saved.
const MAX_BYTES_SHOWN: usize = 4000;

impl Judgement<'_> {
    pub(super) fn lines(&self) -> Vec<String> {
        let options = self.options;
        let session = self.session;
        let first = &self.session.trials[0];
        let verdict = |&part: &Part| format!("Part {part} is {}.", self.verdict(part));
        let mut lines = parts(&options.part).iter().map(verdict).collect_vec();
        for (part, value) in (1..).zip(&first.read) {
            let line = value.as_ref().map(|value| excerpt(&value.line));
            lines.extend(line.map(|line| format!("Part {part} was read from the line: {line}")));
        }
        if first.reason().is_some() && (first.case.is_own() || first.read == [None, None]) {
            let whose = if first.case.is_own() { "your" } else { "the first" };
            lines.push(format!("On {whose} input: {}", message(first, options.reveal)));
        }
        if !session.ignores_input {
            lines.extend(self.table());
        } else if first.run.exit != Exit::Finished {
            lines.push(STUCK.into());
        }
        let causes = &self.findings.causes;
        for cause in causes.iter().map(|(_, cause)| cause).unique() {
            let parts = causes.iter().filter(|(_, other)| other == cause).map(|(part, _)| part);
            let parts = parts.format(" and part ");
            lines.push(format!("\nCause in part {parts}: {}. {}", cause.name, cause.advice));
        }
        let Some(trial @ Trial { case, .. }) = self.failure else { return lines };
        let fault = message(trial, true);
        let remark = if case.has_path() { "" } else { ", which has no path" };
        lines.extend(match &self.findings.smallest {
            Some(smallest) => working(smallest, &fault),
            None if case.is_own() => vec![ONLY_OWN.into()],
            None => vec![format!("\nOn {}{remark}: {fault}", printable(&case.name))],
        });
        if let Some(path) = &self.saved {
            let name = printable(&path.to_string_lossy());
            lines.push(format!("The input is saved as {name}. To run your solver on it:"));
            lines.push(format!("  {}", printable(&options.command_for(path))));
        }
        let is_safe = session.deciding().all(|trial| trial.reason().is_none());
        lines.extend((is_safe && options.cases.is_none()).then(|| SAFE.into()));
        lines
    }

    fn verdict(&self, part: Part) -> String {
        let session = self.session;
        let index = part.index();
        let (own, others): (Vec<_>, Vec<_>) = session.deciding().partition(|it| it.case.is_own());
        let is_site = others.iter().all(|trial| trial.case.tier() == Tier::Site);
        let inputs = counted(others.len(), "input") + if is_site { " like the site's" } else { "" };
        let missed = others.iter().filter(|trial| trial.misses(index)).count();
        let (but, yours) = match own.first().map(|own| own.misses(index)) {
            Some(false) if missed > 0 => ("right on your input, but ", ""),
            Some(_) => ("", "your input and on "),
            None => ("", ""),
        };
        let flag = format!("say where it stands, as in --part{part} 'steps={{}}'");
        let is_in_doubt = session.layout.is_in_doubt();
        let other = part.other();
        let is_read = session.trials[0].read[index].is_some();
        let cases = format!("on {yours}{missed} of {inputs}");
        match session.verdict(index) {
            "right" => format!("right on {yours}{inputs}"),
            "wrong" if session.ignores_input && !is_read => "never reached".into(),
            "wrong" => format!("{but}wrong {cases}"),
            "undecided" => format!("{but}undecided: it was stopped {cases}. {WAIT}"),
            _ if is_in_doubt => format!("missing: the answer cannot be told, so {flag}"),
            _ if !is_read => format!("missing. If it is printed, {flag}"),
            _ => format!("missing: no input gets a real answer. To leave it out, add -p {other}"),
        }
    }

    fn table(&self) -> Vec<String> {
        let trials = self.session.trials.iter();
        let skipped = self.session.skipped;
        let kinds =
            trials.into_group_map_by(|trial| (trial.case.tier(), printable(trial.case.kind())));
        let width = kinds.keys().map(|(_, kind)| kind.chars().count()).max().unwrap_or(0);
        let mut lines = vec![String::new()];
        let mut needs_heading = self.options.cases.is_none();
        for ((tier, kind), trials) in kinds.iter().sorted_by_key(|&(key, _)| key) {
            if *tier == Tier::Beyond && std::mem::take(&mut needs_heading) {
                lines.push("Beyond what the site asks:".into());
            }
            let reasons = trials.iter().filter_map(|trial| trial.reason()).counts();
            let all = trials.len();
            let passed = trials.len() - reasons.values().sum::<usize>();
            let failed = reasons.iter().sorted().map(|(name, count)| format!(", {count} {name}"));
            let counts = format!("{passed} of {all} passed{}", failed.format(""));
            let slowest = trials.iter().map(|trial| trial.run.elapsed).max().unwrap_or_default();
            lines.push(format!("  {kind:width$}  {counts} (slowest {slowest:.1?})"));
        }
        let left_out = format!("Left out after timeouts: {}.", counted(skipped, "input"));
        lines.extend((skipped > 0).then_some(left_out));
        lines
    }
}

/// A trial's fault in words, with the right answer only if `reveal`.
pub(super) fn message(trial @ Trial { run, case, .. }: &Trial, reveal: bool) -> String {
    let quote = |line: &str| format!("\n  | {}", excerpt(&line.replace('\t', "    ")));
    let quoted = |text: &str| String::from_iter(text.lines().map(quote));
    match (run.exit, trial.wrong_part()) {
        (Exit::Crashed(status), _) => format!("it crashed with {status}{}", quoted(&run.errors)),
        (Exit::TimedOut(limit), _) => format!("it was stopped at the time limit of {limit:?}"),
        (Exit::Flooded, _) => format!("it passed the output limit of {} MiB", OUTPUT_LIMIT >> 20),
        _ if run.output.is_empty() => "it printed nothing".into(),
        (_, Some(part)) if trial.read != [None, None] => {
            let right = case.expected[part].as_ref().filter(|_| reveal);
            let instead = right.map_or("is wrong".into(), |right| format!("should be {right}"));
            let given = excerpt(trial.given(part).unwrap_or(NO_PATH));
            format!("the solver says {given} for part {}, which {instead}", part + 1)
        }
        _ => format!("no answer can be told in what it printed:{}", quoted(&run.output)),
    }
}

/// `fault` is what the run did, in words.
fn working(smallest: &Smallest, fault: &str) -> Vec<String> {
    let mut lines = vec!["\nThe smallest failure found:\n".to_owned()];
    let rows = smallest.input.lines().filter(|_| smallest.input.len() <= MAX_BYTES_SHOWN);
    lines.extend(rows.map(|row| printable(row.trim_end())));
    lines.push(format!("\n{}", smallest.summary()));
    let has_stopped = !matches!(smallest.behaviour, Behaviour::Answered(_));
    lines.extend(has_stopped.then(|| format!("On this input: {fault}")));
    lines.extend(smallest.working.remark.clone());
    lines.push(format!("\n{}\n", smallest.working.lines.join("\n")));
    lines.extend(smallest.matters.iter().chain(&smallest.does_not_matter).cloned());
    lines
}
