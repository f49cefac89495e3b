//! Running the solver on one case, and reading what it did about each part.

use std::time::Duration;

use aoc_common::answer::{Answer, Part, PerPart};
use aoc_common::text::excerpt;

use super::calibrate::Layout;
use super::connect::Connection;
use super::lab::{Halt, Lab, RawRun};
use super::limits::Limit;
use crate::case::{Case, Outcome, Run};
use crate::input::PuzzleInput;
use crate::output::{Reading, Value};
use crate::runner::{Ending, Output, Runner};

/// What a function gives that has not been written yet. A search that fails says `-1` or the like.
const UNWRITTEN: [&str; 6] = ["0", "none", "null", "nil", "nothing", "undefined"];

/// A run, with its evidence.
#[derive(Clone)]
pub(super) struct Trial<I> {
    pub(super) run: Run<I>,
    /// With only a little of its text.
    pub(super) output: Output,
    /// The line of each answer.
    pub(super) lines: PerPart<Option<String>>,
    /// Whether each answer is written as that of an unwritten part would be.
    pub(super) looks_unwritten: PerPart<bool>,
    /// Whether it was stopped early, as soon as it had printed all that it does before it hangs.
    pub(super) was_cut_short: bool,
}

/// The answers that a solver prints before it hangs, and how long they have taken.
pub(super) struct BeforeAHang {
    pub(super) parts: Vec<Part>,
    patience: Duration,
}

impl BeforeAHang {
    /// Where there is no path, even a right solver may search for ever. So such runs tell nothing.
    pub(super) fn among<I>(trials: &[Trial<I>]) -> Option<Self> {
        let hung = trials
            .iter()
            .filter(|trial| trial.output.has_timed_out() && trial.run.case.has_both_paths());
        let answered = |trial: &Trial<I>| {
            Vec::from_iter(Part::BOTH.into_iter().filter(|&part| trial.answers(part)))
        };
        let parts = hung
            .filter(|trial| !trial.run.case.size.is_tiny())
            .map(answered)
            .find(|parts| !parts.is_empty())?;
        let waits = trials.iter().filter_map(|trial| match trial.output.ending {
            Ending::TimedOut(limit) if trial.was_cut_short => Some(limit),
            _ => None,
        });
        Some(Self { parts, patience: waits.min().unwrap_or_default() })
    }
}

/// Runs `case` within `limit`. If only what comes before a hang is `awaited`, the solver is stopped soon
/// after it has printed that.
pub(super) async fn examine<I: PuzzleInput>(
    lab: &mut Lab<'_, impl Runner>,
    connection: &Connection<I>,
    layout: &Layout,
    case: &Case<I>,
    limit: Limit,
    awaited: Option<&BeforeAHang>,
) -> Result<Trial<I>, Halt> {
    if let Some(BeforeAHang { parts, patience }) = awaited {
        let mut patience = lab.limits.before_a_hang().max(*patience);
        while patience < limit.time {
            let run = lab.run(connection.serving(case), Limit::by_the_clock(patience)).await?;
            let trial = Trial::new(case, &run, layout);
            if !run.output.has_timed_out() {
                return Ok(trial);
            }
            if parts.iter().all(|&part| trial.answers(part)) {
                return Ok(trial.cut_short());
            }
            patience *= 2;
        }
    }
    let run = lab.run(connection.serving(case), limit).await?;
    Ok(Trial::new(case, &run, layout))
}

impl<I: PuzzleInput> Trial<I> {
    pub(super) fn new(case: &Case<I>, raw: &RawRun, layout: &Layout) -> Self {
        let sample = raw.sample();
        let readings = PerPart::from_fn(|part| layout.reading_in(part, case, raw));
        let values = PerPart::from_fn(|part| match &readings[part] {
            Some(Reading::At(pattern)) => sample.read(pattern).or_else(|| {
                let last = raw.printout.values.iter().rfind(|value| value.label == Some(part))?;
                (sample.has_finished && last.answer == Answer::NoPath).then_some(last)
            }),
            _ => None,
        });
        let outcome = |part: Part| {
            let reading = readings[part].as_ref()?;
            if let Some(value) = values[part] {
                return Some(Outcome::Answered(value.answer.clone()));
            }
            if let Reading::Ask(choices) = reading {
                let offered = choices.iter().filter(|choice| choice.line.is_some());
                let mut are_printed = offered.map(|choice| sample.read(&choice.pattern).is_some());
                // Part 2 is the last thing that a solver prints.
                let may_have_answered = if part == Part::One {
                    are_printed.any(|is| is)
                } else {
                    are_printed.all(|is| is)
                };
                return (raw.output.has_timed_out() && !may_have_answered)
                    .then_some(Outcome::TimedOut);
            }
            // A run that is worded unlike the others is not called wrong for that.
            let is_elsewhere = |value: &Value| {
                let is_taken = values[part.other()].is_some_and(|other| std::ptr::eq(other, value));
                !is_taken
                    && case.has_path(part)
                    && (case.accepts(part, &value.answer) || value.label == Some(part))
            };
            match raw.output.ending {
                Ending::Finished if raw.printout.values.iter().any(is_elsewhere) => None,
                Ending::Finished => Some(Outcome::Silent),
                Ending::Crashed(_) => Some(Outcome::Crashed),
                Ending::TimedOut(_) => Some(Outcome::TimedOut),
                Ending::Blocked(..) => raw.output.was_stopped().then_some(Outcome::OverLimit),
            }
        };
        let outcomes = PerPart::from_fn(outcome);
        let looks_unwritten = PerPart::from_fn(|part| match values[part] {
            Some(value) => UNWRITTEN.contains(&&*raw.printout.around(value)[1].to_lowercase()),
            None => outcomes[part] == Some(Outcome::Silent),
        });
        Self {
            run: Run { case: case.clone(), outcomes },
            output: raw.output.abridged(),
            lines: PerPart::from_fn(|part| Some(excerpt(raw.printout.line_of(values[part]?)))),
            looks_unwritten,
            was_cut_short: false,
        }
    }
}

impl<I> Trial<I> {
    /// It did not get its full time, so it says nothing of the parts that it did not answer.
    fn cut_short(mut self) -> Self {
        for part in Part::BOTH {
            self.run.outcomes[part].take_if(|outcome| *outcome == Outcome::TimedOut);
        }
        Self { was_cut_short: true, ..self }
    }

    pub(super) fn case(&self) -> &Case<I> {
        &self.run.case
    }

    /// Whether the solver gave an answer to `part`, right or wrong.
    pub(super) fn answers(&self, part: Part) -> bool {
        matches!(self.run.outcome(part), Some(Outcome::Answered(_)))
    }
}
