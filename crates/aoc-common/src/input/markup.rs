//! The text that a web page or a JSON file shows, on the lines where it stands in the file.

use html5gum::{DefaultEmitter, Span, Token, Tokenizer};
use serde_json::Deserializer;
use serde_json::value::RawValue;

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
    Markup::of(file).map(|markup| markup.shown)
}

/// A web page or a JSON file, in two texts. Each piece is on the line where it stands in the file.
///
/// ```
/// let page = aoc_common::input::Markup::of("<p>Hi</p><script>go()</script>").unwrap();
/// assert!(page.shown.contains("Hi") && !page.shown.contains("go()"));
/// assert!(page.code.contains("go()") && !page.code.contains("Hi"));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Markup {
    /// What a reader sees.
    pub shown: String,
    /// The rest of a web page, as it is written: its scripts, comments and tags.
    pub code: String,
}

impl Markup {
    /// `None` if `file` is neither HTML nor JSON.
    pub fn of(file: &str) -> Option<Self> {
        match file.trim_start().chars().next()? {
            '<' => Some(from_html(file)),
            '{' | '[' => Some(Self { shown: from_json(file)?, code: String::new() }),
            _ => None,
        }
    }
}

/// The line ends of `text` alone, which keep what follows on its line.
fn line_ends(text: &str) -> String {
    text.matches('\n').collect()
}

fn from_html(file: &str) -> Markup {
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
    let written = |span: Span<usize>| file.get(span.start..span.end).unwrap_or("");
    let mut page = Markup::default();
    let mut is_in_script = false;
    for Ok(token) in Tokenizer::new_with_emitter(file, emitter) {
        let code = match token {
            Token::String(piece) if !is_in_script => {
                page.shown += &String::from_utf8_lossy(&piece.value);
                page.code += &line_ends(written(piece.span));
                continue;
            }
            Token::String(hidden) | Token::Comment(hidden) => written(hidden.span),
            Token::StartTag(tag) => {
                is_in_script = matches!(&tag.name[..], b"script" | b"style");
                page.shown.extend(mark_for(&tag.name));
                written(tag.span)
            }
            Token::EndTag(tag) => {
                is_in_script = false;
                page.shown.extend(mark_for(&tag.name));
                written(tag.span)
            }
            _ => continue,
        };
        page.shown += &line_ends(code);
        page.code += code;
        page.code.push(SOFT_BREAK);
    }
    page
}

/// What a tag leaves in the text.
fn mark_for(tag: &[u8]) -> Option<char> {
    match tag {
        b"code" => Some('`'),
        b"br" | b"p" | b"div" | b"pre" | b"li" | b"td" | b"title" | b"textarea" => Some(SOFT_BREAK),
        _ => None,
    }
}

/// A string of a JSON file.
struct JsonString<'a> {
    /// What stands between it and the string before.
    gap: &'a str,
    value: String,
    is_key: bool,
}

fn from_json(file: &str) -> Option<String> {
    serde_json::from_str::<&RawValue>(file).ok()?;
    let strings = json_strings(file)?;
    let is_same_list = |one: &JsonString<'_>, next: &JsonString<'_>| {
        !one.is_key && !next.is_key && next.gap.trim() == ","
    };
    let mut text = String::new();
    for list in strings.chunk_by(is_same_list) {
        // A notebook's list is one text, cut anywhere. A list with no line ends is one of lines.
        let is_one_text = list.iter().any(|string| string.value.contains('\n'));
        let mut line_ends_due = String::new();
        for string in list {
            line_ends_due += &line_ends(string.gap);
            if text.is_empty() || text.ends_with([SOFT_BREAK, '\n']) {
                text += &std::mem::take(&mut line_ends_due);
            }
            if string.is_key {
                continue;
            }
            text += &string.value.replace(['\n', '\r'], &SOFT_BREAK.to_string());
            if !is_one_text {
                text.push(SOFT_BREAK);
            }
        }
        if is_one_text && !list[0].is_key {
            text.push(SOFT_BREAK);
        }
        text += &line_ends_due;
    }
    Some(text)
}

/// Each string is decoded where it stands, since a parsed value no longer knows its line.
fn json_strings(file: &str) -> Option<Vec<JsonString<'_>>> {
    let mut strings = Vec::new();
    let mut rest = file;
    while let Some(start) = rest.find('"') {
        let (gap, quoted) = rest.split_at(start);
        let mut stream = Deserializer::from_str(quoted).into_iter::<String>();
        let value = stream.next()?.ok()?;
        rest = &quoted[stream.byte_offset()..];
        strings.push(JsonString { gap, value, is_key: rest.trim_start().starts_with(':') });
    }
    Some(strings)
}
