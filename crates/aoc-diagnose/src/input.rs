//! What a day must know about its inputs.

use std::ops::Range;

use aoc_common::answer::{Answer, Part};
use aoc_common::input::InputError;
use serde::Serialize;

use crate::{Case, Mistake, Variant, Vocabulary};

/// One day's input, such as a maze.
pub trait PuzzleInput: Clone + 'static {
    /// What its mistakes are tried on. That is the input itself, unless they have much work in common.
    type Study: Study;

    /// How its answers are written.
    const VOCABULARY: Vocabulary;
    /// The puzzle's examples.
    const EXAMPLES: &'static [&'static str];
    /// The mistakes that solvers of this day are known to make.
    const MISTAKES: &'static [Mistake<Self::Study>];

    /// Reads one input. With `as_is`, one that seems damaged is taken as it stands.
    ///
    /// # Errors
    /// If `bytes` hold none, or several.
    fn read(bytes: &[u8], as_is: bool) -> Result<Self, InputError>;

    /// Checks the user's own input, before an answer to it is called wrong.
    ///
    /// # Errors
    /// If it is most likely a damaged copy.
    fn check_own(&self) -> Result<(), InputError> {
        Ok(())
    }

    /// Checks that `part` can be asked of it.
    ///
    /// # Errors
    /// If it cannot, with the reason.
    fn check_has_meaning(&self, _part: Part) -> Result<(), InputError> {
        Ok(())
    }

    /// Where `text`, which may be source code, holds an input. The likeliest comes first.
    fn find_in(text: &str) -> Vec<Embedding>;

    /// Whether it could have come from the site.
    fn is_like_the_sites(&self) -> bool;

    /// The built-in cases that are like the site's.
    fn site_cases() -> Vec<Case<Self>>;

    /// The puzzle's examples, and cases that ask more than the site does. The quickest come first.
    fn other_cases() -> Vec<Case<Self>>;

    /// A case like the site's that shares with this input what may have made a solver fail on it.
    fn site_case_like(&self) -> Option<Case<Self>> {
        None
    }

    /// Small inputs to try a solver on, the most telling first. Both parts have a path in each.
    fn probes() -> &'static [Self];

    /// The input as a clean file.
    fn text(&self) -> String;

    /// Every answer that is right, ours first. There is none if `part` has no meaning here.
    fn right_answers(&self, part: Part) -> Vec<Answer>;

    /// How much work it is to trace by hand.
    fn size(&self) -> Size;

    /// Makes it ready for the mistakes to be tried.
    fn study(&self) -> Self::Study;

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

    /// What a solver gives that is off by the same amount for each of some thing. Each detail ends a sentence
    /// that says so.
    fn miscounts(&self, _part: Part) -> Vec<Variant> {
        Vec::new()
    }

    /// How the right answer comes about, and what the wrong answer `given` is.
    fn working(&self, part: Part, given: Option<&Answer>) -> Working;
}

/// An input that the known mistakes are tried on. It may keep what they have in common.
pub trait Study: Sync {
    /// As [`PuzzleInput::right_answers`].
    fn answers(&self, part: Part) -> Vec<Answer>;

    /// What someone whose answer is `given` can check. It must not give the right answer away.
    fn hints(&self, part: Part, given: &Answer) -> Hints;
}

/// Where an input stands in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Embedding {
    /// It is this one word.
    Word(String),
    /// It has rows, which take up these bytes. There are at least two.
    Rows(Vec<Range<usize>>),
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
    /// The inputs.
    pub variants: Vec<I>,
    /// Sentences that say where a solver fails, as far as they fit an input. The first is said that fits
    /// all inputs that it fails, and none that it passes.
    pub features: fn(&I) -> Vec<String>,
    /// What to say if it passes some, and no such sentence fits.
    pub if_one_passes: String,
    /// What to say if it fails on them all.
    pub if_all_fail: Option<&'static str>,
}

/// An input, solved for a reader.
#[derive(Clone, Debug, Default)]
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
