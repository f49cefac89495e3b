//! Running the solver until it is clear where its answers stand, or that the user must be asked.

use aoc_common::answer::{Part, PerPart};
use itertools::Itertools;

use super::plan::Audience;
use super::session::{Halt, Session};
use super::trial::Trial;
use crate::case::{Case, is_placeholder};
use crate::input::PuzzleInput;
use crate::output::{self, Location, Pattern, Sample};
use crate::report::NotRun;
use crate::runner::{Obstacle, Runner};

/// Answers with no plain label are looked for in this many of the listed cases.
const LISTED_SAMPLES: usize = 3;
/// A part that gives no answer to those gets the most telling probes, and the smallest of the first few.
const TELLING_PROBES: usize = 2;
const SMALLEST_PROBES: usize = 3;
const PROBES_TO_CHOOSE_FROM: usize = 40;

impl<I: PuzzleInput, R: Runner, A: Audience> Session<'_, I, R, A> {
    /// Makes the runs from which the answers' places are told.
    pub(super) async fn find_answers(&mut self) -> Result<(), Halt> {
        let listed = self.plan.cases.iter().filter(|case| case.has_both_paths());
        for case in listed.take(LISTED_SAMPLES).cloned().collect_vec() {
            let is_slow = self.trials.iter().any(Trial::is_stuck);
            if is_slow || self.all_parts_are(|location, _| location.is_plain()) {
                break;
            }
            self.run(&case).await?;
        }
        // By a search that always fails, or one that is too slow, a part seems not to be written.
        if !self.all_parts_are(gives_real_answers) {
            for case in tiny_cases() {
                let trial = self.run(&case).await?;
                if trial.output.has_timed_out() && !trial.was_cut_short {
                    break;
                }
            }
        }
        self.check_it_can_work()
    }

    /// A solver that never gets past one of our limits says nothing about itself.
    fn check_it_can_work(&self) -> Result<(), Halt> {
        let seems_to_answer = |trial: &Trial<I>| {
            trial
                .sample()
                .is_some_and(|sample| Part::BOTH.iter().any(|&part| sample.seems_to_answer(part)))
        };
        let has_worked = |trial: &Trial<I>| match trial.output.obstacle() {
            None => trial.output.has_finished() || seems_to_answer(trial),
            Some(Obstacle::Flood) => false,
            Some(_) => seems_to_answer(trial),
        };
        let blocked = self.trials.iter().find(|trial| trial.output.obstacle().is_some());
        match blocked.and_then(|trial| trial.output.mishap()) {
            Some(mishap) if !self.trials.iter().any(has_worked) => {
                Err(NotRun::Blocked(mishap).into())
            }
            _ => Ok(()),
        }
    }

    /// Where there is no path a solver prints other things, so such runs are left out if possible.
    pub(super) fn samples(&self) -> Vec<Sample<'_>> {
        let telling = self.trials.iter().max_set_by_key(|trial| trial.case().has_both_paths());
        telling.into_iter().filter_map(Trial::sample).collect()
    }

    fn locate(&self) -> PerPart<Location> {
        output::locate(&self.samples(), &I::VOCABULARY, &self.plan.instructions)
    }

    fn all_parts_are(&self, is_good: impl Fn(&Location, &[Sample<'_>]) -> bool) -> bool {
        let locations = self.locate();
        let is_printed =
            |&part: &Part| self.plan.instructions.patterns[part] != Some(Pattern::NotPrinted);
        self.plan
            .parts()
            .into_iter()
            .filter(is_printed)
            .all(|part| is_good(&locations[part], &self.samples()))
    }

    /// Asks about each part that the rule leaves in doubt, and then reads all runs so far.
    pub(super) async fn ask_where_unclear(&mut self) {
        let mut locations = self.locate();
        // An answer about part 2 can raise a doubt about part 1, but none is asked about twice.
        let mut unasked = self.plan.parts();
        while let Some((index, choices)) =
            unasked.iter().enumerate().find_map(|(index, &part)| match &locations[part] {
                Location::Unclear(choices) => Some((index, choices)),
                _ => None,
            })
        {
            let part = unasked.remove(index);
            self.audience.update(self.stage, &self.report);
            let Some(choice) =
                self.audience.ask(part, choices).await.and_then(|index| choices.get(index))
            else {
                break;
            };
            self.chosen[part] = Some(choice.pattern.clone());
            self.plan.instructions.patterns[part] = Some(choice.pattern.clone());
            locations = self.locate();
        }
        self.settle(&locations);
    }

    /// Fixes where the answers stand, and reads all runs so far.
    fn settle(&mut self, locations: &PerPart<Location>) {
        let samples = self.samples();
        let is_printed =
            |part: Part| samples.iter().any(|&sample| locations[part].read(sample).is_some());
        // A part that is not printed is not written yet, unless the solver always breaks off before it.
        let has_got_past = |part: Part| {
            self.trials.iter().any(|trial| trial.output.has_finished())
                || (part == Part::One && is_printed(Part::Two))
        };
        let judged = PerPart::from_fn(|part| match &locations[part] {
            _ if !self.plan.parts().contains(&part) => None,
            _ if self.plan.instructions.patterns[part] == Some(Pattern::NotPrinted) => None,
            Location::Absent | Location::Given(_) if !is_printed(part) && has_got_past(part) => {
                None
            }
            location => Some(location.clone()),
        });
        self.locations = Some(judged);
        let mut trials = std::mem::take(&mut self.trials);
        for trial in &mut trials {
            self.mark(trial);
        }
        self.trials = trials;
    }
}

fn gives_real_answers(location: &Location, samples: &[Sample<'_>]) -> bool {
    let mut values = samples.iter().filter_map(|&sample| location.read(sample));
    matches!(location, Location::Unclear(_)) || values.any(|value| !is_placeholder(&value.answer))
}

fn tiny_cases<I: PuzzleInput>() -> Vec<Case<I>> {
    let mut probes = Case::<I>::probes().take(PROBES_TO_CHOOSE_FROM);
    let telling = probes.by_ref().take(TELLING_PROBES).collect_vec();
    let smallest = probes.sorted_by_key(|case| case.size).unique_by(|case| case.expected.clone());
    smallest.take(SMALLEST_PROBES).chain(telling).collect()
}
