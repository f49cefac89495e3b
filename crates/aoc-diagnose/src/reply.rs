//! Reading an answer that someone types.

use aoc_common::answer::{Answer, Part};
use aoc_common::input::InputError;
use aoc_common::text::excerpt;
use itertools::Itertools;

use crate::case::Outcome;
use crate::tokens::{AnswerKind, Meaning, Token, Vocabulary};

/// What someone says that their solver did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    /// What they typed, without white space around it.
    pub typed: String,
    /// What that means.
    pub outcome: Outcome,
    /// The part that they labelled it with, if any.
    pub part: Option<Part>,
}

impl Reply {
    /// The answer that it gives. A crash or a hang finds no path.
    pub fn answer(&self) -> Answer {
        self.outcome.answer().unwrap_or(Answer::NoPath)
    }

    /// The answer as the site wants it, if it was typed in another way.
    pub fn site_spelling(&self) -> Option<String> {
        let answer = self.answer();
        let spelling = answer.to_string();
        if answer == Answer::NoPath || spelling == self.typed { None } else { Some(spelling) }
    }

    /// Checks that this can be an answer to `part`.
    ///
    /// # Errors
    /// If it is labelled as the other part's.
    pub fn check_is_for(&self, part: Part) -> Result<(), InputError> {
        if self.part != Some(part.other()) {
            return Ok(());
        }
        let cause = format!("`{}` is labelled part {}", excerpt(&self.typed), part.other());
        Err(InputError::new(cause, format!("give what your solver printed for part {part}")))
    }
}

/// Reads one answer, or `hang` or `crash`. A label, quotes and a unit may stand around it.
///
/// # Errors
/// If `text` holds no answer of this `kind`, or several.
///
/// ```
/// use aoc_common::answer::Answer;
/// use aoc_diagnose::{AnswerKind, read_reply};
///
/// assert_eq!(read_reply("Part 2: 370 steps.", AnswerKind::Steps)?.answer(), Answer::Number(370));
/// assert!(read_reply("banana", AnswerKind::Steps).is_err());
/// # Ok::<(), aoc_common::input::InputError>(())
/// ```
pub fn read_reply(text: &str, kind: AnswerKind) -> Result<Reply, InputError> {
    let typed = text.trim();
    let tokens = Vocabulary::plain(kind).tokens(typed);
    let outcome = if typed.eq_ignore_ascii_case("hang") {
        Outcome::TimedOut
    } else if typed.eq_ignore_ascii_case("crash") || is_an_error(typed, &tokens) {
        Outcome::Crashed
    } else {
        Outcome::Answered(only_answer(&tokens).ok_or_else(|| not_an_answer(typed, kind))?)
    };
    let mut labels = tokens.iter().filter_map(|token| match token.meaning {
        Meaning::Label(part) => Some(part),
        _ => None,
    });
    Ok(Reply { typed: typed.into(), outcome, part: labels.all_equal_value().ok() })
}

/// Whether this is the message of a crash, such as `KeyError: 0`. No value in that is an answer.
fn is_an_error(typed: &str, tokens: &[Token]) -> bool {
    const SIGNS: [&str; 8] =
        ["Error", "Exception", "Panic", "Panicked", "Traceback", "Fault", "Segfault", "Overflow"];
    // A sign is a whole word, or the last one of a name such as `KeyError`.
    tokens.iter().filter(|token| token.meaning == Meaning::Word).any(|token| {
        let word = &typed[token.span.clone()];
        SIGNS.iter().any(|sign| word.eq_ignore_ascii_case(sign) || word.ends_with(sign))
    })
}

fn only_answer(tokens: &[Token]) -> Option<Answer> {
    let mut answers = tokens.iter().filter_map(Token::value).collect_vec();
    // A word may have its length beside it.
    if answers.iter().any(|answer| matches!(answer, Answer::Text(_))) {
        answers.retain(|answer| answer.number().is_none());
    }
    answers.into_iter().exactly_one().ok().cloned()
}

fn not_an_answer(text: &str, kind: AnswerKind) -> InputError {
    let wanted = match kind {
        AnswerKind::Steps => "one number of steps",
        AnswerKind::Word { description, .. } => description,
    };
    let cause = match text {
        "" => "no answer was given".to_owned(),
        _ => format!("`{}` is not {wanted}", excerpt(text)),
    };
    InputError::new(cause, "give what your solver printed for this part, or none, hang or crash")
}
