//! Answers go to standard output or a file; notes and errors go to standard error.

mod file;

use std::io::{self, BufWriter, Write};

pub use file::write_file;
use serde_json::Value;

use super::{Failure, Outcome, Verdict};
use crate::answer::Answer;
use crate::text::{is_unprintable, printable};

/// Gives `write` a buffered standard output.
///
/// # Errors
/// If writing fails.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Outcome {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out)?;
    out.flush()?;
    Ok(Verdict::Answered)
}

/// Prints text that has colour codes. They are dropped off a terminal and under `NO_COLOR`.
///
/// # Errors
/// If writing fails.
pub fn print_coloured(text: &str) -> Outcome {
    anstream::stdout().lock().write_all(text.as_bytes())?;
    Ok(Verdict::Answered)
}

/// Prints `value` on one line.
///
/// # Errors
/// If writing fails.
pub fn json_line(value: &Value) -> Outcome {
    print(|out| writeln!(out, "{}", json_text(value)))
}

/// JSON itself lets some control characters stand raw, so those are escaped here.
pub(super) fn json_text(value: &Value) -> String {
    let mut text = String::new();
    for symbol in value.to_string().chars() {
        match is_unprintable(symbol) {
            true => text += &format!("\\u{:04x}", u32::from(symbol)),
            false => text.push(symbol),
        }
    }
    text
}

pub(super) fn answer_json(answer: &Answer) -> Value {
    match answer {
        Answer::NoPath => Value::Null,
        Answer::Number(number) => Value::from(*number),
        Answer::Text(text) => Value::from(text.as_str()),
    }
}

/// The outcome of a check whose report has been `printed`. The verdict stands even if nobody read it.
///
/// # Errors
/// If printing failed for another reason than a closed pipe.
pub fn with_verdict(printed: Outcome, has_passed: bool) -> Outcome {
    match printed {
        Ok(_) | Err(Failure::ClosedPipe) => {
            Ok(if has_passed { Verdict::Answered } else { Verdict::Wrong })
        }
        failure => failure,
    }
}

/// Prints one line on standard error.
pub fn note(text: &str) {
    to_stderr(&note_line(text));
}

pub(super) fn note_line(text: &str) -> String {
    format!("note: {}\n", printable(text))
}

/// If this fails there is nowhere left to say so.
pub(super) fn to_stderr(text: &str) {
    let _ = anstream::stderr().lock().write_all(text.as_bytes());
}
