//! `--once`: what the solver prints for one input, and whether that is right.

use aoc_common::answer::Part;
use aoc_common::cli::{CommandResult, Status, output};
use aoc_common::text::{excerpt, printable};
use aoc_diagnose::{Ending, NoVerdict, Outcome, Run, SingleRun};
use itertools::Itertools;

use super::Judge;
use crate::view::text;

pub(super) fn show<I>(single: &SingleRun<I>, options: &Judge) -> CommandResult {
    let SingleRun { output: printed, run, choices } = single;
    let shown = |text: &str| {
        text.lines().map(|line| printable(&line.replace('\t', "    ")) + "\n").join("")
    };
    let mut lines = shown(&printed.stdout);
    output::to_stderr(&shown(&printed.stderr));
    match &printed.ending {
        Ending::Finished | Ending::Crashed(_) => {}
        Ending::TimedOut(_) | Ending::Blocked(..) => {
            output::note(&format!("it {}", printed.ending_in_words().text));
        }
    }
    if let Some(advice) = &printed.advice {
        output::note(advice);
    }
    for place in printed.whereabouts_in_words() {
        output::to_stderr(&format!("{place}\n"));
    }
    let parts = options.answers.parts.parts();
    let status = match run {
        Ok(run) => {
            for &part in parts {
                lines += &verdict(run, part, options.reveal || run.case.size.is_tiny());
                if !choices[part].is_empty() {
                    lines += &format!(" {}", text::offer(part, &choices[part]));
                }
                lines.push('\n');
            }
            let is_clear = parts.iter().all(|&part| choices[part].is_empty());
            match parts {
                _ if parts.iter().any(|&part| run.fails(part)) => Status::Wrong,
                _ if is_clear && parts.iter().any(|&part| run.passes(part)) => Status::Success,
                _ => Status::Refused,
            }
        }
        Err(NoVerdict::NotRun(reason)) => {
            output::note(&format!("there is no verdict. {}", reason.explanation()[0].text));
            Status::Refused
        }
        Err(NoVerdict::BadInput(error)) => {
            output::note(&format!("there is no verdict, since this is no valid input: {error}"));
            if printed.has_finished() { Status::Success } else { Status::Wrong }
        }
    };
    output::with_status(output::print(|out| out.write_all(lines.as_bytes())), status)
}

fn verdict<I>(run: &Run<I>, part: Part, may_show_answers: bool) -> String {
    let instead = match run.case.answer(part) {
        Some(answer) if may_show_answers => format!(" It should be {answer}."),
        _ => String::new(),
    };
    let fault = match run.outcome(part) {
        _ if run.passes(part) => return format!("Part {part} is right on this input."),
        None => return format!("No answer to part {part} can be told in this output.{instead}"),
        Some(Outcome::Answered(given)) => {
            format!("is wrong on this input: the solver says {}", excerpt(&given.to_string()))
        }
        Some(Outcome::Silent) => "got no answer on this input: the solver ended without one".into(),
        Some(Outcome::Crashed) => "got no answer on this input: the solver broke off".into(),
        Some(Outcome::TimedOut | Outcome::OverLimit) => {
            "got no answer on this input: the solver was stopped".into()
        }
    };
    format!("Part {part} {fault}.{instead}")
}
