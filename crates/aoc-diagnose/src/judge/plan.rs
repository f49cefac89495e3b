//! What the judge is asked to do, and who is told.

use std::time::Duration;

use aoc_common::answer::Part;

use crate::case::{Case, Origin};
use crate::input::PuzzleInput;
use crate::method::Place;
use crate::output::{Choice, Instructions};
use crate::report::Report;

/// What a solver is judged on.
#[derive(Clone, Debug)]
pub struct Plan<I> {
    /// The user's own input, if they name it. Otherwise it is what the solver has at home.
    pub own: Option<String>,
    /// Whether that is judged too.
    pub judges_own: bool,
    /// Whether it is taken as it stands, even if it seems damaged.
    pub as_is: bool,
    /// Whether its right answers may be shown.
    pub reveals: bool,
    /// The other cases, those that matter most first.
    pub cases: Vec<Case<I>>,
    /// Whether all of them are run, even after a failure.
    pub runs_all: bool,
    /// Whether those unlike the site's count too. They always do if there are no others.
    pub is_strict: bool,
    /// A failure that was found before, which is tried first.
    pub earlier: Option<Earlier<I>>,
    /// The only place for the input, if the user has named it.
    pub place: Option<Place>,
    /// Which of several inputs in a source file is meant, from 1.
    pub pick: Option<usize>,
    /// What the user has said about the solver's output.
    pub instructions: Instructions,
    /// A fixed time limit for every run.
    pub timeout: Option<Duration>,
}

/// A failure that was found before.
#[derive(Clone, Debug)]
pub struct Earlier<I> {
    /// Its input.
    pub case: Case<I>,
    /// The part that failed, if that is known.
    pub part: Option<Part>,
}

impl<I: PuzzleInput> Earlier<I> {
    /// The failure on exactly this `text`, if that is an input.
    pub fn new(name: &str, text: &str, part: Option<Part>) -> Option<Self> {
        let input = I::read(text.as_bytes(), true).ok()?;
        Some(Self {
            case: Case { text: text.into(), ..Case::new(name, Origin::Given, input) },
            part,
        })
    }
}

impl<I: PuzzleInput> Plan<I> {
    /// The plan with these `cases`, when the user has said nothing else.
    pub fn new(cases: Vec<Case<I>>) -> Self {
        Self {
            own: None,
            judges_own: true,
            as_is: false,
            reveals: false,
            cases,
            runs_all: false,
            is_strict: false,
            earlier: None,
            place: None,
            pick: None,
            instructions: Instructions::default(),
            timeout: None,
        }
    }

    /// The same with all the built-in cases.
    pub fn built_in() -> Self {
        Self::new([I::site_cases(), I::other_cases()].concat())
    }

    /// The parts that are to be judged.
    pub fn parts(&self) -> Vec<Part> {
        self.instructions.only.map_or(Part::BOTH.into(), |part| vec![part])
    }

    /// Whether `case` counts for the verdicts.
    pub(super) fn counts(&self, case: &Case<I>) -> bool {
        let has_site_cases = self.cases.iter().any(|case| case.origin == Origin::Site);
        case.origin <= if has_site_cases && !self.is_strict { Origin::Site } else { Origin::Beyond }
    }
}

/// What the judge is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Finding how the solver reads and prints.
    Connecting,
    /// Running the cases.
    Judging,
    /// Looking into a failure.
    Shrinking,
}

impl Stage {
    /// It in a few words.
    pub fn description(self) -> &'static str {
        match self {
            Self::Connecting => "finding its input and its answers",
            Self::Judging => "judging",
            Self::Shrinking => "shrinking the failure",
        }
    }
}

/// Whoever watches the judge. `()` watches nothing, and answers no question.
#[expect(async_fn_in_trait, reason = "the judge runs on one thread")]
pub trait Audience {
    /// Is told what is known so far, as the work goes on.
    fn update(&mut self, _stage: Stage, _report: &Report) {}

    /// Which of the `choices` is the answer to `part`. With `None`, the part stays undecided.
    async fn ask(&mut self, _part: Part, _choices: &[Choice]) -> Option<usize> {
        None
    }
}

impl Audience for () {}
