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

    /// What it has that some solvers trip over. That is no evidence, so no diagnosis asks for it.
    fn features(&mut self) -> Vec<String> {
        Vec::new()
    }

    /// What is worth checking where no cause is found for `given`.
    fn traps(&mut self, part: Part, given: &Answer) -> Vec<String>;

    /// Facts to compare with one's own solver. They do not give the answer away.
    fn checkpoints(&mut self, part: Part) -> Vec<Checkpoint>;

    /// What reading it had to ignore or repair.
    #[doc(hidden)]
    fn notes(&self) -> &[String] {
        &[]
    }

    /// Whether it is too large to be traced by hand, and then a measure of its size.
    #[doc(hidden)]
    fn size(&self) -> (bool, usize) {
        (true, self.text().len())
    }

    /// Inputs that are cut down from it by one step, the boldest first.
    #[doc(hidden)]
    fn cut_down(&self) -> Vec<Box<dyn Subject>> {
        Vec::new()
    }

    /// The ways to vary one thing of it.
    #[doc(hidden)]
    fn experiments(&self) -> Vec<Experiment> {
        Vec::new()
    }

    /// How the right answer comes about, and what `given` is.
    #[doc(hidden)]
    fn working(&self, _part: Part, _given: Option<&Answer>) -> Working {
        Working::default()
    }
}

/// Inputs that each differ from another in one thing of the same kind.
pub struct Experiment {
    /// What is changed, such as "the maze".
    pub noun: String,
    /// Each input, after the words that complete "It is right once the maze is".
    pub variants: Vec<(String, Box<dyn Subject>)>,
    /// What to say if the solver fails on them all.
    pub otherwise: String,
}

/// An input, solved for a reader.
#[derive(Clone, Debug, Default)]
pub struct Working {
    /// The route or the tree, as lines to be shown in a fixed width.
    pub lines: Vec<String>,
    /// What the wrong answer is, where that can be checked.
    pub remark: Option<String>,
}
