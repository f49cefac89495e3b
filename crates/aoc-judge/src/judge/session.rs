//! The solver's runs so far, and what they say about each part.

use std::time::Duration;

use aoc_common::answer::{Part, PerPart};
use aoc_common::cli::Failure;
use aoc_diagnose::{Case, Origin, Outcome, Outcomes, PuzzleInput, Run, Verdict};
use itertools::Itertools;

use super::attempt::{Attempt, Bench};
use super::discovery::Connection;
use super::limits::Limits;
use crate::output::{self, Location, Value};
use crate::project::{Form, Inlet};

pub(super) struct Session<I> {
    bench: Bench,
    pub(super) inlet: Inlet,
    pub(super) form: Form,
    pub(super) limits: Limits,
    pub(super) attempts: Vec<Attempt<I>>,
    /// Where the solver prints each answer.
    pub(super) locations: PerPart<Location>,
    /// The parts whose verdict has been given, so that their location must not change.
    pub(super) is_settled: PerPart<bool>,
    /// The cases of this origin and those before it count for the verdicts.
    counts_up_to: Origin,
}

impl<I: PuzzleInput> Session<I> {
    pub(super) fn new(
        bench: Bench,
        connection: Connection<I>,
        timeout: Option<Duration>,
        counts_up_to: Origin,
    ) -> Self {
        let mut session = Self {
            bench,
            inlet: connection.inlet,
            form: connection.form,
            limits: Limits::new(timeout),
            attempts: Vec::new(),
            locations: PerPart::default(),
            is_settled: PerPart::default(),
            counts_up_to,
        };
        for attempt in connection.attempts {
            session.record(attempt);
        }
        session.locate_answers();
        session
    }

    pub(super) fn find(&self, case: &Case<I>) -> Option<&Attempt<I>> {
        self.attempts.iter().find(|attempt| attempt.case.text == case.text)
    }

    /// Runs the solver on `case`, unless that has been done, and gives the run.
    pub(super) fn run(&mut self, case: &Case<I>, limit: Duration) -> Result<Run<I>, Failure> {
        if let Some(known) = self.find(case) {
            return Ok(self.mark(known));
        }
        let attempt = self.bench.attempt(&self.inlet, self.form, case.clone(), limit)?;
        self.record(attempt.clone());
        if self.counts(case) {
            self.locate_answers();
        }
        Ok(self.mark(&attempt))
    }

    fn record(&mut self, attempt: Attempt<I>) {
        if attempt.has_finished() || attempt.execution.has_crashed() {
            self.limits.record(&attempt.case, attempt.execution.wall_time);
        }
        self.attempts.push(attempt);
    }

    /// Where there is no path a solver prints other things, so such runs are left out if possible.
    fn locate_answers(&mut self) {
        let lacks_a_path = |it: &&Attempt<I>| !it.case.has_both_paths();
        let telling = self.attempts.iter().min_set_by_key(lacks_a_path);
        let samples = telling.into_iter().map(Attempt::sample).collect_vec();
        let locations = output::locate(&samples, &self.bench.expectation);
        for part in Part::BOTH.into_iter().filter(|&part| !self.is_settled[part]) {
            self.locations[part] = locations[part].clone();
        }
    }

    pub(super) fn counts(&self, case: &Case<I>) -> bool {
        case.origin <= self.counts_up_to
    }

    /// The runs that count for the verdicts.
    pub(super) fn counted_runs(&self) -> Vec<Run<I>> {
        self.attempts.iter().filter(|it| self.counts(&it.case)).map(|it| self.mark(it)).collect()
    }

    pub(super) fn mark(&self, attempt: &Attempt<I>) -> Run<I> {
        let outcomes: Outcomes = PerPart::from_fn(|part| {
            let outcome = || attempt.outcome(part, &self.locations[part], &self.bench.expectation);
            self.is_judged(part).then(outcome)
        });
        Run { case: attempt.case.clone(), outcomes }
    }

    pub(super) fn value<'a>(&self, attempt: &'a Attempt<I>, part: Part) -> Option<&'a Value> {
        attempt.value(part, &self.locations[part], &self.bench.expectation)
    }

    pub(super) fn is_judged(&self, part: Part) -> bool {
        if self.bench.expectation.only == Some(part.other()) {
            return false;
        }
        match &self.locations[part] {
            // It may be a search that never finds a path, but it must not hide another fault.
            Location::Found(found) if found.is_placeholder => !self.is_wrong_for_real(part.other()),
            Location::Found(_) => true,
            Location::Pattern(_)
                if self.attempts.iter().any(|it| self.value(it, part).is_some()) =>
            {
                true
            }
            Location::Unclear(_) => false,
            // It is not written yet, unless the solver always breaks off before it.
            Location::Absent | Location::Pattern(_) => !self.is_seen_to_skip(part),
        }
    }

    /// Whether the solver has got past the place of `part`, and printed no answer there.
    fn is_seen_to_skip(&self, part: Part) -> bool {
        if part == Part::One && matches!(self.locations.two, Location::Found(_)) {
            return true;
        }
        self.attempts.iter().filter(|attempt| attempt.has_finished()).any(|attempt| {
            let prints_only_other_things =
                !attempt.values.is_empty() && self.value(attempt, part).is_none();
            self.counts(&attempt.case) || prints_only_other_things
        })
    }

    /// Whether the solver prints real answers to `part`, and one that counts is wrong.
    fn is_wrong_for_real(&self, part: Part) -> bool {
        let is_wrong = |attempt: &Attempt<I>| {
            self.value(attempt, part)
                .is_some_and(|value| !attempt.case.accepts(part, &value.answer))
        };
        self.bench.expectation.only.is_none()
            && !self.is_placeholder(part)
            && self.attempts.iter().any(|attempt| self.counts(&attempt.case) && is_wrong(attempt))
    }

    pub(super) fn is_placeholder(&self, part: Part) -> bool {
        matches!(&self.locations[part], Location::Found(found) if found.is_placeholder)
    }

    pub(super) fn verdict(&self, part: Part) -> Verdict {
        let verdict = Verdict::of(&self.counted_runs(), part);
        match &self.locations[part] {
            _ if self.bench.expectation.only == Some(part.other()) => Verdict::Missing,
            Location::Unclear(_) => Verdict::Undecided,
            Location::Found(found)
                if found.is_placeholder && !found.is_failed_search && verdict == Verdict::Wrong =>
            {
                Verdict::Missing
            }
            _ => verdict,
        }
    }

    /// Whether `part` is wrong, and more runs would not change where its answer is read from.
    pub(super) fn is_surely_wrong(&self, part: Part) -> bool {
        let runs_needed = match &self.locations[part] {
            Location::Found(found) if found.is_placeholder => return false,
            Location::Found(found) if !found.is_labelled => 3,
            _ => 2,
        };
        self.attempts.len() >= runs_needed && self.verdict(part) == Verdict::Wrong
    }

    /// The failure to look into: one on an input with a path, and no mere timeout, if there is one.
    pub(super) fn first_failure(&self) -> Option<(Run<I>, Part)> {
        let failures = self.counted_runs().into_iter().flat_map(|run| {
            Part::BOTH
                .into_iter()
                .filter(|&part| run.fails(part))
                .map(|part| (run.clone(), part))
                .collect_vec()
        });
        failures
            .min_by_key(|(run, part)| (!run.case.has_path(*part), !run.surely_fails(*part), *part))
    }

    /// The stable name of the way that `attempt` failed, if it did.
    pub(super) fn reason(&self, attempt: &Attempt<I>) -> Option<&'static str> {
        let run = self.mark(attempt);
        let prints_no_answer = run.outcomes.values().all(Option::is_none);
        let Some(part) = run.failed_part() else {
            return if prints_no_answer { Some("unreadable") } else { None };
        };
        Some(match run.outcome(part)? {
            Outcome::Answered(_) | Outcome::Silent => "wrong-answer",
            Outcome::Crashed => "crash",
            Outcome::TimedOut => "timeout",
            Outcome::Flooded => "flood",
        })
    }

    /// The runs on the user's input and on the listed cases, without the probes.
    pub(super) fn listed(&self) -> impl Iterator<Item = &Attempt<I>> {
        self.attempts.iter().filter(|attempt| attempt.case.origin < Origin::Probe)
    }
}
