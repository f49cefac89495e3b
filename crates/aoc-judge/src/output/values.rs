//! Everything in one run's output that could be an answer.

use std::collections::HashMap;

use aoc_common::answer::{Answer, Part, PerPart};
use aoc_common::text::excerpt;
use aoc_diagnose::AnswerKind;
use itertools::Itertools;

use super::words::{Meaning, Word, words};

/// Of lines that differ only in their digits, this many are kept from the start and from the end.
const LINES_ALIKE: usize = 4;
/// The same for all lines.
const MAX_LINES: usize = 3000;
const MAX_LINE_BYTES: usize = 4000;
/// What a function gives that has not been written yet.
const UNWRITTEN: [&str; 6] = ["0", "none", "null", "nil", "nothing", "undefined"];

/// What is known about a solver's output before any is seen.
#[derive(Clone, Debug)]
pub(crate) struct Expectation {
    pub(crate) kinds: PerPart<AnswerKind>,
    /// The user's word on where an answer stands: text around `{}`.
    pub(crate) patterns: PerPart<Option<String>>,
    /// The only part that the user asks about.
    pub(crate) only: Option<Part>,
}

/// Something that could be an answer.
#[derive(Clone, Debug)]
pub(crate) struct Value {
    pub(crate) answer: Answer,
    /// The start of the line that it stands on.
    pub(crate) line: String,
    /// Whether it is written as `-1`, `inf` or `no path`, which is how a failed search ends.
    pub(super) is_failed_search: bool,
    pub(super) key: Key,
    pub(super) prominence: Prominence,
    /// Its place among the output's values.
    pub(super) order: usize,
}

/// What a value has in common with the one that the same `print` gives in another run.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Key {
    pub(super) claim: Claim,
    /// The words before it.
    pub(super) caption: String,
    pub(super) is_path: bool,
    /// How many values with the same caption stand before it on its line.
    pub(super) column: usize,
}

/// What the solver or the user says that a value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Claim {
    None,
    /// It follows a part's label, or stands below one.
    Label(Part),
    /// It matches the user's pattern for a part.
    Pattern(Part),
}

/// How much a value looks like the point of its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Prominence {
    /// It is one of a list, or stands in brackets.
    Aside,
    /// It has words before it.
    Worded,
    /// It is alone on its line, or directly follows its label.
    Plain,
}

/// The values in `text`, which the solver printed for `input`.
pub(crate) fn values(text: &str, input: &str, expectation: &Expectation) -> Vec<Value> {
    let has_paths = expectation.kinds.values().any(|&kind| kind == AnswerKind::Path);
    let kind = if has_paths { AnswerKind::Path } else { AnswerKind::Steps };
    let mut values = Vec::new();
    let mut heading = None;
    for text in thinned_out(text) {
        let line = Line { text, words: words(text, input.trim(), kind) };
        if let Some(part) = line.labels().last() {
            heading = line.is_heading().then_some(part);
        }
        line.add_values(heading, &mut values);
        line.add_matches(&expectation.patterns, &mut values);
    }
    values
}

/// The lines of `text`, without the middle of each long log.
fn thinned_out(text: &str) -> Vec<&str> {
    let lines = text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).enumerate();
    let mut alike: HashMap<String, Vec<(usize, &str)>> = HashMap::new();
    for (number, line) in lines {
        let end = (0..=line.len().min(MAX_LINE_BYTES)).rfind(|&end| line.is_char_boundary(end));
        let line = &line[..end.unwrap_or(0)];
        let kept = alike.entry(line.replace(|it: char| it.is_ascii_digit(), "")).or_default();
        if kept.len() == 2 * LINES_ALIKE {
            kept.remove(LINES_ALIKE);
        }
        kept.push((number, line));
    }
    let mut kept = alike.into_values().flatten().sorted().map(|(_, line)| line).collect_vec();
    if kept.len() > 2 * MAX_LINES {
        // A part's answer may stand between two logs.
        let end = kept.len() - MAX_LINES;
        let labelled = kept[MAX_LINES..end]
            .iter()
            .copied()
            .filter(|line| line.to_lowercase().contains("part"));
        kept.splice(MAX_LINES..end, labelled.take(MAX_LINES).collect_vec());
    }
    kept
}

struct Line<'a> {
    text: &'a str,
    words: Vec<Word>,
}

impl Line<'_> {
    fn labels(&self) -> impl Iterator<Item = Part> {
        self.words.iter().filter_map(|word| match word.meaning {
            Meaning::Label(part) => Some(part),
            _ => None,
        })
    }

    fn count_values(&self) -> usize {
        self.words.iter().filter(|word| matches!(word.meaning, Meaning::Value(_))).count()
    }

    /// Whether its label leaves the answer to the lines below.
    fn is_heading(&self) -> bool {
        let after_label =
            self.words.iter().rev().take_while(|it| !matches!(it.meaning, Meaning::Label(_)));
        let has_value_after =
            after_label.clone().any(|word| matches!(word.meaning, Meaning::Value(_)));
        match self.text.rsplit_once(':') {
            Some((_, rest)) => !rest.contains(char::is_alphanumeric) && !has_value_after,
            None => !has_value_after && !matches!(self.words[0].meaning, Meaning::Value(_)),
        }
    }

    /// A value belongs to the last label before it, or else to the first after it, or to the `heading`.
    fn add_values(&self, heading: Option<Part>, values: &mut Vec<Value>) {
        let mut label = self.labels().next().or(heading);
        let mut is_before_label = self.labels().next().is_some();
        let mut caption = String::new();
        let mut column = 0;
        for word in &self.words {
            match &word.meaning {
                Meaning::Label(part) => {
                    label = Some(*part);
                    is_before_label = false;
                    caption.clear();
                    column = 0;
                }
                // `Some(5)` is as plain as `5`, and "1 step" the same as "2 steps".
                Meaning::Text(text) if text == "some" || text == "ok" || text == "just" => {}
                Meaning::Text(text) => {
                    caption = format!("{caption} {}", text.trim_end_matches('s'));
                    column = 0;
                }
                Meaning::Value(answer) => {
                    let prominence = self.prominence(word, &caption, is_before_label);
                    let claim = label.map_or(Claim::None, Claim::Label);
                    let caption =
                        if is_before_label { format!("{caption} …") } else { caption.clone() };
                    let key =
                        Key { claim, caption, is_path: matches!(answer, Answer::Text(_)), column };
                    values.push(self.value(word, answer, key, prominence, values.len()));
                    column += usize::from(!matches!(answer, Answer::Text(_)));
                }
            }
        }
    }

    fn prominence(&self, word: &Word, caption: &str, is_before_label: bool) -> Prominence {
        let has_words = self.words.iter().any(|word| matches!(word.meaning, Meaning::Text(_)));
        let is_labelled = self.labels().next().is_some();
        if !has_words && !is_labelled {
            // Two bare values may be the two answers. More are a list.
            return if self.count_values() <= 2 { Prominence::Plain } else { Prominence::Aside };
        }
        if is_labelled && caption.is_empty() && !is_before_label {
            return Prominence::Plain;
        }
        let before = &self.text[..word.span.start];
        let is_in_brackets = before.rfind(['(', '[', '{']) > before.rfind([')', ']', '}']);
        if is_in_brackets && self.count_values() > 1 {
            Prominence::Aside
        } else {
            Prominence::Worded
        }
    }

    fn add_matches(&self, patterns: &PerPart<Option<String>>, values: &mut Vec<Value>) {
        for part in Part::BOTH {
            let Some((before, after)) = patterns[part].as_ref().and_then(|it| it.split_once("{}"))
            else {
                continue;
            };
            for word in &self.words {
                if let Meaning::Value(answer) = &word.meaning
                    && self.text[..word.span.start].trim_end().ends_with(before.trim_end())
                    && self.text[word.span.end..].trim_start().starts_with(after.trim_start())
                {
                    let key = Key {
                        claim: Claim::Pattern(part),
                        caption: String::new(),
                        is_path: false,
                        column: 0,
                    };
                    values.push(self.value(word, answer, key, Prominence::Plain, values.len()));
                }
            }
        }
    }

    fn value(
        &self,
        word: &Word,
        answer: &Answer,
        key: Key,
        prominence: Prominence,
        order: usize,
    ) -> Value {
        let written = self.text[word.span.clone()].to_lowercase();
        let is_unwritten = UNWRITTEN.contains(&written.as_str());
        let is_failed_search = aoc_diagnose::is_placeholder(answer) && !is_unwritten;
        Value {
            answer: answer.clone(),
            line: excerpt(self.text.trim()),
            is_failed_search,
            key,
            prominence,
            order,
        }
    }
}
