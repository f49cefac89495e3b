//! A verdict on one input: a failure that was saved before, or a file that the user names.

use aoc_common::answer::{Part, PerPart};
use aoc_common::input::InputError;
use itertools::Itertools;

use super::plan::{Audience, Plan};
use super::session::{Halt, Session};
use super::trial::Trial;
use crate::case::{Case, Origin, Run};
use crate::input::PuzzleInput;
use crate::output::{self, Choice, Location};
use crate::report::{NotRun, Recheck};
use crate::runner::{Output, Runner};

/// How many tiny inputs show where the answers stand, if the one input does not.
const TINY_SAMPLES: usize = 3;

/// What a solver did on one input.
#[derive(Clone, Debug)]
pub struct SingleRun<I> {
    /// All that it printed.
    pub output: Output,
    /// What that says about each part, unless the input is no valid one.
    pub run: Result<Run<I>, InputError>,
    /// For a part whose answer cannot be told, what it may be.
    pub choices: PerPart<Vec<Choice>>,
}

/// Runs the solver on `text`, whatever that is. It makes other runs only if this one does not show
/// how the solver reads and prints. `None` if the runner stops it.
///
/// # Errors
/// If the solver cannot be given that input.
pub async fn run_once<I: PuzzleInput>(
    plan: Plan<I>,
    text: &str,
    runner: &mut impl Runner,
) -> Result<Option<SingleRun<I>>, NotRun> {
    let cases = Case::probes().take(TINY_SAMPLES).collect();
    let plan = Plan { cases, judges_own: false, ..plan };
    match Session::new(plan, runner, &mut ()).run_once(text).await {
        Ok(run) => Ok(Some(run)),
        Err(Halt::Stopped) => Ok(None),
        Err(Halt::NotRun(reason)) => Err(*reason),
    }
}

impl<I: PuzzleInput, R: Runner, A: Audience> Session<'_, I, R, A> {
    async fn run_once(&mut self, text: &str) -> Result<SingleRun<I>, Halt> {
        let input = I::read(text.as_bytes(), self.plan.as_is);
        let case = input.map(|input| Case::new("once", Origin::Probe, input));
        let limit = self.limits.for_case();
        let places = self.runner.places(None);
        if let Some(place) = places.first() {
            self.connect(place);
            let output = self.execute(text, limit, false).await?;
            let is_served = match output.has_read_input {
                Some(true) => place.method.holds_only_the_input() || places.len() == 1,
                Some(false) => false,
                None => places.len() == 1,
            };
            let run = case.clone().map(|case| self.read_alone(Trial::new(case, output.clone())));
            if is_served && let Some(run) = run.transpose() {
                return Ok(SingleRun { output, run, choices: PerPart::default() });
            }
        }
        self.find_method().await?;
        self.find_answers().await?;
        let output = self.execute(text, limit, false).await?;
        if let Ok(case) = &case {
            self.keep(Trial::new(case.clone(), output.clone()));
        }
        self.ask_where_unclear().await;
        let run = case.map(|case| self.find(&case).expect("it has been kept").run.clone());
        let choices = PerPart::from_fn(|part| match self.location(part) {
            Some(Location::Unclear(choices)) => choices.clone(),
            _ => Vec::new(),
        });
        Ok(SingleRun { output, run, choices })
    }

    /// What `trial` says about each part, if no other run is needed to see that.
    fn read_alone(&self, mut trial: Trial<I>) -> Option<Run<I>> {
        let sample = trial.sample()?;
        let locations = output::locate(&[sample], &I::VOCABULARY, &self.plan.instructions);
        let broke_off_in_silence = !sample.has_finished && !trial.has_a_real_value();
        let is_clear = |part: Part, location: &Location| {
            let comes_after_the_end =
                part == Part::Two && !sample.has_finished && locations.one.is_plain();
            location.is_plain()
                || (matches!(location, Location::Absent)
                    && (broke_off_in_silence || comes_after_the_end))
        };
        let is_clear = PerPart::from_fn(|part| is_clear(part, &locations[part]));
        for part in self.plan.parts() {
            trial.mark(part, &locations[part]);
        }
        let run = trial.run;
        self.plan
            .parts()
            .into_iter()
            .all(|part| (is_clear[part] && run.outcome(part).is_some()) || run.passes(part))
            .then_some(run)
    }

    /// Runs the saved failure before anything else, through the likeliest place, and reports on it if
    /// that one run is enough.
    pub(super) async fn recheck_at_once(&mut self) -> Result<(), Halt> {
        let Some(case) = self.plan.earlier.clone() else { return Ok(()) };
        let Some(place) = self.runner.places(None).into_iter().next() else { return Ok(()) };
        self.connect(&place);
        let trial = self.attempt(&case, self.limits.for_probe(false)).await?;
        let is_served =
            trial.output.has_read_input == Some(true) && place.method.holds_only_the_input();
        let has_finished = trial.output.has_finished();
        if let Some(run) = self.read_alone(trial).filter(|_| has_finished) {
            let recheck = recheck_of(&run);
            self.report.earlier = (is_served || recheck.failing.is_empty()).then_some(recheck);
        }
        Ok(())
    }

    /// Adds the saved failure to the runs, so that shrinking starts from it, and reports on it if
    /// that is still to be done.
    pub(super) async fn recheck(&mut self) -> Result<(), Halt> {
        let Some(case) = self.plan.earlier.clone() else { return Ok(()) };
        let trial = self.attempt(&case, self.limits.for_case()).await?;
        let run = trial.run.clone();
        if self.find(&case).is_none() {
            self.keep(trial);
        }
        let judged = self
            .plan
            .parts()
            .into_iter()
            .filter(|&part| self.location(part).is_some())
            .collect_vec();
        let is_seen_whole =
            !judged.is_empty() && judged.iter().all(|&part| run.outcome(part).is_some());
        let recheck = recheck_of(&run);
        if is_seen_whole || !recheck.failing.is_empty() {
            self.report.earlier.get_or_insert(recheck);
        }
        Ok(())
    }
}

fn recheck_of<I>(run: &Run<I>) -> Recheck {
    Recheck {
        name: run.case.name.clone(),
        failing: Part::BOTH.into_iter().filter(|&part| run.fails(part)).collect(),
    }
}
