//! A case, and what a solver did with it.

use aoc_common::answer::{Answer, Part, PerPart};

use crate::input::{PuzzleInput, Size};

/// An input with its right answers.
#[derive(Clone, Debug)]
pub struct Case<I> {
    /// `FOLDER/NAME`, such as `site/1`.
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
    /// A file that the user names, or a failure that was saved. It is served just as it is.
    Given,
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It gave this answer.
    Answered(Answer),
    /// It ended without one, which is to find no path.
    Silent,
    /// It broke off before it.
    Crashed,
    /// It was stopped at the time limit.
    TimedOut,
    /// It was stopped at the limit on its output or its memory.
    OverLimit,
}

impl Outcome {
    /// The solver's answer, if it got as far as one.
    pub fn answer(&self) -> Option<Answer> {
        match self {
            Self::Answered(answer) => Some(answer.clone()),
            Self::Silent => Some(Answer::NoPath),
            Self::Crashed | Self::TimedOut | Self::OverLimit => None,
        }
    }

    /// Whether the solver had to be stopped.
    pub fn was_stopped(&self) -> bool {
        matches!(self, Self::TimedOut | Self::OverLimit)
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

    /// Whether it fails `part` by itself, and not at one of our limits.
    pub fn surely_fails(&self, part: Part) -> bool {
        self.fails(part) && self.outcome(part).is_some_and(|outcome| !outcome.was_stopped())
    }
}

/// Whether `answer` is what solvers print when they have found nothing: a word for no path, 0, or
/// a huge starting value.
pub(crate) fn is_placeholder(answer: &Answer) -> bool {
    match answer {
        Answer::NoPath => true,
        Answer::Number(steps) => !(1..999_999).contains(steps),
        Answer::Text(_) => false,
    }
}
