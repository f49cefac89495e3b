//! All that is known about a solver, as data. The terminal, JSON and the page are views of it.

use std::time::Duration;

use aoc_common::answer::{Answer, Part};
use aoc_common::input::InputError;
use aoc_common::text::{counted, excerpt, listed};
use itertools::Itertools;
use serde::Serialize;

use crate::case::Origin;
use crate::causes::Cause;
use crate::failure::Failure;
use crate::input::PuzzleInput;
use crate::judge::Plan;
use crate::method::InputMethod;
use crate::output::{Choice, Pattern};

/// All that is known about a solver. While the judge works, it only ever grows.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// How the failure that was saved before has fared.
    pub earlier: Option<Recheck>,
    /// How the solver gets its input, once that is known.
    pub method: Option<InputMethod>,
    /// Whether what stood there is one of the puzzle's examples, and not the user's own input.
    pub has_an_example: bool,
    /// Why the solver could not be judged at all.
    pub not_run: Option<NotRun>,
    /// The verdicts, in the order that they became known.
    pub findings: Vec<Finding>,
    /// The user's input and the listed cases, as far as they were run.
    pub cases: Vec<CaseResult>,
    /// How many of the listed cases were not.
    pub skipped: usize,
    /// Whether the solver printed the same for every input.
    pub is_constant: bool,
    /// Whether it kept running after its answers, so that it was stopped early.
    pub was_cut_short: bool,
    /// The known mistakes that the runs show.
    pub causes: Vec<Cause>,
    /// Whether a case that counts has failed.
    pub has_failed: bool,
    /// The smallest failure that may be shown.
    pub smallest: Option<Failure>,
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

/// The verdict on one part, with its grounds.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The part.
    pub part: Part,
    /// The verdict.
    pub verdict: Verdict,
    /// It in words, such as "Part 1 is right on your input."
    pub sentence: String,
    /// What the user can do to get further.
    pub remedy: Option<Remedy>,
    /// The line that was taken as its answer.
    pub line: Option<String>,
    /// What the user chose when they were asked where it stands.
    pub chosen: Option<Pattern>,
}

/// What the user can do about a verdict that is neither right nor wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// Say which of these is the answer.
    Choose(Vec<Choice>),
    /// Say where the answer stands, if it is printed.
    SayWhere,
    /// Give the solver more time.
    Wait,
    /// Judge only the other part.
    SkipPart,
}

/// Why a solver could not be judged.
#[derive(Clone, Debug)]
pub enum NotRun {
    /// There is nothing that could be started. The text says why, and what to do.
    Unfit(String),
    /// It broke off before it read any input. The text follows "it".
    BrokeOff(String),
    /// Something else ended it. The text follows "it".
    Blocked(String),
    /// No input made a difference. The text follows "it", and says what it did.
    Unreached(String),
    /// What it reads at home is no sound input.
    BadInput(InputMethod, InputError),
}

/// How a failure that was saved before has fared.
#[derive(Clone, Debug)]
pub struct Recheck {
    /// The name of its case.
    pub name: String,
    /// The parts that still fail.
    pub failing: Vec<Part>,
}

/// How the solver fared on one case.
#[derive(Clone, Debug)]
pub struct CaseResult {
    /// The name of the case.
    pub name: String,
    /// Where it comes from.
    pub origin: Origin,
    /// Its text.
    pub text: String,
    /// Whether it counts for the verdicts.
    pub counts: bool,
    /// Whether the solver got to its end by itself.
    pub has_finished: bool,
    /// The solver's time, without any build.
    pub elapsed: Duration,
    /// What went wrong, if anything did.
    pub fault: Option<Fault>,
}

/// What went wrong on one case.
#[derive(Clone, Debug)]
pub struct Fault {
    /// What sort of thing.
    pub reason: Reason,
    /// It in words.
    pub message: String,
    /// The details, if it is a wrong answer.
    pub wrong_answer: Option<WrongAnswer>,
}

/// The ways to fail a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Reason {
    /// An answer is wrong, or is not given.
    WrongAnswer,
    /// No answer can be told in the output.
    Unreadable,
    /// The solver broke off.
    Crash,
    /// It ran out of time.
    Timeout,
    /// It printed too much.
    Flood,
}

/// An answer that is wrong.
#[derive(Clone, Debug)]
pub struct WrongAnswer {
    /// Its part.
    pub part: Part,
    /// What the solver said.
    pub given: Answer,
    /// The right answer, unless that would be a spoiler.
    pub expected: Option<Answer>,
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

impl Reason {
    /// Its stable name, such as `wrong-answer`.
    pub fn name(self) -> &'static str {
        match self {
            Self::WrongAnswer => "wrong-answer",
            Self::Unreadable => "unreadable",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::Flood => "flood",
        }
    }
}

impl NotRun {
    /// The reason, in a sentence or two. Any further lines quote the solver.
    pub fn explanation(&self) -> String {
        match self {
            Self::Unfit(reason) => format!("Your solver was not run. {reason}"),
            Self::BrokeOff(mishap) => {
                format!("Your solver did not get as far as an input. It {mishap}")
            }
            Self::Blocked(mishap) => format!("Your solver could not be judged. It {mishap}"),
            Self::Unreached(did) => format!(
                "Your solver's input could not be reached, which says nothing against the solver. It {did}."
            ),
            Self::BadInput(method, error) => {
                let place = match method {
                    InputMethod::File(file) | InputMethod::Embedded { file, .. } => excerpt(file),
                    _ => "what it is given".into(),
                };
                format!(
                    "Your solver reads {place}, which holds no sound input: {error}.\nTo go on, {}.",
                    error.help()
                )
            }
        }
    }
}

impl Report {
    /// The report on a solver that could not be judged by this `plan`.
    pub fn of<I: PuzzleInput>(reason: NotRun, plan: &Plan<I>) -> Self {
        let finding = |part: Part| Finding {
            part,
            verdict: Verdict::NotRun,
            sentence: format!("Part {part} was not run."),
            remedy: None,
            line: None,
            chosen: None,
        };
        let findings = plan.parts().into_iter().map(finding).collect();
        Self { not_run: Some(reason), findings, ..Self::default() }
    }

    /// The verdict on `part`. `None` if that was not asked for, or is not known yet.
    pub fn verdict(&self, part: Part) -> Option<Verdict> {
        self.finding(part).map(|finding| finding.verdict)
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

    /// What else the runs showed, a paragraph each. Any further lines of one quote the solver.
    pub fn evidence(&self) -> Vec<String> {
        let mut paragraphs = Vec::new();
        for finding in Part::BOTH.into_iter().filter_map(|part| self.finding(part)) {
            let part = finding.part;
            paragraphs.extend(
                finding
                    .line
                    .iter()
                    .map(|line| format!("Part {part} was read from the line: {line}")),
            );
        }
        if self.is_constant {
            paragraphs.push("It prints the same for every input.".into());
        }
        // The smallest failure shows a wrong answer better than a large input does.
        let is_worth_telling = |case: &&CaseResult| match &case.fault {
            Some(fault) if fault.reason == Reason::WrongAnswer => case.origin == Origin::Own,
            Some(_) => case.counts,
            None => false,
        };
        let is_asking =
            self.findings.iter().any(|finding| matches!(finding.remedy, Some(Remedy::Choose(_))));
        if let Some(case) = self.cases.iter().find(is_worth_telling)
            && let Some(fault) = &case.fault
            && !(is_asking && fault.reason == Reason::Unreadable)
        {
            let place =
                if case.origin == Origin::Own { "your input".into() } else { excerpt(&case.name) };
            paragraphs.push(format!("On {place}: {}", fault.message));
        }
        if self.was_cut_short {
            paragraphs.push("It kept running after it had printed an answer, so on other inputs it was stopped at that point.".into());
        }
        paragraphs.extend(
            self.median_time()
                .map(|median| format!("A full-size input takes it about {median:.1?}.")),
        );
        paragraphs.extend(self.on_cases_that_do_not_count());
        if self.skipped > 0 {
            paragraphs.push(format!("Left out to save time: {}.", counted(self.skipped, "input")));
        }
        paragraphs
    }

    /// That all is well, or that a failure cannot be shown. `None` if neither is so.
    pub fn last_word(&self) -> Option<String> {
        let with = |verdict: Verdict| {
            self.findings.iter().filter(move |finding| finding.verdict == verdict)
        };
        if self.has_failed {
            let text = "No other input was seen to fail.";
            return self.smallest.is_none().then(|| text.into());
        }
        match with(Verdict::Right).collect_vec()[..] {
            _ if with(Verdict::Undecided).count() > 0 => None,
            [] => None,
            [only] => Some(format!("On every input that counts, part {} is right.", only.part)),
            _ => Some("On every input that counts, your solver is right.".into()),
        }
    }

    fn on_cases_that_do_not_count(&self) -> Option<String> {
        let extras = self.cases.iter().filter(|case| !case.counts).collect_vec();
        let failure = |case: &&CaseResult| {
            Some(format!("{} ({})", excerpt(&case.name), case.fault.as_ref()?.reason.name()))
        };
        let failures = extras.iter().filter_map(failure).collect_vec();
        let all = counted(extras.len(), "input");
        if !failures.is_empty() {
            return Some(format!(
                "Of {all} unlike the site's, which do not count, it fails {}.",
                listed(failures, 3)
            ));
        }
        (!extras.is_empty()).then(|| format!("It also passes {all} unlike the site's."))
    }
}
