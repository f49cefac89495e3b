//! One run of the solver on one case.

use aoc_common::answer::{Part, PerPart};
use aoc_common::text::excerpt;

use crate::case::{Case, Outcome, Run};
use crate::input::PuzzleInput;
use crate::output::{Location, Printout, Sample};
use crate::runner::{Ending, Obstacle, Output};

/// What a function gives that has not been written yet. A search that fails says `-1` or the like.
const UNWRITTEN: [&str; 6] = ["0", "none", "null", "nil", "nothing", "undefined"];

pub(super) struct Trial<I> {
    /// Its outcomes are empty until it is [marked](Self::mark).
    pub(super) run: Run<I>,
    /// With only a little of its text.
    pub(super) output: Output,
    /// All values that were printed. They are dropped once no reading can change.
    pub(super) printout: Option<Printout>,
    /// The same for a second run on this input.
    pub(super) again: Option<Printout>,
    /// The line of each answer.
    pub(super) lines: PerPart<Option<String>>,
    /// Whether each answer is written as that of an unwritten part would be.
    pub(super) looks_unwritten: PerPart<bool>,
    /// Whether it was stopped early, as soon as it had printed all that it does before it hangs.
    pub(super) was_cut_short: bool,
}

impl<I: PuzzleInput> Trial<I> {
    pub(super) fn new(case: Case<I>, mut output: Output) -> Self {
        let printout = Printout::new(output.answer_text(), &case.text, &I::VOCABULARY);
        output.abridge();
        Self {
            run: Run { case, outcomes: PerPart::default() },
            output,
            printout: Some(printout),
            again: None,
            lines: PerPart::default(),
            looks_unwritten: PerPart::default(),
            was_cut_short: false,
        }
    }

    pub(super) fn case(&self) -> &Case<I> {
        &self.run.case
    }

    pub(super) fn sample(&self) -> Option<Sample<'_>> {
        Some(Sample {
            printout: self.printout.as_ref()?,
            again: self.again.as_ref(),
            expected: &self.case().expected,
            is_tiny: self.case().size.is_tiny(),
            // What stops a solver at the network or a folder comes after its search.
            has_finished: self.output.has_finished()
                || self.output.obstacle() == Some(Obstacle::Denial),
            is_cut_off: !self.output.has_finished(),
        })
    }

    /// Whether it printed a value that is no placeholder.
    pub(super) fn has_a_real_value(&self) -> bool {
        self.printout.as_ref().is_some_and(Printout::has_a_real_value)
    }

    /// Whether it ran into a limit before it printed any real value.
    pub(super) fn is_stuck(&self) -> bool {
        let is_over_a_limit =
            matches!(self.output.obstacle(), Some(Obstacle::Flood | Obstacle::Memory));
        (self.output.has_timed_out() || is_over_a_limit) && !self.has_a_real_value()
    }

    /// Whether the solver gave an answer to `part`, right or wrong.
    pub(super) fn answers(&self, part: Part) -> bool {
        matches!(self.run.outcome(part), Some(Outcome::Answered(_)))
    }

    /// Reads the answer to `part`, which stands at `location`. There is no outcome if the run says
    /// nothing about the part.
    pub(super) fn mark(&mut self, part: Part, location: &Location) {
        let Some(sample) = self.sample() else { return };
        let moved = location.of_first_answer(part, sample, &I::VOCABULARY);
        let location = moved.as_ref().unwrap_or(location);
        let value = location.read(sample);
        let is_right = value.is_some_and(|value| self.case().accepts(part, &value.answer));
        let outcome = match (value, &self.output.ending) {
            _ if !is_right && location.may_have_moved(part, sample) => None,
            (Some(value), _) => Some(Outcome::Answered(value.answer.clone())),
            (None, Ending::Finished)
                if matches!(location, Location::Absent | Location::Unclear(_)) =>
            {
                None
            }
            (None, Ending::Finished) => Some(Outcome::Silent),
            (None, Ending::Crashed(_)) => Some(Outcome::Crashed),
            (None, Ending::TimedOut(_)) => (!self.was_cut_short).then_some(Outcome::TimedOut),
            (None, Ending::Blocked(Obstacle::Flood | Obstacle::Memory, _)) => {
                Some(Outcome::OverLimit)
            }
            (None, Ending::Blocked(Obstacle::Denial | Obstacle::Setup, _)) => None,
        };
        let line = value.map(|value| excerpt(sample.printout.line_of(value)));
        let written = value.map(|value| sample.printout.around(value)[1].to_lowercase());
        self.looks_unwritten[part] = written.is_some_and(|written| UNWRITTEN.contains(&&*written));
        self.lines[part] = line;
        self.run.outcomes[part] = outcome;
    }
}
