//! From the runs that count to a verdict on each part.

use aoc_common::answer::Part;
use aoc_common::text::counted;
use itertools::Itertools;

use super::plan::Audience;
use super::session::Session;
use super::trial::Trial;
use crate::case::{Origin, Outcome, Run};
use crate::input::PuzzleInput;
use crate::output::Location;
use crate::report::{Finding, Remedy, Verdict};
use crate::runner::Runner;

impl<I: PuzzleInput, R: Runner, A: Audience> Session<'_, I, R, A> {
    /// Adds the verdict on each part that has none yet and `is_ready`.
    pub(super) fn announce(&mut self, is_ready: impl Fn(&Self, Part) -> bool) {
        for part in self.plan.parts() {
            if self.report.verdict(part).is_none() && is_ready(self, part) {
                let (verdict, grounds, remedy) = self.weigh(part);
                let line = self.trials.iter().find_map(|trial| trial.lines[part].clone());
                let sentence = format!("Part {part} is {grounds}.");
                let chosen = self.chosen[part].clone();
                self.report.findings.push(Finding {
                    part,
                    verdict,
                    sentence,
                    remedy,
                    line,
                    chosen,
                });
            }
        }
    }

    pub(super) fn verdict(&self, part: Part) -> Verdict {
        self.weigh(part).0
    }

    /// The verdict, the words that follow "Part 1 is", and what can be done.
    fn weigh(&self, part: Part) -> (Verdict, String, Option<Remedy>) {
        match self.location(part) {
            None => {
                return (
                    Verdict::Missing,
                    "missing: no answer to it was found".into(),
                    Some(Remedy::SayWhere),
                );
            }
            Some(Location::Unclear(choices)) => {
                let grounds = "undecided: its answer cannot be told for sure".into();
                return (Verdict::Undecided, grounds, Some(Remedy::Choose(choices.clone())));
            }
            Some(_) if self.is_unwritten(part) => {
                let grounds = "missing: not even a tiny input gets a real answer. Either it is not written yet, or its search never finds a path";
                return (Verdict::Missing, grounds.into(), Some(Remedy::SkipPart));
            }
            Some(_) => {}
        }
        let asked = self.counted().filter(|trial| trial.case().answer(part).is_some());
        let (passed, others): (Vec<_>, Vec<_>) = asked.partition(|trial| trial.run.passes(part));
        let (wrong, open): (Vec<_>, Vec<_>) =
            others.into_iter().partition(|trial| self.is_to_blame(trial, part));
        if !wrong.is_empty() {
            let has_passed_own = passed.iter().any(|trial| trial.case().origin == Origin::Own);
            let but = if has_passed_own { "right on your input, but " } else { "" };
            return (Verdict::Wrong, format!("{but}wrong on {}", inputs(&wrong)), None);
        }
        let unrun = self
            .plan
            .cases
            .iter()
            .filter(|case| {
                self.plan.counts(case)
                    && self.find(case).is_none_or(|trial| !self.plan.counts(trial.case()))
            })
            .count();
        if open.is_empty() && unrun == 0 && !passed.is_empty() {
            return (Verdict::Right, format!("right on {}", inputs(&passed)), None);
        }
        let (grounds, remedy) = undecided(&passed, &open, unrun);
        (Verdict::Undecided, format!("undecided: {grounds}"), remedy)
    }

    pub(super) fn counted(&self) -> impl Iterator<Item = &Trial<I>> {
        self.trials.iter().filter(|trial| self.plan.counts(trial.case()))
    }

    /// Whether the solver failed `part` by its own fault. Running into a limit on output or memory is
    /// its fault only if it has given that answer within the limit, on an input that is no smaller.
    fn is_to_blame(&self, trial: &Trial<I>, part: Part) -> bool {
        let has_managed = |other: &Trial<I>| {
            other.answers(part) && (trial.case().size.is_tiny() || !other.case().size.is_tiny())
        };
        trial.run.surely_fails(part)
            || (trial.run.outcome(part) == Some(&Outcome::OverLimit)
                && self.trials.iter().any(has_managed))
    }

    /// Whether `part` is `0`, `None` or the like wherever the solver gets to it, even on tiny inputs.
    pub(super) fn is_unwritten(&self, part: Part) -> bool {
        let mut answered = self
            .trials
            .iter()
            .filter(|trial| trial.answers(part) && trial.case().has_path(part))
            .peekable();
        answered.peek().is_some() && answered.all(|trial| trial.looks_unwritten[part])
    }

    /// The failure to look into: by preference one on an input with a path, and no mere timeout. A
    /// part that seems unwritten counts only if no other fails.
    pub(super) fn first_failure(&self) -> Option<(Run<I>, Part)> {
        let failures = self
            .counted()
            .cartesian_product(Part::BOTH)
            .filter(|(trial, part)| trial.run.fails(*part));
        let (trial, part) = failures.min_by_key(|&(trial, part)| {
            (
                self.is_unwritten(part),
                !trial.case().has_path(part),
                !trial.run.surely_fails(part),
                part,
            )
        })?;
        Some((trial.run.clone(), part))
    }
}

/// Why a part is undecided that `passed` some trials, and got no answer in those that are `open`.
fn undecided<I: PuzzleInput>(
    passed: &[&Trial<I>],
    open: &[&Trial<I>],
    unrun: usize,
) -> (String, Option<Remedy>) {
    let (late, rest): (Vec<_>, Vec<_>) =
        open.iter().copied().partition(|trial| trial.output.has_timed_out());
    let (blocked, unread): (Vec<_>, Vec<_>) =
        rest.into_iter().partition(|trial| trial.output.obstacle().is_some());
    let groups = [
        (passed, "it is right on"),
        (&late, "it was stopped before its answer on"),
        (&blocked, "it was held up on"),
        (&unread, "its answer cannot be told on"),
    ];
    let groups = groups.into_iter().filter(|(trials, _)| !trials.is_empty());
    let mut facts =
        groups.map(|(trials, words)| format!("{words} {}", inputs(trials))).collect_vec();
    if unrun > 0 {
        facts.push(format!("it was not tried on {}", counted(unrun, "more input")));
    }
    if facts.is_empty() {
        facts.push("no input that counts has an answer to it".into());
    }
    let remedy = match (late.is_empty() && unrun == 0, unread.is_empty()) {
        (false, _) => Some(Remedy::Wait),
        (true, false) => Some(Remedy::SayWhere),
        (true, true) => None,
    };
    (facts.join("; "), remedy)
}

/// Such as "your input and on 6 inputs like the site's".
fn inputs<I: PuzzleInput>(trials: &[&Trial<I>]) -> String {
    let origins = trials.iter().map(|trial| trial.case().origin).collect_vec();
    let others = origins.iter().filter(|&&origin| origin != Origin::Own).count();
    let sort =
        if origins.iter().all(|&origin| origin <= Origin::Site) { " like the site's" } else { "" };
    match (origins.contains(&Origin::Own), others) {
        (true, 0) => "your input".into(),
        (true, _) => format!("your input and on {}{sort}", counted(others, "input")),
        (false, _) => format!("{}{sort}", counted(others, "input")),
    }
}
