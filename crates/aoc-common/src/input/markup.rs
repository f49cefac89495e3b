//! The text that a web page or a JSON file shows, on the lines where it stands in the file.

use html5gum::{DefaultEmitter, Token, Tokenizer};
use serde_json::value::RawValue;
use serde_json::{Deserializer, Value};

/// Stands for a line break that is none in the file, such as `<br>` or JSON's `\n`.
pub const SOFT_BREAK: char = '\u{1e}';

/// The text of `file` if that is HTML or JSON, with each piece on the line where it stands.
///
/// ```
/// use aoc_common::input::strip_markup;
///
/// assert_eq!(strip_markup("<b\n>a</b> &amp; b").unwrap(), "\na & b");
/// assert_eq!(strip_markup("{\"key\":\n\"a\\nb\"}").unwrap(), "\na\u{1e}b\u{1e}");
/// assert_eq!(strip_markup("a < b"), None);
/// ```
pub fn strip_markup(file: &str) -> Option<String> {
    match file.trim_start().chars().next()? {
        '<' => Some(from_html(file)),
        '{' | '[' => from_json(file),
        _ => None,
    }
}

fn line_ends(text: &[u8]) -> impl Iterator<Item = char> {
    text.iter().filter(|&&byte| byte == b'\n').map(|_| '\n')
}

fn from_html(file: &str) -> String {
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
    let mut text = String::new();
    let mut is_shown = true;
    for Ok(token) in Tokenizer::new_with_emitter(file, emitter) {
        let (name, span, opens) = match token {
            Token::String(piece) if is_shown => {
                text += &String::from_utf8_lossy(&piece.value);
                continue;
            }
            Token::StartTag(tag) => (tag.name, tag.span, true),
            Token::EndTag(tag) => (tag.name, tag.span, false),
            Token::String(it) | Token::Comment(it) => (Default::default(), it.span, false),
            _ => continue,
        };
        match &name[..] {
            b"script" | b"style" => is_shown = !opens,
            b"code" => text.push('`'),
            b"br" | b"p" | b"div" | b"pre" | b"li" | b"td" | b"title" | b"textarea" => {
                text.push(SOFT_BREAK);
            }
            _ => {}
        }
        text.extend(line_ends(file.as_bytes().get(span.start..span.end).unwrap_or_default()));
    }
    text
}

/// The strings that are values. Each is decoded where it stands, since a whole value has no lines.
fn from_json(file: &str) -> Option<String> {
    serde_json::from_str::<&RawValue>(file).ok()?;
    let mut text = String::new();
    let mut rest = file;
    while let Some(start) = rest.find('"') {
        text.extend(line_ends(&rest.as_bytes()[..start]));
        let mut strings = Deserializer::from_str(&rest[start..]).into_iter::<Value>();
        let value = strings.next()?.ok()?;
        rest = &rest[start + strings.byte_offset()..];
        if !rest.trim_start().starts_with(':') {
            text += &value.as_str()?.replace(['\n', '\r'], &SOFT_BREAK.to_string());
            text.push(SOFT_BREAK);
        }
    }
    Some(text)
}
