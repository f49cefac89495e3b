//! All that could be an answer in one run's output.

use std::ops::Range;

use aoc_common::answer::{Answer, Part};

use crate::case::is_placeholder;
use crate::tokens::{Meaning, Token, Vocabulary};

pub(crate) struct Printout {
    text: String,
    pub(crate) values: Vec<Value>,
}

/// All its ranges are bytes of the whole text.
pub(crate) struct Value {
    pub(crate) answer: Answer,
    /// The part whose label it stands under.
    pub(crate) label: Option<Part>,
    /// Whether no word stands between that label and it.
    pub(super) follows_its_label: bool,
    /// Whether no word and no other value stands on its line.
    pub(super) is_bare: bool,
    pub(super) span: Range<usize>,
    /// It, with the text on both sides that would be the same in any run.
    pub(super) setting: Range<usize>,
    pub(super) line: Range<usize>,
}

impl Printout {
    /// The values in `text`, which the solver printed for `input`.
    pub(crate) fn new(text: &str, input: &str, vocabulary: &Vocabulary) -> Self {
        let mut values = Vec::new();
        let mut heading = None;
        let mut start = 0;
        for text in text.split(['\n', '\r']) {
            let mut tokens = vocabulary.tokens(text);
            for token in &mut tokens {
                if text[token.span.clone()] == *input.trim() {
                    token.meaning = Meaning::Noise;
                }
            }
            let line = Line { bytes: start..start + text.len(), tokens, heading };
            line.add_values(&mut values);
            heading = line.heading_after();
            start += text.len() + 1;
        }
        Self { text: text.into(), values }
    }

    /// Whether some value is no placeholder.
    pub(crate) fn has_a_real_value(&self) -> bool {
        self.values.iter().any(|value| !is_placeholder(&value.answer))
    }

    /// What stands before `value` on its line, the value as it is written, and what stands after it.
    pub(crate) fn around(&self, value: &Value) -> [&str; 3] {
        self.split(&value.line, value)
    }

    /// The same, but only as far as its setting.
    pub(super) fn setting_of(&self, value: &Value) -> [&str; 3] {
        self.split(&value.setting, value)
    }

    fn split(&self, bytes: &Range<usize>, Value { span, .. }: &Value) -> [&str; 3] {
        [bytes.start..span.start, span.clone(), span.end..bytes.end].map(|bytes| &self.text[bytes])
    }

    pub(crate) fn line_of(&self, value: &Value) -> &str {
        self.text[value.line.clone()].trim()
    }
}

struct Line {
    bytes: Range<usize>,
    tokens: Vec<Token>,
    /// The label that holds from the lines above.
    heading: Option<Part>,
}

impl Line {
    fn add_values(&self, values: &mut Vec<Value>) {
        let is_content = |token: &&Token| token.meaning != Meaning::Noise;
        let is_bare = self.tokens.iter().filter(is_content).count() == 1;
        let labels = self.labels();
        // A value belongs to the last label before it, or else to the first after it, or to the heading.
        let mut label = labels.iter().flatten().next().copied().or(self.heading);
        let mut follows_its_label = is_bare && label.is_some();
        for (index, token) in self.tokens.iter().enumerate() {
            if let Some(answer) = token.value() {
                // Only the second of two labels before two values is listed at a value.
                let own_label = labels[index].or(label);
                values.push(Value {
                    answer: answer.clone(),
                    label: own_label,
                    follows_its_label: follows_its_label || labels[index].is_some(),
                    is_bare,
                    span: self.bytes.start + token.span.start..self.bytes.start + token.span.end,
                    setting: self.setting_of(index),
                    line: self.bytes.clone(),
                });
            }
            label = labels[index].or(label);
            match token.meaning {
                Meaning::Label(_) | Meaning::Name(_) if labels[index].is_some() => {
                    follows_its_label = true;
                }
                Meaning::Word | Meaning::Name(_) | Meaning::Value(_) => follows_its_label = false,
                Meaning::Label(_) | Meaning::Noise => {}
            }
        }
    }

    /// The label that begins at each token.
    fn labels(&self) -> Vec<Option<Part>> {
        // The day's names for the parts are labels only where there are no others.
        let needs_names = self.heading.is_none() && self.last_label().is_none();
        let label_at = |token: &Token| match token.meaning {
            Meaning::Label(part) => Some(part),
            Meaning::Name(part) if needs_names => Some(part),
            _ => None,
        };
        let mut labels: Vec<_> = self.tokens.iter().map(label_at).collect();
        // In `Part 1 / Part 2: 5 / 8`, each label goes with its own value.
        if let Some(first) = labels.iter().position(Option::is_some)
            && let [Some(Part::One), second @ Some(Part::Two), _, last, ..] = &mut labels[first..]
            && self.tokens[first + 2..first + 4].iter().all(|token| token.value().is_some())
        {
            *last = second.take();
        }
        labels
    }

    /// From the last token before number `index` that may change, to the first after it.
    fn setting_of(&self, index: usize) -> Range<usize> {
        let may_change =
            |token: &&Token| matches!(token.meaning, Meaning::Value(_) | Meaning::Noise);
        let before = self.tokens[..index].iter().rfind(may_change);
        let after = self.tokens[index + 1..].iter().find(may_change);
        let start = before.map_or(0, |token| token.span.end);
        let end = after.map_or(self.bytes.len(), |token| token.span.start);
        self.bytes.start + start..self.bytes.start + end
    }

    fn last_label(&self) -> Option<(usize, Part)> {
        self.tokens.iter().enumerate().rev().find_map(|(index, token)| match token.meaning {
            Meaning::Label(part) => Some((index, part)),
            _ => None,
        })
    }

    /// A label with no value is a heading: it holds for the lines below, up to the next label.
    fn heading_after(&self) -> Option<Part> {
        let Some((index, part)) = self.last_label() else { return self.heading };
        let mut its_values = self.tokens[..1].iter().chain(&self.tokens[index..]);
        if its_values.any(|token| token.value().is_some()) { None } else { Some(part) }
    }
}
