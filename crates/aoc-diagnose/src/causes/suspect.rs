//! One mistake, held against a solver's runs.

use aoc_common::answer::Part;
use itertools::Itertools;

use super::Cause;
use crate::case::is_placeholder;
use crate::{Case, Failure, Mistake, Origin, Outcome, Prediction, PuzzleInput, Run};

/// How many failures a mistake must explain.
const PROOFS: usize = 3;

/// A mistake that no run has ruled out.
pub(super) struct Suspect<I: PuzzleInput> {
    mistake: &'static Mistake<I::Study>,
    part: Part,
    /// The ways to make it that still fit.
    tallies: Vec<Tally>,
}

/// What one variant of a mistake has predicted so far.
#[derive(Default)]
pub(super) struct Tally {
    /// Its place among the mistake's variants.
    index: usize,
    detail: String,
    /// All runs that it was held against.
    runs: usize,
    /// Wrong answers that it gave exactly, and failures that its twin cured.
    explained: usize,
    /// Runs in which the solver found no path, as it predicted.
    lost: usize,
    /// Runs in which the solver was right, as it predicted.
    passed: usize,
}

/// What one run says about one variant.
enum Evidence {
    RulesItOut,
    Explained,
    Lost,
    Passed,
    Nothing,
}

impl Tally {
    /// Almost any mistake can lose the answer. One that only ever does that must predict both where
    /// it is lost and where it is not.
    pub(super) fn is_proof(&self) -> bool {
        self.explained >= PROOFS || (self.lost >= PROOFS && self.passed >= PROOFS)
    }

    /// Counts `evidence`, and says whether the variant still fits.
    fn add(&mut self, evidence: Evidence) -> bool {
        self.runs += 1;
        match evidence {
            Evidence::RulesItOut => return false,
            Evidence::Explained => self.explained += 1,
            Evidence::Lost => self.lost += 1,
            Evidence::Passed => self.passed += 1,
            Evidence::Nothing => {}
        }
        true
    }
}

impl<I: PuzzleInput> Suspect<I> {
    /// The mistakes that predict all of `runs` in `part`. There are none if that part never fails.
    pub(super) fn all_that_fit(runs: &[Run<I>], part: Part) -> Vec<Self> {
        // Small failures rule out most mistakes, and cost least.
        let telling = runs.iter().filter(|run| tells_anything(run, part));
        let telling = telling.sorted_by_key(|run| (run.case.size, run.passes(part))).collect_vec();
        let Some(failure) = telling.iter().find(|run| run.fails(part)) else { return Vec::new() };

        let mut suspects = Vec::new();
        for mistake in I::MISTAKES.iter().filter(|mistake| mistake.parts.contains(&part)) {
            let mut suspect = Self::new(mistake, part, &failure.case.input);
            if telling.iter().all(|run| suspect.weigh(run, runs)) {
                suspects.push(suspect);
            }
        }
        suspects
    }

    fn new(mistake: &'static Mistake<I::Study>, part: Part, any_input: &I) -> Self {
        let variants = (mistake.predict)(&any_input.study(), part).into_iter().enumerate();
        let tallies = variants.map(|(index, variant)| Tally {
            index,
            detail: variant.detail,
            ..Tally::default()
        });
        Self { mistake, part, tallies: tallies.collect() }
    }

    /// Takes `run` into account, and says whether the mistake still fits. Twins are looked up among
    /// `all_runs`.
    pub(super) fn weigh(&mut self, run: &Run<I>, all_runs: &[Run<I>]) -> bool {
        if !tells_anything(run, self.part) {
            return true;
        }
        let variants = (self.mistake.predict)(&run.case.input.study(), self.part);
        // A solver that prints at its end may have broken off in either part.
        let has_broken_off =
            run.outcome(self.part).is_some_and(|outcome| outcome.answer().is_none());
        let may_be_part_2 =
            has_broken_off && self.part == Part::One && self.mistake.parts.contains(&Part::Two);
        let in_part_2 = if may_be_part_2 {
            (self.mistake.predict)(&run.case.input.study(), Part::Two)
        } else {
            Vec::new()
        };

        self.tallies.retain_mut(|tally| {
            let own = evidence(&variants[tally.index].prediction, run, self.part, all_runs);
            let loses_part_2 = in_part_2
                .get(tally.index)
                .is_some_and(|variant| !matches!(variant.prediction, Prediction::OneOf(_)));
            tally.add(match own {
                Evidence::RulesItOut if loses_part_2 => Evidence::Nothing,
                own => own,
            })
        });
        !self.tallies.is_empty()
    }

    /// What the variants that still fit predict for `case`.
    pub(super) fn predictions(&self, case: &Case<I>) -> Vec<Prediction> {
        let variants = (self.mistake.predict)(&case.input.study(), self.part);
        self.tallies.iter().map(|tally| variants[tally.index].prediction.clone()).collect()
    }

    /// Whether a run of `case`, with these `predictions`, could bring it nearer to proof.
    pub(super) fn could_gain_from(&self, case: &Case<I>, predictions: &[Prediction]) -> bool {
        let lacks = |(tally, prediction): (&Tally, &Prediction)| match prediction {
            Prediction::OneOf(answers) => {
                let may_be_wrong = answers.iter().any(|answer| !case.accepts(self.part, answer));
                may_be_wrong || (tally.lost > 0 && tally.passed < PROOFS)
            }
            Prediction::NoPath | Prediction::Endless => tally.lost < PROOFS,
            Prediction::Hangs { is_telling } => *is_telling && tally.lost < PROOFS,
            Prediction::Unknown => case.size.is_tiny() && tally.lost < PROOFS,
            Prediction::Garbled { .. } => false,
        };
        !self.is_proved() && self.tallies.iter().zip(predictions).any(lacks)
    }

    pub(super) fn explains_a_failure(&self) -> bool {
        self.tallies.iter().any(|tally| tally.explained + tally.lost > 0)
    }

    /// Whether it explains more than a lost answer, which almost any mistake can.
    pub(super) fn explains_a_failure_exactly(&self) -> bool {
        self.tallies.iter().any(|tally| tally.explained > 0)
    }

    pub(super) fn is_proved(&self) -> bool {
        self.tallies.iter().any(Tally::is_proof)
    }

    /// How many runs it has been held against.
    pub(super) fn runs(&self) -> usize {
        self.tallies.first().map_or(0, |tally| tally.runs)
    }

    pub(super) fn to_cause(&self, example: Failure) -> Cause {
        let details = self.tallies.iter().map(|tally| tally.detail.as_str()).collect_vec();
        Cause {
            part: self.part,
            name: self.mistake.name,
            advice: self.mistake.advice_for(&details),
            example,
        }
    }
}

/// Where there is no path, even a right solver may do anything.
pub(super) fn tells_anything<I>(run: &Run<I>, part: Part) -> bool {
    let has_crashed = |part: Part| run.outcome(part) == Some(&Outcome::Crashed);
    run.case.origin != Origin::Twin
        && run.case.has_path(part)
        && run.outcome(part).is_some()
        && !(part == Part::Two && has_crashed(Part::One) && has_crashed(Part::Two))
}

fn evidence<I>(prediction: &Prediction, run: &Run<I>, part: Part, all_runs: &[Run<I>]) -> Evidence {
    let given =
        run.outcome(part).and_then(Outcome::answer).filter(|answer| !is_placeholder(answer));
    let was_stopped = run.outcome(part).is_some_and(Outcome::was_stopped);
    match (prediction, given) {
        // A large input may only need more time, unless the search would soon run out of places.
        (Prediction::NoPath, _) if was_stopped => Evidence::RulesItOut,
        _ if was_stopped && !run.case.size.is_tiny() => Evidence::Nothing,
        (Prediction::Garbled { .. }, _) if run.passes(part) => Evidence::Nothing,
        (Prediction::Garbled { twin }, _) => {
            match all_runs.iter().find(|other| other.case.text == *twin) {
                Some(twin) if twin.passes(part) => Evidence::Explained,
                Some(_) => Evidence::RulesItOut,
                None => Evidence::Nothing,
            }
        }
        (Prediction::OneOf(answers), Some(given)) if answers.contains(&given) => {
            if run.passes(part) { Evidence::Passed } else { Evidence::Explained }
        }
        (Prediction::NoPath | Prediction::Endless, None) => Evidence::Lost,
        (Prediction::Hangs { is_telling: false }, None) if was_stopped => Evidence::Nothing,
        (Prediction::Hangs { .. } | Prediction::Unknown, None) if was_stopped => Evidence::Lost,
        (Prediction::Unknown, None) => Evidence::Nothing,
        // On a tiny input only an endless search is given up. On a large one, any may be.
        (Prediction::Unknown, Some(_)) if !run.case.size.is_tiny() => Evidence::Nothing,
        _ => Evidence::RulesItOut,
    }
}
