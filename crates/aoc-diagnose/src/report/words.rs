//! The verdicts and their evidence in words. Each sentence stands once, for the terminal and the page. What the user can do
//! about it differs between those, so they add that by themselves.

use std::fmt;

use aoc_common::answer::Part;
use aoc_common::text::{excerpt, listed};
use itertools::{Itertools, chain};

use super::{
    CaseResult, Delivery, Fault, Finding, Grounds, Inputs, LineBreak, Paragraph, Recheck, Report,
    Verdict, WrongAnswer,
};
use crate::case::Origin;
use crate::causes::Cause;
use crate::runner::{Ending, Output};

impl fmt::Display for Inputs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let others = match (self.others, self.are_like_the_sites) {
            (1, true) => "an input like the site's".into(),
            (1, false) => "an input unlike the site's".into(),
            (count, true) => format!("{count} inputs like the site's"),
            (count, false) => format!("{count} inputs"),
        };
        match (self.has_own, self.others) {
            (true, 0) => f.write_str("your input"),
            (true, _) => write!(f, "your input and on {others}"),
            (false, _) => f.write_str(&others),
        }
    }
}

impl Inputs {
    fn is_empty(self) -> bool {
        !self.has_own && self.others == 0
    }

    /// The verdict on a part that is right on these, and undecided for this `reason`.
    fn undecided_since(self, reason: &str) -> String {
        if self.is_empty() {
            format!("undecided: {reason}")
        } else {
            format!("undecided: it is right on {self}, but {reason}")
        }
    }
}

impl Finding {
    /// The verdict with its grounds.
    pub fn sentence(&self) -> String {
        let part = self.part;
        let grounds = match &self.grounds {
            Grounds::NotRun => return format!("Part {part} was not run."),
            Grounds::Endless(output) => {
                let evidence = on_a_tiny_input(output);
                return format!(
                    "{evidence}, and gave no answer to part {part}. So that part is undecided."
                );
            }
            Grounds::Right(inputs) => format!("right on {inputs}"),
            Grounds::Wrong { on, is_right_on_own: true } => {
                format!("right on your input, but wrong on {on}")
            }
            Grounds::Wrong { on, .. } => format!("wrong on {on}"),
            Grounds::NotPrinted => "missing: your solver printed no answer to it".into(),
            Grounds::NeverFinds => {
                "missing: not even a tiny input gets a real answer. Either it is not written yet, \
                 or its search never finds a path"
                    .into()
            }
            Grounds::Unclear => "undecided: it is not clear which value is its answer".into(),
            Grounds::Stopped { right, on } => {
                right.undecided_since(&format!("it was stopped before its answer on {on}"))
            }
            Grounds::OnlyItsOwn => {
                "undecided: it is right on your input, but breaks off on every other. If it \
                 asserts your own answer, take that out"
                    .into()
            }
            Grounds::HeldUp { right } if right.is_empty() => {
                right.undecided_since("no answer to it was seen")
            }
            Grounds::HeldUp { right } => {
                right.undecided_since("it did not get as far on the others")
            }
            Grounds::Unreadable { right } => {
                right.undecided_since("its answer was not found in every output")
            }
        };
        format!("Part {part} is {grounds}.")
    }
}

fn on_a_tiny_input(output: &Output) -> String {
    let Ending::TimedOut(limit) = output.ending else {
        return "Your solver ran into a limit even on a tiny input".into();
    };
    let seconds = limit.as_secs_f64();
    let evidence = match output.processor_time {
        Some(used) if 2 * used >= limit => {
            format!("used {:.1} s of processor time", used.as_secs_f64())
        }
        Some(_) => format!("spent {seconds:.1} s, mostly waiting"),
        None => format!("ran for {seconds:.1} s"),
    };
    format!("Your solver does not end: on a tiny input it {evidence}")
}

impl Recheck {
    /// How the failure has fared. `subject` names it, as "The last failure" does.
    pub fn sentence(&self, subject: &str) -> String {
        let parts = |parts: &[Part]| parts.iter().join(" and part ");
        match self.part {
            _ if self.is_fixed() => format!("{subject} is fixed."),
            Some(part) if self.failing.contains(&part) => {
                format!("{subject} still fails, in part {part}.")
            }
            Some(part) => {
                format!("{subject} is in part {part}, which was not judged on it this time.")
            }
            None if !self.failing.is_empty() => {
                format!("{subject} still fails, in part {}.", parts(&self.failing))
            }
            None if self.passing.is_empty() => format!("{subject} could not be judged this time."),
            None => {
                format!("{subject} now gets the right answer to part {}.", parts(&self.passing))
            }
        }
    }
}

impl Delivery {
    /// Where the solver gets its input. `place` is the view's name for that.
    pub fn sentence(&self, place: &str) -> String {
        let remark = if self.has_an_example {
            " (that is one of the puzzle's examples, and not your own input)"
        } else {
            ""
        };
        if self.has_an_effect {
            format!("Found your solver's input: {place}{remark}")
        } else {
            format!("No input made a difference where your solver reads it: {place}{remark}")
        }
    }

    /// What the verdicts depend on, if anything.
    pub fn condition_in_words(&self) -> Option<&'static str> {
        Some(match self.condition? {
            LineBreak::Harms => {
                "This holds only if the input has no line break at its end. The site's download has one."
            }
            LineBreak::IsNeeded => {
                "This holds only if the input has a line break at its end, as the site's download has."
            }
        })
    }
}

impl Fault {
    /// What went wrong, as the end of a sentence.
    pub fn message(&self) -> Paragraph {
        let WrongAnswer { part, given, is_printed, expected } = match self {
            Self::WrongAnswer(wrong) => wrong,
            Self::NoAnswer(output) if output.has_finished() => {
                return output.ending_in_words().after("no answer can be told. It");
            }
            Self::NoAnswer(output) => return output.ending_in_words().after("it"),
        };
        if !is_printed {
            return format!("it printed no answer to part {part}.").into();
        }
        let instead =
            expected.as_ref().map_or("is wrong".into(), |right| format!("should be {right}"));
        format!("it says {} for part {part}, which {instead}.", excerpt(&given.to_string())).into()
    }
}

impl Report {
    /// What the runs showed besides the verdicts, a paragraph each.
    pub fn evidence(&self) -> Vec<Paragraph> {
        let mut paragraphs = Vec::new();
        for finding in Part::BOTH.into_iter().filter_map(|part| self.finding(part)) {
            let Some(quotation) = &finding.quotation else { continue };
            let input = match quotation.origin {
                Origin::Own => "your input",
                Origin::Site => "an input like the site's",
                _ => "a small input",
            };
            paragraphs.push(
                format!("On {input}, part {} was read from: {}", finding.part, quotation.line)
                    .into(),
            );
        }
        paragraphs.extend(self.on_the_first_mishap());
        if self.findings.iter().all(|finding| finding.verdict() == Verdict::Right) {
            paragraphs.extend(
                self.median_time()
                    .map(|time| format!("A full-size input takes it about {time:.1?}.").into()),
            );
        }
        let failed = self.cases.iter().filter(|case| !case.counts);
        let failed = failed.filter_map(|case| {
            Some(format!("{} ({})", excerpt(&case.name), case.fault.as_ref()?.reason().name()))
        });
        let failed = listed(failed, 3);
        if !failed.is_empty() {
            paragraphs.push(
                format!("Of the inputs unlike the site's, which do not count, it fails {failed}.")
                    .into(),
            );
        }
        paragraphs
    }

    /// How the first case that counts ended without an answer, unless the smallest failure shows that better.
    fn on_the_first_mishap(&self) -> Vec<Paragraph> {
        let is_shown = self
            .smallest
            .as_ref()
            .is_some_and(|failure| failure.output.is_some() && !failure.is_another_matter);
        let is_asking = self.findings.iter().any(|finding| !finding.choices.is_empty());
        let mishap = |case: &CaseResult| {
            let fault @ Fault::NoAnswer(output) = case.fault.as_ref()? else { return None };
            if is_shown || !case.counts || (is_asking && output.has_finished()) {
                return None;
            }
            let input = if case.origin == Origin::Own {
                "your input".into()
            } else {
                format!("the input {}", excerpt(&case.name))
            };
            Some(
                chain!(
                    [fault.message().after(&format!("On {input},"))],
                    output.whereabouts_in_words()
                )
                .collect(),
            )
        };
        self.cases.iter().find_map(mishap).unwrap_or_default()
    }

    /// Each different cause, with the words that introduce it.
    pub fn causes_in_words(&self) -> Vec<(String, &Cause)> {
        let groups = self
            .causes
            .chunk_by(|one, other| (one.name, &one.advice) == (other.name, &other.advice));
        groups
            .map(|same| {
                (
                    format!(
                        "Cause in part {}",
                        same.iter().map(|cause| cause.part).join(" and part ")
                    ),
                    &same[0],
                )
            })
            .collect()
    }

    /// That all is well, or that a failure cannot be shown. `None` if neither is so.
    pub fn last_word(&self) -> Option<String> {
        let with = |verdict: Verdict| {
            self.findings.iter().filter(move |finding| finding.verdict() == verdict)
        };
        if self.has_failed {
            let is_slow = with(Verdict::Wrong).count() == 0;
            return (self.smallest.is_none() && !is_slow)
                .then(|| "No other input was seen to fail.".into());
        }
        match with(Verdict::Right).collect_vec()[..] {
            _ if with(Verdict::Undecided).count() > 0 => None,
            [] => None,
            [only] => Some(format!("On every input that counts, part {} is right.", only.part)),
            _ => Some("On every input that counts, your solver is right.".into()),
        }
    }
}
