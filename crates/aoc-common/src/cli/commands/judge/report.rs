//! What the judge found, for people: their own question first.

use std::io::{self, Write};
use std::path::PathBuf;

use itertools::Itertools;
use solver_harness::Exit;

use super::cases::Tier;
use super::session::Session;
use super::trial::Trial;
use crate::answer::{Mistake, Part};
use crate::diagnose::{Behaviour, Findings};
use crate::text::{counted, excerpt, printable};

const IGNORED: &str = "It prints the same for every input, even an empty one. If it opens a file, give that path to --reads. If it takes a path, add {}. If its input is in the source, use --replace TEXT or --embedded FILE.";
/// A wider input is only saved.
const WIDEST: usize = 80;

pub(super) struct Report<'a> {
    pub(super) session: &'a Session<'a>,
    pub(super) findings: Findings,
    /// Where the smallest failing input is.
    pub(super) saved: Option<PathBuf>,
}

impl<'a> Report<'a> {
    pub(super) fn new(session: &'a Session<'a>, mut findings: Findings) -> Self {
        if session.ignores_input && session.trials[0].run.exit == Exit::Finished {
            findings.causes.extend(
                session
                    .parts
                    .iter()
                    .map(|&part| (part, Mistake { name: "input-ignored", advice: IGNORED.into() })),
            );
        }
        findings.smallest.take_if(|_| session.ignores_input);
        Self { session, findings, saved: None }
    }

    /// The run of the smallest failure, or else the failure that came first.
    pub(super) fn smallest_trial(&self) -> Option<&'a Trial> {
        let Session { trials, probes, examiner, .. } = self.session;
        let shrunk = self.findings.smallest.as_ref().zip(*examiner).and_then(|(smallest, day)| {
            let is_it = |trial: &&Trial| {
                (day.read)(&trial.case.input).is_ok_and(|it| it.text() == smallest.input)
            };
            trials
                .iter()
                .chain(probes)
                .filter(|trial| trial.failure(smallest.part).is_some())
                .find(is_it)
        });
        shrunk.or(self.session.first_failure())
    }

    /// The trials that the verdicts are about.
    fn telling(&self) -> Vec<&Trial> {
        let has_site = self
            .session
            .trials
            .iter()
            .any(|trial| trial.case.tier == Tier::Site && !trial.case.is_own());
        self.session
            .trials
            .iter()
            .filter(|trial| trial.case.tier == Tier::Site || !has_site)
            .collect()
    }

    /// `right`, `wrong`, `missing` or `undecided`.
    pub(super) fn verdict(&self, part: Part) -> &'static str {
        let (trials, telling) = (&self.session.trials, self.telling());
        let is_blank = trials.iter().all(|trial| !trial.has_answer(part))
            && telling
                .iter()
                .all(|trial| trial.run.exit == Exit::Finished && trial.case.has_path());
        let stopped = || telling.iter().filter(|trial| trial.has_stopped_before(part));
        if is_blank || !self.session.parts.contains(&part) {
            "missing"
        } else if telling
            .iter()
            .any(|trial| matches!(trial.failure(part), Some(Behaviour::Answered(_))))
            || stopped().any(|trial| !trial.printed.timed_out)
        {
            "wrong"
        } else if stopped().next().is_some() {
            "undecided"
        } else {
            "right"
        }
    }

    pub(super) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let Session { options, trials, ignores_input, .. } = self.session;
        for part in crate::cli::options::parts(&options.part) {
            writeln!(out, "Part {part} is {}.", self.verdict_in_words(*part))?;
        }
        for (part, value) in Part::BOTH.iter().zip(&trials[0].read) {
            value.iter().try_for_each(|value| {
                writeln!(out, "Part {part} was read from the line: {}", excerpt(&value.line))
            })?;
        }
        if let Some(first) = trials.first().filter(|first| {
            first.reason().is_some() && (first.case.is_own() || first.read == [None, None])
        }) {
            let whose = if first.case.is_own() { "your input" } else { "the first input" };
            writeln!(out, "On {whose}: {}", first.message(options.reveal))?;
        }
        if *ignores_input && trials[0].run.exit != Exit::Finished {
            return writeln!(
                out,
                "It fails in the same words on every input, even an empty one. Check that the command works in this folder, and that --reads names the file that it opens."
            );
        } else if !ignores_input {
            self.write_table(out)?;
        }
        for (cause, parts) in self
            .findings
            .causes
            .iter()
            .map(|(part, cause)| (cause, part))
            .into_group_map()
            .iter()
            .sorted_by_key(|(cause, parts)| (parts[0].to_string(), cause.name))
        {
            writeln!(
                out,
                "\nCause in part {}: {}. {}",
                parts.iter().join(" and part "),
                cause.name,
                cause.advice
            )?;
        }
        self.write_smallest(out)?;
        let is_safe =
            self.telling().iter().all(|trial| trial.reason().is_none()) && options.cases.is_none();
        if is_safe && self.session.first_failure().is_some() {
            writeln!(
                out,
                "\nYour star is safe: it fails only on inputs unlike the site's. Add --site to leave those out of the exit code."
            )?;
        }
        Ok(())
    }

    fn verdict_in_words(&self, part: Part) -> String {
        let (own, others): (Vec<_>, Vec<_>) =
            self.telling().into_iter().partition(|trial| trial.case.is_own());
        let like = if others.iter().all(|trial| trial.case.tier == Tier::Site) {
            " like the site's"
        } else {
            ""
        };
        let fails =
            |trial: &&&Trial| trial.failure(part).is_some() || trial.has_stopped_before(part);
        let inputs = counted(others.len(), "input") + like;
        let yours = if own.iter().any(|own| fails(&own)) { "your input and on " } else { "" };
        let failing = format!("{yours}{} of {inputs}", others.iter().filter(fails).count());
        match self.verdict(part) {
            "right" => format!(
                "right on {}{inputs}",
                if own.is_empty() { "" } else { "your input and on " }
            ),
            "wrong" => format!("wrong on {failing}"),
            "undecided" => format!(
                "undecided: it was stopped on {failing}, which a busy machine can cause too. To wait longer, use --timeout SECONDS"
            ),
            _ if self.session.layout.is_in_doubt() => format!(
                "not found: it cannot be told which number is the answer. Say where it stands, as in --part{part} 'steps={{}}'"
            ),
            _ if self.session.trials[0].read[part as usize - 1].is_some() => format!(
                "missing: it is a placeholder or no path on every input. If it is not written yet, add -p {}",
                part.other()
            ),
            _ => format!("missing. If it is printed, say where, as in --part{part} 'steps={{}}'"),
        }
    }

    fn write_table(&self, out: &mut dyn Write) -> io::Result<()> {
        let kinds = self
            .session
            .trials
            .iter()
            .into_group_map_by(|trial| (trial.case.tier, printable(trial.case.kind())));
        let width = kinds.keys().map(|(_, kind)| kind.chars().count()).max().unwrap_or(0);
        let mut needs_heading = self.session.options.cases.is_none();
        writeln!(out)?;
        for ((tier, kind), trials) in kinds.iter().sorted_by_key(|&(key, _)| key) {
            if *tier == Tier::Beyond && std::mem::take(&mut needs_heading) {
                writeln!(out, "Beyond what the site asks:")?;
            }
            let reasons = trials.iter().filter_map(|trial| trial.reason()).counts();
            let (all, passed) = (trials.len(), trials.len() - reasons.values().sum::<usize>());
            let reasons =
                reasons.iter().sorted().map(|(name, count)| format!(", {count} {name}")).join("");
            let slowest = trials.iter().map(|trial| trial.run.elapsed).max().unwrap_or_default();
            writeln!(
                out,
                "  {kind:width$}  {passed} of {all} passed{reasons} (slowest {slowest:.1?})"
            )?;
        }
        match self.session.skipped {
            0 => Ok(()),
            skipped => writeln!(
                out,
                "Left out, after timeouts on their like: {}.",
                counted(skipped, "input")
            ),
        }
    }

    fn write_smallest(&self, out: &mut dyn Write) -> io::Result<()> {
        let Some(trial) = self
            .smallest_trial()
            .filter(|_| !self.session.ignores_input && !self.session.layout.is_in_doubt())
        else {
            return Ok(());
        };
        if let Some(smallest) = &self.findings.smallest {
            writeln!(out, "\nThe smallest failure found:\n")?;
            let rows = smallest.input.lines().filter(|_| {
                smallest.input.lines().count().max(smallest.input.find('\n').unwrap_or(0)) <= WIDEST
            });
            rows.into_iter().try_for_each(|row| writeln!(out, "{}", printable(row.trim_end())))?;
            writeln!(out, "\n{}", smallest.summary())?;
            if !matches!(smallest.behaviour, Behaviour::Answered(_)) {
                writeln!(out, "On this input: {}", trial.message(true))?;
            }
            let working = smallest.working.lines.iter().format("\n");
            smallest.working.remark.iter().try_for_each(|remark| writeln!(out, "{remark}"))?;
            writeln!(out, "\n{working}\n")?;
            smallest
                .matters
                .iter()
                .chain(&smallest.does_not_matter)
                .try_for_each(|line| writeln!(out, "{line}"))?;
        } else if trial.case.is_own() {
            writeln!(
                out,
                "\nNo smaller input was seen to fail in the same way. `why` has checkpoints for yours."
            )?;
        } else {
            let asks = if trial.case.has_path() { "" } else { ", which has no path" };
            writeln!(out, "\nOn {}{asks}: {}", printable(&trial.case.name), trial.message(true))?;
        }
        let Some(path) = &self.saved else { return Ok(()) };
        let command = printable(&self.session.options.command_for(path));
        writeln!(
            out,
            "The input is saved as {}. To run your solver on it:\n  {command}",
            printable(&path.to_string_lossy())
        )
    }
}
