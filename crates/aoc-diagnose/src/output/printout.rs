//! All that could be an answer in one run's output.

use std::hash::{BuildHasher, Hasher};
use std::ops::Range;

use aoc_common::answer::{Answer, Part};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHasher};

use crate::case::is_placeholder;
use crate::tokens::{Meaning, Token, Vocabulary};

/// A value's caption is this many tokens before it.
const CAPTION_TOKENS: usize = 2;

pub(crate) struct Printout {
    text: String,
    pub(super) values: Vec<Value>,
    /// The places in `values` of those with each key.
    pub(super) by_key: FxHashMap<Key, Vec<usize>>,
}

/// What a value has in common with the one that the same `print` gives in another run: its label
/// and its caption.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Key(u64);

pub(crate) struct Value {
    pub(crate) answer: Answer,
    /// The part whose label it stands under.
    pub(super) label: Option<Part>,
    /// Whether nothing stands between that label and it.
    pub(super) follows_its_label: bool,
    pub(super) company: Company,
    pub(super) is_bracketed: bool,
    /// Its bytes and those of its line, in the whole text.
    pub(super) span: Range<usize>,
    pub(super) line: Range<usize>,
}

/// What else stands on a value's line.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Company {
    Nothing,
    Values,
    Words,
}

impl Printout {
    /// The values in `text`, which the solver printed for `input`.
    pub(crate) fn new(text: &str, input: &str, vocabulary: &Vocabulary) -> Self {
        let mut printout =
            Self { text: text.into(), values: Vec::new(), by_key: FxHashMap::default() };
        let echo = input.trim();
        let mut heading = None;
        let mut start = 0;
        for text in text.split(['\n', '\r']) {
            let mut tokens = vocabulary.tokens(text);
            tokens.retain(|token| text[token.span.clone()] != *echo);
            let line = Line::new(text, start, tokens, heading);
            printout.add_values(&line, heading);
            heading = line.heading_after(heading);
            start += text.len() + 1;
        }
        printout
    }

    fn add_values(&mut self, line: &Line<'_>, heading: Option<Part>) {
        let company = line.company();
        // A value belongs to the last label before it, or else to the first after it, or to the heading.
        let mut label = line.tokens.iter().find_map(label_of).or(heading);
        let mut caption_start = 0;
        let mut brackets = Brackets::default();
        for (index, token) in line.tokens.iter().enumerate() {
            if let Some(part) = label_of(token) {
                label = Some(part);
                caption_start = index + 1;
            }
            let Some(answer) = token.value() else { continue };
            let caption =
                &line.tokens[caption_start.max(index.saturating_sub(CAPTION_TOKENS))..index];
            let is_labelled_here = caption_start > 0;
            // With no caption, only the rest of its line tells a value from others.
            let setting = (caption.is_empty() && !is_labelled_here).then_some(company);
            let key = Key(FxBuildHasher.hash_one((label, setting, line.hash_of(caption))));
            self.by_key.entry(key).or_default().push(self.values.len());
            self.values.push(Value {
                answer: answer.clone(),
                label,
                follows_its_label: label.is_some()
                    && caption.is_empty()
                    && (is_labelled_here || company == Company::Nothing),
                company,
                is_bracketed: brackets.are_open_at(line.text, token.span.start),
                span: line.start + token.span.start..line.start + token.span.end,
                line: line.start..line.start + line.text.len(),
            });
        }
    }

    pub(crate) fn values(&self) -> impl Iterator<Item = &Value> {
        self.values.iter()
    }

    /// Whether some value is no placeholder.
    pub(crate) fn has_a_real_value(&self) -> bool {
        self.values().any(|value| !is_placeholder(&value.answer))
    }

    /// What stands before `value` on its line, the value as it is written, and what stands after it.
    pub(crate) fn around(&self, value: &Value) -> [&str; 3] {
        let Value { line, span, .. } = value;
        [line.start..span.start, span.clone(), span.end..line.end].map(|bytes| &self.text[bytes])
    }

    pub(crate) fn line_of(&self, value: &Value) -> &str {
        self.text[value.line.clone()].trim()
    }
}

impl Value {
    pub(crate) fn is_labelled(&self, part: Part) -> bool {
        self.label == Some(part)
    }
}

struct Line<'a> {
    text: &'a str,
    /// The bytes of the output before it.
    start: usize,
    tokens: Vec<Token>,
    has_own_label: bool,
}

impl<'a> Line<'a> {
    fn new(text: &'a str, start: usize, mut tokens: Vec<Token>, heading: Option<Part>) -> Self {
        // The day's names for the parts are labels only where there are no others.
        let has_own_label = tokens.iter().any(|token| label_of(token).is_some());
        for token in &mut tokens {
            if let Meaning::Name(part) = token.meaning {
                let is_needed = !has_own_label && heading.is_none();
                token.meaning = if is_needed { Meaning::Label(part) } else { Meaning::Word };
            }
        }
        // In `Part 1 / Part 2: 5 / 8`, each label goes with its own value.
        if let Some(first) = tokens.iter().position(|token| label_of(token).is_some())
            && let [one, two, first_value, second_value, ..] = &mut tokens[first..]
            && (label_of(one), label_of(two)) == (Some(Part::One), Some(Part::Two))
            && first_value.value().is_some()
            && second_value.value().is_some()
        {
            std::mem::swap(two, first_value);
        }
        Self { text, start, tokens, has_own_label }
    }

    /// A label with no value on its line is a heading: it holds for the lines below, up to the next label.
    fn heading_after(&self, heading: Option<Part>) -> Option<Part> {
        let Some(last) = self.tokens.iter().rposition(|token| label_of(token).is_some()) else {
            return heading;
        };
        let has_value = |tokens: &[Token]| tokens.iter().any(|token| token.value().is_some());
        let begins_with_value = has_value(&self.tokens[..1]);
        let is_heading =
            self.has_own_label && !has_value(&self.tokens[last..]) && !begins_with_value;
        label_of(&self.tokens[last]).filter(|_| is_heading)
    }

    fn company(&self) -> Company {
        if self.tokens.iter().any(|token| token.value().is_none()) {
            Company::Words
        } else if self.tokens.len() > 1 {
            Company::Values
        } else {
            Company::Nothing
        }
    }

    /// All values hash alike, and so do "step" and "steps".
    fn hash_of(&self, tokens: &[Token]) -> u64 {
        let mut hasher = FxHasher::default();
        for token in tokens {
            if token.value().is_none() {
                hasher.write(self.text[token.span.clone()].trim_end_matches('s').as_bytes());
            }
            hasher.write_u8(b' ');
        }
        hasher.finish()
    }
}

fn label_of(token: &Token) -> Option<Part> {
    if let Meaning::Label(part) = token.meaning { Some(part) } else { None }
}

/// Follows the brackets of a line from left to right.
#[derive(Default)]
struct Brackets {
    depth: usize,
    counted_to: usize,
}

impl Brackets {
    fn are_open_at(&mut self, line: &str, offset: usize) -> bool {
        for byte in &line.as_bytes()[self.counted_to..offset] {
            match byte {
                b'(' | b'[' | b'{' => self.depth += 1,
                b')' | b']' | b'}' => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
        }
        self.counted_to = offset;
        self.depth > 0
    }
}
