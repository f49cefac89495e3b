//! What is known about a single answer. One answer cannot show a cause, so this only states facts.

use aoc_common::answer::{Answer, Part};
use aoc_common::text::excerpt;
use itertools::Itertools;
#[cfg(feature = "threads")]
use rayon::prelude::*;
use serde::Serialize;

use crate::case::is_placeholder;
use crate::{Hints, Outcome, Prediction, PuzzleInput, Reply, Study};

/// What is known about someone's answer to one part.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The part.
    pub part: Part,
    /// The answer in question.
    pub given: Answer,
    /// Our answer.
    pub expected: Answer,
    /// Whether the answer in question is right. It may be, and yet differ from ours, in a tie.
    pub is_correct: bool,
    /// The known mistakes that give exactly the answer in question. So may other slips.
    pub matches: Vec<Match>,
    /// The mistakes whose search ran out of its budget, so that they may match too.
    pub undecided: Vec<&'static str>,
    /// What to check by oneself.
    pub hints: Hints,
}

/// A known mistake that gives exactly the answer in question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Match {
    /// Its stable name, such as `off-by-one`.
    pub name: &'static str,
    /// What goes wrong, and how to fix it.
    pub advice: String,
}

/// Tries each known mistake on `given`. `None` if `part` has no meaning for `input`.
pub fn why<I: PuzzleInput>(input: &I, part: Part, given: Answer) -> Option<Diagnosis> {
    why_in::<I>(&input.study(), part, given)
}

/// The same for a `study` that may serve both parts.
pub fn why_in<I: PuzzleInput>(study: &I::Study, part: Part, given: Answer) -> Option<Diagnosis> {
    let right_answers = study.answers(part);
    let mut diagnosis = Diagnosis {
        part,
        expected: right_answers.first()?.clone(),
        is_correct: right_answers.contains(&given),
        matches: Vec::new(),
        undecided: Vec::new(),
        hints: study.hints(part, &given),
        given,
    };
    if diagnosis.is_correct {
        diagnosis.hints.traps.clear();
        return Some(diagnosis);
    }
    // However long it went on, a search for a number would not print a word.
    let is_of_another_kind =
        matches!(diagnosis.given, Answer::Text(_)) && !I::VOCABULARY.kinds[part].is_word();
    let mistakes = I::MISTAKES.iter().filter(|mistake| mistake.parts.contains(&part)).collect_vec();
    #[cfg(feature = "threads")]
    let each = mistakes.par_iter().with_max_len(1);
    #[cfg(not(feature = "threads"))]
    let each = mistakes.iter();
    let predictions: Vec<_> = each.map(|mistake| (mistake.predict)(study, part)).collect();
    for (mistake, variants) in mistakes.iter().zip(predictions) {
        let matching = variants.iter().filter(|variant| variant.prediction.gives(&diagnosis.given));
        let details = matching.map(|variant| variant.detail.as_str()).collect_vec();
        if !details.is_empty() {
            diagnosis
                .matches
                .push(Match { name: mistake.name, advice: mistake.advice_for(&details) });
        } else if !is_of_another_kind
            && variants.iter().any(|variant| variant.prediction == Prediction::Unknown)
        {
            diagnosis.undecided.push(mistake.name);
        }
    }
    Some(diagnosis)
}

/// Says whether `reply` is right, as an answer to the part of each of `diagnoses`. It never holds
/// the right answer unless the reply does.
pub fn verdict_on(reply: &Reply, diagnoses: &[Diagnosis]) -> String {
    let subject = match &reply.outcome {
        Outcome::Crashed => "A crash, which gives no answer,".to_owned(),
        Outcome::TimedOut => "A hang, which gives no answer,".to_owned(),
        _ if reply.answer() != Answer::NoPath => excerpt(&reply.answer().to_string()),
        _ if ["none", "no path"].contains(&reply.typed.to_lowercase().as_str()) => {
            "\"No path\"".into()
        }
        _ => format!("{}, taken to mean no path,", excerpt(&reply.typed)),
    };
    let mut right = diagnoses.iter().filter(|diagnosis| diagnosis.is_correct).peekable();
    if right.peek().is_none() {
        let mut parts =
            diagnoses.iter().map(|wrong| format!("part {}{}", wrong.part, wrong.how_it_is_wrong()));
        return format!("{subject} is wrong for {}.", parts.join(" and for "));
    }
    let parts = right.map(|diagnosis| format!("part {}", diagnosis.part)).join(" and for ");
    if reply.outcome.answer().is_none() {
        return format!("{subject} is to be expected for {parts}: there is no path.");
    }
    match reply.site_spelling() {
        Some(spelling) => {
            format!("{subject} is right for {parts}. On the site, type exactly: {spelling}")
        }
        None => format!("{subject} is right for {parts}."),
    }
}

impl Diagnosis {
    /// What introduces its [`matches`](Self::matches), or says that there are none.
    pub fn matches_in_words(&self) -> String {
        if self.matches.is_empty() {
            return "No known mistake was found to give exactly this answer.".into();
        }
        format!(
            "In part {}, these known mistakes give exactly this answer. Other slips may give it too.",
            self.part
        )
    }

    fn how_it_is_wrong(&self) -> &'static str {
        match (&self.given, &self.expected) {
            (Answer::Number(given), Answer::Number(expected)) if given > expected => " (too high)",
            (Answer::Number(_), Answer::Number(_)) => " (too low)",
            (_, Answer::NoPath) => " (there is no path)",
            (given, _) if is_placeholder(given) => " (there is a path)",
            _ => "",
        }
    }
}
