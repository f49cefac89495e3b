//! Running the solver on many cases, and what can then be said of each part.

use std::io;
use std::time::Duration;

use itertools::Itertools;

use crate::{Case, Exit, Form, Layout, Mark, Solver, Tier, Trial, Vocabulary};

/// A solver that does the same on this many cases, and on an empty input, has a slip in its set-up.
const FIRST_CASES: usize = 3;

type Ties = Box<dyn Fn(&Case, usize, &str) -> bool>;

/// How cases are served and marked.
pub struct Settings {
    /// The time limit for each.
    pub timeout: Duration,
    /// Whether two timeouts leave out the rest of their kind.
    pub skips_slow_kinds: bool,
    /// The only part to judge, if one was asked for.
    pub only: Option<usize>,
    /// The form of the user's own input.
    pub form: Form,
    /// How answers are found.
    pub vocabulary: Vocabulary,
    /// Whether an answer to a part is as good as the case's own.
    pub ties: Ties,
}

/// A solver that has been run on its cases.
pub struct Session {
    solver: Solver,
    settings: Settings,
    /// Where it prints its answers.
    pub layout: Layout,
    /// The parts that it is judged on.
    pub parts: Vec<usize>,
    /// Its runs on the cases.
    pub trials: Vec<Trial>,
    /// How many cases were left out.
    pub skipped: usize,
    /// Whether it gives the same answer, or the same crash, whatever its input.
    pub ignores_input: bool,
}

impl Session {
    /// Runs `solver` on `cases`, of which there must be some.
    ///
    /// # Errors
    /// As for [`Solver::run`].
    pub fn run(
        solver: Solver,
        settings: Settings,
        cases: impl Iterator<Item = Case>,
    ) -> io::Result<Self> {
        let (layout, parts, trials, skipped, ignores_input) = Default::default();
        let mut session = Self { solver, settings, layout, parts, trials, skipped, ignores_input };
        for case in cases {
            if session.would_learn_nothing(&case) {
                session.skipped += 1;
                continue;
            }
            let trial = session.try_case(case, session.settings.timeout)?;
            session.trials.push(trial);
            if session.trials.len() == FIRST_CASES {
                session.mark();
                session.check_set_up()?;
            }
        }
        session.mark();
        Ok(session)
    }

    /// Runs the solver on one more case, which counts for no verdict.
    ///
    /// # Errors
    /// As for [`Solver::run`].
    pub fn try_case(&mut self, mut case: Case, timeout: Duration) -> io::Result<Trial> {
        if !case.is_own() {
            case.input = self.settings.form.apply(&case.input);
        }
        let run = self.solver.run(&case.input, timeout.min(self.settings.timeout))?;
        let mut trial = Trial::new(case, run, &self.settings);
        trial.mark(&self.layout, &self.parts, &self.settings);
        self.ignores_input = self.ignores_input && self.trials[0].is_like(&trial);
        Ok(trial)
    }

    fn would_learn_nothing(&self, case: &Case) -> bool {
        let stopped = self.trials.iter().filter(|it| matches!(it.run.exit, Exit::TimedOut(_)));
        let is_endless = !case.has_path() && stopped.clone().any(|it| !it.case.has_path());
        let is_slow = stopped.filter(|trial| trial.case.kind() == case.kind()).count() >= 2;
        self.ignores_input || is_endless || (is_slow && self.settings.skips_slow_kinds)
    }

    /// Finds where the solver prints its answers and which parts it solves, and marks every trial.
    fn mark(&mut self) {
        let Self { settings, trials, layout, parts, .. } = self;
        let doubt =
            |it: &&Trial| (!it.case.has_path(), it.run.exit != Exit::Finished, it.case.tier());
        let telling = trials.iter().min_set_by_key(doubt);
        *layout =
            Layout::find(&telling.into_iter().map(Trial::sample).collect_vec(), settings.only);
        *parts = settings.only.map_or(vec![0, 1], |part| vec![part]);
        trials.iter_mut().for_each(|trial| trial.mark(layout, parts, settings));
        // A part that it never answers is not written yet, unless it mostly stops there, before part 2.
        let answers = |part: usize| trials.iter().any(|trial| trial.has_answer(part));
        let (solved, unsolved): (Vec<_>, Vec<_>) = parts.iter().partition(|&&part| {
            let stops = trials.iter().filter(|trial| trial.marks[part] == Mark::Stopped);
            answers(part) || (2 * stops.count() > trials.len() && !answers(1))
        });
        // A placeholder may also be a search that never finds a path. It must not hide another fault.
        let site = trials.iter().filter(|trial| trial.case.tier() == Tier::Site);
        let is_next = |&part: &usize| {
            trials[0].read[part].is_some() && !site.clone().any(|trial| trial.misses(1 - part))
        };
        if !solved.is_empty() && !unsolved.iter().all(is_next) {
            *parts = solved;
            trials.iter_mut().for_each(|trial| trial.mark(layout, parts, settings));
        }
    }

    fn check_set_up(&mut self) -> io::Result<()> {
        let first = &self.trials[0];
        let trials = self.trials.iter();
        let has_answer = self.parts.iter().any(|&part| first.has_answer(part));
        let should_differ = !trials.clone().map(|trial| &trial.case.expected).all_equal();
        let is_same = should_differ && trials.clone().all(|trial| first.is_like(trial));
        if is_same && (has_answer || matches!(first.run.exit, Exit::Crashed(_))) {
            self.ignores_input = true;
            self.try_case(Case::unsolved(Vec::new()), self.settings.timeout)?;
        }
        Ok(())
    }

    /// The trials that the verdicts are about: those like the site's, or else all.
    pub fn deciding(&self) -> impl Iterator<Item = &Trial> {
        let is_site = |trial: &&Trial| trial.case.tier() == Tier::Site;
        let has_site = self.trials.iter().filter(is_site).any(|trial| !trial.case.is_own());
        self.trials.iter().filter(move |trial| is_site(trial) || !has_site)
    }

    /// `right`, `wrong`, `missing` or `undecided`.
    pub fn verdict(&self, part: usize) -> &'static str {
        let could_answer = |it: &Trial| it.run.exit == Exit::Finished && it.case.has_path();
        let is_blank = !self.trials.iter().any(|trial| trial.has_answer(part));
        let is_slow = |trial: &&Trial| trial.has_hung() && trial.marks[part] == Mark::Stopped;
        match self.deciding().filter(|trial| trial.misses(part)).collect_vec() {
            _ if !self.parts.contains(&part) => "missing",
            _ if is_blank && self.deciding().all(could_answer) => "missing",
            missed if missed.is_empty() => "right",
            missed if missed.iter().all(is_slow) => "undecided",
            _ => "wrong",
        }
    }

    /// The failure to start from: one that costs the star, before any other down to `last_tier`.
    pub fn first_failure(&self, last_tier: Tier) -> Option<&Trial> {
        let failed =
            self.trials.iter().filter(|it| it.reason().is_some() && it.case.tier() <= last_tier);
        failed.min_by_key(|it| (!it.case.has_path(), it.case.tier() == Tier::Beyond, it.has_hung()))
    }
}
