//! Running the solver: first on the cases, and then on whatever an investigation asks for.

use std::io::ErrorKind;
use std::iter::once;
use std::ptr;
use std::time::{Duration, Instant};

use itertools::Itertools;
use solver_harness::{Exit, Form, Layout, Run, SignalGuard, Solver, Vocabulary};

use super::cases::{NamedCase, Tier};
use super::trial::Trial;
use super::{Examiner, Judge};
use crate::answer::{Answer, Mistake, Part};
use crate::cli::options::parts;
use crate::cli::{Failure, Progress};
use crate::diagnose::{Findings, Inquiry, Investigation, Purpose, Question};

/// A solver that does the same on this many cases, and on an empty input, has a slip in its set-up.
const FIRST_CASES: usize = 3;
/// The time and the runs after which an investigation stops shrinking, and stops altogether.
const SHRINK_BUDGET: (Duration, usize) = (Duration::from_secs(8), 240);
const WHOLE_BUDGET: (Duration, usize) = (Duration::from_secs(10), 300);
/// A solver that never gets going has only this to show that it is a known mistake after all.
const STUCK_BUDGET: (Duration, usize) = (Duration::from_millis(400), 20);
/// A small input that takes this much longer than the cases did will not end.
const LEAST_PATIENCE: Duration = Duration::from_millis(400);
const IGNORED: &str = "It prints the same for every input, even an empty one. If it opens a file, give that path to --reads. If it takes a path, add {}. If its input is in the source, use --replace TEXT or --embedded FILE.";

pub(super) struct Session<'a> {
    pub(super) options: &'a Judge,
    pub(super) examiner: Option<Examiner>,
    solver: Solver,
    form: Form,
    vocabulary: Vocabulary,
    pub(super) layout: Layout,
    /// The parts that it is judged on.
    pub(super) parts: Vec<Part>,
    pub(super) trials: Vec<Trial>,
    /// The runs of the investigation, and what it found.
    pub(super) probes: Vec<Trial>,
    pub(super) findings: Findings,
    pub(super) skipped: usize,
    /// Whether it gives the same answer, or the same crash, whatever its input.
    pub(super) ignores_input: bool,
}

impl<'a> Session<'a> {
    pub(super) fn new(
        options: &'a Judge,
        examiner: Option<Examiner>,
        solver: Solver,
        form: Form,
        cases: &[NamedCase],
    ) -> Self {
        let is_path =
            |part| cases.iter().any(|it| matches!(it.answer(part), Some(Answer::Text(_))));
        let vocabulary = Vocabulary {
            patterns: [options.part1.clone(), options.part2.clone()],
            labels: [is_path(Part::One).then_some("shortest"), Some("longest")],
            letters: Part::BOTH.map(|part| if is_path(part) { "UDLR" } else { "" }.into()),
        };
        let (layout, parts, trials, probes, findings, skipped, ignores_input) = Default::default();
        Self {
            options,
            examiner,
            solver,
            form,
            vocabulary,
            layout,
            parts,
            trials,
            probes,
            findings,
            skipped,
            ignores_input,
        }
    }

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
        let site = self.trials.iter().filter(|trial| trial.case.tier == Tier::Site);
        let is_next = |&part: &Part| {
            self.trials[0].read(part).is_some() && !site.clone().any(|it| it.misses(part.other()))
        };
        let parts = if solved.is_empty() || unsolved.iter().all(is_next) { asked } else { &solved };
        self.trials.iter_mut().for_each(|trial| trial.mark(&self.layout, parts, self.examiner));
        self.parts = parts.into();
    }

    fn is_same_without_input(&mut self) -> Result<bool, Failure> {
        let (first, trials) = (&self.trials[0], self.trials.iter());
        let has_answer = self.parts.iter().any(|&part| first.has_answer(part));
        let should_differ = !trials.clone().map(|trial| &trial.case.expected).all_equal();
        let is_same = should_differ && trials.clone().all(|trial| trial.is_like(first));
        if !(is_same && (has_answer || matches!(first.run.exit, Exit::Crashed(_)))) {
            return Ok(false);
        }
        let empty = self.trial(NamedCase::unsolved(String::new()), self.options.timeout)?;
        Ok(empty.is_like(&self.trials[0]))
    }

    /// The failure to start from: one that costs the star, before any beyond what the site asks.
    pub(super) fn first_failure(&self) -> Option<&Trial> {
        let counts = |trial: &&Trial| !self.options.site || trial.case.tier == Tier::Site;
        let failed = self.trials.iter().filter(counts).filter(|trial| trial.reason().is_some());
        failed.min_by_key(|it| {
            (!it.case.has_path(), it.case.tier == Tier::Beyond, it.printed.timed_out)
        })
    }

    /// The run of the smallest failure or else the first, unless the input is not what matters.
    pub(super) fn smallest_failure(&self) -> Option<&Trial> {
        let shrunk =
            self.findings.smallest.as_ref().zip(self.examiner).and_then(|(smallest, day)| {
                let mut all =
                    self.trials.iter().chain(&self.probes).filter(|it| it.misses(smallest.part));
                all.find(|trial| {
                    (day.read)(&trial.case.input).is_ok_and(|it| it.text() == smallest.input)
                })
            });
        shrunk
            .or(self.first_failure())
            .filter(|_| !self.ignores_input && !self.layout.is_in_doubt())
    }

    fn start_investigation(&self, day: Examiner) -> Option<Investigation> {
        let first = self.first_failure().filter(|_| !self.layout.is_in_doubt())?;
        // To hang or crash where there is no path is a habit, and nothing to trace.
        let first = Some(first).filter(|it| it.case.has_path() || it.wrong_answer().is_some())?;
        let others = self.trials.iter().filter(|it| !ptr::eq(*it, first) && !it.case.is_own());
        let evidence = |it: &Trial| Some(((day.read)(&it.case.input).ok()?, it.printed.clone()));
        let seen = once(first).chain(others).filter_map(evidence).collect();
        Some(Investigation::new(Inquiry::new(seen, (day.probes)()), first.case.is_own()))
    }

    pub(super) fn investigate(&mut self) -> Option<()> {
        let (day, mut investigation) = (self.examiner?, self.start_investigation(self.examiner?)?);
        let ended = self.trials.iter().filter(|trial| !trial.printed.timed_out);
        let times = ended.map(|trial| trial.run.elapsed).minmax();
        let (quickest, slowest) = times.into_option().unwrap_or_default();
        let (progress, started) = (Progress::counter("shrinking", None), Instant::now());
        while let Some(Question { input, is_tiny, purpose }) = investigation.question() {
            let (time, runs) = match purpose {
                Purpose::Cause if self.ignores_input => STUCK_BUDGET,
                _ if self.ignores_input => (Duration::ZERO, 0),
                Purpose::Shrink => SHRINK_BUDGET,
                _ => WHOLE_BUDGET,
            };
            if started.elapsed() > time
                || self.probes.len() >= runs
                || SignalGuard::is_interrupted()
            {
                investigation.answer(None);
                continue;
            }
            // A twin may be a text that only the solver can read.
            let case = NamedCase::solved("probe", input.as_bytes(), day);
            let case = case.unwrap_or_else(|_| NamedCase::unsolved(input));
            let patience = LEAST_PATIENCE + if is_tiny { 3 * quickest } else { 2 * slowest };
            let trial = self.trial(case, patience.min(self.options.timeout)).ok();
            investigation.answer(trial.as_ref().map(|trial| trial.printed.clone()));
            self.ignores_input &= trial.iter().all(|trial| trial.is_like(&self.trials[0]));
            self.probes.extend(trial);
            progress.add(1);
        }
        self.findings = investigation.findings();
        if self.ignores_input {
            let parts = self.parts.iter().filter(|_| self.trials[0].run.exit == Exit::Finished);
            let cause = Mistake { name: "input-ignored", advice: IGNORED.into() };
            self.findings.causes.extend(parts.map(|&part| (part, cause.clone())));
            self.findings.smallest = None;
        }
        Some(())
    }
}
