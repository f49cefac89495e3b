//! `why`: what is known about one answer.

use aoc_common::answer::Answer;
use aoc_common::cli::{CommandResult, Failure, JsonOption, Naming, PartsOption, Progress, output};
use aoc_diagnose::{Checkpoint, Diagnosis, PuzzleInput, Reply, read_reply, verdict_on, why_in};
use serde::Serialize;

use crate::Day;

/// The options of `why`.
#[derive(Clone, Debug, clap::Args)]
#[group(skip)]
pub struct Why {
    /// What your solver printed; or none, hang or crash
    #[arg(allow_negative_numbers = true)]
    answer: String,
    #[command(flatten)]
    parts: PartsOption,
    /// Print the right answer too
    #[arg(long)]
    reveal: bool,
    #[command(flatten)]
    format: JsonOption,
}

impl Why {
    /// How the output can name an input that the user did not.
    pub fn naming(&self) -> Naming {
        self.format.naming()
    }

    /// Prints what is known for the part that was asked for, or else for both. `read` gives the input, and
    /// is called only once the answer is understood.
    ///
    /// # Errors
    /// If the answer is none to this puzzle, `read` or writing fails, or the first part that is tried
    /// has no meaning for the input.
    pub fn run<D: Day>(&self, read: impl FnOnce() -> Result<D::Input, Failure>) -> CommandResult {
        let vocabulary = D::Input::VOCABULARY;
        let reply = read_reply(&self.answer, vocabulary.widest_kind()).map_err(Failure::Request)?;
        if let Some(part) = self.parts.part {
            reply.check_is_for(part).map_err(Failure::Request)?;
        }
        let input = read()?;

        let study = input.study();
        let mut diagnoses = Vec::new();
        for &part in self.parts.parts() {
            let diagnose = || why_in::<D::Input>(&study, part, reply.answer());
            match input.check_has_meaning(part) {
                Ok(()) => diagnoses.extend(Progress::during("trying mistakes", diagnose)),
                Err(error) if diagnoses.is_empty() => return Err(Failure::Request(error)),
                Err(error) => output::note(&error.to_string()),
            }
        }
        // A word is no answer to a part that asks for a number, unless a known mistake gives it.
        if let [only] = &diagnoses[..]
            && only.matches.is_empty()
        {
            read_reply(&self.answer, vocabulary.kinds[only.part]).map_err(Failure::Request)?;
        }
        if self.format.json {
            let mut json = DiagnosisJson::new(&diagnoses[0], self.reveal);
            json.part2 =
                diagnoses.get(1).map(|second| Box::new(DiagnosisJson::new(second, self.reveal)));
            return output::json_line(&json);
        }
        let lines = self.lines(&reply, &diagnoses, D::PROGRAM);
        output::print(|out| writeln!(out, "{}", lines.join("\n")))
    }

    fn lines(&self, reply: &Reply, diagnoses: &[Diagnosis], program: &str) -> Vec<String> {
        let mut lines = vec![verdict_on(reply, diagnoses)];
        if self.reveal {
            for Diagnosis { part, expected, .. } in diagnoses {
                lines.push(format!("The answer to part {part} is {expected}."));
            }
        }
        let Some(likeliest) = diagnoses.iter().min_by_key(|diagnosis| unlikeness(diagnosis)) else {
            return lines;
        };
        if !likeliest.is_correct {
            lines.extend(known_mistakes(diagnoses));
            lines.push("\nOne answer cannot show a cause. Many can:".into());
            lines.push(format!("  {program} judge -- YOUR COMMAND"));
        }
        if !likeliest.hints.traps.is_empty() {
            lines.push("\nWorth checking:".into());
            lines.extend(likeliest.hints.traps.iter().map(|trap| format!("- {trap}")));
        }
        lines.push("\nCheckpoints, to compare with your solver:".into());
        let facts = &likeliest.hints.checkpoints;
        let width = facts.iter().map(|fact| fact.name.len()).max().unwrap_or(0);
        lines.extend(facts.iter().map(|fact| format!("  {:width$}  {}", fact.name, fact.value)));
        lines
    }
}

fn known_mistakes(diagnoses: &[Diagnosis]) -> Vec<String> {
    let mut lines = Vec::new();
    for diagnosis in diagnoses.iter().filter(|diagnosis| !diagnosis.matches.is_empty()) {
        lines.push(format!("\n{}", diagnosis.matches_in_words()));
        lines.extend(
            diagnosis
                .matches
                .iter()
                .map(|mistake| format!("- {}: {}", mistake.name, mistake.advice)),
        );
    }
    if lines.is_empty() {
        lines.push(format!("\n{}", diagnoses[0].matches_in_words()));
    }
    lines
}

/// How unlikely it is that the answer was meant for this part, which decides whose hints are shown.
fn unlikeness(diagnosis: &Diagnosis) -> u64 {
    match (&diagnosis.given, &diagnosis.expected) {
        _ if diagnosis.is_correct => 0,
        (Answer::Text(_), Answer::Text(_)) => 1,
        (&Answer::Number(given), &Answer::Number(expected)) => {
            given.max(expected).saturating_mul(100) / given.min(expected).max(1)
        }
        _ => u64::MAX,
    }
}

/// A [`Diagnosis`] with the documented keys.
#[derive(Serialize)]
pub(crate) struct DiagnosisJson {
    correct: bool,
    matches: Vec<&'static str>,
    advice: Vec<String>,
    undecided: Vec<&'static str>,
    traps: Vec<String>,
    checkpoints: Vec<Checkpoint>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expected: Option<Answer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    part2: Option<Box<Self>>,
}

impl DiagnosisJson {
    /// It holds the right answer only if it is to `reveal` that.
    pub(crate) fn new(diagnosis: &Diagnosis, reveal: bool) -> Self {
        Self {
            correct: diagnosis.is_correct,
            matches: diagnosis.matches.iter().map(|mistake| mistake.name).collect(),
            advice: diagnosis.matches.iter().map(|mistake| mistake.advice.clone()).collect(),
            undecided: diagnosis.undecided.clone(),
            traps: diagnosis.hints.traps.clone(),
            checkpoints: diagnosis.hints.checkpoints.clone(),
            expected: reveal.then(|| diagnosis.expected.clone()),
            part2: None,
        }
    }
}
