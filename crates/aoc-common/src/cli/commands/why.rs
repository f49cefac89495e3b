//! `why`: putting a diagnosis into words.

use std::cmp::Ordering;
use std::io::{self, Write};

use serde_json::{Value, json};

use crate::answer::{Answer, Diagnosis, Part};
use crate::cli::output::{self, answer_json};
use crate::cli::{Failure, JsonOption, Outcome, PartOption, Progress};
use crate::text::printable;

/// The options of `why`.
#[derive(Clone, Debug, clap::Args)]
#[group(skip)]
pub struct Why {
    /// What your solver printed, or `none` for no path
    #[arg(allow_negative_numbers = true)]
    answer: Answer,
    #[command(flatten)]
    part: PartOption,
    #[command(flatten)]
    format: JsonOption,
}

impl Why {
    /// The answer in question.
    pub fn answer(&self) -> &Answer {
        &self.answer
    }

    /// Prints what `diagnose` finds.
    ///
    /// # Errors
    /// If `diagnose` or writing fails.
    pub fn run(self, diagnose: impl FnOnce(Part, Answer) -> Result<Diagnosis, Failure>) -> Outcome {
        let part = self.part.part;
        let diagnosis = Progress::during("trying mistakes", || diagnose(part, self.answer))?;
        if self.format.json {
            return output::json_line(&as_json(&diagnosis));
        }
        output::print(|out| write_text(out, part, &diagnosis))
    }
}

pub(super) fn as_json(diagnosis: &Diagnosis) -> Value {
    let matches = diagnosis.matches.iter();
    json!({
        "correct": diagnosis.is_correct(),
        "matches": Value::from_iter(matches.clone().map(|mistake| mistake.name)),
        "advice": Value::from_iter(matches.map(|mistake| mistake.advice.as_str())),
        "undecided": diagnosis.undecided,
        "traps": diagnosis.traps,
        "expected": answer_json(&diagnosis.expected),
    })
}

pub(super) fn write_text(out: &mut dyn Write, part: Part, diagnosis: &Diagnosis) -> io::Result<()> {
    let given = match &diagnosis.given {
        Answer::NoPath => "\"No path\"".to_owned(),
        answer => printable(&answer.to_string()),
    };
    if diagnosis.is_correct() {
        return writeln!(out, "{given} is right for part {part}.");
    }
    let how = match (diagnosis.compare(), &diagnosis.given, &diagnosis.expected) {
        (Some(Ordering::Greater), ..) => ": it is too high",
        (Some(_), ..) => ": it is too low",
        (_, Answer::NoPath, _) => ": there is a path",
        (_, _, Answer::NoPath) => ": there is no path",
        _ => "",
    };
    writeln!(out, "{given} is wrong for part {part}{how}.")?;
    for mistake in &diagnosis.matches {
        writeln!(out, "It matches {}. {}", mistake.name, mistake.advice)?;
    }
    if diagnosis.matches.is_empty() {
        writeln!(out, "No known mistake gives it. Things to check for this input:")?;
        diagnosis.traps.iter().try_for_each(|trap| writeln!(out, "- {trap}"))?;
    }
    if !diagnosis.undecided.is_empty() {
        let names = diagnosis.undecided.join(", ");
        writeln!(out, "Left undecided, as the search ran out of its budget: {names}.")?;
    }
    Ok(())
}
