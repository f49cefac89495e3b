//! Running the solver until it is clear where its answers stand, or that the user must be asked.

use std::rc::Rc;

use aoc_common::answer::{Part, PerPart};
use itertools::Itertools;

use super::connect::Connection;
use super::lab::{Halt, Lab, RawRun};
use super::limits::{MAX_PROBES, TIME_FOR_PROBES};
use super::plan::{Audience, Plan};
use crate::case::{Case, is_placeholder};
use crate::input::PuzzleInput;
use crate::output::{self, Instructions, Pattern, Reading, Sample};
use crate::report::NotRun;
use crate::runner::Runner;

/// Answers are looked for in two large inputs, or in three unless they are plainly labelled.
const LARGE_SAMPLES: usize = 3;
/// A part that gives no answer to those gets the most telling probes, and the smallest of the first few.
const TELLING_PROBES: usize = 3;
const SMALLEST_PROBES: usize = 3;
const PROBES_TO_CHOOSE_FROM: usize = 40;

/// Where the solver prints its answers.
pub(super) struct Layout {
    /// `None` for a part that is not judged: it was not asked for, or the solver ends without it.
    pub(super) readings: PerPart<Option<Reading>>,
    /// What the user chose when they were asked.
    pub(super) chosen: PerPart<Option<Pattern>>,
    /// Whether a real answer to each part has been seen. Until then, its place is only a makeshift.
    is_known: PerPart<bool>,
    said: Instructions,
}

impl Layout {
    /// Where `part` stands in `run`. A solver's first real answer is read by that run alone.
    pub(super) fn reading_in<I: PuzzleInput>(
        &self,
        part: Part,
        case: &Case<I>,
        run: &RawRun,
    ) -> Option<Reading> {
        let reading = self.readings[part].clone()?;
        let sample = run.sample();
        let is_in_place =
            matches!(&reading, Reading::At(pattern) if sample.read(pattern).is_some());
        if self.is_known[part]
            || is_in_place
            || !sample.has_finished
            || !run.printout.has_a_real_value()
        {
            return Some(reading);
        }
        Some(output::read(&[sample], &[&case.expected], &I::VOCABULARY, &self.said)[part].clone())
    }
}

/// A run from which the layout is told.
pub(super) struct Specimen<I> {
    pub(super) case: Case<I>,
    pub(super) run: Rc<RawRun>,
    again: Option<Rc<RawRun>>,
}

/// The layout, and the runs that showed it.
pub(super) async fn calibrate<I: PuzzleInput>(
    lab: &mut Lab<'_, impl Runner>,
    plan: &Plan<I>,
    connection: &Connection<I>,
    audience: &mut impl Audience,
) -> Result<(Layout, Vec<Specimen<I>>), Halt> {
    let specimens = gather(lab, plan, connection).await?;
    let mut said = plan.instructions.clone();
    let mut chosen = PerPart::default();
    let mut readings = read(&specimens, &said);
    // An answer about part 2 can raise a doubt about part 1.
    for part in [plan.parts(), plan.parts()].concat() {
        let Reading::Ask(choices) = &readings[part] else { continue };
        let Some(choice) = audience.ask(part, choices).await.and_then(|index| choices.get(index))
        else {
            break;
        };
        chosen[part] = Some(choice.pattern.clone());
        said.patterns[part] = Some(choice.pattern.clone());
        readings = read(&specimens, &said);
    }

    let is_seen = |part: Part| match &readings[part] {
        Reading::At(pattern) => {
            specimens.iter().any(|specimen| specimen.sample().read(pattern).is_some())
        }
        Reading::Ask(_) => true,
        Reading::Absent => false,
    };
    let prints_nothing = !plan.parts().into_iter().any(is_seen);
    let mut outputs = specimens.iter().map(|specimen| &specimen.run.output);
    if prints_nothing
        && let Some(blocked) =
            outputs.find(|output| output.obstacle().is_some() && !output.was_stopped())
    {
        return Err(NotRun::Blocked(Box::new(blocked.abridged())).into());
    }
    // A part that is not printed is not written yet, unless the solver always breaks off before it.
    let has_finished = specimens.iter().any(|specimen| specimen.run.output.has_finished());
    let is_missing =
        |part: Part| !is_seen(part) && (has_finished || (part == Part::One && is_seen(Part::Two)));
    let is_known = PerPart::from_fn(|part| has_a_real_answer(&readings[part], &specimens));
    let readings = PerPart::from_fn(|part| {
        let is_wanted =
            plan.parts().contains(&part) && said.patterns[part] != Some(Pattern::NotPrinted);
        (is_wanted && (prints_nothing || !is_missing(part))).then(|| readings[part].clone())
    });
    Ok((Layout { readings, chosen, is_known, said }, specimens))
}

async fn gather<I: PuzzleInput>(
    lab: &mut Lab<'_, impl Runner>,
    plan: &Plan<I>,
    connection: &Connection<I>,
) -> Result<Vec<Specimen<I>>, Halt> {
    let mut specimens: Vec<Specimen<I>> = Vec::new();
    let listed = connection.own.iter().chain(&plan.cases).filter(|case| case.has_both_paths());
    for case in listed.unique_by(|case| &case.expected).take(LARGE_SAMPLES) {
        if specimens.iter().any(Specimen::was_stopped) || is_plain(&specimens, plan) {
            break;
        }
        let run = connection.run(lab, case).await?;
        specimens.push(Specimen { case: case.clone(), run, again: None });
    }
    if !has_real_answers(&specimens, plan) {
        add_tiny_ones(lab, connection, &mut specimens).await?;
    }
    if !is_plain(&specimens, plan) {
        // A second run shows which values are clocks and the like.
        let worth_repeating = specimens.iter_mut().filter(|specimen| {
            specimen.has_a_real_value() && (specimen.case.size.is_tiny() || !specimen.was_stopped())
        });
        let best = worth_repeating.min_by_key(|specimen| !specimen.run.output.is_complete());
        if let Some(specimen) = best {
            specimen.again = Some(connection.run_afresh(lab, &specimen.case).await?);
        }
    }
    Ok(specimens)
}

/// By a search that always fails, or one that is too slow, a part seems not to be written.
async fn add_tiny_ones<I: PuzzleInput>(
    lab: &mut Lab<'_, impl Runner>,
    connection: &Connection<I>,
    specimens: &mut Vec<Specimen<I>>,
) -> Result<(), Halt> {
    let deadline = lab.spent + TIME_FOR_PROBES;
    for (tried, case) in tiny_cases().take(MAX_PROBES).enumerate() {
        let with_values = specimens.iter().filter(|specimen| specimen.has_a_real_value()).count();
        let stopped = specimens.iter().filter(|specimen| specimen.was_stopped()).count();
        let has_enough = tried >= TELLING_PROBES + SMALLEST_PROBES && with_values >= 2;
        let is_late = tried >= TELLING_PROBES && lab.spent > deadline;
        if has_enough || is_late || stopped > TELLING_PROBES + 1 {
            break;
        }
        if specimens.iter().all(|specimen| specimen.case.text != case.text) {
            let run = connection.run(lab, &case).await?;
            specimens.push(Specimen { case, run, again: None });
        }
    }
    Ok(())
}

fn tiny_cases<I: PuzzleInput>() -> impl Iterator<Item = Case<I>> {
    let smallest = Case::<I>::probes().take(PROBES_TO_CHOOSE_FROM).sorted_by_key(|case| case.size);
    let smallest = smallest.unique_by(|case| case.expected.clone()).take(SMALLEST_PROBES);
    let tiny = Case::probes().filter(|case| case.size.is_tiny());
    let tiny = Case::probes().take(TELLING_PROBES).chain(smallest).chain(tiny);
    tiny.unique_by(|case| case.text.clone())
}

impl<I> Specimen<I> {
    fn sample(&self) -> Sample<'_> {
        let again = self.again.as_ref().map(|again| &again.printout);
        Sample { again, ..self.run.sample() }
    }

    fn was_stopped(&self) -> bool {
        self.run.output.was_stopped()
    }

    fn has_a_real_value(&self) -> bool {
        self.run.printout.has_a_real_value()
    }
}

/// Runs that broke off are left out, if two others are there.
fn read<I: PuzzleInput>(specimens: &[Specimen<I>], said: &Instructions) -> PerPart<Reading> {
    let mut telling =
        specimens.iter().filter(|specimen| specimen.run.output.is_complete()).collect_vec();
    if telling.len() < 2 {
        telling = specimens.iter().collect();
    }
    let samples = telling.iter().map(|specimen| specimen.sample()).collect_vec();
    let right = telling.iter().map(|specimen| &specimen.case.expected).collect_vec();
    output::read(&samples, &right, &I::VOCABULARY, said)
}

/// Whether two runs show each part under its label, so that more would hardly change the reading.
fn is_plain<I: PuzzleInput>(specimens: &[Specimen<I>], plan: &Plan<I>) -> bool {
    let readings = read(specimens, &plan.instructions);
    let is_labelled = |part: Part| {
        let Reading::At(pattern) = &readings[part] else { return false };
        let mut values = specimens.iter().map(|specimen| specimen.sample().read(pattern));
        values.all(|value| value.is_some_and(|value| value.label == Some(part)))
    };
    specimens.len() >= 2 && plan.parts().into_iter().all(is_labelled)
}

fn has_real_answers<I: PuzzleInput>(specimens: &[Specimen<I>], plan: &Plan<I>) -> bool {
    let readings = read(specimens, &plan.instructions);
    let has_one = |part: Part| {
        has_a_real_answer(&readings[part], specimens)
            || plan.instructions.patterns[part] == Some(Pattern::NotPrinted)
    };
    let printing = specimens.iter().filter(|specimen| !specimen.run.printout.values.is_empty());
    printing.count() >= 2 && plan.parts().into_iter().all(has_one)
}

fn has_a_real_answer<I>(reading: &Reading, specimens: &[Specimen<I>]) -> bool {
    match reading {
        Reading::At(pattern) => {
            let mut values =
                specimens.iter().filter_map(|specimen| specimen.sample().read(pattern));
            values.any(|value| !is_placeholder(&value.answer))
        }
        Reading::Ask(_) => true,
        Reading::Absent => false,
    }
}
