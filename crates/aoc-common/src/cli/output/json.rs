//! JSON that is also safe on a terminal.

use serde_json::Value;

use crate::answer::Answer;
use crate::cli::Outcome;
use crate::text::is_unprintable;

/// Prints `value` on one line.
///
/// # Errors
/// If writing fails.
pub fn json_line(value: &Value) -> Outcome {
    super::print(|out| writeln!(out, "{}", json_text(value)))
}

/// JSON itself lets some control characters stand raw, so those are escaped here.
pub(in crate::cli) fn json_text(value: &Value) -> String {
    let mut text = String::new();
    for piece in value.to_string().split_inclusive(is_unprintable) {
        match piece.char_indices().next_back().filter(|&(_, last)| is_unprintable(last)) {
            Some((end, last)) => text += &format!("{}\\u{:04x}", &piece[..end], u32::from(last)),
            None => text += piece,
        }
    }
    text
}

pub(in crate::cli) fn answer_json(answer: &Answer) -> Value {
    match answer {
        Answer::NoPath => Value::Null,
        Answer::Number(number) => Value::from(*number),
        Answer::Text(text) => Value::from(text.as_str()),
    }
}
