//! Running the solver: first on the cases, and then on whatever an investigation asks for.

use std::io::ErrorKind;
use std::time::{Duration, Instant};

use itertools::Itertools;
use solver_harness::{Exit, Form, Layout, Run, SignalGuard, Solver, Vocabulary};

use super::cases::{NamedCase, Tier};
use super::trial::Trial;
use super::{Examiner, Judge};
use crate::answer::{Answer, Part};
use crate::cli::commands::Case;
use crate::cli::options::parts;
use crate::cli::{Failure, Progress};
use crate::diagnose::{Findings, Inquiry, Investigation, Purpose};

/// A solver that does the same on this many cases, and on an empty input, has a slip in its set-up.
const FIRST_CASES: usize = 3;
/// An investigation stops shrinking after this long and this many runs, and has a quarter more of
/// each for its experiments.
const SHRINK_TIME: Duration = Duration::from_secs(8);
const SHRINK_RUNS: u32 = 240;
/// A solver that never gets going has only this long to show that it is a known mistake after all.
const STUCK_TIME: Duration = Duration::from_millis(500);

pub(super) struct Session<'a> {
    pub(super) options: &'a Judge,
    pub(super) examiner: Option<Examiner>,
    pub(super) solver: Solver,
    pub(super) form: Form,
    pub(super) vocabulary: Vocabulary,
    pub(super) layout: Layout,
    /// The parts that it is judged on.
    pub(super) parts: Vec<Part>,
    pub(super) trials: Vec<Trial>,
    /// The runs of the investigation.
    pub(super) probes: Vec<Trial>,
    pub(super) skipped: usize,
    /// Whether it gives the same answer, or the same crash, whatever its input.
    pub(super) ignores_input: bool,
}

impl Session<'_> {
    pub(super) fn run(&mut self, input: &[u8], timeout: Duration) -> Result<Run, Failure> {
        self.solver.run(input, timeout).map_err(|error| match error.kind() {
            ErrorKind::Interrupted => Failure::interrupted(),
            _ => Failure::new(
                format!("{} cannot be run: {error}", self.options.command[0].display()),
                "give the program and its arguments as separate words: there is no shell",
            ),
        })
    }

    fn trial(&mut self, mut case: NamedCase, timeout: Duration) -> Result<Trial, Failure> {
        if !case.is_own() {
            case.input = self.form.apply(&case.input);
        }
        let run = self.run(&case.input, timeout)?;
        let mut trial = Trial::new(case, run, &self.vocabulary);
        trial.mark(&self.layout, &self.parts, self.examiner);
        Ok(trial)
    }

    pub(super) fn run_cases(&mut self, cases: Vec<NamedCase>) -> Result<(), Failure> {
        let progress = Progress::counter("judging", Some(cases.len() as u64));
        for case in cases {
            progress.add(1);
            // More timeouts of one sort would tell nothing more.
            let stopped =
                self.trials.iter().filter(|trial| matches!(trial.run.exit, Exit::TimedOut(_)));
            let is_endless =
                !case.has_path() && stopped.clone().any(|trial| !trial.case.has_path());
            let is_slow = self.options.cases.is_none()
                && stopped.filter(|trial| trial.case.kind() == case.kind()).count() >= 2;
            if self.ignores_input || is_endless || is_slow {
                self.skipped += 1;
                continue;
            }
            let trial = self.trial(case, self.options.timeout)?;
            self.trials.push(trial);
            if self.trials.len() == FIRST_CASES {
                self.mark();
                self.ignores_input = self.is_same_without_input()?;
            }
        }
        self.mark();
        Ok(())
    }

    /// Finds where the solver prints its answers and which parts it solves, and marks every trial.
    fn mark(&mut self) {
        let asked = parts(&self.options.part);
        let telling = self.trials.iter().min_set_by_key(|trial| {
            (!trial.case.has_path(), trial.run.exit != Exit::Finished, trial.case.tier)
        });
        let samples = telling.iter().map(|trial| trial.sample()).collect_vec();
        self.layout = Layout::find(&samples, self.options.part.map(|part| part as usize - 1));
        self.trials.iter_mut().for_each(|trial| trial.mark(&self.layout, asked, self.examiner));
        // A part that it never answers is not written yet, unless that is where it mostly stops.
        let is_solved = |part: Part| {
            let stops = self.trials.iter().filter(|trial| trial.has_stopped_before(part));
            self.trials.iter().any(|trial| trial.has_answer(part))
                || 2 * stops.count() > self.trials.len()
        };
        let (solved, unsolved): (Vec<_>, Vec<_>) = asked.iter().partition(|&&part| is_solved(part));
        // A placeholder may also be a search that never finds a path. It must not hide another fault.
        let first = &self.trials[0];
        let is_next = |part: &Part| {
            first.read[*part as usize - 1].is_some()
                && self.trials.iter().all(|trial| {
                    trial.case.tier != Tier::Site || trial.failure(part.other()).is_none()
                })
        };
        self.parts =
            if solved.is_empty() || unsolved.iter().all(is_next) { asked.into() } else { solved };
        self.trials
            .iter_mut()
            .for_each(|trial| trial.mark(&self.layout, &self.parts, self.examiner));
    }

    fn is_same_without_input(&mut self) -> Result<bool, Failure> {
        let first = &self.trials[0];
        let says_something = matches!(first.run.exit, Exit::Crashed(_))
            || self.parts.iter().any(|&part| first.has_answer(part));
        if !says_something
            || self.trials.iter().map(|trial| &trial.case.expected).all_equal()
            || !self.trials.iter().all(|trial| is_alike(first, trial))
        {
            return Ok(false);
        }
        let empty = NamedCase {
            name: String::new(),
            tier: Tier::Beyond,
            input: Vec::new(),
            expected: first.case.expected.clone(),
        };
        let empty = self.trial(empty, self.options.timeout)?;
        Ok(is_alike(&self.trials[0], &empty))
    }

    /// The failure to start from: one that costs the star, before any beyond what the site asks.
    pub(super) fn first_failure(&self) -> Option<&Trial> {
        let counts = |trial: &&Trial| {
            trial.reason().is_some() && (!self.options.site || trial.case.tier == Tier::Site)
        };
        self.trials.iter().filter(counts).min_by_key(|trial| {
            (!trial.case.has_path(), trial.case.tier == Tier::Beyond, trial.printed.timed_out)
        })
    }

    pub(super) fn investigate(&mut self) -> Findings {
        let first = self
            .first_failure()
            .filter(|first| first.case.has_path() || first.wrong_answer().is_some());
        let (Some(day), Some(first), false) = (self.examiner, first, self.layout.is_in_doubt())
        else {
            return Findings::default();
        };
        let others =
            self.trials.iter().filter(|trial| !std::ptr::eq(*trial, first) && !trial.case.is_own());
        let seen = [first]
            .into_iter()
            .chain(others)
            .filter_map(|trial| Some(((day.read)(&trial.case.input).ok()?, trial.printed.clone())));
        let mut investigation =
            Investigation::new(Inquiry::new(seen.collect(), (day.probes)()), first.case.is_own());

        // A tiny input that takes far longer than the quickest case will not end.
        let times = self
            .trials
            .iter()
            .filter(|trial| !trial.printed.timed_out)
            .map(|trial| trial.run.elapsed);
        let (quickest, slowest) = times.minmax().into_option().unwrap_or_default();
        let (progress, started) =
            (Progress::counter("shrinking the failure", None), Instant::now());
        while let Some(question) = investigation.question() {
            let quarters = if question.purpose == Purpose::Shrink { 4 } else { 5 };
            let is_stuck = self.ignores_input
                && self.probes.iter().all(|probe| is_alike(&self.trials[0], probe));
            let is_over = started.elapsed() > SHRINK_TIME * quarters / 4
                || self.probes.len() as u32 >= SHRINK_RUNS * quarters / 4;
            let is_futile =
                is_stuck && (question.purpose != Purpose::Cause || started.elapsed() > STUCK_TIME);
            let case = NamedCase::solved("probe", question.input.as_bytes(), day);
            // A twin may be a text that only the solver can read.
            let case = case.unwrap_or_else(|_| {
                NamedCase::new(
                    "twin",
                    Case { input: question.input, answers: vec![Answer::NoPath; 2] },
                )
            });
            let patience = Duration::from_millis(400)
                + if question.is_tiny { 3 * quickest } else { 2 * slowest };
            let may_run = !is_over && !is_futile && !SignalGuard::is_interrupted();
            let trial = may_run
                .then(|| self.trial(case, patience.min(self.options.timeout)).ok())
                .flatten();
            investigation.answer(trial.as_ref().map(|trial| trial.printed.clone()));
            progress.add(trial.is_some().into());
            self.probes.extend(trial);
        }
        self.ignores_input &= self.probes.iter().all(|probe| is_alike(&self.trials[0], probe));
        investigation.findings()
    }
}

fn is_alike(one: &Trial, other: &Trial) -> bool {
    one.printed == other.printed
        && one.run.exit == other.run.exit
        && (one.run.exit == Exit::Finished || one.run.errors == other.run.errors)
}

/// What is known of the puzzle's answers: those in letters are paths.
pub(super) fn vocabulary(options: &Judge, cases: &[NamedCase]) -> Vocabulary {
    let is_path =
        |part: Part| cases.iter().any(|case| matches!(case.answer(part), Some(Answer::Text(_))));
    let letters = Part::BOTH.map(|part| if is_path(part) { "UDLR".into() } else { String::new() });
    let labels = [Some("shortest").filter(|_| is_path(Part::One)), Some("longest")];
    Vocabulary { patterns: [options.part1.clone(), options.part2.clone()], labels, letters }
}
