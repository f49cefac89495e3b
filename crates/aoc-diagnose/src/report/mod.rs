//! All that is known about a solver, as data. The terminal, JSON and the page are views of it.

mod cases;
mod ending;
mod failure;
mod not_run;
mod paragraph;
mod words;

use std::time::Duration;

use aoc_common::answer::Part;
pub use cases::{CaseResult, Fault, Reason, WrongAnswer};
pub use failure::Failure;
use itertools::Itertools;
pub use not_run::NotRun;
pub use paragraph::Paragraph;
use serde::Serialize;

use crate::case::{Origin, Run};
use crate::causes::Cause;
use crate::method::InputMethod;
use crate::output::{Choice, Pattern};
use crate::runner::Output;

/// All that is known about a solver. While the judge works, it only ever grows.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// How the failure that was saved before has fared.
    pub earlier: Option<Recheck>,
    /// How the solver gets its input, once that is known.
    pub delivery: Option<Delivery>,
    /// Why the solver could not be judged at all.
    pub not_run: Option<NotRun>,
    /// The verdicts, in the order that they are to be told.
    pub findings: Vec<Finding>,
    /// The user's input and the listed cases, as far as they were run.
    pub cases: Vec<CaseResult>,
    /// How many of the listed cases were not.
    pub skipped: usize,
    /// The known mistakes that the runs show.
    pub causes: Vec<Cause>,
    /// Whether a case that counts has failed.
    pub has_failed: bool,
    /// The smallest failure that may be shown.
    pub smallest: Option<Failure>,
}

/// How the solver gets its input.
#[derive(Clone, Debug)]
pub struct Delivery {
    /// Where.
    pub method: InputMethod,
    /// Whether what stood there is one of the puzzle's examples, and not the user's own input.
    pub has_an_example: bool,
    /// Whether what the solver does was seen to depend on it.
    pub has_an_effect: bool,
    /// What it needs of the input's end, if it has no input of its own to show that.
    pub condition: Option<LineBreak>,
}

/// What a line break at the end of its input does to a solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineBreak {
    /// It works only without one.
    Harms,
    /// It works only with one.
    IsNeeded,
}

/// What can be said about one part of a solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Its answer was seen, and was right, on every input that counts.
    Right,
    /// An answer is wrong, or the solver crashed before it.
    Wrong,
    /// The solver gives no real answer to this part.
    Missing,
    /// Its answer cannot be told among all that it prints, or was not seen on every input.
    Undecided,
    /// The solver could not be put to work.
    NotRun,
}

/// What is known about one part.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The part.
    pub part: Part,
    /// What its verdict rests on.
    pub grounds: Grounds,
    /// What its answer may be, if the user must say.
    pub choices: Vec<Choice>,
    /// A line that was taken as its answer.
    pub quotation: Option<Quotation>,
    /// What the user chose when they were asked where it stands.
    pub chosen: Option<Pattern>,
}

/// Why a part has its verdict.
#[derive(Clone, Debug)]
pub enum Grounds {
    /// It is right on all these.
    Right(Inputs),
    /// It is wrong.
    Wrong {
        /// The first input that it fails.
        on: Inputs,
        /// Whether it passes the user's own all the same.
        is_right_on_own: bool,
    },
    /// The solver ends without an answer to it.
    NotPrinted,
    /// Its answer is `0`, `None` or the like, even on tiny inputs.
    NeverFinds,
    /// The user must say where its answer stands.
    Unclear,
    /// The solver was stopped on inputs that count, and on a tiny one too, where it did this.
    Endless(Box<Output>),
    /// It was stopped, but ends on the tiny inputs.
    Stopped {
        /// What it passed.
        right: Inputs,
        /// What it was stopped on.
        on: Inputs,
    },
    /// It passes the user's input, and breaks off on every other.
    OnlyItsOwn,
    /// Something else kept it from this part.
    HeldUp {
        /// What it passed.
        right: Inputs,
    },
    /// Some output is worded unlike the rest.
    Unreadable {
        /// What it passed.
        right: Inputs,
    },
    /// See [`Report::not_run`].
    NotRun,
}

/// Some inputs that count.
#[derive(Clone, Copy, Debug)]
pub struct Inputs {
    /// Whether the user's own is among them.
    pub has_own: bool,
    /// How many others there are.
    pub others: usize,
    /// Whether all are like the site's.
    pub are_like_the_sites: bool,
}

/// A line of the solver's output.
#[derive(Clone, Debug)]
pub struct Quotation {
    /// The line.
    pub line: String,
    /// What sort of input it was printed for.
    pub origin: Origin,
}

/// How a failure that was saved before has fared, on the very same bytes.
#[derive(Clone, Debug)]
pub struct Recheck {
    /// The name of its case.
    pub name: String,
    /// The part that failed then, if that is known.
    pub part: Option<Part>,
    /// The parts that fail now.
    pub failing: Vec<Part>,
    /// Those that pass.
    pub passing: Vec<Part>,
}

impl Verdict {
    /// Its stable name, such as `not-run`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Wrong => "wrong",
            Self::Missing => "missing",
            Self::Undecided => "undecided",
            Self::NotRun => "not-run",
        }
    }
}

impl Grounds {
    /// The verdict that follows.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Right(_) => Verdict::Right,
            Self::Wrong { .. } => Verdict::Wrong,
            Self::NotPrinted | Self::NeverFinds => Verdict::Missing,
            Self::NotRun => Verdict::NotRun,
            _ => Verdict::Undecided,
        }
    }
}

impl Finding {
    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        self.grounds.verdict()
    }
}

impl Recheck {
    pub(crate) fn of<I>(run: &Run<I>, part: Option<Part>) -> Self {
        Self {
            name: run.case.name.clone(),
            part,
            failing: Part::BOTH.into_iter().filter(|&part| run.fails(part)).collect(),
            passing: Part::BOTH.into_iter().filter(|&part| run.passes(part)).collect(),
        }
    }

    /// Whether the part that failed now passes.
    pub fn is_fixed(&self) -> bool {
        self.part.is_some_and(|part| self.passing.contains(&part))
    }
}

impl Report {
    /// The report on a solver that could not be judged in these `parts`.
    pub fn of(reason: NotRun, parts: &[Part]) -> Self {
        let finding = |&part: &Part| Finding {
            part,
            grounds: Grounds::NotRun,
            choices: Vec::new(),
            quotation: None,
            chosen: None,
        };
        Self {
            not_run: Some(reason),
            findings: parts.iter().map(finding).collect(),
            ..Self::default()
        }
    }

    /// The verdict on `part`. `None` if that was not asked for, or is not known yet.
    pub fn verdict(&self, part: Part) -> Option<Verdict> {
        self.finding(part).map(Finding::verdict)
    }

    /// The same with its grounds.
    pub fn finding(&self, part: Part) -> Option<&Finding> {
        self.findings.iter().find(|finding| finding.part == part)
    }

    /// The solver's median time on the inputs like the site's that it finished.
    pub fn median_time(&self) -> Option<Duration> {
        let timed =
            self.cases.iter().filter(|case| case.has_finished && case.origin <= Origin::Site);
        let times = timed.map(|case| case.elapsed).sorted().collect_vec();
        times.get(times.len().checked_sub(1)? / 2).copied()
    }

    /// The first run that was kept from its end by something else than the solver.
    pub fn first_blocked(&self) -> Option<&Output> {
        if let Some(NotRun::Blocked(output)) = &self.not_run {
            return Some(output);
        }
        self.cases.iter().find_map(|case| match &case.fault {
            Some(Fault::NoAnswer(output)) if output.obstacle().is_some() => Some(&**output),
            _ => None,
        })
    }

    /// The failures to show. After the smallest comes one for each cause that it does not bear out.
    pub fn failures(&self) -> Vec<&Failure> {
        let smallest_part = self.smallest.as_ref().map(|failure| failure.part);
        let shown = self.causes.iter().find(|cause| Some(cause.part) == smallest_part);
        let others =
            self.causes.iter().filter(|cause| shown.is_none_or(|shown| shown.name != cause.name));
        self.smallest
            .iter()
            .chain(others.unique_by(|cause| cause.name).map(|cause| &cause.example))
            .collect()
    }
}
