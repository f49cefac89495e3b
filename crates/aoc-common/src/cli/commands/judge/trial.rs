//! One run of the solver on one case, and its marks.

use itertools::Itertools;
use solver_harness::{Exit, Layout, OUTPUT_LIMIT, Output, Run, Sample, Value, Vocabulary};

use super::Examiner;
use super::cases::NamedCase;
use crate::answer::{Answer, Part};
use crate::diagnose::Printed;
use crate::text::excerpt;

/// How many lines of a solver's own words are kept from their start, and as many from their end.
const LINES_KEPT: usize = 8;

pub(super) struct Trial {
    pub(super) case: NamedCase,
    /// Only a little of its text is kept.
    pub(super) run: Run,
    output: Output,
    expected: [Option<String>; 2],
    /// What was read for each part.
    read: [Option<Value>; 2],
    pub(super) printed: Printed,
    /// The parts that it got right.
    right: Vec<Part>,
}

impl Trial {
    pub(super) fn new(case: NamedCase, run: Run, vocabulary: &Vocabulary) -> Self {
        let is_silent = run.exit == Exit::Finished && run.output.trim().is_empty();
        let said = if is_silent { &run.errors } else { &run.output };
        let output = Output::new(said, &String::from_utf8_lossy(&case.input), vocabulary);
        let run = Run { output: abridged(said), errors: abridged(&run.errors), ..run };
        let expected = Part::BOTH.map(|part| case.answer(part).map(Answer::to_string));
        let (read, printed, right) = Default::default();
        Self { case, run, output, expected, read, printed, right }
    }

    pub(super) fn sample(&self) -> Sample<'_> {
        Sample { output: &self.output, expected: &self.expected }
    }

    /// Reads the answers to `parts`, and checks them. To end without one is to find no path.
    pub(super) fn mark(&mut self, layout: &Layout, parts: &[Part], examiner: Option<Examiner>) {
        let has_ended = self.run.exit == Exit::Finished;
        self.read = layout.read(self.sample(), has_ended);
        let answer = |part: Part| {
            let read = self.read(part).and_then(|value| value.text.parse().ok());
            read.or(has_ended.then_some(Answer::NoPath))
        };
        let parts = parts.iter().filter(|&&part| self.case.answer(part).is_some());
        let timed_out = matches!(self.run.exit, Exit::TimedOut(_) | Exit::Flooded);
        self.printed =
            Printed { answers: parts.map(|&part| (part, answer(part))).collect(), timed_out };
        let is_right =
            |(part, given): &&(Part, Option<Answer>)| match (given, self.case.answer(*part)) {
                (Some(given), Some(Answer::NoPath)) => given.is_blank(),
                // A stored answer stands for all that tie with it.
                (Some(given), Some(expected)) if given != expected => examiner
                    .and_then(|day| (day.read)(&self.case.input).ok())
                    .is_some_and(|mut subject| {
                        subject.is_right(*part, given) && subject.is_right(*part, expected)
                    }),
                (given, _) => given.is_some(),
            };
        self.right = self.printed.answers.iter().filter(is_right).map(|&(part, _)| part).collect();
    }

    pub(super) fn read(&self, part: Part) -> Option<&Value> {
        self.read[part as usize - 1].as_ref()
    }

    pub(super) fn is_unreadable(&self) -> bool {
        self.read == [None, None]
    }

    /// Whether it gave a real answer to `part`, and no placeholder.
    pub(super) fn has_answer(&self, part: Part) -> bool {
        let is_found = self.case.has_path() && self.right.contains(&part);
        self.read(part).is_some_and(|value| is_found || !value.is_blank())
    }

    /// Whether it is marked on `part`, and did not get that right.
    pub(super) fn misses(&self, part: Part) -> bool {
        self.printed.answers.iter().any(|&(marked, _)| marked == part)
            && !self.right.contains(&part)
    }

    /// Whether it did the same as `other`. Messages may differ in numbers, such as times.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let words = |trial: &Self| trial.run.errors.replace(char::is_numeric, "");
        (&self.printed, self.run.exit) == (&other.printed, other.run.exit)
            && (self.run.exit == Exit::Finished || words(self) == words(other))
    }

    pub(super) fn has_stopped_before(&self, part: Part) -> bool {
        self.printed.answers.contains(&(part, None))
    }

    /// The first wrong answer, and the right one.
    pub(super) fn wrong_answer(&self) -> Option<(Part, Answer, &Answer)> {
        let mut missed = self.printed.answers.iter().filter(|(part, _)| self.misses(*part));
        missed.find_map(|(part, given)| Some((*part, given.clone()?, self.case.answer(*part)?)))
    }

    /// The stable name of its fault, if it has one.
    pub(super) fn reason(&self) -> Option<&'static str> {
        match self.run.exit {
            Exit::Crashed(_) => Some("crash"),
            Exit::TimedOut(_) => Some("timeout"),
            Exit::Flooded => Some("flood"),
            Exit::Finished if self.wrong_answer().is_none() => None,
            Exit::Finished if self.is_unreadable() => Some("unreadable"),
            Exit::Finished => Some("wrong-answer"),
        }
    }

    /// Its fault in words, with the right answer only if `reveal`.
    pub(super) fn message(&self, reveal: bool) -> String {
        match (self.run.exit, self.wrong_answer()) {
            (Exit::Crashed(status), _) => format!("it crashed with {status}{}", self.run.errors),
            (Exit::TimedOut(limit), _) => format!("it was stopped at the time limit of {limit:?}"),
            (Exit::Flooded, _) => {
                format!("it passed the output limit of {} MiB", OUTPUT_LIMIT >> 20)
            }
            _ if self.run.output.is_empty() => "it printed nothing".into(),
            (_, Some((part, given, expected))) if !self.is_unreadable() => {
                let instead =
                    if reveal { format!("should be {expected}") } else { "is wrong".into() };
                format!(
                    "the solver says {} for part {part}, which {instead}",
                    excerpt(&given.to_string())
                )
            }
            _ => format!("no answer can be told in what it printed:{}", self.run.output),
        }
    }
}

/// The first and last lines of `text`, each indented on a new line. Languages differ in where they
/// put the cause of a crash.
fn abridged(text: &str) -> String {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty()).collect_vec();
    if lines.len() > 2 * LINES_KEPT + 1 {
        lines.splice(LINES_KEPT..lines.len() - LINES_KEPT, ["…"]);
    }
    lines.iter().map(|line| format!("\n  | {}", excerpt(&line.replace('\t', "    ")))).collect()
}
