//! What a day must know about its inputs.

use aoc_common::answer::{Answer, Part, PerPart};
use serde::Serialize;

use crate::{AnswerKind, Mistake};

/// One day's input, such as a maze.
pub trait PuzzleInput: Clone + 'static {
    /// What each part asks for.
    const ANSWER_KINDS: PerPart<AnswerKind>;
    /// The mistakes that solvers of this day are known to make.
    const MISTAKES: &'static [Mistake<Self>];

    /// Small inputs to try a solver on, the most telling first. Both parts have a path in each.
    fn probes() -> &'static [Self];

    /// The input as a clean file.
    fn text(&self) -> String;

    /// Every answer that is right, ours first. There is none if `part` has no meaning here.
    fn right_answers(&self, part: Part) -> Vec<Answer>;

    /// How much work it is to trace by hand.
    fn size(&self) -> Size;

    /// Inputs that are like this one but smaller, the boldest step first.
    fn smaller(&self) -> Vec<Self>;

    /// Tiny inputs that share with this one something that no fixed probe could, such as its last letter.
    fn lookalikes(&self) -> Vec<Self> {
        Vec::new()
    }

    /// The ways to change one thing about it.
    fn experiments(&self) -> Vec<Experiment<Self>> {
        Vec::new()
    }

    /// How the right answer comes about, and what the wrong answer `given` is.
    fn working(&self, part: Part, given: Option<&Answer>) -> Working;

    /// What someone whose answer is `given` can check. It must not give the right answer away.
    fn hints(&self, part: Part, given: &Answer) -> Hints;
}

/// How large an input is. Any tiny one sorts before any large one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Size {
    /// It can be traced by hand. The number is the day's own measure.
    Tiny(usize),
    /// It cannot.
    Large(usize),
}

impl Size {
    /// Whether the input can be traced by hand.
    pub fn is_tiny(self) -> bool {
        matches!(self, Self::Tiny(_))
    }
}

/// Inputs that each differ from another in one thing of the same kind.
#[derive(Clone, Debug)]
pub struct Experiment<I> {
    /// What is changed, such as "the maze".
    pub subject: String,
    /// Each input, after the words that complete "It is right once the maze is".
    pub variants: Vec<(String, I)>,
    /// What to say if the solver fails on them all.
    pub if_all_fail: Option<&'static str>,
}

/// An input, solved for a reader.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Working {
    /// The input with its solution, as lines to be shown in a fixed width.
    pub lines: Vec<String>,
    /// What the wrong answer is, where that can be checked.
    pub remark: Option<String>,
}

/// What someone can check by themselves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Hints {
    /// What solvers trip over in this input.
    pub traps: Vec<String>,
    /// Facts to compare with one's own solver, in the order of its stages.
    pub checkpoints: Vec<Checkpoint>,
}

/// A fact about an input, to compare with what one's own solver finds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Checkpoint {
    /// What it is about.
    pub name: String,
    /// What a right solver finds.
    pub value: String,
}

impl Checkpoint {
    /// The fact that `name` has this `value`.
    pub fn new(name: impl Into<String>, value: impl ToString) -> Self {
        Self { name: name.into(), value: value.to_string() }
    }
}
