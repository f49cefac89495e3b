//! The report in words. Each line is printed as soon as it is known.

use std::path::Path;

use aoc_common::answer::Part;
use aoc_common::cli::{CommandResult, Status, output, shell_command};
use aoc_common::text::{counted, excerpt, listed, printable};
use aoc_diagnose::{Failure, Origin, Outcome, PuzzleInput, Report, Run, Verdict};
use itertools::Itertools;

use super::Judge;
use super::attempt::Attempt;
use super::session::Session;
use crate::output::Location;
use crate::process::quoted;
use crate::project::Delivery;

/// The lines so far. With `--json` they are only kept, for the key `report`.
pub(super) struct Console {
    pub(super) lines: Vec<String>,
    /// How printing has gone, or `None` if nothing is to be printed.
    pub(super) printed: Option<CommandResult>,
}

impl Console {
    pub(super) fn new(options: &Judge) -> Self {
        let printed = if options.format.json { None } else { Some(Ok(Status::Success)) };
        Self { lines: Vec::new(), printed }
    }

    pub(super) fn say(&mut self, line: impl Into<String>) {
        let line = line.into();
        if let Some(Ok(_)) = self.printed {
            self.printed = Some(output::print(|out| writeln!(out, "{line}")));
        }
        self.lines.push(line);
    }

    pub(super) fn delivery(&mut self, delivery: &Delivery, is_an_example: bool) {
        let place = match delivery {
            Delivery::Direct => "standard input".to_owned(),
            _ => shell_command(delivery.flags()),
        };
        let remark = if is_an_example {
            " (that is one of the puzzle's examples, and not your own input)"
        } else {
            ""
        };
        self.say(format!("Found your solver's input: {place}{remark}"));
    }

    pub(super) fn verdict<I: PuzzleInput>(&mut self, session: &Session<I>, part: Part) {
        self.say(format!("Part {part} is {}.", verdict_in_words(session, part)));
    }

    /// What was read, what went wrong on the first input, and how the other cases went.
    pub(super) fn evidence<I: PuzzleInput>(&mut self, session: &Session<I>, options: &Judge) {
        let Some(first) = session.listed().next() else { return };
        for &part in options.parts.parts() {
            if session.is_judged(part)
                && let Some(value) = session.value(first, part)
            {
                self.say(format!("Part {part} was read from the line: {}", value.line));
            }
        }
        let is_own = first.case.origin == Origin::Own;
        let is_unclear = session.locations.values().any(|it| matches!(it, Location::Unclear(_)));
        if session.reason(first).is_some_and(|reason| reason != "wrong-answer" || is_own)
            && !is_unclear
        {
            let whose = if is_own { "your" } else { "the first" };
            self.say(format!("On {whose} input: {}", fault(session, first, options)));
        }
        let finished =
            session.listed().filter(|it| it.has_finished() && it.case.origin <= Origin::Site);
        let times = finished.map(|attempt| attempt.execution.own_time).sorted().collect_vec();
        if let Some(median) = times.get(times.len().saturating_sub(1) / 2) {
            self.say(format!("A full-size input takes it about {median:.1?}."));
        }
        if options.cases.is_some() || options.strict {
            self.table(session);
        } else {
            self.extras(session);
        }
    }

    fn table<I: PuzzleInput>(&mut self, session: &Session<I>) {
        let kinds =
            session.listed().into_group_map_by(|it| (it.case.origin, printable(it.case.kind())));
        let width = kinds.keys().map(|(_, kind)| kind.chars().count()).max().unwrap_or(0);
        self.say("");
        for ((_, kind), attempts) in kinds.iter().sorted_by_key(|&(key, _)| key) {
            let reasons = attempts.iter().filter_map(|attempt| session.reason(attempt)).counts();
            let passed = attempts.len() - reasons.values().sum::<usize>();
            let failed =
                reasons.iter().sorted().map(|(name, count)| format!(", {count} {name}")).join("");
            self.say(format!("  {kind:width$}  {passed} of {} passed{failed}", attempts.len()));
        }
    }

    /// One line on the cases that do not count.
    fn extras<I: PuzzleInput>(&mut self, session: &Session<I>) {
        let extras =
            session.listed().filter(|attempt| !session.counts(&attempt.case)).collect_vec();
        let failures = extras
            .iter()
            .filter_map(|it| Some(format!("{} ({})", it.case.name, session.reason(it)?)));
        let failures = failures.collect_vec();
        let all = counted(extras.len(), "input");
        if !failures.is_empty() {
            let names = listed(&failures, 3);
            self.say(format!("Of {all} unlike the site's, which do not count, it fails {names}. --strict looks into that."));
        } else if !extras.is_empty() {
            self.say(format!("It also passes {all} unlike the site's."));
        }
    }

    pub(super) fn causes(&mut self, report: &Report) {
        for cause in report.causes.iter().unique_by(|cause| (cause.name, &cause.advice)) {
            let same = report
                .causes
                .iter()
                .filter(|it| it.name == cause.name && it.advice == cause.advice);
            let parts = same.map(|cause| cause.part).join(" and part ");
            self.say(format!("\nCause in part {parts}: {}. {}", cause.name, cause.advice));
        }
    }

    /// `mishap` is how the solver broke off on that input, if it did.
    pub(super) fn smallest(&mut self, failure: &Failure, mishap: Option<String>) {
        self.say(if failure.is_tiny {
            "\nThe smallest failure found:"
        } else {
            "\nNo tiny input was seen to fail. The smallest that does:"
        });
        self.say(failure.summary());
        if let (None, Some(mishap)) = (failure.outcome.answer(), mishap) {
            self.say(format!("It {mishap}"));
        }
        if !failure.is_like_the_first {
            self.say("It does not fail here as it does on the large input, so this may be another fault.");
        }
        if let Some(remark) = &failure.working.remark {
            self.say(remark);
        }
        self.say(format!(
            "\n{}\n",
            failure.working.lines.iter().map(|line| printable(line)).join("\n")
        ));
        for sentence in failure.matters.iter().chain(&failure.does_not_matter) {
            self.say(sentence);
        }
    }

    pub(super) fn saved(
        &mut self,
        path: &Path,
        delivery: &Delivery,
        options: &Judge,
        program: &str,
    ) {
        let file = path.to_string_lossy().into_owned();
        self.say(format!("The input is saved as {}. To run your solver on it:", printable(&file)));
        let mut words = vec![program.to_owned(), "judge".into()];
        words.extend(delivery.flags());
        words.extend(options.parts.part.iter().flat_map(|part| ["-p".into(), part.to_string()]));
        for (flag, pattern) in [("--part1", &options.part1), ("--part2", &options.part2)] {
            words.extend(pattern.iter().flat_map(|pattern| [flag.to_owned(), pattern.clone()]));
        }
        words.extend(["--once".into(), file, "--".into()]);
        words.extend(options.command.iter().map(|word| word.to_string_lossy().into_owned()));
        self.say(format!("  {}", shell_command(words)));
    }
}

/// What follows "Part 1 is".
fn verdict_in_words<I: PuzzleInput>(session: &Session<I>, part: Part) -> String {
    let help = format!("say where it stands, as in --part{part} 'steps={{}}'");
    if let Location::Unclear(lines) = &session.locations[part] {
        let lines = quoted(&lines.join("\n"));
        return format!(
            "undecided: its answer cannot be told. It may be in:{lines}\nTo have it judged, {help}"
        );
    }
    let runs = session.counted_runs();
    let passed = runs.iter().filter(|run| run.passes(part));
    match session.verdict(part) {
        Verdict::Right => format!("right on {}", inputs(passed)),
        Verdict::Wrong => {
            let failed = inputs(runs.iter().filter(|run| run.surely_fails(part)));
            if passed.clone().any(|run| run.case.origin == Origin::Own) {
                format!("right on your input, but wrong on {failed}")
            } else {
                format!("wrong on {failed}")
            }
        }
        Verdict::Undecided => {
            let stopped = inputs(runs.iter().filter(|run| run.fails(part)));
            let help = "A busy machine can cause that too. To wait longer, use --timeout SECONDS";
            format!("undecided: it was stopped on {stopped}. {help}")
        }
        Verdict::Missing | Verdict::NotRun if session.is_placeholder(part) => {
            let help = format!("If it is not written yet, add -p {}", part.other());
            format!("missing: no input gets a real answer. {help}")
        }
        Verdict::Missing | Verdict::NotRun => format!("missing. If it is printed, {help}"),
    }
}

/// Such as "your input and on 6 inputs like the site's".
fn inputs<'a, I: 'a>(runs: impl Iterator<Item = &'a Run<I>>) -> String {
    let origins = runs.map(|run| run.case.origin).collect_vec();
    let others = origins.iter().filter(|&&origin| origin != Origin::Own).count();
    let sort =
        if origins.iter().all(|&origin| origin <= Origin::Site) { " like the site's" } else { "" };
    match (origins.contains(&Origin::Own), others) {
        (true, 0) => "your input".into(),
        (true, _) => format!("your input and on {}{sort}", counted(others, "input")),
        (false, _) => format!("{}{sort}", counted(others, "input")),
    }
}

/// What went wrong in `attempt`. The answer to the user's own input needs `--reveal`.
pub(super) fn fault<I: PuzzleInput>(
    session: &Session<I>,
    attempt: &Attempt<I>,
    options: &Judge,
) -> String {
    let run = session.mark(attempt);
    let failed = run.failed_part().and_then(|part| Some((part, run.outcome(part)?)));
    let printed = attempt.execution.answer_text();
    match (failed, attempt.execution.mishap()) {
        (Some((part, Outcome::Answered(given))), _) => {
            let instead = match run.case.answer(part) {
                Some(right) if options.reveal || run.case.origin != Origin::Own => {
                    format!("should be {right}")
                }
                _ => "is wrong".into(),
            };
            format!(
                "the solver says {} for part {part}, which {instead}",
                excerpt(&given.to_string())
            )
        }
        (_, Some(mishap)) => format!("it {mishap}"),
        _ if printed.is_empty() => "it printed nothing".into(),
        (Some((part, _)), _) => format!("it printed no answer to part {part}:{}", quoted(printed)),
        (None, _) => format!("no answer can be told in what it printed:{}", quoted(printed)),
    }
}
