//! What editors, shells and web pages do to a maze.

use itertools::Itertools;

pub(crate) type Form = (&'static str, fn(&str) -> String);

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

/// Forms that keep the layout.
pub(crate) const HARMLESS: [Form; 10] = [
    ("CRLF", |text| text.replace('\n', "\r\n")),
    ("CR", |text| text.replace('\n', "\r")),
    ("double spaced", |text| text.replace('\n', "\n\n")),
    ("no final newline", |text| text.trim_end_matches('\n').into()),
    ("blank lines around", |text| format!("\n \n{text}\n\n")),
    ("title and fence", |text| {
        format!("### Day 20: my input\n\n```text\n{}\n```\nThanks!\n", text.trim_end_matches('\n'))
    }),
    ("indented", |text| each_line(text, |line| format!("    {line}"))),
    ("line ends stripped", |text| each_line(text, |line| line.trim_end().into())),
    ("no-break spaces", |text| text.replace(' ', "\u{a0}")),
    ("lower case", |text| text.to_lowercase()),
];

/// Forms whose layout must be rebuilt.
pub(crate) const RESPACED: [Form; 5] = [
    ("text trimmed", |text| text.trim().into()),
    ("lines trimmed", |text| each_line(text, |line| line.trim().into())),
    ("spaces collapsed", |text| each_line(text, |line| line.split_whitespace().join(" "))),
    ("tabs", |text| text.replace("    ", "\t")),
    ("indented with a tab", |text| each_line(text, |line| format!("\t{line}"))),
];

pub(crate) fn encodings(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{feff}{text}");
    let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    [text.into(), marked.into(), little, big]
}
