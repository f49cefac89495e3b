//! Answers go to standard output or a file; notes and errors go to standard error.

mod file;

use std::io::{self, BufWriter, Write};

pub use file::write_file;
use serde::Serialize;

use super::{CommandResult, Failure, Status};
use crate::text::{is_unprintable, printable};

/// Gives `write` a buffered standard output.
///
/// # Errors
/// If writing fails.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> CommandResult {
    let mut out = BufWriter::with_capacity(1 << 15, io::stdout().lock());
    write(&mut out)?;
    out.flush()?;
    Ok(Status::Success)
}

/// Prints text that has colour codes. They are dropped off a terminal and under `NO_COLOR`.
///
/// # Errors
/// If writing fails.
pub fn print_coloured(text: &str) -> CommandResult {
    anstream::stdout().lock().write_all(text.as_bytes())?;
    Ok(Status::Success)
}

/// Prints `value` as JSON, on one line.
///
/// # Errors
/// If writing fails.
pub fn json_line(value: &impl Serialize) -> CommandResult {
    print(|out| writeln!(out, "{}", json_text(value)))
}

/// JSON itself lets some control characters stand raw, so those are escaped here.
pub(super) fn json_text(value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).expect("our types have only strings as keys");
    let mut text = String::with_capacity(json.len());
    for symbol in json.chars() {
        if is_unprintable(symbol) {
            text += &format!("\\u{:04x}", u32::from(symbol));
        } else {
            text.push(symbol);
        }
    }
    text
}

/// Ends a check whose report has been `printed`. Its `status` stands even if nobody read that.
///
/// # Errors
/// If printing failed for another reason than a closed pipe.
pub fn with_status(printed: CommandResult, status: Status) -> CommandResult {
    match printed {
        Ok(_) | Err(Failure::ClosedPipe) => Ok(status),
        Err(failure) => Err(failure),
    }
}

/// Prints one line on standard error.
pub fn note(text: &str) {
    to_stderr(&note_line(text));
}

pub(super) fn note_line(text: &str) -> String {
    format!("note: {}\n", printable(text))
}

/// Writes `text` to standard error. If that fails, there is nowhere left to say so.
pub fn to_stderr(text: &str) {
    let _ = anstream::stderr().lock().write_all(text.as_bytes());
}
