//! Reading a solver's answers and marking them.

use std::fmt;

use itertools::Itertools;

use super::cases::StoredCase;
use super::child::{Exit, OUTPUT_LIMIT};
use crate::answer::{Answer, Part};
use crate::input::lines;
use crate::text::printable;

/// The most characters of a solver's output that are quoted.
const QUOTED: usize = 160;

pub(super) struct Marked {
    pub(super) case: StoredCase,
    pub(super) fault: Option<Fault>,
}

/// Why a case failed.
pub(super) enum Fault {
    Wrong { part: Part, given: Answer, expected: Answer },
    NoAnswer(Exit),
}

/// The first fault of a run, if it has one.
pub(super) fn mark(ending: Exit, expected: &[(Part, Answer)]) -> Option<Fault> {
    let Exit::Finished { output } = &ending else { return Some(Fault::NoAnswer(ending)) };
    for (part, right) in expected {
        match answer_to(*part, output, expected.len() == 1) {
            Some(given) if given == *right => {}
            Some(given) => {
                return Some(Fault::Wrong { part: *part, given, expected: right.clone() });
            }
            None => return Some(Fault::NoAnswer(ending)),
        }
    }
    None
}

/// Lines like `Part 1: X` may stand among others. Bare answers must be all that there is.
fn answer_to(part: Part, output: &str, is_only_part: bool) -> Option<Answer> {
    let lines: Vec<_> =
        lines(output).map(|line| line.text.trim()).filter(|line| !line.is_empty()).collect();
    let labelled = |part: Part| {
        lines.iter().rev().filter_map(|line| line.split_once(':')).find_map(|(label, answer)| {
            label.replace(' ', "").eq_ignore_ascii_case(&format!("part{part}")).then_some(answer)
        })
    };
    let text = match (labelled(part), labelled(part.other()), &lines[..]) {
        (Some(text), ..) => text,
        (_, None, [only]) if is_only_part => only,
        (_, None, both @ [_, _]) => both[part as usize - 1],
        _ => return None,
    };
    text.parse().ok()
}

impl Fault {
    /// A stable name for scripts.
    pub(super) fn name(&self) -> &'static str {
        match self {
            Self::Wrong { .. } => "wrong-answer",
            Self::NoAnswer(Exit::Finished { .. }) => "unreadable",
            Self::NoAnswer(Exit::Crashed { .. }) => "crash",
            Self::NoAnswer(Exit::TimedOut(_)) => "timeout",
            Self::NoAnswer(Exit::Flooded) => "flood",
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wrong { part, given, expected } => {
                write!(
                    f,
                    "part {part} should be {}, but the solver says {}",
                    quote(expected),
                    quote(given)
                )
            }
            Self::NoAnswer(Exit::Finished { output }) => {
                write!(
                    f,
                    "its answers are not a line each, bare or as `Part 1: X`: it printed `{}`",
                    quote(output)
                )
            }
            Self::NoAnswer(Exit::Crashed { status, errors }) => {
                write!(f, "it crashed with {status}")?;
                // Some languages put the cause first and some last.
                let said = lines(errors.trim()).map(|line| line.text).collect_vec();
                match said[..] {
                    [] => Ok(()),
                    [only] => write!(f, ": {}", quote(only)),
                    [first, second] => write!(f, ": {} {}", quote(first), quote(second)),
                    [first, second, .., last] => {
                        write!(f, ": {} {} … {}", quote(first), quote(second), quote(last))
                    }
                }
            }
            Self::NoAnswer(Exit::TimedOut(limit)) => {
                write!(f, "it was stopped at the time limit of {limit:?}")
            }
            Self::NoAnswer(Exit::Flooded) => {
                write!(f, "it passed the output limit of {} MiB", OUTPUT_LIMIT >> 20)
            }
        }
    }
}

fn quote(text: impl fmt::Display) -> String {
    let text = text.to_string();
    let mut symbols = text.trim().chars();
    let start: String = symbols.by_ref().take(QUOTED).collect();
    printable(&start) + symbols.next().map_or("", |_| "…")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_are_read_bare_or_labelled() {
        let both = |output| Part::BOTH.map(|part| answer_to(part, output, false));
        let right = [Some(Answer::Number(58)), Some(Answer::NoPath)];
        assert_eq!(both("58\r\nnone\r\n"), right);
        assert_eq!(both("debug\nPart 2: no path\npart1:58"), right);
        assert_eq!(both("debug\n58\nnone"), [None, None]);
        assert_eq!(both("58"), [None, None]);
    }

    #[test]
    fn one_part_may_be_one_line() {
        assert_eq!(answer_to(Part::Two, "26\n", true), Some(Answer::Number(26)));
        assert_eq!(answer_to(Part::Two, "23\n26\n", true), Some(Answer::Number(26)));
        assert_eq!(answer_to(Part::Two, "Part 1: 26\n", true), None);
    }
}
