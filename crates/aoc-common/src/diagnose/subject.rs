//! What a diagnosis needs to know of one input.

use super::Flaw;
use crate::answer::{Answer, Checkpoint, Part};

/// What a solver with some flaws would print.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Prediction {
    /// One of these, depending on how it breaks ties. Those far above the answer in question may be
    /// left out.
    OneOf(Vec<Answer>),
    /// The answer in question, if the flaw's free parameter is as described here.
    Fitted(String),
    /// Its search ends without an answer.
    NoPath,
    /// Its search does not end within the budget, and perhaps never.
    Undecided,
    /// It goes wrong here in a way that depends on its details.
    Anything,
}

impl Prediction {
    /// Whether `answer` is foreseen exactly.
    pub(super) fn gives(&self, answer: &Answer) -> bool {
        match self {
            Self::OneOf(answers) => answers.contains(answer),
            Self::Fitted(_) => true,
            Self::NoPath => *answer == Answer::NoPath,
            Self::Undecided | Self::Anything => false,
        }
    }
}

/// One input, which can be solved rightly and wrongly.
pub trait Subject {
    /// The input as a clean file.
    fn text(&self) -> String;

    /// The day's flaws. Other methods take their places in this list.
    fn flaws(&self) -> &'static [Flaw];

    /// The right answer, unless the part has no meaning for this input.
    fn right(&mut self, part: Part) -> Option<Answer>;

    /// Whether `given` is right. Several answers may be.
    fn is_right(&mut self, part: Part, given: &Answer) -> bool {
        self.right(part).as_ref() == Some(given)
    }

    /// What a solver with `flaws` would print. `given` is what one did print, if that is known.
    fn predict(&mut self, flaws: &[usize], part: Part, given: Option<&Answer>) -> Prediction;

    /// The work done so far, in units of about 30 ns. Budgets count this and not time, so that a
    /// diagnosis is the same on every machine.
    fn work(&self) -> u64;

    /// An input with the same answers, which `flaw` does no harm to. It serves the flaws that
    /// predict [`Anything`](Prediction::Anything).
    fn twin(&self, _flaw: usize) -> Option<String> {
        None
    }

    /// What it has that some solvers trip over, such as "a reversed label pair".
    fn features(&mut self) -> Vec<String>;

    /// What is worth checking where no cause is found for `given`.
    fn traps(&mut self, part: Part, given: &Answer) -> Vec<String>;

    /// Facts to compare with one's own solver. They do not give the answer away.
    fn checkpoints(&mut self, part: Part) -> Vec<Checkpoint>;
}
