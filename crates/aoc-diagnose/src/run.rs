//! A case, and what a solver did with it.

use std::fmt;

use aoc_common::answer::{Answer, Part, PerPart};
use serde::Serialize;

use crate::{PuzzleInput, Size, is_placeholder};

/// An input with its right answers.
#[derive(Clone, Debug)]
pub struct Case<I> {
    /// `KIND/NAME`, such as `site/1`.
    pub name: String,
    /// Where it comes from.
    pub origin: Origin,
    /// The input.
    pub input: I,
    /// What the solver is given.
    pub text: String,
    /// The input's size.
    pub size: Size,
    /// Every right answer to each part, ours first.
    pub expected: PerPart<Vec<Answer>>,
}

/// Where a case comes from. The earlier ones matter more to someone who wants the site's stars.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Origin {
    /// The user's own input. Neither it nor its answers are shown.
    Own,
    /// An input like the site's.
    Site,
    /// One of the puzzle's examples.
    Example,
    /// An input that asks more of a solver than the site's do.
    Beyond,
    /// A small input, made to learn about a failure.
    Probe,
    /// The [twin](crate::Prediction::Garbled) of another case. Only its text differs.
    Twin,
}

impl<I: PuzzleInput> Case<I> {
    /// Solves `input`.
    pub fn new(name: impl Into<String>, origin: Origin, input: I) -> Self {
        let expected = PerPart::from_fn(|part| input.right_answers(part));
        Self { name: name.into(), origin, text: input.text(), size: input.size(), expected, input }
    }

    /// A small input, made to learn about a failure.
    pub fn probe(input: I) -> Self {
        Self::new("probe", Origin::Probe, input)
    }

    /// The day's probes, the most telling first.
    pub fn probes() -> impl Iterator<Item = Self> {
        I::probes().iter().cloned().map(Self::probe)
    }
}

impl<I> Case<I> {
    /// The first half of its name.
    pub fn kind(&self) -> &str {
        self.name.split('/').next().unwrap_or_default()
    }

    /// Our answer to `part`, unless that has no meaning here.
    pub fn answer(&self, part: Part) -> Option<&Answer> {
        self.expected[part].first()
    }

    /// Whether `part` has a path.
    pub fn has_path(&self, part: Part) -> bool {
        self.answer(part).is_some_and(|answer| *answer != Answer::NoPath)
    }

    /// Whether each part has a path.
    pub fn has_both_paths(&self) -> bool {
        Part::BOTH.into_iter().all(|part| self.has_path(part))
    }

    /// Whether `given` is right. Where there is no path, any placeholder is.
    pub fn accepts(&self, part: Part, given: &Answer) -> bool {
        self.expected[part].contains(given) || (!self.has_path(part) && is_placeholder(given))
    }
}

/// What a solver did about one part.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case", tag = "kind", content = "answer")]
pub enum Outcome {
    /// It gave this answer.
    Answered(Answer),
    /// It ended without one, which is to find no path.
    Silent,
    /// It broke off before it.
    Crashed,
    /// It was stopped at the time limit.
    TimedOut,
    /// It was stopped for printing too much.
    Flooded,
}

impl Outcome {
    /// The solver's answer, if it got as far as one.
    pub fn answer(&self) -> Option<Answer> {
        match self {
            Self::Answered(answer) => Some(answer.clone()),
            Self::Silent => Some(Answer::NoPath),
            Self::Crashed | Self::TimedOut | Self::Flooded => None,
        }
    }

    /// Whether the solver had to be stopped.
    pub fn was_stopped(&self) -> bool {
        matches!(self, Self::TimedOut | Self::Flooded)
    }
}

/// What a solver did about each part that it is judged on.
pub type Outcomes = PerPart<Option<Outcome>>;

/// A case, and what a solver did with it.
#[derive(Clone, Debug)]
pub struct Run<I> {
    /// The case.
    pub case: Case<I>,
    /// What the solver did.
    pub outcomes: Outcomes,
}

impl<I> Run<I> {
    /// What the solver did about `part`, if it is judged on that and the case has an answer to it.
    pub fn outcome(&self, part: Part) -> Option<&Outcome> {
        self.case.answer(part).and(self.outcomes[part].as_ref())
    }

    /// Whether it got `part` right.
    pub fn passes(&self, part: Part) -> bool {
        let answer = self.outcome(part).and_then(Outcome::answer);
        answer.is_some_and(|answer| self.case.accepts(part, &answer))
    }

    /// Whether it is judged on `part`, and did not get that right.
    pub fn fails(&self, part: Part) -> bool {
        self.outcome(part).is_some() && !self.passes(part)
    }

    /// The first part that it fails.
    pub fn failed_part(&self) -> Option<Part> {
        Part::BOTH.into_iter().find(|&part| self.fails(part))
    }

    /// Whether it fails `part` in a way that a busy machine would not cause.
    pub fn surely_fails(&self, part: Part) -> bool {
        self.fails(part) && self.outcome(part) != Some(&Outcome::TimedOut)
    }
}

/// A way to run the solver, and all its runs so far. No text is run twice.
pub struct Runner<'a, I> {
    runs: Vec<Run<I>>,
    solver: &'a mut dyn FnMut(&Case<I>) -> Option<Outcomes>,
}

impl<'a, I: Clone> Runner<'a, I> {
    /// Goes on from `runs`. `solver` gives `None` once it may not be run any more.
    pub fn new(runs: Vec<Run<I>>, solver: &'a mut dyn FnMut(&Case<I>) -> Option<Outcomes>) -> Self {
        Self { runs, solver }
    }

    /// All runs so far, in order.
    pub fn runs(&self) -> &[Run<I>] {
        &self.runs
    }

    pub(crate) fn has_run(&self, case: &Case<I>) -> bool {
        self.runs.iter().any(|run| run.case.text == case.text)
    }

    /// What the solver does with `case`, or `None` if it may not be run any more.
    pub(crate) fn run(&mut self, case: Case<I>) -> Option<Run<I>> {
        if let Some(known) = self.runs.iter().find(|run| run.case.text == case.text) {
            return Some(Run { case, outcomes: known.outcomes.clone() });
        }
        let run = Run { outcomes: (self.solver)(&case)?, case };
        self.runs.push(run.clone());
        Some(run)
    }
}

impl<I> fmt::Debug for Runner<'_, I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Runner").field("runs", &self.runs.len()).finish_non_exhaustive()
    }
}
