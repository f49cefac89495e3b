//! One line of a list of passcodes.

use aoc_common::input::{InputError, Line};
use aoc_common::text::is_unprintable;

use crate::Passcode;

/// What people put around a word to set it off.
pub(super) const MARKS: [char; 15] =
    ['"', '\'', '`', '*', '_', '“', '”', '‘', '’', '«', '»', '(', ')', '[', ']'];

/// White space, with the invisible marks that copying from the web or joining files leaves.
fn is_padding(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{200b}' | '\u{feff}')
}

pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(is_padding)
}

/// The word in `text` if that is one in quotes or the like, or a site's passcode with a full stop.
pub(super) fn unquoted(text: &str) -> Option<&str> {
    let unstopped = text.trim_end_matches(['.', ',', ';']);
    let word = unstopped.trim_matches(MARKS).trim_end_matches('.');
    let is_set_off = unstopped.starts_with(MARKS) && unstopped.ends_with(MARKS);
    let is_word = !word.is_empty() && word.chars().all(char::is_alphanumeric);
    (word.len() < text.len() && is_word && (is_set_off || Passcode::looks_typical(word)))
        .then_some(word)
}

/// Whether a trimmed line is what a list of passcodes would hold.
pub(super) fn is_bare(text: &str) -> bool {
    objection(text).is_none() && text.contains(char::is_alphanumeric) && !is_code(text)
}

/// Whether `text` is a caption, starts with a command of rich text, or has eight lower-case letters among
/// the marks of an assignment, a call or such a command.
pub(super) fn is_code(text: &str) -> bool {
    let mut words = text.split(|symbol: char| !symbol.is_alphanumeric());
    let has_syntax =
        text.contains(['=', ':', '(', '"', '\'', '\\', '}']) && unquoted(text).is_none();
    text.ends_with(':')
        || text.trim_start_matches('{').starts_with('\\')
        || (has_syntax && words.any(Passcode::looks_typical))
}

pub(super) fn read(line: Line<'_>) -> Result<Passcode, InputError> {
    let indent = line.text.len() - line.text.trim_start_matches(is_padding).len();
    let text = trim(line.text);
    let text = unquoted(text).unwrap_or(text);
    let passcode =
        Passcode::new(text).map_err(|error| error.at(line, indent + Passcode::MAX_BYTES))?;
    let Some((offset, what)) = objection(text) else { return Ok(passcode) };
    let cause = format!("this line {what}, so it is not taken as a passcode");
    Err(InputError::new(cause, "keep one passcode a line, in UTF-8").at(line, indent + offset))
}

/// Where and why `text` is plainly no passcode.
fn objection(text: &str) -> Option<(usize, &'static str)> {
    let is_markup = (text.contains('<') && text.contains('>'))
        || ["```", "~~~", "{\"", "[\"", "{\\rtf"].iter().any(|start| text.starts_with(start));
    if is_markup {
        return Some((0, "is markup"));
    }
    if is_maze_row(text) {
        return Some((0, "is a row of a maze"));
    }
    text.char_indices().find_map(|(offset, symbol)| match symbol {
        char::REPLACEMENT_CHARACTER => Some((offset, "is not valid UTF-8")),
        _ if symbol.is_whitespace() => Some((offset, "holds several words")),
        _ if is_unprintable(symbol) => Some((offset, "holds a control character")),
        _ => None,
    })
}

pub(super) fn is_maze_row(text: &str) -> bool {
    let is_tile = |symbol| matches!(symbol, '#' | '.');
    text.chars().all(|symbol| is_tile(symbol) || symbol.is_alphabetic() || symbol.is_whitespace())
        && text.contains('#')
        && text.matches(is_tile).count() >= 5
}
