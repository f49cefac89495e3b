//! All that is known about a solver, as data. The terminal, JSON and the page are views of it.

use aoc_common::answer::{Answer, Part, PerPart};
use aoc_common::text::excerpt;
use serde::Serialize;

use crate::causes::testing::test_suspects;
use crate::shrink::{fails_alike, find_a_small_failure};
use crate::{Case, Cause, Outcome, PuzzleInput, Run, Runner, Working, causes, shrink, suspects};

/// What can be said about one part of a solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Every answer is right.
    Right,
    /// An answer is wrong, or the solver crashed before it.
    Wrong,
    /// The solver does not print this part.
    Missing,
    /// It was too slow, or its answer cannot be told among all that it prints.
    Undecided,
    /// The solver never got as far as its input.
    NotRun,
}

impl Verdict {
    /// The verdict on `part` from the `runs` that count.
    pub fn of<'a, I: 'a>(runs: impl IntoIterator<Item = &'a Run<I>>, part: Part) -> Self {
        let mut verdict = Self::Missing;
        for run in runs {
            if run.surely_fails(part) {
                return Self::Wrong;
            } else if run.fails(part) {
                verdict = Self::Undecided;
            } else if run.passes(part) && verdict == Self::Missing {
                verdict = Self::Right;
            }
        }
        verdict
    }
}

/// All that is known about a solver.
#[derive(Clone, Debug, Serialize)]
pub struct Report {
    /// What can be said about each part.
    pub verdicts: PerPart<Verdict>,
    /// The smallest failure that may be shown.
    pub smallest: Option<Failure>,
    /// The known mistakes that the runs show.
    pub causes: Vec<Cause>,
    /// Those that fit so far, on too little evidence to name them.
    pub suspects: Vec<Cause>,
}

impl Report {
    /// A report with nothing to look into.
    pub fn new(verdicts: PerPart<Verdict>) -> Self {
        Self { verdicts, smallest: None, causes: Vec::new(), suspects: Vec::new() }
    }
}

/// A failure, ready to be shown.
#[derive(Clone, Debug, Serialize)]
pub struct Failure {
    /// The text of the input.
    pub input: String,
    /// The part that fails.
    pub part: Part,
    /// What the solver did.
    pub outcome: Outcome,
    /// The right answer.
    pub expected: Answer,
    /// How that comes about.
    pub working: Working,
    /// Whether the input can be traced by hand.
    pub is_tiny: bool,
    /// Whether the solver fails here as it did at first. If not, this may be another fault.
    pub is_like_the_first: bool,
    /// Each change to the input that made the solver right, in a sentence.
    pub matters: Vec<String>,
    /// Each kind of change that did not.
    pub does_not_matter: Vec<String>,
}

/// Looks into the failure of `first` in `part`, for as long as `runner` will run the solver.
///
/// The same results always lead to the same next input. So a caller that cannot run the solver now
/// can call this again later, with one more result.
pub fn investigate<I: PuzzleInput>(
    verdicts: PerPart<Verdict>,
    first: &Run<I>,
    part: Part,
    runner: &mut Runner<'_, I>,
) -> Report {
    find_a_small_failure(first, part, runner);
    for part in [part, part.other()] {
        test_suspects(part, runner);
    }
    let smallest =
        shrink(first, part, runner).and_then(|run| Failure::new(first, &run, part, runner));
    let causes = causes(runner.runs());
    let mut suspects = suspects(runner.runs());
    suspects.retain(|suspect| !causes.contains(suspect));
    Report { verdicts, smallest, causes, suspects }
}

impl Failure {
    fn new<I: PuzzleInput>(
        first: &Run<I>,
        run: &Run<I>,
        part: Part,
        runner: &mut Runner<'_, I>,
    ) -> Option<Self> {
        let outcome = run.outcome(part)?.clone();
        let mut failure = Self {
            input: run.case.text.clone(),
            part,
            expected: run.case.answer(part)?.clone(),
            working: run.case.input.working(part, outcome.answer().as_ref()),
            outcome,
            is_tiny: run.case.size.is_tiny(),
            is_like_the_first: fails_alike(first, run, part),
            matters: Vec::new(),
            does_not_matter: Vec::new(),
        };
        failure.experiment(run, runner);
        Some(failure)
    }

    /// Varies one thing of the input at a time, and records only what was seen.
    fn experiment<I: PuzzleInput>(&mut self, failed: &Run<I>, runner: &mut Runner<'_, I>) {
        for experiment in failed.case.input.experiments() {
            let mut cures = Vec::new();
            let mut all_fail = true;
            for (change, input) in experiment.variants {
                let case = Case::probe(input);
                if Part::BOTH.iter().any(|&part| case.has_path(part) != failed.case.has_path(part))
                {
                    all_fail = false;
                    continue;
                }
                let Some(run) = runner.run(case) else { return };
                all_fail &= run.fails(self.part);
                if run.passes(self.part) {
                    cures.push(change);
                }
            }
            if !cures.is_empty() {
                let subject = experiment.subject;
                self.matters
                    .push(format!("It is right once {subject} is {}.", cures.join(", or ")));
            } else if all_fail && let Some(sentence) = experiment.if_all_fail {
                self.does_not_matter.push(sentence.into());
            }
        }
    }

    /// What is wrong, in a sentence.
    pub fn summary(&self) -> String {
        let did = match &self.outcome {
            Outcome::Answered(given) => format!("says {}", excerpt(&given.to_string())),
            Outcome::Silent => "prints no answer to it".into(),
            Outcome::Crashed => "crashes".into(),
            Outcome::TimedOut => "had not ended when it was stopped".into(),
            Outcome::Flooded => "prints more than the limit".into(),
        };
        format!("Part {} should be {}, and your solver {did}.", self.part, self.expected)
    }
}
