//! `why`: the options, and a diagnosis as text or JSON.

use std::convert::Infallible;

use itertools::Itertools;
use serde_json::{Value, json};

use crate::answer::{Answer, Diagnosis, Part};
use crate::cli::output::{self, answer_json};
use crate::cli::{Failure, JsonOption, Outcome, Progress};
use crate::cli::{part_parser, parts};
use crate::diagnose::Finding;

/// The options of `why`.
#[derive(Clone, Debug, clap::Args)]
#[group(skip)]
pub struct Why {
    /// What your solver printed; or none, hang or crash
    #[arg(allow_negative_numbers = true, value_parser = |text: &str| Ok::<_, Infallible>((text.to_owned(), Answer::from_report(text))))]
    answer: (String, Answer),
    /// The part that it answers [default: try both]
    #[arg(short, long, value_parser = part_parser())]
    part: Option<Part>,
    /// Print the right answer too
    #[arg(long)]
    reveal: bool,
    #[command(flatten)]
    format: JsonOption,
}

impl Why {
    /// The answer in question.
    pub fn answer(&self) -> &Answer {
        &self.answer.1
    }

    /// Prints what `diagnose` finds for one part, which is part 1 unless another was asked for.
    ///
    /// # Errors
    /// If `diagnose` or writing fails.
    pub fn run(self, diagnose: impl FnOnce(Part, Answer) -> Result<Diagnosis, Failure>) -> Outcome {
        let part = self.part.unwrap_or(Part::One);
        self.print(&[(part, diagnose(part, self.answer().clone())?)], "judge -- YOUR SOLVER")
    }

    /// Prints what `diagnose` finds for the part that was asked for, or else for both. `judge` is
    /// the command that goes further.
    ///
    /// # Errors
    /// If writing fails, or `diagnose` does for the first part that is tried.
    pub fn run_parts(
        self,
        judge: &str,
        mut diagnose: impl FnMut(Part, Answer) -> Result<Diagnosis, Failure>,
    ) -> Outcome {
        let mut diagnoses = Vec::new();
        for &part in parts(&self.part) {
            match Progress::during("trying mistakes", || diagnose(part, self.answer().clone())) {
                Ok(diagnosis) => diagnoses.push((part, diagnosis)),
                Err(failure) if diagnoses.is_empty() => return Err(failure),
                Err(failure) => output::note(&failure.to_string()),
            }
        }
        self.print(&diagnoses, judge)
    }

    fn print(&self, diagnoses: &[(Part, Diagnosis)], judge: &str) -> Outcome {
        if !self.format.json {
            let lines = self.lines(diagnoses, judge);
            return output::print(|out| writeln!(out, "{}", lines.join("\n")));
        }
        let mut object = as_json(&diagnoses[0].1);
        if let Some((_, second)) = diagnoses.get(1) {
            object["part2"] = as_json(second);
        }
        output::json_line(&object)
    }

    fn lines(&self, diagnoses: &[(Part, Diagnosis)], judge: &str) -> Vec<String> {
        let finding = Finding::of_report(&self.answer.0, diagnoses);
        let mut lines = vec![finding.verdict];
        for (part, diagnosis) in diagnoses.iter().filter(|_| self.reveal) {
            lines.push(format!("The answer to part {part} is {}.", diagnosis.expected));
        }
        lines.extend(finding.explanation);
        lines.extend(finding.traps.iter().map(|trap| format!("- {trap}")));
        if !finding.is_right {
            lines.push(format!("\nMany inputs tell more than one. Next, run: {judge}"));
        }
        let facts = finding.checkpoints.iter();
        if let Some(width) = facts.clone().map(|fact| fact.name.len()).max() {
            lines.push("\nCheckpoints, to compare with your solver:".into());
            lines.extend(facts.map(|fact| format!("  {:width$}  {}", fact.name, fact.value)));
        }
        lines
    }
}

pub(super) fn as_json(diagnosis: &Diagnosis) -> Value {
    let matches = diagnosis.matches.iter();
    let checkpoints =
        diagnosis.checkpoints.iter().map(|fact| json!({ "name": fact.name, "value": fact.value }));
    json!({
        "correct": diagnosis.is_correct(),
        "matches": Value::from_iter(matches.clone().map(|mistake| mistake.name)),
        "causes": diagnosis.causes,
        "advice": Value::from_iter(matches.map(|mistake| mistake.advice.as_str())),
        "undecided": diagnosis.undecided,
        "traps": diagnosis.traps,
        "checkpoints": checkpoints.collect_vec(),
        "expected": answer_json(&diagnosis.expected),
    })
}
